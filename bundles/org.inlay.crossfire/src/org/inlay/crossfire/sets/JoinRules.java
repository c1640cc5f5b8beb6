package org.inlay.crossfire.sets;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.Wedge;

/**
 * Chooses the piece that a cell shows for its neighbours, and derives the contexts that make an engine choose the same.
 */
public final class JoinRules {
    private static final int CASES = 1 << CrossfireDirections.COUNT;

    private JoinRules() {}

    /**
     * Returns the piece for the given neighbours. A diagonal counts only if neither side beside it joins. Without an
     * exact piece, the choice leaves the fewest neighbours unjoined, then has the fewest loose ends, and then prefers
     * to run straight on.
     */
    public static <T> T bestPiece(Map<Joins, T> pieces, Joins neighbours) {
        Joins wanted = neighbours.withoutCornersBesideSides();
        return pieces.get(Collections.min(
                pieces.keySet(),
                Comparator.<Joins>comparingInt(joins -> Integer.bitCount(wanted.bits() & ~joins.bits()))
                        .thenComparingInt(Joins::count)
                        .thenComparing(joins -> !joins.rotated(4).equals(joins))
                        .thenComparing(Joins::hasCorner)
                        .thenComparingInt(Joins::bits)));
    }

    public static List<Wedge> neededWedges(Joins neighbours) {
        return Stream.of(Wedge.values())
                .filter(wedge -> wedge.isNeeded(neighbours))
                .toList();
    }

    /**
     * Returns the neighbours that each context must ask for, with what it shows, in the order in which to list the
     * contexts.
     *
     * <p>A context cannot ask for a neighbour to be absent. But every engine tries a context before one that asks for a
     * subset of its neighbours, if it is listed first. So a case needs its own context only if one of the most specific
     * matching contexts would show something else.
     */
    public static <T> Map<Joins, T> contexts(Function<Joins, T> wanted) {
        Map<Joins, T> contexts =
                new TreeMap<>(Comparator.comparingInt(Joins::bits).reversed());
        for (int bits = 0; bits < CASES; bits++) {
            Joins neighbours = new Joins(bits);
            List<Joins> matching =
                    contexts.keySet().stream().filter(neighbours::hasAll).toList();
            List<T> possible = matching.stream()
                    .filter(context ->
                            matching.stream().noneMatch(other -> !other.equals(context) && other.hasAll(context)))
                    .map(contexts::get)
                    .distinct()
                    .toList();
            T shown = wanted.apply(neighbours);
            if (!possible.equals(List.of(shown))) {
                contexts.put(neighbours, shown);
            }
        }
        return contexts;
    }
}
