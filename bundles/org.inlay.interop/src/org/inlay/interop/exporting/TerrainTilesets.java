package org.inlay.interop.exporting;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;

/** Builds the tileset of a terrain tile: a Tiled tile for each stack that it can show, and its terrain set. */
final class TerrainTilesets {
    private final MapArt art;
    private final Tile tile;
    private final TilesetBuilder builder;
    private final Map<CellArt, TileLoop> loops = new HashMap<>();

    private TerrainTilesets(MapArt art, Tile tile, TilesetBuilder builder) {
        this.art = art;
        this.tile = tile;
        this.builder = builder;
    }

    /** @param warnings takes what is left out */
    static void fill(MapArt art, Tile tile, TilesetBuilder builder, Consumer<String> warnings) {
        TerrainTilesets terrain = new TerrainTilesets(art, tile, builder);
        terrain.addTerrainSet(warnings);
        List<CellArt> stacks = tile.getContexts().stream()
                .flatMap(context -> Stream.<List<Layer>>of(context.getLayers(), context.getObscuredLayers()))
                .filter(layers -> !layers.isEmpty())
                .map(layers -> art.of(tile, layers))
                .toList();
        stacks.stream()
                .filter(stack -> builder.idOf(keyOf(stack)).isEmpty())
                .forEach(stack -> terrain.finishTile(builder.add(terrain.loopOf(stack)), stack));
        List<Sheet> sheets = stacks.stream()
                .flatMap(stack -> art.baseSprite(stack).stream())
                .map(Sheets::of)
                .toList();
        sheets.stream().findFirst().ifPresent(builder::placeLike);
        if (sheets.stream()
                        .map(sheet -> Arrays.asList(sheet.getOffset(), sheet.getFit()))
                        .distinct()
                        .count()
                > 1) {
            warnings.accept("a tileset has one offset and fit, so all of " + Ref.to(tile) + " takes those of "
                    + Ref.to(sheets.get(0)));
        }
    }

    /** Returns the key under which the tileset knows a stack. */
    static List<Ref> keyOf(CellArt stack) {
        return stack.stack().stream().map(Ref::to).toList();
    }

    /** A terrain set only tells two things apart in each direction, so there is one only if the contexts ask for at most one other thing. */
    private void addTerrainSet(Consumer<String> warnings) {
        List<Neighbour> demands = tile.getContexts().stream()
                .flatMap(context -> Contexts.demands(context).values().stream())
                .toList();
        List<Neighbour> others =
                demands.stream().filter(demand -> demand.getTile() != tile).toList();
        if (others.stream().map(Contexts::describe).distinct().count() > 1
                || others.stream().anyMatch(demand -> demand.getCondition() == Condition.OBSCURED)) {
            warnings.accept(
                    Ref.to(tile)
                            + " gets no terrain set, since it asks for a cover or for several other tiles; maps show it as it is");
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
            Map<Integer, CellArt> cases = new LinkedHashMap<>();
            for (int mask : Terrains.cases(coverage)) {
                Map<Direction, Tile> around = new EnumMap<>(Direction.class);
                Direction.VALUES.forEach(
                        direction -> ((mask >> direction.getValue() & 1) == 1 ? Optional.of(tile) : outside)
                                .ifPresent(there -> around.put(direction, there)));
                cases.put(
                        mask,
                        art.of(
                                tile,
                                Contexts.choose(
                                                SpriteEngine.of(art.project()),
                                                tile,
                                                new Neighbourhood(around, Set.of()))
                                        .winner()
                                        .orElseThrow()
                                        .getLayers()));
            }
            addCases(coverage, cases);
        }
    }

    /** Each case gets a tile of its own, since a Tiled tile has only one marking in a set. */
    private void addCases(Coverage coverage, Map<Integer, CellArt> cases) {
        Map<Integer, Integer> ids = new LinkedHashMap<>();
        cases.forEach(
                (mask, stack) -> ids.put(mask, builder.add(loopOf(stack).first().pixels())));
        cases.forEach((mask, stack) -> {
            if (!loopOf(stack).isStill()) {
                builder.animate(ids.get(mask), loopOf(stack));
            }
            finishTile(ids.get(mask), stack);
        });
        int whole = ids.get(Terrains.caseOf(coverage, 255));
        String name = Ref.to(tile).name();
        builder.members()
                .put(
                        "wangsets",
                        List.of(JsonText.object(
                                "name",
                                name,
                                "type",
                                coverage == Coverage.BLOB ? "mixed" : "edge",
                                "tile",
                                whole,
                                "colors",
                                List.of(JsonText.object(
                                        "name", name, "color", "#3d94f0", "tile", whole, "probability", 1)),
                                "wangtiles",
                                ids.entrySet().stream()
                                        .map(entry -> JsonText.object(
                                                "tileid",
                                                entry.getValue(),
                                                "wangid",
                                                IntStream.range(0, 8)
                                                        .mapToObj(slot -> entry.getKey() >> slot & 1)
                                                        .toList()))
                                        .toList())));
    }

    private void finishTile(int id, CellArt stack) {
        builder.register(keyOf(stack), id);
        art.baseSprite(stack).ifPresent(sprite -> builder.describe(id, sprite));
        ExportedProperties.addFlag(builder.tile(id), "solid", tile.isSolid());
    }

    private TileLoop loopOf(CellArt stack) {
        return loops.computeIfAbsent(stack, first -> TileLoop.of(art, stack));
    }
}
