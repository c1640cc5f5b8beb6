package org.inlay.interop.tiled;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;

/** How a tile is turned over: the top three bits of a map's cell. The diagonal comes first. */
record Flip(boolean horizontal, boolean vertical, boolean diagonal) {
    static final Flip NONE = of(0);

    static Flip of(int cell) {
        return new Flip(cell < 0, cell << 1 < 0, cell << 2 < 0);
    }

    /** The one that changes nothing first. */
    static Stream<Flip> all() {
        return IntStream.of(0, 4, 2, 6, 1, 5, 3, 7).mapToObj(bits -> of(bits << 29));
    }

    Pixels apply(Pixels pixels) {
        Pixels first = diagonal ? pixels.transposed() : pixels;
        Pixels second = horizontal ? first.mirrored() : first;
        return vertical ? second.upsideDown() : second;
    }

    /** Where a slot of a tile's border, counted clockwise from north, comes to lie. */
    int move(int slot) {
        int first = diagonal ? 6 - slot : slot;
        int second = horizontal ? -first : first;
        return Math.floorMod(vertical ? 4 - second : second, 8);
    }

    /** Whether it is a turn, which mirrors nothing. */
    boolean isTurn() {
        return !(horizontal ^ vertical ^ diagonal);
    }

    /** For the end of a name. */
    @Override
    public String toString() {
        return equals(NONE) ? "" : "_" + (diagonal ? "d" : "") + (horizontal ? "h" : "") + (vertical ? "v" : "");
    }
}
