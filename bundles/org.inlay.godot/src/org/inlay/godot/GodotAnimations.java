package org.inlay.godot;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.engines.GameFiles;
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

    /** Makes up for the rounding of a pivot's fractions. */
    private static final double TOLERANCE = 0.01;

    private GodotAnimations() {}

    static void addTo(GameFiles files) {
        files.put(SCRIPT, SCRIPT_TEXT.getBytes(StandardCharsets.UTF_8));
        for (Ref ref : bySheet(files)) {
            files.add(ref, report -> filesOf(files.project(), ref));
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

    /**
     * Spells each character that Godot forbids in the name of a node or a clip as a tilde and its code. Different names
     * stay different.
     */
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

    private static Map<String, byte[]> filesOf(Project project, Ref ref) {
        Animation animation = (Animation) project.get(ref);
        List<FrameSequence> sequences = FrameSequence.of(new SpritePainter(project), animation);
        Map<String, byte[]> files = SpriteFramesFiles.of(
                "animations",
                ref,
                sequences.stream()
                        .map(sequence -> new SpriteFramesFiles.Clip(
                                clip(sequence.phase(), sequence.facing()), sequence.loops(), sequence.frames()))
                        .toList());
        files.put(scenePath(ref.name()), new AnimationScene(GodotText.scene(), animation, sequences).write(ref.name()));
        return files;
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
