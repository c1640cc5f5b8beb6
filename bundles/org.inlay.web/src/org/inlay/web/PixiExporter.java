package org.inlay.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.assets.atlas.AtlasPage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.engines.BitmapFont;
import org.inlay.engines.GameFiles;
import org.inlay.interop.exporting.TiledMembers;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.ResolvedLayer;

/**
 * {@code inlay export pixi}: {@code manifest.json} and all that it lists. A map is a spritesheet that also says where
 * its pictures are drawn.
 */
public final class PixiExporter extends WebExporter {
    private static final String FIRST_PAGE = AtlasWriter.NAME + "-0.json";

    @Override
    Map<String, byte[]> atlasFiles(AtlasWriter atlas) {
        return spritesheet(atlas, "", Map.of());
    }

    @Override
    Map<String, byte[]> mapFiles(Project project, Ref ref, Report report) {
        MapPictures pictures = new MapPictures(project, ref, report);
        PictureAtlas atlas = new PictureAtlas(ref);
        List<Map<String, Object>> layers = new ArrayList<>();
        for (ResolvedLayer layer :
                Workers.over("Converting layers", pictures.map().layers())) {
            IntStream.Builder numbers = IntStream.builder();
            pictures.forEach(
                    layer,
                    drawing -> atlas.add(drawing)
                            .forEach(piece ->
                                    numbers.add(piece.number()).add(piece.x()).add(piece.y())));
            int[] draws = numbers.build().toArray();
            Map<String, Object> json = pictures.describe(layer);
            json.put("draws", JsonText.numbers(draws.length, index -> draws[index]));
            if (layer instanceof ResolvedLayer.OfObjects objects) {
                json.put("objects", pictures.objects(objects));
            }
            layers.add(json);
        }
        BlockMap model = pictures.map().model();
        Map<String, Object> map = JsonText.object(
                "width",
                pictures.size().width(),
                "height",
                pictures.size().height(),
                "pictures",
                atlas.loops(),
                "layers",
                layers,
                "collision",
                pictures.collision());
        map.putAll(TiledMembers.of(model, "class"));
        Optional.ofNullable(model.getBackground()).ifPresent(colour -> map.put("background", colour(colour)));
        return spritesheet(atlas.pack(), folderOf(ref), Map.of("map", map));
    }

    @Override
    byte[] fontFile(BitmapFont font, String name) {
        return font.text(name);
    }
    /** The sounds are a bundle of their own, since only an add-on of PixiJS loads them. */
    @Override
    void addManifest(GameFiles files, Contents contents) {
        List<Map<String, Object>> entries =
                new ArrayList<>(List.of(entry("atlas", FIRST_PAGE), entry("sequences", SEQUENCES)));
        contents.maps().forEach(map -> entries.add(entry(map, folderOf(map) + FIRST_PAGE)));
        contents.fonts().forEach(font -> entries.add(entry(font, fontPath(font, "fnt"))));
        files.put(
                "manifest.json",
                JsonText.file(JsonText.object(
                        "bundles",
                        List.of(
                                JsonText.object("name", "inlay", "assets", entries),
                                JsonText.object(
                                        "name",
                                        "sounds",
                                        "assets",
                                        contents.sounds().entrySet().stream()
                                                .map(sound -> entry(sound.getKey(), sound.getValue()))
                                                .toList())))));
    }
    /** @param members further members of the first page */
    private static Map<String, byte[]> spritesheet(AtlasWriter atlas, String folder, Map<String, Object> members) {
        Map<String, byte[]> files = atlas.images(folder);
        for (AtlasPage page : atlas.pages()) {
            Map<String, Object> json = atlas.texturePackerPage(page);
            if (page.jsonFile().equals(FIRST_PAGE)) {
                json.putAll(members);
            }
            files.put(folder + page.jsonFile(), JsonText.line(json));
        }
        return files;
    }

    private static Map<String, Object> entry(Object alias, String path) {
        return JsonText.object("alias", alias, "src", path);
    }
}
