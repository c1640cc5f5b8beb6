package org.inlay.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.inlay.assets.AssetSources;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.atlas.AtlasEntry;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Sound;
import org.inlay.assets.model.Typeface;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.engines.BitmapFont;
import org.inlay.engines.Constants;
import org.inlay.engines.GameExporter;
import org.inlay.engines.GameFiles;
import org.inlay.engines.atlas.GameAtlas;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.interop.exporting.TiledMembers;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.values.Colour;

/**
 * What the exports for Phaser and PixiJS share: which parts there are, the markers, and the constants. The key under
 * which a game finds a thing is its reference.
 */
abstract class WebExporter extends GameExporter {
    static final String SEQUENCES = "sequences.json";
    /**
     * What a manifest lists besides the atlas.
     *
     * @param sounds the path of each sound's file
     */
    record Contents(List<Ref> maps, List<Ref> fonts, Map<Ref, String> sounds) {}

    abstract Map<String, byte[]> atlasFiles(AtlasWriter atlas);

    abstract Map<String, byte[]> mapFiles(Project project, Ref map, Report report);

    abstract void addManifest(GameFiles files, Contents contents);
    /** Returns the description of a font, whose page is {@code NAME.png} beside it. */
    abstract byte[] fontFile(BitmapFont font, String name);

    @Override
    protected final void addFiles(GameFiles files) {
        Project project = files.project();
        GameAtlas atlas = new GameAtlas(files, region -> Optional.empty());
        atlas.addFiles(this::atlasWithSequences);
        Contents contents =
                new Contents(files.documents(SpriteTypes.MAP), files.assets(Typeface.class), new LinkedHashMap<>());
        contents.maps.forEach(map -> files.add(map, report -> mapFiles(project, map, report)));
        contents.fonts.forEach(ref -> files.add(ref, report -> {
            BitmapFont font = BitmapFont.of(project, (Asset) project.get(ref));
            return Map.of(fontPath(ref, "png"), font.page().png(), fontPath(ref, "fnt"), fontFile(font, ref.name()));
        }));
        for (Ref ref : files.assets(Sound.class)) {
            project.resolve(ref)
                    .map(asset -> ((Asset) asset).getSource())
                    .ifPresent(source -> contents.sounds.put(
                            ref,
                            "sounds/" + ref.name()
                                    + (source.toLowerCase(Locale.ROOT).endsWith(".wav") ? ".wav" : ".ogg")));
            files.add(
                    ref,
                    report -> Map.of(
                            contents.sounds.get(ref), AssetSources.of(project).soundFile((Asset) project.get(ref))));
        }
        List<Ref> listed = Stream.concat(contents.fonts.stream(), files.assets(Sound.class).stream())
                .toList();
        // An asset that cannot be read may be a font or a sound, so the lists are unknown until it is mended.
        if (listed.stream().allMatch(ref -> project.resolve(ref).isPresent())) {
            addManifest(files, loadable(files, contents));
            files.put("inlay.ts", constants(atlas, contents));
        }
    }

    /** Leaves out what has had errors in every export so far, since one missing file stops PixiJS from loading any. */
    private static Contents loadable(GameFiles files, Contents all) {
        Predicate<String> exists =
                path -> files.has(path) || files.earlierFile(path).isPresent();
        Map<Ref, String> sounds = new LinkedHashMap<>(all.sounds);
        sounds.values().removeIf(exists.negate());
        return new Contents(
                all.maps.stream()
                        .filter(map -> exists.test(folderOf(map) + AtlasWriter.NAME + "-0.png"))
                        .toList(),
                all.fonts.stream()
                        .filter(font -> exists.test(fontPath(font, "fnt")))
                        .toList(),
                sounds);
    }

    static String folderOf(Ref map) {
        return "maps/" + map.name() + "/";
    }

    static String fontPath(Ref font, String extension) {
        return "fonts/" + font.name() + "." + extension;
    }

    static Map<String, Object> colour(Colour colour) {
        return JsonText.object("color", colour.argb() & 0xFFFFFF, "alpha", colour.alpha() / 255.0);
    }

    /** Returns an atlas of one blank pixel, which stands in for an empty one since the manifest names a first page. */
    static AtlasWriter blank(String name) {
        return new AtlasWriter(
                List.of(AtlasImage.still(name + "/blank", PivotedImage.withTopLeftPivot(Pixels.transparent(1, 1)))),
                new Atlas.Options(1, 0, 0, false, false));
    }

    /** Returns a frame's name in the atlas, and its duration in milliseconds. */
    static Map<String, Object> frame(AtlasEntry entry) {
        return JsonText.object(
                "frame",
                entry.name(),
                "duration",
                TiledMembers.number(entry.micros().orElseThrow() / 1000.0));
    }

    private Map<String, byte[]> atlasWithSequences(AtlasWriter atlas) {
        Map<String, Object> sequences = new TreeMap<>();
        atlas.animations().forEach((key, frames) -> {
            Map<String, Object> sequence =
                    new LinkedHashMap<>(frames.get(0).entry().playback());
            sequence.put(
                    "frames",
                    frames.stream()
                            .map(placed -> {
                                Map<String, Object> frame = frame(placed.entry());
                                frame.putAll(placed.entry().markers().toJson());
                                return frame;
                            })
                            .toList());
            sequences.put(key, sequence);
        });
        Map<String, byte[]> files = atlasFiles(atlas.pages().isEmpty() ? blank(AtlasWriter.NAME) : atlas);
        files.put(SEQUENCES, JsonText.file(sequences));
        return files;
    }

    private static byte[] constants(GameAtlas atlas, Contents contents) {
        Constants constants = new Constants();
        atlas.addNames(constants, "bitmaps", "tilesets");
        contents.maps.forEach(ref -> constants.add("maps", ref.name(), ref.toString()));
        contents.fonts.forEach(ref -> constants.add("fonts", ref.name(), ref.toString()));
        contents.sounds.keySet().forEach(ref -> constants.add("sounds", ref.name(), ref.toString()));
        return constants.typeScript();
    }
}
