package org.inlay.interop.exporting;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Workers;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.BlockMap;

/**
 * {@code inlay export tiled}: writes the maps with their templates, a tileset for each sheet with its animations, and a
 * tileset for each tile with its terrain set.
 */
public final class TiledExporter implements ConfigurableExporter {
    private TiledFileForm form = TiledFileForm.TMX;
    private Report report = new Report();

    @Override
    public void configure(Map<String, String> options, Report given) {
        String wanted = options.getOrDefault("as", "tmx");
        form = switch (wanted) {
            case "tmx" -> TiledFileForm.TMX;
            case "tmj" -> TiledFileForm.TMJ;
            default -> throw Refusal.badInput("--as is tmx or tmj, not " + Wording.quote(wanted));
        };
        report = given;
    }

    @Override
    public Map<String, byte[]> write(Project project) {
        List<Entry> maps = ExportableResources.ofType(project, SpriteTypes.MAP);
        List<Entry> art = Stream.of(SpriteTypes.SHEET, SpriteTypes.ANIMATION, SpriteTypes.TILE)
                .flatMap(type -> ExportableResources.ofType(project, type).stream())
                .toList();
        TiledExport export = new TiledExport(project, form, false, report);
        Workers.over("Drawing tilesets", art).forEach(entry -> export.addTileset(project.get(entry.ref())));
        Workers.over("Finding templates", maps)
                .forEach(entry -> export.addTemplates((BlockMap) project.get(entry.ref())));
        Map<String, byte[]> files = new TreeMap<>();
        Workers.over("Converting maps", maps)
                .forEach(entry ->
                        files.put(entry.ref().name() + form.extension("map"), form.encode(export.map((BlockMap)
                                project.get(entry.ref())))));
        files.putAll(export.files());
        return files;
    }
}
