package org.inlay.interop.tiled;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;

/** How a tile is flipped, as stored in the top three bits of a Tiled map's cell. The diagonal flip is applied first. */
record TileFlip(boolean horizontal, boolean vertical, boolean diagonal) {
    static final TileFlip NONE = of(0);

    static TileFlip of(int cell) {
        return new TileFlip(cell < 0, cell << 1 < 0, cell << 2 < 0);
    }

    /** Returns all eight flips, starting with the identity. */
    static Stream<TileFlip> all() {
        return IntStream.of(0, 4, 2, 6, 1, 5, 3, 7).mapToObj(bits -> of(bits << 29));
    }

    Pixels apply(Pixels pixels) {
        Pixels first = diagonal ? pixels.transposed() : pixels;
        Pixels second = horizontal ? first.mirrored() : first;
        return vertical ? second.upsideDown() : second;
    }

    /** Returns where the flip moves a slot of a tile's border. Slots count clockwise from north. */
    int mapSlot(int slot) {
        int first = diagonal ? 6 - slot : slot;
        int second = horizontal ? -first : first;
        return Math.floorMod(vertical ? 4 - second : second, 8);
    }

    /** Returns whether the flip is a pure rotation, which mirrors nothing. */
    boolean isRotation() {
        return !(horizontal ^ vertical ^ diagonal);
    }

    /** Returns a suffix for names, such as {@code _dh}; empty for no flip. */
    @Override
    public String toString() {
        return equals(NONE) ? "" : "_" + (diagonal ? "d" : "") + (horizontal ? "h" : "") + (vertical ? "v" : "");
    }
}
