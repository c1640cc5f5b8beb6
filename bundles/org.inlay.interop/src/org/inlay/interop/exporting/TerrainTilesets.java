package org.inlay.interop.exporting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;

/**
 * Builds the tileset of a terrain tile, or of corner tiles that name each other: a Tiled tile for each stack that a
 * case can show, and the terrain set.
 */
final class TerrainTilesets {
    private static final List<String> COLOURS =
            List.of("#3d94f0", "#f0a03d", "#4fbf5a", "#e0524d", "#a070d8", "#e0d24d");
    /**
     * One picture of a case.
     *
     * @param wangId the colours of its border, clockwise from north
     */
    private record CasePicture(List<Integer> wangId, CellArt stack, double weight) {}

    private final MapArt art;
    private final TilesetBuilder builder;
    private final Map<CellArt, TileLoop> loops = new HashMap<>();

    private TerrainTilesets(MapArt art, TilesetBuilder builder) {
        this.art = art;
        this.builder = builder;
    }

    /**
     * @param tiles one tile, or corner tiles with the lowest first
     * @param warnings takes what is left out
     */
    static void fill(MapArt art, List<Tile> tiles, TilesetBuilder builder, Consumer<String> warnings) {
        TerrainTilesets terrain = new TerrainTilesets(art, builder);
        Tile first = tiles.get(0);
        if (tiles.stream().allMatch(tile -> tile.getCorners().isEmpty())) {
            terrain.addContextSet(first, warnings);
        } else {
            terrain.addCornerSet(tiles);
        }
        List<CellArt> stacks = tiles.stream()
                .flatMap(tile -> Tiles.cases(tile).stream()
                        .flatMap(TerrainTilesets::layerListsOf)
                        .filter(layers -> !layers.isEmpty())
                        .map(layers -> art.of(tile, layers)))
                .toList();
        List<Sheet> sheets = terrain.addUnmarked(stacks);
        if (sheets.stream()
                        .map(sheet -> Arrays.asList(sheet.getOffset(), sheet.getFit()))
                        .distinct()
                        .count()
                > 1) {
            warnings.accept("a tileset has one offset and fit, so all of " + Ref.to(first) + " takes those of "
                    + Ref.to(sheets.get(0)));
        }
    }

    /** Adds stacks that no single case shows, as where one terrain's edge is drawn over another terrain. */
    static void fillWithStacks(MapArt art, List<CellArt> stacks, TilesetBuilder builder) {
        new TerrainTilesets(art, builder).addUnmarked(stacks);
    }

    /** Returns the key under which the tileset knows a stack. */
    static List<Ref> keyOf(CellArt stack) {
        return stack.stack().stream().map(Ref::to).toList();
    }

    private static Stream<List<Layer>> layerListsOf(TerrainCase drawn) {
        return Stream.concat(
                Stream.of(
                        Tiles.layers(drawn),
                        drawn instanceof Context context ? context.getObscuredLayers() : List.<Layer>of()),
                drawn.getVariants().stream().map(Variant::getLayers));
    }

    /**
     * Adds the stacks that have no tile yet, and returns the sheets of all. The tiles are placed like the first of
     * those.
     */
    private List<Sheet> addUnmarked(List<CellArt> stacks) {
        stacks.stream()
                .filter(stack -> builder.idOf(keyOf(stack)).isEmpty())
                .forEach(stack -> finishTile(builder.add(loopOf(stack)), stack));
        List<Sheet> sheets = stacks.stream()
                .flatMap(stack -> art.baseSprite(stack).stream())
                .map(Sheets::of)
                .toList();
        sheets.stream().findFirst().ifPresent(builder::placeLike);
        return sheets;
    }

