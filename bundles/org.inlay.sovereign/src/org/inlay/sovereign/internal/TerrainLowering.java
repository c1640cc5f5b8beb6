package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.TerrainChooser;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;

/**
 * Turns corner cases, {@code order} and {@code countsAs} into plain contexts. A lowered tile gets a context for each
 * combination of the neighbours that matter to it, with a wildcard for all others. In any neighbourhood one of them
 * names all that the other matching ones name, so the engine tries it first.
 */
final class TerrainLowering {
    /** The most contexts that the build writes for one tile. */
    static final int MAX_CONTEXTS = 8192;

    private static final List<Direction> SIDES = List.of(Direction.N, Direction.E, Direction.S, Direction.W);
    private static final List<Direction> DIAGONALS = List.of(Direction.NE, Direction.SE, Direction.SW, Direction.NW);
    /** The neighbours whose corners a block shows. */
    private static final List<Direction> ON_BLOCK = List.of(Direction.E, Direction.S, Direction.SE);

    private final Project project;
    private final Generation generation;
    private final TerrainChooser chooser;
    /** Stands for each neighbour that does not matter. No context names its id. */
    private final Tile anyOtherTile = SpritesFactory.eINSTANCE.createTile();

    private final List<Tile> tiles;
    private final Map<Ref, Tile> lowered = new LinkedHashMap<>();

    TerrainLowering(Project project, Generation generation) {
        this(project, generation, Optional.empty());
    }

    /** @param edited a tile with unsaved edits, which takes the place of the saved one */
    TerrainLowering(Project project, Generation generation, Optional<Tile> edited) {
        this.project = project;
        this.generation = generation;
        this.chooser = new TerrainChooser(SpriteEngine.of(project));
        anyOtherTile.setId(Integer.MAX_VALUE - 1);
        List<Entry> entries = project.index().entries(project.types().get(SpriteTypes.TILE));
        // The answer is cached on disk, so that a project without such tiles loads none.
        boolean isNeeded = edited.filter(TerrainLowering::isTerrain).isPresent()
                || entries.stream()
                        .anyMatch(entry -> !project.keep(
                                        entry.ref(),
                                        "sovereign.terrain",
                                        () -> load(entry)
                                                .filter(TerrainLowering::isTerrain)
                                                .map(tile -> "lowered")
                                                .toList())
                                .isEmpty());
        this.tiles = isNeeded
                ? entries.stream()
                        .flatMap(this::load)
                        .map(saved ->
                                edited.filter(tile -> Tiles.isSame(tile, saved)).orElse(saved))
                        .filter(Tile::isSetId)
                        .toList()
                : List.of();
        List<Tile> related = tiles.stream().filter(Tiles::isRelated).toList();
        tiles.stream()
                .filter(tile -> needsLowering(tile, related))
                .forEach(tile -> lowered.put(Ref.to(tile).key(), tile));
    }

    boolean lowers(Ref tile) {
        return lowered.containsKey(tile.key());
    }
    /** Returns an error on each tile that cannot be lowered. */
    List<Problem> problems() {
        return lowered.values().stream()
                .flatMap(tile -> whyNotLower(tile)
                        .map(reason ->
                                Problem.error(((Document) tile.eResource()).locate(tile), "not-in-engine", reason))
                        .stream())
                .toList();
    }

    /** Returns why a tile cannot be lowered or, if it is a terrain, why another one cannot. */
    Optional<String> objectionAround(Tile tile) {
        return Optional.ofNullable(lowered.get(Ref.to(tile).key()))
                .flatMap(this::whyNotLower)
                .or(() -> isTerrain(tile)
                        ? lowered.values().stream()
                                .flatMap(other -> whyNotLower(other).stream())
                                .findFirst()
                        : Optional.empty());
    }

    TileDef lower(Tile tile) {
        whyNotLower(tile).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        return new TileDef(
                tile.getId(),
                generation == Generation.G5 && tile.isSetLabel() ? tile.getLabel() : "",
                neighbourhoods(
                                tile,
                                CornerTerrains.isCorner(tile)
                                        ? ON_BLOCK
                                        : Stream.concat(SIDES.stream(), DIAGONALS.stream())
                                                .toList())
                        .stream()
                        .sorted(Comparator.comparingLong(around -> around.neighbours().values().stream()
                                .filter(other -> other == anyOtherTile)
                                .count()))
                        .map(around -> context(tile, around))
                        .toList());
    }

    private Stream<Tile> load(Entry entry) {
        return project.resolve(entry.ref()).stream().map(Tile.class::cast);
    }

    private static boolean needsLowering(Tile tile, List<Tile> related) {
        if (CornerTerrains.isCorner(tile) || Tiles.isRelated(tile) && Tiles.drawnAs(tile) != tile) {
            return true;
        }
        List<Tile> demanded = Contexts.allDemands(tile)
                .map(Neighbour::getTile)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return Stream.concat(related.stream(), related.contains(tile) ? Tiles.chain(tile).stream() : Stream.empty())
                .anyMatch(other -> Tiles.isBelow(other, tile)
                                && Contexts.allDemands(tile).findAny().isPresent()
                        || demanded.stream()
                                .anyMatch(wanted ->
                                        !Tiles.isSame(wanted, other) && Tiles.passesFor(other, wanted, tile)));
    }

