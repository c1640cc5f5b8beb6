package org.inlay.crossfire.sets;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.inlay.crossfire.names.Compass;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.Wedge;

/** Which picture a cell shows among its neighbours, and the contexts that make an engine agree. */
public final class Joining {
    private static final int CASES = 1 << Compass.DIRECTIONS;

    private Joining() {}

    /**
     * The piece for some neighbours. A diagonal counts only if neither side beside it joins. If the set has no such piece, a
     * loose end runs straight on; otherwise it is the piece that leaves the fewest unjoined, and then has the fewest loose ends.
     */
    public static <T> T nearest(Map<Joins, T> pieces, Joins neighbours) {
        Joins wanted = neighbours.direct();
        return pieces.get(Collections.min(
                pieces.keySet(),
                Comparator.<Joins>comparingInt(joins -> Integer.bitCount(wanted.bits() & ~joins.bits()))
                        .thenComparingInt(Joins::count)
                        .thenComparing(joins -> !joins.turned(4).equals(joins))
                        .thenComparing(Joins::hasCorner)
                        .thenComparingInt(Joins::bits)));
    }

    public static List<Wedge> wedges(Joins neighbours) {
        return Stream.of(Wedge.values())
                .filter(wedge -> wedge.isNeeded(neighbours))
                .toList();
    }

    /**
     * The neighbours that each context must ask for, with what it shows, in the order in which to list them.
     *
     * <p>A context cannot ask for a neighbour to be absent. But every engine tries one that asks for more before one that
     * asks for a part of that, if it is listed first. So a case needs a context of its own only if one of the widest that
     * match it would show something else.
     *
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
