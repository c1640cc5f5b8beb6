package org.inlay.godot;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.engines.GameFiles;
import org.inlay.godot.GodotText.Literal;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Pivot;

/** Each animation as {@code SpriteFrames} with its own images, and as a scene that plays them. */
public final class GodotAnimations {
    static final String SCRIPT = "animation.gd";
    private static final String SCRIPT_TEXT = """
# Written by Inlay. Changes to this file are lost at the next export.
extends Node2D

## Emitted as a frame with an event begins.
signal event(event_name: String)

## What plays when the scene starts.
@export var autoplay: StringName

func _ready() -> void:
\tif not autoplay.is_empty():
\t\tplay(autoplay)

## Plays one facing of a phase. If that is playing already, it goes on.
func play(clip: StringName) -> void:
\t$AnimationPlayer.play(clip)
""";
    private static final int PAGE_SIZE = 4096;
    private static final int PADDING = 2;
    /** Makes up for the rounding of a pivot's fractions. */
    private static final double TOLERANCE = 0.01;

    private GodotAnimations() {}

    static void addTo(GameFiles files) {
        files.put(SCRIPT, SCRIPT_TEXT.getBytes(StandardCharsets.UTF_8));
        for (Ref ref : bySheet(files)) {
            files.add(ref, report -> filesOf(files.project(), ref, report));
        }
    }

    public static String framesPath(String animation) {
        return "animations/" + animation + ".tres";
    }

    public static String scenePath(String animation) {
        return "animations/" + animation + ".tscn";
    }

    /** Returns the name in Godot of one facing of a phase, such as {@code Moving_East}. */
    public static String clip(String phase, Facing facing) {
        return escaped(phase) + "_" + facing.getLiteral();
    }

    /** Returns the clip that Inlay shows for a phase and a facing, either of which the animation may lack. */
    public static Optional<String> shownClip(Animation animation, String phase, Facing facing) {
        Playback playback = Playback.of(animation);
        return playback.shownPhase(animation, phase)
                .flatMap(shown -> playback.rowOrFallback(shown, facing)
                        .filter(row -> Playback.sourceRow(row).isPresent())
                        .map(row -> clip(shown.getName(), row.getFacing())));
    }

    /** Spells each character that Godot forbids in the name of a node or a clip as a tilde and its code. Different names stay different. */
    static String escaped(String name) {
        return name.codePoints()
                .mapToObj(each -> each < ' ' || ".:@/\"%,[~".indexOf(each) >= 0
                        ? "~" + HexFormat.of().toHexDigits((byte) each)
                        : Character.toString(each))
                .collect(Collectors.joining());
    }

    /** Returns a pivot in whole pixels, since Godot would resample a picture that lies between two. */
    static Pivot pivot(PivotedImage picture) {
        return new Pivot((int) Math.floor(picture.pivot().x() * picture.pixels().width() + TOLERANCE), (int)
                Math.floor(picture.pivot().y() * picture.pixels().height() + TOLERANCE));
    }

    private static Map<String, byte[]> filesOf(Project project, Ref ref, Report report) {
        Animation animation = (Animation) project.get(ref);
        List<FrameSequence> sequences = FrameSequence.of(new SpritePainter(project), animation);
        List<Pixels> images = sequences.stream()
                .flatMap(sequence -> sequence.frames().stream())
                .map(frame -> frame.picture().pixels())
                .toList();
        int longest = images.stream()
                .mapToInt(image -> Math.max(image.width(), image.height()))
                .max()
                .orElse(0);
        if (longest > Atlas.Options.MAX_PAGE_SIZE) {
            report.add(Problem.error(
                    Location.startOf(project.document(ref).orElseThrow().path()),
                    "not-exported",
                    ref + " has a frame with a side of more than " + Atlas.Options.MAX_PAGE_SIZE
                            + " pixels; use smaller sprites"));
            return Map.of();
        }
        Atlas atlas = Atlas.pack(images, new Atlas.Options(Math.max(PAGE_SIZE, longest), PADDING, 0, false, false));
        Map<String, byte[]> files = new HashMap<>();
        for (int page = 0; page < atlas.pages().size(); page++) {
            files.putAll(GodotImports.png(
                    "animations/" + pageName(ref.name(), page),
                    atlas.pages().get(page).png()));
        }
        files.put(framesPath(ref.name()), spriteFrames(ref.name(), sequences, atlas));
        files.put(scenePath(ref.name()), new AnimationScene(animation, sequences).write(ref.name()));
        return files;
    }

    private static String pageName(String animation, int page) {
        return animation + (page == 0 ? "" : "@" + (page + 1)) + ".png";
    }

    private static byte[] spriteFrames(String name, List<FrameSequence> sequences, Atlas atlas) {
        GodotText text = GodotText.resource("SpriteFrames");
        Iterator<Atlas.Region> regions = atlas.regions().iterator();
        List<Object> clips = new ArrayList<>();
        for (FrameSequence sequence : sequences) {
            double unit = Math.max(1, sequence.frames().get(0).micros());
            List<Object> frames = new ArrayList<>();
            for (FrameSequence.TimedImage frame : sequence.frames()) {
                frames.add(GodotText.dictionary(
                        "duration",
                        frame.micros() / unit,
                        "texture",
                        texture(text, name, regions.next(), pivot(frame.picture()))));
            }
            clips.add(GodotText.dictionary(
                    "frames",
                    frames,
                    "loop",
                    sequence.loops(),
                    "name",
                    GodotText.stringName(clip(sequence.phase(), sequence.facing())),
                    "speed",
                    1e6 / unit));
        }
        text.main().set("animations", clips);
        return text.bytes();
    }

    /** Godot has no pivots, so a margin makes the pivot the centre. */
    private static Literal texture(GodotText text, String name, Atlas.Region region, Pivot pivot) {
        int halfWidth = Math.max(pivot.x(), region.width() - pivot.x());
        int halfHeight = Math.max(pivot.y(), region.height() - pivot.y());
        return text.embed(
                "AtlasTexture",
                texture -> texture.set("atlas", text.external("Texture2D", pageName(name, region.page())))
                        .set("region", GodotText.call("Rect2", region.x(), region.y(), region.width(), region.height()))
                        .set(
                                "margin",
                                GodotText.call(
                                        "Rect2",
                                        halfWidth - pivot.x(),
                                        halfHeight - pivot.y(),
                                        2 * halfWidth - region.width(),
                                        2 * halfHeight - region.height())));
    }

    /** Puts together the animations that start on the same sheet, since only some of the sheets stay decoded. */
    private static List<Ref> bySheet(GameFiles files) {
        Project project = files.project();
        return files.documents(SpriteTypes.ANIMATION).stream()
                .collect(Collectors.groupingBy(
                        ref -> project.index().usagesIn(ref).stream()
                                .findFirst()
                                .map(usage -> project.types()
                                        .documentOf(usage.target())
                                        .name())
                                .orElse(""),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(List::stream)
                .toList();
    }
}
