package org.inlay.sprites.repaint;

import java.util.List;
import java.util.Locale;
import org.inlay.sprites.values.Cell;

/**
 * What a repainting has done to the art of one cell.
 *
 * @param places where the new image has the same pixels: one cell if the art has moved, and any number if it is identical
 */
public record Fate(Kind kind, List<Cell> places) {

    /** Only a move is followed unasked. */
    public enum Kind {
        UNCHANGED,
        /** The art is at one other place, and no other cell looks like it in either image. */
        MOVED,
        /** The art has left its cell, and several cells look like it, so it is not known which is which. */
        IDENTICAL,
        /** The art is nowhere, and its cell holds art that the old image did not have. */
        EDITED,
        /** The art is nowhere, and its cell is gone, empty, or holds other art of the old image. */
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
