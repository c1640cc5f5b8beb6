package org.inlay.interop.exporting;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Reskin;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;

/** {@code inlay export tiled}: a tileset for each sheet, with its animations, one for each tile, with its terrain set, and the maps. */
public final class TiledExporter implements Exporter {
    private static final int COLUMNS = 12;

    @Override
    public Map<String, byte[]> write(Project project) {
        return write(project, Map.of());
    }

    @Override
    public Map<String, byte[]> write(Project project, Map<String, String> options) {
        return write(project, options, new Report());
    }

    @Override
    public Map<String, byte[]> write(Project project, Map<String, String> options, Report report) {
        String blend = options.getOrDefault("blend", "exact");
        if (!List.of("exact", "live").contains(blend)) {
            throw Refusal.badInput("--blend is exact or live, not " + Wording.quote(blend));
        }
        List<Entry> maps = sound(project, SpriteTypes.MAP);
        Painter painter = new Painter(project);
        Map<Ref, TileFile> tilesets = new LinkedHashMap<>();
        Workers.over("Cutting sheets", sound(project, SpriteTypes.SHEET))
                .forEach(entry -> tilesets.put(entry.ref(), ofSheet(project, entry.ref(), painter)));
        Map<Animation, MapFile.Piece> animations = new HashMap<>();
        for (Entry entry : Workers.over("Drawing animations", sound(project, SpriteTypes.ANIMATION))) {
            Animation animation = (Animation) project.get(entry.ref());
            TileFile file = Reskin.sheetOf(project, List.of(entry.ref()))
                    .map(tilesets::get)
                    .orElseGet(() -> tilesets.computeIfAbsent(
                            entry.ref(), ref -> new TileFile("animations/" + ref.name(), COLUMNS, painter)));
            animations.put(animation, new MapFile.Piece(file, file.of(new Look(List.of(animation)))));
            file.name(animations.get(animation).id(), entry.ref().name());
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
        Workers.over("Drawing tiles", sound(project, SpriteTypes.TILE))
                .forEach(entry -> tilesets.put(entry.ref(), ofTile(project, entry, painter, report)));
        Map<String, MapFile> written = new TreeMap<>();
        for (Entry entry : Workers.over("Drawing maps", maps)) {
            TileFile mixed =
                    tilesets.computeIfAbsent(entry.ref(), ref -> new TileFile("mixed/" + ref.name(), COLUMNS, painter));
            written.put(
                    entry.ref().name() + ".tmx",
                    new MapFile(
                            project,
                            (BlockMap) project.get(entry.ref()),
                            art -> art.tile()
                                    .map(Ref::to)
                                    .map(tilesets::get)
                                    .map(file -> new MapFile.Piece(file, file.of(new Look(art.layers()))))
                                    .orElseGet(() -> animations.get(art.layers().get(0))),
                            Optional.of(mixed).filter(file -> blend.equals("exact"))));
        }
        Map<String, byte[]> files = new TreeMap<>();
        Workers.over(
                        "Encoding tilesets",
                        tilesets.values().stream()
                                .filter(file -> file.size() > 0)
                                .toList())
                .forEach(file -> files.putAll(file.files()));
        written.forEach((path, map) -> files.put(path, map.file()));
        return files;
    }

    /**
     * All of a type.
     *
     * @throws Refusal if any of them, or anything that they use, has errors
     */
    static List<Entry> sound(Project project, String type) {
        List<Entry> entries = project.index().entries(project.types().get(type));
        List<Problem> errors = Usages.problemsBehind(
                        project, entries.stream().map(Entry::ref).toList())
                .stream()
                .filter(Problem::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw Refusal.of("nothing is exported until the errors are corrected", errors);
        }
        return entries;
    }

    /** Its cells keep their places. */
    private static TileFile ofSheet(Project project, Ref ref, Painter painter) {
        Sheet sheet = (Sheet) project.get(ref);
        Pixels image = painter.sheet(sheet);
        Grid grid = Grid.of(image, Sheets.cellSize(sheet));
        TileFile file = new TileFile("sheets/" + ref.name(), Math.max(1, grid.columns()), painter);
        grid.cells().forEach(cell -> file.add(grid.cut(image, cell)));
        return file;
    }

    /** A terrain set can say which of two things lies in each direction, so the contexts must ask for one other thing at most. */
    private static TileFile ofTile(Project project, Entry entry, Painter painter, Report report) {
        Tile tile = (Tile) project.get(entry.ref());
        TileFile file = new TileFile("tiles/" + entry.ref().name(), COLUMNS, painter);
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
            OptionalInt outside = others.stream()
                    .map(Neighbour::getTile)
                    .filter(Objects::nonNull)
                    .flatMapToInt(other -> SpriteTypes.idOf(other).stream())
                    .findFirst();
            Map<Integer, Look> cases = new LinkedHashMap<>();
            for (int mask : Terrains.cases(coverage)) {
                Map<Direction, Integer> around = new EnumMap<>(Direction.class);
                Direction.VALUES.forEach(
                        direction -> ((mask >> direction.getValue() & 1) == 1 ? OptionalInt.of(tile.getId()) : outside)
                                .ifPresent(id -> around.put(direction, id)));
                cases.put(
                        mask,
                        lookOf(Contexts.choose(SpriteEngine.of(project), tile, new Neighbourhood(around, Set.of()))
                                .winner()
                                .orElseThrow()));
            }
            file.addTerrain(entry.ref().name(), coverage, cases);
        }
        tile.getContexts().forEach(context -> file.of(lookOf(context)));
        return file;
    }

    private static Look lookOf(Context context) {
        return new Look(context.getLayers().stream().map(Layer::getAnimation).toList());
    }
}
