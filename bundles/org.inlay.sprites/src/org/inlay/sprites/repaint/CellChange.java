package org.inlay.sprites.repaint;

import java.util.List;
import java.util.Locale;
import org.inlay.sprites.values.Cell;

/**
 * What happened to the art of one cell when the image was repainted.
 *
 * @param places the cells of the new image that have the same pixels: one for {@code MOVED}, any number for
 *     {@code IDENTICAL}
 */
public record CellChange(Kind kind, List<Cell> places) {

    /** The kinds of change. Only {@code MOVED} is followed without asking the user. */
    public enum Kind {
        UNCHANGED,
        /** The art is at one other place, and no other cell looks like it in either image. */
        MOVED,
        /** The art has left its cell, and several cells look like it, so it is not known which is which. */
        IDENTICAL,
        /** The art is not in the new image, and its cell holds art that the old image did not have. */
        EDITED,
        /** The art is not in the new image, and its cell is gone, empty, or holds other art of the old image. */
        VANISHED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether a sprite that stays on its cell would show the wrong art. */
    public boolean isDisplaced() {
        return kind != Kind.UNCHANGED && kind != Kind.EDITED;
    }
}
