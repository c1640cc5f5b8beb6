package org.inlay.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.inlay.assets.FrameSequence;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Pivot;

/** Writes {@code SpriteFrames}, with their images packed beside them. */
final class SpriteFramesFiles {
    /** One of the named runs of frames. */
    record Clip(String name, boolean loops, List<FrameSequence.TimedImage> frames) {}

    private static final int PAGE_SIZE = 4096;
    private static final int PADDING = 2;

    private SpriteFramesFiles() {}

    /**
     * Returns {@code NAME.tres} and its images, by path.
     *
     * @param clips each with at least one frame
     * @throws Refusal if a frame is too large
     */
    static Map<String, byte[]> of(String folder, Ref ref, List<Clip> clips) {
        List<Pixels> images = clips.stream()
                .flatMap(clip -> clip.frames.stream())
                .map(frame -> frame.picture().pixels())
                .toList();
        int longest = images.stream()
                .mapToInt(image -> Math.max(image.width(), image.height()))
                .max()
                .orElse(0);
        if (longest > Atlas.Options.MAX_PAGE_SIZE) {
            throw Refusal.of(ref + " has a frame with a side of more than " + Atlas.Options.MAX_PAGE_SIZE
                    + " pixels; use smaller sprites");
        }
        Atlas atlas = Atlas.pack(images, new Atlas.Options(Math.max(PAGE_SIZE, longest), PADDING, 0, false, false));
        Map<String, byte[]> files = new HashMap<>();
        for (int page = 0; page < atlas.pages().size(); page++) {
            files.putAll(GodotImports.png(
                    folder + "/" + pageName(ref.name(), page),
                    atlas.pages().get(page).png()));
        }
        files.put(folder + "/" + ref.name() + ".tres", resource(ref.name(), clips, atlas));
        return files;
    }

    private static String pageName(String name, int page) {
        return name + (page == 0 ? "" : "@" + (page + 1)) + ".png";
    }

    private static byte[] resource(String name, List<Clip> clips, Atlas atlas) {
        GodotText text = GodotText.resource("SpriteFrames");
        Iterator<Atlas.Region> regions = atlas.regions().iterator();
        List<Object> animations = new ArrayList<>();
        for (Clip clip : clips) {
            double unit = Math.max(1, clip.frames.get(0).micros());
            List<Object> frames = new ArrayList<>();
            for (FrameSequence.TimedImage frame : clip.frames) {
                frames.add(GodotText.dictionary(
                        "duration",
                        frame.micros() / unit,
                        "texture",
                        texture(text, name, regions.next(), GodotAnimations.pivot(frame.picture()))));
            }
            animations.add(GodotText.dictionary(
                    "frames",
                    frames,
                    "loop",
                    clip.loops,
                    "name",
                    GodotText.stringName(clip.name),
                    "speed",
                    1e6 / unit));
        }
        text.main().set("animations", animations);
        return text.bytes();
    }

    /** Godot has no pivots, so a margin makes the pivot the centre. */
    private static GodotText.Literal texture(GodotText text, String name, Atlas.Region region, Pivot pivot) {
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
}
