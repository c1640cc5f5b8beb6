package org.inlay.sprites;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Ref;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;

/**
 * The cases of a terrain tile. A case is a mask of the directions in which the terrain continues: N is 1, NE is 2, and
 * so on to NW, which is 128.
 *
 * <p>Contexts cannot say "not". So a terrain that joins itself asks for itself wherever it continues, and one that is
 * <em>against</em> another tile asks for that tile wherever it ends.
 */
public final class Terrains {
    private static final int DIRECTIONS = 8;
    private static final int ALL = 255;
    private static final int SIDES = 0b0101_0101;

    private Terrains() {}

    /**
     * Returns the case for a mask of neighbours. A corner counts only in a blob, and only if both sides beside it are
     * set.
     */
    public static int caseOf(Coverage coverage, int neighbours) {
        return neighbours & (coverage == Coverage.BLOB ? SIDES | enclosedCorners(neighbours) : SIDES);
    }

    /** Returns all cases from the highest mask down. Every engine generation breaks ties correctly in that order. */
    public static List<Integer> cases(Coverage coverage) {
        return IntStream.iterate(ALL, mask -> mask >= 0, mask -> mask - 1)
                .filter(mask -> caseOf(coverage, mask) == mask)
                .boxed()
                .toList();
    }

    /** Returns the directions in which a tile's context for a case demands a neighbour. */
    public static Set<Direction> demandedDirections(Tile tile, int mask) {
        int counting = tile.getLayout() == Coverage.BLOB ? SIDES | enclosedCorners(mask) : SIDES;
        int bits = tile.getAgainst() == null ? mask : counting & ~mask;
        return Direction.VALUES.stream()
                .filter(direction -> (bits >> direction.getValue() & 1) == 1)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Direction.class)));
    }

    /** A context for a case, with a layer of each animation. */
    public static Context newContext(Tile tile, int mask, Tile neighbourTile, List<Animation> layers) {
        Context context = SpritesFactory.eINSTANCE.createContext();
        demandedDirections(tile, mask)
                .forEach(direction -> TileEdits.setNeighbour(
                        context, direction, new TileEdits.NeighbourDemand(Condition.ANY, Optional.of(neighbourTile))));
        layers.forEach(animation -> context.getLayers().add(TileEdits.newLayer(animation)));
        return context;
    }

    /** The cases of the layout that a tile claims for which it has no context. */
    public static List<Integer> missingCases(Tile tile) {
        if (!tile.isSetLayout()) {
            return List.of();
        }
        Map<Set<Direction>, Context> present = contextsByDirections(tile);
        return cases(tile.getLayout()).stream()
                .filter(mask -> !present.containsKey(demandedDirections(tile, mask)))
                .toList();
    }

    /**
     * Maps each set of directions to the first context that demands the terrain's neighbour tile there, and nothing
     * else.
     */
    public static Map<Set<Direction>, Context> contextsByDirections(Tile tile) {
        Ref wanted = Ref.to(tile.getAgainst() == null ? tile : tile.getAgainst());
        return tile.getContexts().stream()
                .filter(context -> Contexts.demandsOnly(context, wanted))
                .collect(Collectors.toMap(
                        context -> Contexts.demands(context).keySet(), context -> context, (first, later) -> first));
    }

    /** A case as the directions that its context names: {@code {N E}}. */
    public static String describe(Tile tile, int mask) {
        return demandedDirections(tile, mask).stream()
                .map(Direction::getLiteral)
                .collect(Collectors.joining(" ", "{", "}"));
    }

    /**
     * Orders the contexts of a tile that is against another. Sides come first, since a border along a side hides the
     * border at the corner beside it.
     */
    public static List<Context> sidesFirst(Tile tile) {
        ToLongFunction<Context> sides = context -> Contexts.demands(context).keySet().stream()
                .filter(direction -> direction.getValue() % 2 == 0)
                .count();
        return tile.getContexts().stream()
                .sorted(Comparator.comparingLong(sides)
                        .thenComparingInt(context -> Contexts.demands(context).size())
                        .reversed())
                .toList();
    }

    private static int enclosedCorners(int mask) {
        int sides = mask & SIDES;
        return sides << 1 & (sides >> 1 | sides << DIRECTIONS - 1) & ALL;
    }
}
