package org.inlay.crossfire.sets;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.crossfire.names.Joins;

/** A way to interpret the masks in the names of a set's pictures. */
public enum MaskReading {
    NAMED("As named"),
    INVERTED("Inverted: a bit marks a shore"),
    LAKE("Inverted, except for 0 and F"),
    SWAPPED("With its four ends swapped"),
    OBJECTS("As its objects use them"),
    NONE("Not a set: make no tile");

    private final String label;

    MaskReading(String label) {
        this.label = label;
    }

    public static Optional<MaskReading> parse(String word) {
        return Stream.of(values())
                .filter(reading -> reading.name().equalsIgnoreCase(word))
                .findFirst();
    }

    public String label() {
        return label;
    }

    /**
     * Returns the joins that a picture really has, given those that its name states. Only the sixteen pieces of a wall
     * are ever reinterpreted.
     */
    public Joins meaningOf(Joins named) {
        boolean inverts = this == INVERTED || this == LAKE && named.count() % 4 != 0;
        if (named.hasCorner()) {
            return named;
        }
        return inverts
                ? new Joins(named.bits() ^ Joins.SIDES.bits())
                : this == SWAPPED && named.count() == 1 ? named.rotated(4) : named;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
