package org.inlay.sovereign.internal.format;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A generation of the engine's file format, with its way of ordering and matching tile contexts. */
public enum Generation {
    /** Version 0.3: four neighbours. */
    G3(-1, 16_384),
    /** Versions 0.4 to 0.6: eight neighbours, which may be empty. */
    G4(-1, 16_384),
    /** The main branch: neighbours may be obscured, tiles have names, and there are no materials. */
    G5(-3, 8_192);

    /** Patterns and neighbourhoods list N, NE, E, SE, S, SW, W, NW. */
    public static final int DIRECTIONS = 8;

    private static final int NORTHEAST = 1;
    private static final int NORTHWEST = 7;

    private final int any;
    private final int atlasSize;

    Generation(int any, int atlasSize) {
        this.any = any;
        this.atlasSize = atlasSize;
    }

    /** The neighbour value that matches anything. */
    public int any() {
        return any;
    }

    public OptionalInt empty() {
        return this == G3 ? OptionalInt.empty() : OptionalInt.of(this == G4 ? -2 : -1);
    }

    public OptionalInt obscured() {
        return this == G5 ? OptionalInt.of(-2) : OptionalInt.empty();
    }

    /** Whether a neighbour value means any, empty or obscured, rather than a tile id. */
    public boolean isSpecial(int value) {
        return value == any
                || OptionalInt.of(value).equals(empty())
                || OptionalInt.of(value).equals(obscured());
    }

    /** Whether the engine considers the neighbour in a direction. G3 ignores the diagonals. */
    public boolean usesDirection(int direction) {
        return this != G3 || direction % 2 == 0;
    }

    public boolean hasMaterials() {
        return this != G5;
    }

    /** The width and height of the texture into which all sheets must fit. */
    public int atlasSize() {
        return atlasSize;
    }

    public boolean isDefault(List<Integer> pattern) {
        return IntStream.range(0, DIRECTIONS)
                .allMatch(direction -> !usesDirection(direction) || pattern.get(direction) == any);
    }

    /** The order in which patterns are tried, for a stable sort: fewest wildcards, then highest N, E, S and W. */
    public Comparator<List<Integer>> order() {
        Comparator<List<Integer>> order = Comparator.comparingInt(this::wildcards);
        for (int cardinal : new int[] {0, 2, 4, 6}) {
            order = order.thenComparing(pattern -> pattern.get(cardinal), Comparator.reverseOrder());
        }
        return order;
    }

    /**
     * The first direction in which a pattern does not match.
     *
     * @param tiles the tile id in each direction, or nothing
     * @param covered the directions in which the neighbour is covered
     */
    public OptionalInt mismatch(List<Integer> pattern, IntFunction<OptionalInt> tiles, IntStream covered) {
        // An engine defect: directions are numbered 0 to 7, yet combined and tested as if they were bit flags.
        int coverMask = covered.reduce(0, (mask, direction) -> mask | direction);
        return IntStream.range(0, DIRECTIONS)
                .filter(this::usesDirection)
                .filter(direction -> {
                    OptionalInt wanted = OptionalInt.of(pattern.get(direction));
                    OptionalInt actual = tiles.apply(direction);
                    return wanted.getAsInt() != any
                            && !wanted.equals(actual.isPresent() ? actual : empty())
                            && !(wanted.equals(obscured()) && (coverMask & direction) != 0);
                })
                .findFirst();
    }

    private int wildcards(List<Integer> pattern) {
        int count = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            // An engine defect: G4 looks northeast a second time where it means to look northwest.
            int looked = this == G4 && direction == NORTHWEST ? NORTHEAST : direction;
            count += usesDirection(looked) && pattern.get(looked) == any ? 1 : 0;
        }
        return count;
    }
}
