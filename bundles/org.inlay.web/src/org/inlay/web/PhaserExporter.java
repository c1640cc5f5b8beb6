package org.inlay.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.inlay.assets.atlas.AtlasEntry;
import org.inlay.assets.atlas.AtlasPage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.engines.BitmapFont;
import org.inlay.engines.GameFiles;
import org.inlay.interop.exporting.TiledMembers;

/** {@code inlay export phaser}: an asset pack, {@code pack.json}, and all that it lists. */
public final class PhaserExporter extends WebExporter {
    private static final String ATLAS = "atlas";

    @Override
    Map<String, byte[]> atlasFiles(AtlasWriter atlas) {
        List<Map<String, Object>> animations = new ArrayList<>();
        atlas.animations().forEach((key, placements) -> {
            List<AtlasEntry> entries =
                    placements.stream().map(AtlasPage.Placement::entry).toList();
            List<Map<String, Object>> frames =
                    entries.stream().map(WebExporter::frame).toList();
            frames.forEach(frame -> frame.put("key", ATLAS));
            animations.add(JsonText.object(
                    "key",
                    key,
                    "type",
                    "frame",
                    "repeat",
                    entries.get(0).playback().get("loop").equals(true) ? -1 : 0,
                    "duration",
                    TiledMembers.number(entries.stream()
                                    .mapToLong(entry -> entry.micros().orElseThrow())
                                    .sum()
                            / 1000.0),
                    "frames",
                    frames));
        });
        Map<String, byte[]> files = multiAtlas(atlas, "");
        files.put("animations.json", JsonText.file(JsonText.object("anims", animations)));
        return files;
    }

    @Override
    Map<String, byte[]> mapFiles(Project project, Ref map, Report report) {
        return new PhaserMap(project, map, report).files();
    }

    @Override
    byte[] fontFile(BitmapFont font, String name) {
        return font.xml();
    }

    @Override
    void addManifest(GameFiles files, Contents contents) {
        List<Map<String, Object>> entries = new ArrayList<>(List.of(
                entry("multiatlas", ATLAS, "atlas.json"),
                entry("animation", "animations", "animations.json"),
                entry("json", "sequences", SEQUENCES)));
        for (Ref map : contents.maps()) {
            entries.add(entry("tilemapTiledJSON", map, folderOf(map) + "map.json"));
            entries.add(entry("image", map + "/tiles", folderOf(map) + PhaserMap.TILES));
            entries.add(entry("multiatlas", map + "/objects", folderOf(map) + "atlas.json"));
        }
        contents.fonts()
                .forEach(font -> entries.add(JsonText.object(
                        "type",
                        "bitmapFont",
                        "key",
                        font,
                        "textureURL",
                        fontPath(font, "png"),
                        "fontDataURL",
                        fontPath(font, "fnt"))));
        contents.sounds().forEach((sound, path) -> entries.add(entry("audio", sound, path)));
        files.put("pack.json", JsonText.file(JsonText.object("inlay", JsonText.object("files", entries))));
    }
    /**
     * Returns {@code atlas.json} and its pages in a folder. Phaser looks for the pages from the loader's path, not from
     * that folder.
     */
    static Map<String, byte[]> multiAtlas(AtlasWriter atlas, String folder) {
        Map<String, byte[]> files = atlas.images(folder);
        List<Map<String, Object>> textures = new ArrayList<>();
        for (AtlasPage page : atlas.pages()) {
            Map<String, Map<String, Object>> frames = AtlasWriter.frames(page);
            frames.forEach((name, frame) -> frame.put("filename", name));
            textures.add(JsonText.object("image", folder + page.imageFile(), "frames", frames.values()));
        }
        files.put(folder + "atlas.json", JsonText.line(JsonText.object("textures", textures)));
        return files;
    }

    private static Map<String, Object> entry(String type, Object key, String url) {
        return JsonText.object("type", type, "key", key, "url", url);
    }
}
