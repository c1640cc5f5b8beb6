package org.inlay.sovereign.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Findings;
import org.inlay.core.Ref;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.model.Tile;

/** Finds the contexts of a G4 tile that lose only because the engine miscounts the wildcards to the NE and NW. */
final class ContextOrderCheck {
    private static final int ANY = Generation.G4.any();

    private ContextOrderCheck() {}

    static void check(Tile tile, Findings findings) {
        List<List<Integer>> patterns = tile.getContexts().stream()
                .map(context -> ModelToRecord.pattern(context, Generation.G4))
                .toList();
        int[][] values = patterns.stream()
                .map(pattern -> pattern.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        int[] wildcards = patterns.stream()
                .mapToInt(pattern -> Collections.frequency(pattern, ANY))
                .toArray();
        int[] order = IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparing(patterns::get, Generation.G4.order()))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int late = 0; late < order.length; late++) {
            int loser = order[late];
            // A winner that asks for nothing more is reported as making the context unreachable.
            Arrays.stream(order, 0, late)
                    .filter(winner -> wildcards[winner] > wildcards[loser] && !matches(values[winner], values[loser]))
                    .filter(winner ->
                            winsInPlaceOf(winner, loser, values, wildcards, order) && !sameLayers(tile, winner, loser))
                    .findFirst()
                    .ifPresent(
                            winner -> findings.warning(
                                    tile.getContexts().get(loser),
                                    "order-defect",
                                    "where both match, context " + winner + " is drawn in place of context " + loser
                                            + ", although it names fewer neighbours, because this engine miscounts NE and NW; add a context that names the neighbours of both"));
        }
    }

    /**
     * Whether {@code winner} is drawn although no matching context names more neighbours than {@code loser}. Tested in
     * the neighbourhood that has only what those two contexts ask for.
     */
    private static boolean winsInPlaceOf(int winner, int loser, int[][] values, int[] wildcards, int[] order) {
        int[] around = IntStream.range(0, Generation.DIRECTIONS)
                .map(direction ->
                        values[loser][direction] == ANY ? values[winner][direction] : values[loser][direction])
                .toArray();
        int[] matching = IntStream.of(order)
                .filter(index -> matches(values[index], around))
                .toArray();
        return matching[0] == winner && IntStream.of(matching).allMatch(index -> wildcards[index] >= wildcards[loser]);
    }

    private static boolean matches(int[] pattern, int[] around) {
        for (int direction = 0; direction < pattern.length; direction++) {
            if (pattern[direction] != ANY && pattern[direction] != around[direction]) {
                return false;
            }
        }
        return true;
    }

    private static boolean sameLayers(Tile tile, int one, int other) {
        return Stream.of(one, other)
                        .map(index -> tile.getContexts().get(index).getLayers().stream()
                                .map(layer -> Ref.to(layer.getAnimation()))
                                .toList())
                        .distinct()
                        .count()
                == 1;
    }
}
