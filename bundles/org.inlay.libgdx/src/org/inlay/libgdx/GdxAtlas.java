package org.inlay.libgdx;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.inlay.assets.atlas.AtlasEntry;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Atlas;

/** The texture atlas of a libGDX game, and the JSON file with what an atlas cannot say about animations. */
final class GdxAtlas {
    static final String FILE = AtlasWriter.NAME + ".atlas";
    static final String ANIMATIONS = "animations.json";

    private GdxAtlas() {}
    /** Returns the files by path. */
    static Map<String, byte[]> files(AtlasWriter atlas) {
        Map<String, Object> animations = new TreeMap<>();
        atlas.animations().forEach((name, frames) -> {
            Map<String, Object> json = new LinkedHashMap<>(frames.get(0).entry().playback());
            json.put(
                    "frames",
                    frames.stream()
                            .map(placed -> json(placed.entry(), placed.region()))
                            .toList());
            animations.put(name, json);
        });
        Map<String, byte[]> files = atlas.images("");
        files.put(FILE, atlas.libGdx());
        files.put(ANIMATIONS, JsonText.file(animations));
        return files;
    }
    /** Markers count from the pivot with y up, so that a game only adds its character's position. */
    private static Map<String, Object> json(AtlasEntry frame, Atlas.Region region) {
        int left = (int) Math.round(frame.pivot().x() * region.fullWidth());
        int up = (int) Math.round((1 - frame.pivot().y()) * region.fullHeight());
        int top = region.fullHeight() - up;
        Map<String, Object> boxes = new LinkedHashMap<>();
        Map<String, Object> points = new LinkedHashMap<>();
        frame.markers()
                .boxes()
                .forEach((name, box) ->
                        boxes.put(name, List.of(box.x() - left, top - box.bottom(), box.width(), box.height())));
        frame.markers().points().forEach((name, point) -> points.put(name, List.of(point.x() - left, top - point.y())));
        return JsonText.object(
                "seconds",
                frame.micros().orElseThrow() / 1e6,
                "pivot",
                List.of(left, up),
                "events",
                frame.markers().events(),
                "boxes",
                boxes,
                "points",
                points);
    }
}
