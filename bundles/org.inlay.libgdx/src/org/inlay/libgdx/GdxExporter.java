package org.inlay.libgdx;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.assets.AssetSources;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Sound;
import org.inlay.assets.model.Typeface;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.engines.BitmapFont;
import org.inlay.engines.Constants;
import org.inlay.engines.GameExporter;
import org.inlay.engines.GameFiles;
import org.inlay.engines.atlas.GameAtlas;
import org.inlay.interop.exporting.TiledExport;
import org.inlay.interop.exporting.TiledFileForm;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.ResolvedMap;

/**
 * {@code inlay export libgdx}: writes an atlas, maps, fonts and sounds for libGDX's own loaders, and their names as
 * Java constants.
 */
public final class GdxExporter extends GameExporter {
    private static final Pattern PLAYABLE = Pattern.compile("Ogg.*|WAV, (8|16) bits");

    @Override
    protected void addFiles(GameFiles files) {
        Project project = files.project();
        GameAtlas atlas = new GameAtlas(files, AtlasWriter::whyNotForLibGdx);
        atlas.addFiles(GdxAtlas::files);
        addMaps(files);
        Constants constants =
                new Constants().add("files", "atlas", GdxAtlas.FILE).add("files", "animations", GdxAtlas.ANIMATIONS);
        atlas.addNames(constants, "images", "images");
        files.documents(SpriteTypes.MAP).forEach(map -> constants.add("maps", map.name(), pathOfMap(map)));
        for (Ref font : files.assets(Typeface.class)) {
            String stem = "fonts/" + font.name();
            constants.add("fonts", font.name(), stem + ".fnt");
            files.add(font, report -> {
                BitmapFont baked = BitmapFont.of(project, (Asset) project.get(font));
                return Map.of(
                        stem + ".fnt",
                        baked.text(font.name()),
                        stem + ".png",
                        baked.page().png());
            });
        }
        for (Ref sound : files.assets(Sound.class)) {
            Optional<Asset> asset = project.resolve(sound).map(Asset.class::cast);
            asset.ifPresent(read -> constants.add(
                    ((Sound) read.getContent()).isLoop() ? "music" : "sounds", sound.name(), pathOfSound(sound, read)));
            files.add(sound, report -> sound(project, sound, report));
        }
        // An asset that cannot be read may be a font or a sound, so the constants are unknown until it is mended.
        if (files.assets(Sound.class).stream()
                .allMatch(ref -> project.resolve(ref).isPresent())) {
            files.put("src/inlay/Assets.java", constants.java("inlay.Assets"));
        }
    }
    /**
     * The maps share their tilesets, so all that have no errors are one part. A tileset also holds the animations on
     * its sheet, and the corner tiles that name its tile.
     */
    private static void addMaps(GameFiles files) {
        Project project = files.project();
        List<Ref> all = files.documents(SpriteTypes.MAP);
        all.stream().filter(files::isBlocked).forEach(map -> files.add(map, report -> Map.of()));
        List<Ref> maps = all.stream().filter(map -> !files.isBlocked(map)).toList();
        if (maps.isEmpty()) {
            return;
        }
        Set<Ref> used = Usages.withAllUsed(
                project,
                Stream.concat(maps.stream(), files.documents(SpriteTypes.TILE).stream())
                        .toList());
        Stream<Ref> onUsedSheets = files.documents(SpriteTypes.ANIMATION).stream()
                .filter(animation ->
                        Usages.withAllUsed(project, List.of(animation)).stream().anyMatch(used::contains));
        files.add(
                "maps",
                Stream.of(maps.stream(), onUsedSheets, files.documents(SpriteTypes.TILE).stream())
                        .flatMap(refs -> refs)
                        .filter(ref -> !files.isBlocked(ref))
                        .toList(),
                report -> {
                    TiledExport export = new TiledExport(project, TiledFileForm.TMJ, true, report);
                    Map<String, byte[]> made = new TreeMap<>();
                    for (Ref ref : Workers.over("Converting maps", maps)) {
                        BlockMap map = (BlockMap) project.get(ref);
                        made.put(
                                pathOfMap(ref),
                                JsonText.line(new GdxMap(message -> report.addNotExported(project, ref, message))
                                        .adapt(export.map(map), new ResolvedMap(project, map))));
                    }
                    export.files().forEach((path, content) -> made.put("maps/" + path, content));
                    return made;
                });
    }

    private static Map<String, byte[]> sound(Project project, Ref ref, Report report) {
        Asset asset = (Asset) project.get(ref);
        String encoding = AssetSources.of(project).sound(asset).encoding();
        if (!PLAYABLE.matcher(encoding).matches()) {
            report.addNotExported(
                    project,
                    ref,
                    ref + " is " + encoding
                            + ", which libGDX does not play everywhere; save it with 16 bits, or as Ogg Vorbis");
        }
        return Map.of(pathOfSound(ref, asset), AssetSources.of(project).soundFile(asset));
    }

    private static String pathOfMap(Ref map) {
        return "maps/" + map.name() + ".tmj";
    }
    /** libGDX chooses a decoder by the extension. */
    private static String pathOfSound(Ref ref, Asset asset) {
        return "sounds/" + ref.name() + "." + Names.extension(Objects.requireNonNullElse(asset.getSource(), ""));
    }
}
