package org.inlay.crossfire.names;

import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.sprites.model.Direction;

/** The corner of a cell into which a diagonal road or river spills as it passes. Its picture is a further part of the straight diagonal's. */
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

    /** The piece whose name it bears, which runs past this corner. */
    public Joins diagonal() {
        return corner.turned(2).plus(corner.turned(6));
    }

    /** Whether a cell needs it: the set is on both sides of the corner, and does not go round by the corner itself. */
    public boolean isNeeded(Joins neighbours) {
        return neighbours.enclosed().hasAll(corner) && !neighbours.hasAll(corner);
    }
}
