package org.inlay.interop.ldtk;

import java.util.List;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;

/** Reads the small values that recur in an LDtk file. */
final class LdtkValues {
    /** No position or size in pixels is larger. */
    static final int MAX_COORDINATE = 1 << 24;

    private LdtkValues() {}

    static int uid(DataNode owner, String key) {
        return owner.integer(key, 0, Integer.MAX_VALUE);
    }
    /** Reads a position in pixels or cells, which is 0 if absent. */
    static int coordinate(DataNode owner, String key) {
        return owner.integer(key, -MAX_COORDINATE, MAX_COORDINATE, 0);
    }
    /** Reads an opacity, which is 1 if absent. */
    static double opacity(DataNode owner, String key) {
        double value = owner.number(key, 1);
        if (value < 0 || value > 1) {
            throw owner.get(key).refusal(Wording.quote(key) + " must be from 0 to 1, not " + owner.text(key, ""));
        }
        return Reals.tidy(value);
    }
    /** Reads a list of a fixed count of numbers. */
    static double[] numbers(DataNode list, int count) {
        try {
            double[] numbers = Stream.of(list.text().split(","))
                    .mapToDouble(Reals::parse)
                    .filter(number -> Math.abs(number) <= MAX_COORDINATE)
                    .toArray();
            if (numbers.length == count && list.text().split(",").length == count) {
                return numbers;
            }
        } catch (IllegalArgumentException noNumber) { // The refusal below says what is wanted.
        }
        throw list.refusal(Wording.quote(list.name()) + " must be a list of " + count + " numbers of at most "
                + MAX_COORDINATE + ", not " + Wording.quote(list.text()));
    }

    static Position pair(DataNode list) {
        double[] numbers = numbers(list, 2);
        return new Position(numbers[0], numbers[1]);
    }

    static Colour colour(DataNode value) {
        try {
            return Colour.parse(value.text());
        } catch (IllegalArgumentException e) {
            throw value.refusal("a colour is written as #ff8000, not " + Wording.quote(value.text()));
        }
    }
    /** Returns the items of a list, whether or not they are numbers. */
    static List<DataNode> items(DataNode list) {
        return list.text().isEmpty() || !list.children().isEmpty()
                ? list.children()
                : Stream.of(list.text().split(","))
                        .map(number -> new DataNode(list.file(), list.line(), list.name(), number, List.of()))
                        .toList();
    }

    static Property integer(String name, long value) {
        return PropertyType.INTEGER.create(name, value);
    }

    static Property text(String name, String value) {
        return PropertyType.TEXT.create(name, value);
    }
    /** Adds a property. It gets a suffix if an earlier one has its name, so the artist's fields are added first. */
    static void add(PropertyOwner owner, Property property) {
        property.setName(Names.unique(
                property.getName(),
                name -> owner.getProperties().stream()
                        .anyMatch(other -> other.getName().equals(name))));
        owner.getProperties().add(property);
    }
}