    /**
     * A set of one colour only tells two things apart in each direction, so there is one only if the contexts ask for
     * at most one other thing.
     */
    private void addContextSet(Tile tile, Consumer<String> warnings) {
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
            List<CasePicture> pictures = new ArrayList<>();
            for (int mask : Terrains.cases(coverage)) {
                pictures.addAll(picturesOf(
                        tile,
                        Contexts.choose(SpriteEngine.of(art.project()), tile, Neighbourhood.ofCase(tile, mask, outside))
                                .winner()
                                .orElseThrow(),
                        IntStream.range(0, 8).mapToObj(slot -> mask >> slot & 1).toList()));
            }
            addSet(coverage == Coverage.BLOB ? "mixed" : "edge", List.of(Ref.to(tile)), pictures);
        }
    }

    private void addCornerSet(List<Tile> tiles) {
        List<Ref> colours = tiles.stream().map(Ref::to).toList();
        Function<Tile, Integer> colour = tile -> tile == null ? 0 : colours.indexOf(Ref.to(tile)) + 1;
        addSet(
                "corner",
                colours,
                tiles.stream()
                        .flatMap(tile -> tile.getCorners().stream()
                                .flatMap(drawn -> picturesOf(
                                        tile,
                                        drawn,
                                        Stream.of(
                                                        null,
                                                        drawn.getNe(),
                                                        null,
                                                        drawn.getSe(),
                                                        null,
                                                        drawn.getSw(),
                                                        null,
                                                        drawn.getNw())
                                                .map(colour)
                                                .toList())
                                        .stream()))
                        .toList());
    }

    private List<CasePicture> picturesOf(Tile tile, TerrainCase drawn, List<Integer> wangId) {
        return Stream.concat(
                        Stream.of(new CasePicture(
                                wangId,
                                art.of(tile, Tiles.layers(drawn)),
                                drawn.getVariants().isEmpty() ? 1 : drawn.getWeight())),
                        drawn.getVariants().stream()
                                .map(variant -> new CasePicture(
                                        wangId, art.of(tile, variant.getLayers()), variant.getWeight())))
                .toList();
    }

    /** Each picture gets a tile of its own, since a Tiled tile has only one marking in a set. */
    private void addSet(String type, List<Ref> colours, List<CasePicture> pictures) {
        List<Integer> ids = pictures.stream()
                .map(one -> builder.add(
                        one.stack.stack().isEmpty()
                                ? Pixels.of(1, 1, (x, y) -> 0)
                                : loopOf(one.stack).first().pixels()))
                .toList();
        List<Map<String, Object>> wangTiles = new ArrayList<>();
        Map<Integer, Integer> wholes = new HashMap<>();
        for (int index = 0; index < ids.size(); index++) {
            CasePicture one = pictures.get(index);
            int id = ids.get(index);
            if (!loopOf(one.stack).isStill()) {
                builder.animate(id, loopOf(one.stack));
            }
            finishTile(id, one.stack);
            builder.setProbability(id, Math.max(0, one.weight));
            wangTiles.add(JsonText.object("tileid", id, "wangid", one.wangId));
            int colour = Collections.max(one.wangId);
            if (Collections.frequency(one.wangId, colour) == (type.equals("mixed") ? 8 : 4)) {
                wholes.putIfAbsent(colour, id);
            }
        }
        builder.members()
                .put(
                        "wangsets",
                        List.of(JsonText.object(
                                "name",
                                colours.get(0).name(),
                                "type",
                                type,
                                "tile",
                                wholes.getOrDefault(1, -1),
                                "colors",
                                IntStream.range(0, colours.size())
                                        .mapToObj(index -> JsonText.object(
                                                "name",
                                                colours.get(index).name(),
                                                "color",
                                                COLOURS.get(index % COLOURS.size()),
                                                "tile",
                                                wholes.getOrDefault(index + 1, -1),
                                                "probability",
                                                1))
                                        .toList(),
                                "wangtiles",
                                wangTiles)));
    }

    private void finishTile(int id, CellArt stack) {
        builder.register(keyOf(stack), id);
        art.baseSprite(stack).ifPresent(sprite -> builder.describe(id, sprite));
        ExportedProperties.addFlag(
                builder.tile(id), "solid", stack.tile().filter(Tile::isSolid).isPresent());
    }

    private TileLoop loopOf(CellArt stack) {
        return loops.computeIfAbsent(stack, first -> TileLoop.of(art, stack));
    }
}
