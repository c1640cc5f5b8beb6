package org.inlay.libgdx;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.Assets;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.atlas.AtlasExporter;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.engines.Constants;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sheet;

/** The texture atlas of a libGDX game, and the JSON file with what an atlas cannot say about animations. */
final class GdxAtlas {
    static final String FILE = AtlasWriter.NAME + ".atlas";
    static final String ANIMATIONS = "animations.json";

    private GdxAtlas() {}
    /** Returns the files by path, or none if an image cannot be packed, which is then reported. */
    static Map<String, byte[]> files(Project project, List<Ref> documents, Report report) {
        Atlas.Options options = Assets.atlasOptions(Assets.settings(project));
        List<Problem> errors = new ArrayList<>();
        List<AtlasImage> images = AtlasExporter.cutImages(project, documents, options, errors::add);
        if (!errors.isEmpty()) {
            errors.forEach(report::add);
            return Map.of();
        }
        Map<String, byte[]> files = new TreeMap<>(AtlasWriter.write(images, options));
        files.keySet().removeIf(path -> path.endsWith(".json"));
        Map<String, Object> animations = new TreeMap<>();
        images.stream()
                .filter(image -> image.index() == 0)
                .forEach(image ->
                        image.sequence().ifPresent(sequence -> animations.put(image.region(), json(sequence))));
        files.put(ANIMATIONS, JsonText.file(animations));
        return files;
    }
    /** Adds a constant for each name under which the atlas holds a document's images. */
    static void addNames(EObject document, Constants constants) {
        Ref ref = Ref.to(document);
        if (document instanceof Sheet sheet) {
            sheet.getSprites().stream()
                    .map(Ref::to)
                    .forEach(sprite -> constants.add("sprites", sprite.name().replace('@', '/'), sprite.toString()));
        } else if (document instanceof Animation animation) {
            animation
                    .getPhases()
                    .forEach(phase -> phase.getRows().stream()
                            .filter(Playback::hasFrames)
                            .map(row -> "/" + phase.getName() + "/"
                                    + row.getFacing().getLiteral())
                            .forEach(rest -> constants.add(
                                    "animations", ref.name() + rest.toLowerCase(Locale.ROOT), ref + rest)));
        } else {
            constants.add("images", ref.name(), ref.toString());
        }
    }

    private static Map<String, Object> json(FrameSequence sequence) {
        Map<String, Object> json = sequence.playbackJson();
        json.put("frames", sequence.frames().stream().map(GdxAtlas::json).toList());
        return json;
    }
    /** Markers count from the pivot with y up, so that a game only adds its character's position. */
    private static Map<String, Object> json(FrameSequence.TimedImage frame) {
        Pixels pixels = frame.picture().pixels();
        int left = (int) Math.round(frame.picture().pivot().x() * pixels.width());
        int up = (int) Math.round((1 - frame.picture().pivot().y()) * pixels.height());
        int top = pixels.height() - up;
        Map<String, Object> boxes = new LinkedHashMap<>();
        Map<String, Object> points = new LinkedHashMap<>();
        frame.markers()
                .boxes()
                .forEach((name, box) ->
                        boxes.put(name, List.of(box.x() - left, top - box.bottom(), box.width(), box.height())));
        frame.markers().points().forEach((name, point) -> points.put(name, List.of(point.x() - left, top - point.y())));
        return JsonText.object(
                "seconds",
                frame.micros() / 1e6,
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
