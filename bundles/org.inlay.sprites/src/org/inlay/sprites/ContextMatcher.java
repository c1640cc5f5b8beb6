package org.inlay.sprites;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Tile;

/**
 * Chooses among the contexts of one tile. Neighbours that meet the same demands are interchangeable, so the contexts
 * are tried only once for each such pattern. It is out of date when a tile changes.
 */
final class ContextMatcher {
    private final SpriteEngine engine;
    private final Tile tile;
    private final List<Context> order;
    /** The different tiles that the contexts ask for. */
    private final List<Tile> demanded = new ArrayList<>();
    /** For each direction, the different demands on the two sides beside it that go with a demand on it. */
    private final Map<Direction, Map<String, List<Neighbour>>> conditions = new EnumMap<>(Direction.class);

    private final Map<Tile, Set<Tile>> passes = new HashMap<>();
    private final Map<Tile, Tile> equivalents = new HashMap<>();
    private final Map<List<Object>, Tile> byDemandsMet = new HashMap<>();
    private final Map<List<Object>, Optional<Context>> winners = new HashMap<>();

    ContextMatcher(SpriteEngine engine, Tile tile) {
        this.engine = engine;
        this.tile = tile;
        this.order = engine.order(Tiles.drawnAs(tile));
        for (Context context : order) {
            Map<Direction, Neighbour> demands = Contexts.demands(context);
            demands.forEach((direction, demand) -> {
                if (demand.getTile() != null && !demanded.contains(demand.getTile())) {
                    demanded.add(demand.getTile());
                }
                List<Neighbour> sides = sidesOf(direction)
                        .map(demands::get)
                        .filter(Objects::nonNull)
                        .toList();
                conditions
                        .computeIfAbsent(direction, first -> new HashMap<>())
                        .putIfAbsent(
                                sides.stream()
                                        .map(side -> side.getDirection() + " " + Contexts.describe(side))
                                        .toList()
                                        .toString(),
                                sides);
            });
        }
    }

    Optional<Context> winner(Neighbourhood around) {
        List<Object> pattern = new ArrayList<>(List.of(around.covered()));
        for (Direction direction : Direction.VALUES) {
            Tile neighbour = around.neighbours().get(direction);
            pattern.add(neighbour == null ? null : equivalents.computeIfAbsent(neighbour, this::firstEquivalent));
        }
        return winners.computeIfAbsent(
                pattern, first -> Contexts.choose(engine, tile, order, around).winner());
    }

    /** See {@link TerrainChooser#looksAt}. */
    boolean looksAt(Direction direction, Neighbourhood around) {
        return conditions.getOrDefault(direction, Map.of()).values().stream()
                .anyMatch(sides -> sides.stream().allMatch(demand -> meets(demand, around)));
    }

    private boolean meets(Neighbour demand, Neighbourhood around) {
        Tile neighbour = around.neighbours().get(demand.getDirection());
        return demand.getTile() == null
                ? around.meets(demand)
                : neighbour != null && passedFor(neighbour).contains(demand.getTile());
    }

    private Set<Tile> passedFor(Tile neighbour) {
        return passes.computeIfAbsent(
                neighbour,
                first -> demanded.stream()
                        .filter(wanted -> Tiles.passesFor(neighbour, wanted, tile))
                        .collect(Collectors.toSet()));
    }

    /** An engine may match by id, so equivalent neighbours also agree on which demanded ids they have. */
    private Tile firstEquivalent(Tile neighbour) {
        OptionalInt id = SpriteTypes.idOf(neighbour);
        return byDemandsMet.computeIfAbsent(
                List.of(
                        passedFor(neighbour),
                        id.isPresent(),
                        demanded.stream()
                                .map(wanted -> SpriteTypes.idOf(wanted).equals(id))
                                .toList()),
                first -> neighbour);
    }

    private static Stream<Direction> sidesOf(Direction direction) {
        int value = direction.getValue();
        return value % 2 == 0
                ? Stream.empty()
                : Stream.of(Direction.get(value - 1), Direction.get((value + 1) % Direction.VALUES.size()));
    }
}
