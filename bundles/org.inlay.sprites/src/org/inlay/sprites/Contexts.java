package org.inlay.sprites;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Tile;

/** Which context of a tile is drawn, and why. */
public final class Contexts {
    /** A context that was tried before the chosen one, and the direction that ruled it out. */
    public record Rejection(Context context, Direction direction) {}

    /** @param winner absent only if the tile lacks a default context */
    public record Choice(Optional<Context> winner, List<Rejection> rejected) {}

    private Contexts() {}

    /** Chooses among the contexts of a tile or, if it has none, of the tile that it counts as. */
    public static Choice choose(SpriteEngine engine, Tile tile, Neighbourhood around) {
        return choose(engine, tile, engine.order(Tiles.drawnAs(tile)), around);
    }

    static Choice choose(SpriteEngine engine, Tile tile, List<Context> order, Neighbourhood around) {
        List<Rejection> rejected = new ArrayList<>();
        boolean isRelated =
                Tiles.isRelated(tile) || around.neighbours().values().stream().anyMatch(Tiles::isRelated);
        for (Context context : order) {
            Optional<Direction> mismatch = engine.mismatch(context, isRelated ? seenBy(tile, context, around) : around);
            if (mismatch.isEmpty()) {
                return new Choice(Optional.of(context), rejected);
            }
            rejected.add(new Rejection(context, mismatch.get()));
        }
        return new Choice(Optional.empty(), rejected);
    }
    /** Replaces each neighbour that passes for the tile that a context demands by that tile. */
    private static Neighbourhood seenBy(Tile tile, Context context, Neighbourhood around) {
        Map<Direction, Tile> seen = new HashMap<>(around.neighbours());
        context.getNeighbours().stream()
                .filter(demand ->
                        Tiles.passesFor(around.neighbours().get(demand.getDirection()), demand.getTile(), tile))
                .forEach(demand -> seen.put(demand.getDirection(), demand.getTile()));
        return new Neighbourhood(seen, around.covered());
    }

    /** A rejection in words: "NE must be tile/grass, but is empty". */
    public static String describeRejection(Rejection rejection, Neighbourhood around) {
        Direction direction = rejection.direction();
        Neighbour wanted = demands(rejection.context()).get(direction);
        Tile actual = around.neighbours().get(direction);
        String found = actual == null ? "empty" : Ref.to(actual).toString();
        if (wanted.getTile() == null && wanted.getCondition() == Condition.OBSCURED) {
            found += around.covered().contains(direction) ? ", whose cover the engine overlooks" : ", uncovered";
        }
        return direction + " must be " + describe(wanted) + ", but is " + found;
    }

    /** What a context asks of its neighbours. A direction that may be anything is left out. */
    public static Map<Direction, Neighbour> demands(Context context) {
        Map<Direction, Neighbour> demands = new EnumMap<>(Direction.class);
        for (Neighbour neighbour : context.getNeighbours()) {
            if (neighbour.getTile() != null || neighbour.getCondition() != Condition.ANY) {
                demands.put(neighbour.getDirection(), neighbour);
            }
        }
        return demands;
    }

    /** Returns the demands of all contexts of a tile or, if it has none, of the tile that it counts as. */
    public static Stream<Neighbour> allDemands(Tile tile) {
        return Tiles.drawnAs(tile).getContexts().stream().flatMap(context -> demands(context).values().stream());
    }

    /** Whether a context asks for nothing but one tile, in any number of directions. */
    public static boolean demandsOnly(Context context, Ref tile) {
        return demands(context).values().stream().map(Contexts::describe).allMatch(tile.toString()::equalsIgnoreCase);
    }

    /** Describes what is demanded of a neighbour: {@code tile/grass}, {@code empty}. Equal demands give equal text. */
    public static String describe(Neighbour neighbour) {
        return neighbour.getTile() == null
                ? neighbour.getCondition().getLiteral()
                : Ref.to(neighbour.getTile()).toString();
    }

    /** The layers that a context shows. Under a covering block they are its obscured ones, if it has any. */
    public static List<Layer> layers(Context context, boolean obscured) {
        return obscured && !context.getObscuredLayers().isEmpty() ? context.getObscuredLayers() : context.getLayers();
    }

    /** Returns the tile's default context: the first that demands nothing of its neighbours. */
    public static Optional<Context> defaultOf(Tile tile) {
        return tile.getContexts().stream()
                .filter(context -> demands(context).isEmpty())
                .findFirst();
    }
}