    private Optional<String> whyNotLower(Tile tile) {
        if (Contexts.allDemands(tile)
                .anyMatch(demand -> demand.getTile() == null && demand.getCondition() == Condition.OBSCURED)) {
            return Optional.of(
                    Ref.to(tile)
                            + " asks for an obscured neighbour, which the build cannot combine with order or countsAs; remove one of the two");
        }
        return contextCount(tile) <= MAX_CONTEXTS
                ? Optional.empty()
                : Optional.of(Ref.to(tile) + " would need more than " + MAX_CONTEXTS + " contexts in the engine; "
                        + (CornerTerrains.isCorner(tile)
                                ? "use at most 20 corner terrains"
                                : "give fewer tiles an order or countsAs, or use corner terrains"));
    }
    /** Counts a tile's contexts without listing them. A count above the limit may be too low. */
    private double contextCount(Tile tile) {
        if (CornerTerrains.isCorner(tile)) {
            return Math.pow(tiles.stream().filter(CornerTerrains::isCorner).count(), ON_BLOCK.size());
        }
        Map<Direction, Integer> choices = DIAGONALS.stream()
                .collect(Collectors.toMap(
                        direction -> direction,
                        direction -> 1 + neighboursThatMatter(tile, direction).size()));
        return neighbourhoods(tile, SIDES).stream()
                .mapToDouble(around -> DIAGONALS.stream()
                        .filter(direction -> chooser.looksAt(tile, direction, around))
                        .mapToDouble(choices::get)
                        .reduce(1, (one, other) -> one * other))
                .sum();
    }

    /**
     * Returns the combinations of the neighbours that matter in some directions. If they are too many, it returns one
     * more than the limit.
     */
    private List<Neighbourhood> neighbourhoods(Tile tile, List<Direction> directions) {
        List<Neighbourhood> all = List.of(Neighbourhood.allOf(anyOtherTile));
        boolean isCorner = CornerTerrains.isCorner(tile);
        for (Direction direction : directions) {
            List<Optional<Tile>> values = isCorner
                    ? tiles.stream()
                            .filter(other -> other != tile && CornerTerrains.isCorner(other))
                            .map(Optional::of)
                            .toList()
                    : neighboursThatMatter(tile, direction);
            all = all.stream()
                    .flatMap(around -> Stream.concat(
                            Stream.of(around),
                            isCorner || chooser.looksAt(tile, direction, around)
                                    ? values.stream().map(value -> with(around, direction, value))
                                    : Stream.empty()))
                    .limit(MAX_CONTEXTS + 1L)
                    .toList();
        }
        return all;
    }
    /** An absent tile stands for an empty neighbour. */
    private List<Optional<Tile>> neighboursThatMatter(Tile tile, Direction direction) {
        List<Neighbour> demands = Contexts.allDemands(tile)
                .filter(demand -> demand.getDirection() == direction)
                .toList();
        List<Tile> demanded =
                demands.stream().map(Neighbour::getTile).distinct().toList();
        List<Optional<Tile>> values = new ArrayList<>();
        if (demands.stream().anyMatch(demand -> demand.getTile() == null)) {
            values.add(Optional.empty());
        }
        tiles.stream()
                .filter(other -> Tiles.isBelow(other, tile)
                        || demanded.stream().anyMatch(wanted -> Tiles.passesFor(other, wanted, tile)))
                .forEach(other -> values.add(Optional.of(other)));
        return values;
    }

    private ContextDef context(Tile tile, Neighbourhood around) {
        List<TerrainCase> cases = chooser.choose(tile, around);
        List<Integer> pattern = Direction.VALUES.stream()
                .map(around.neighbours()::get)
                .map(other -> other == anyOtherTile
                        ? generation.any()
                        : other == null ? generation.empty().orElse(generation.any()) : other.getId())
                .toList();
        return new ContextDef(
                pattern,
                ModelToRecord.layers(Tiles.layers(cases, OptionalDouble.empty(), false)),
                generation == Generation.G5
                        ? ModelToRecord.layers(Tiles.layers(cases, OptionalDouble.empty(), true))
                        : List.of());
    }

    private static Neighbourhood with(Neighbourhood around, Direction direction, Optional<Tile> value) {
        Map<Direction, Tile> neighbours = new HashMap<>(around.neighbours());
        neighbours.compute(direction, (key, old) -> value.orElse(null));
        return new Neighbourhood(neighbours, Set.of());
    }

    private static boolean isTerrain(Tile tile) {
        return Tiles.isRelated(tile) || !tile.getCorners().isEmpty();
    }
}
