package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.edits.Reskin;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;

/**
 * Writes the files of one Tiled export. Each tileset is encoded as soon as it is complete, since the pictures of a
 * large project do not all fit into memory at once.
 */
final class TiledExportWriter {
    private static final int COLUMNS = 12;

    private final Project project;
    private final Report report;
    private final SpritePainter painter;
    private final Map<String, byte[]> files = new TreeMap<>();

    private TiledExportWriter(Project project, Report report) {
        this.project = project;
        this.report = report;
        this.painter = SpritePainter.withSpriteCache(project);
    }

    /** @param mixes whether the translucent pixels of maps are blended with the art beneath them */
    static Map<String, byte[]> write(Project project, boolean mixes, Report report) {

        List<Entry> sheets = ExportableResources.ofType(project, SpriteTypes.SHEET);
        List<Entry> animations = ExportableResources.ofType(project, SpriteTypes.ANIMATION);
        List<Entry> tiles = ExportableResources.ofType(project, SpriteTypes.TILE);
        TiledExportWriter export = new TiledExportWriter(project, report);
        export.writeSheets(sheets, animations);
        export.writeTiles(tiles);
        return export.files;
    }

    /** An animation goes into the tileset of the sheet that most of its frames are on, or else into one of its own. */
    private void writeSheets(List<Entry> sheets, List<Entry> animations) {
        Map<Ref, List<Entry>> homes = new LinkedHashMap<>();
        sheets.forEach(sheet -> homes.put(sheet.ref(), new ArrayList<>()));
        for (Entry entry : Workers.over("Sorting animations", animations)) {
            Ref home = Reskin.sheetOf(project, List.of(entry.ref()))
                    .filter(homes::containsKey)
                    .orElse(entry.ref());
            homes.computeIfAbsent(home, own -> new ArrayList<>()).add(entry);
        }
        for (Ref home : Workers.over("Cutting sheets", homes.keySet())) {
            TsxTilesetWriter file = home.type().equals(SpriteTypes.SHEET)
                    ? tilesetOfSheet(home)
                    : new TsxTilesetWriter("animations/" + home.name(), COLUMNS, painter);
            Workers.over("Drawing animations", homes.get(home)).forEach(entry -> addAnimation(entry, file));
            files.putAll(file.finish());
        }
    }

    private void addAnimation(Entry entry, TsxTilesetWriter file) {
        Animation animation = (Animation) project.get(entry.ref());
        int tile = file.tileFor(new TiledTileAppearance(List.of(animation)));
        file.setTileName(tile, entry.ref().name());

        if (animation.getPhases().stream()
                        .mapToInt(phase -> phase.getRows().size())
                        .sum()
                > 1) {
            report.add(Problem.warning(
                    entry.location(),
                    "not-exported",
                    "a tile has one animation, so " + entry.ref() + " plays only Default, facing South"));
        }
    }

    /** The maps are drawn first, since they may add to the tilesets of the tiles that they show. */
    private void writeTiles(List<Entry> tiles) {
        Workers.over("Drawing tiles", tiles)
                .forEach(tile -> files.putAll(tilesetOfTile(tile).finish()));
    }

    /** Builds a sheet's tileset, in which the cells keep their positions. */
    private TsxTilesetWriter tilesetOfSheet(Ref ref) {
        Sheet sheet = (Sheet) project.get(ref);
        Pixels image = painter.sheet(sheet);
        Grid grid = Grid.of(image, Sheets.cellSize(sheet));
        TsxTilesetWriter file = new TsxTilesetWriter("sheets/" + ref.name(), Math.max(1, grid.columns()), painter);
        grid.cells().forEach(cell -> file.add(grid.cut(image, cell)));
        return file;
    }

    /**
     * Builds a tile's tileset. A terrain set only tells two things apart in each direction, so there is one only if the
     * contexts ask for at most one other thing.
     */
    private TsxTilesetWriter tilesetOfTile(Entry entry) {
        Tile tile = (Tile) project.get(entry.ref());
        TsxTilesetWriter file = new TsxTilesetWriter("tiles/" + entry.ref().name(), COLUMNS, painter);
        List<Neighbour> demands = tile.getContexts().stream()
                .flatMap(context -> Contexts.demands(context).values().stream())
                .toList();
        List<Neighbour> others =
                demands.stream().filter(demand -> demand.getTile() != tile).toList();
        if (others.stream().map(Contexts::describe).distinct().count() > 1
                || others.stream().anyMatch(demand -> demand.getCondition() == Condition.OBSCURED)) {
            report.add(
                    Problem.warning(
                            entry.location(),
                            "not-exported",
                            entry.ref()
                                    + " gets no terrain set, since it asks for a cover or for several other tiles; maps show it as it is"));
        } else if (!demands.isEmpty()) {
            Coverage coverage =
                    demands.stream().anyMatch(demand -> demand.getDirection().getValue() % 2 == 1)
                            ? Coverage.BLOB
                            : Coverage.EDGES;
            Optional<Tile> outside = others.stream()
                    .map(Neighbour::getTile)
                    .filter(Objects::nonNull)
                    .filter(other -> !other.eIsProxy())
                    .findFirst();
            Map<Integer, TiledTileAppearance> cases = new LinkedHashMap<>();
            for (int mask : Terrains.cases(coverage)) {
                Map<Direction, Tile> around = new EnumMap<>(Direction.class);
                Direction.VALUES.forEach(
                        direction -> ((mask >> direction.getValue() & 1) == 1 ? Optional.of(tile) : outside)
                                .ifPresent(there -> around.put(direction, there)));
                cases.put(
                        mask,
                        appearanceOf(
                                Contexts.choose(SpriteEngine.of(project), tile, new Neighbourhood(around, Set.of()))
                                        .winner()
                                        .orElseThrow()));
            }
            file.addTerrain(entry.ref().name(), coverage, cases);
        }
        tile.getContexts().forEach(context -> file.tileFor(appearanceOf(context)));
        return file;
    }

    private static TiledTileAppearance appearanceOf(Context context) {
        return new TiledTileAppearance(
                context.getLayers().stream().map(Layer::getAnimation).toList());
    }
}
