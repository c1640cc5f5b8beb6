package org.inlay.crossfire.names;

import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.sprites.model.Direction;

/**
 * The corner of a cell that a diagonal road or river overlaps as it passes. Its picture is named as an extra part of
 * the straight diagonal piece.
 */
public enum Wedge {
    NE(Direction.NE, 2),
    SE(Direction.SE, 3),
    SW(Direction.SW, 3),
    NW(Direction.NW, 2);

    private final Joins corner;
    private final int part;

    Wedge(Direction corner, int part) {
        this.corner = Joins.of(corner);
        this.part = part;
    }

    public static Optional<Wedge> of(Joins diagonal, int part) {
        return Stream.of(values())
                .filter(wedge -> wedge.part == part && wedge.diagonal().equals(diagonal))
                .findFirst();
    }

    public int part() {
        return part;
    }

    /** Returns the diagonal piece that runs past this corner, after which the wedge's picture is named. */
    public Joins diagonal() {
        return corner.rotated(2).plus(corner.rotated(6));
    }

    /**
     * Returns whether a cell needs this wedge: the set lies on both sides of the corner, but not on the corner's own
     * neighbour.
     */
    public boolean isNeeded(Joins neighbours) {
        return neighbours.enclosedCorners().hasAll(corner) && !neighbours.hasAll(corner);
    }
}
