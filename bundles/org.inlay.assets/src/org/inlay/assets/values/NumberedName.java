package org.inlay.assets.values;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.zip.CRC32;
import org.inlay.core.Names;

/**
 * The name of an asset type or a tag with its permanent number, written as {@code Tree#3} or only {@code Tree}.
 *
 * <p>Where no number is written, it follows from the name. Unlike a position, that holds however the other declarations
 * are edited, so an export can use it without storing anything.
 */
public record NumberedName(String name, OptionalInt written) {
    /** Numbers that are given out stay below this one, and those that follow from a name do not. */
    public static final int FIRST_DERIVED = 1_000_000;

    private static final int DERIVED_COUNT = 1_000_000_000;

    public NumberedName(String name, int number) {
        this(name, OptionalInt.of(number));
    }

    /** @throws IllegalArgumentException if what follows the number sign is not a whole number */
    public static NumberedName parse(String text) {
        String[] parts = text.split("#", 2);
        try {
            return new NumberedName(
                    parts[0].strip(),
                    parts.length == 1 ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(parts[1].strip())));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected a name and a whole number, such as Tree#3", e);
        }
    }

    /** Games store the result, so the formula must never change. */
    public int number() {
        return written.orElseGet(() -> {
            CRC32 checksum = new CRC32();
            checksum.update(name.toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8));
            return FIRST_DERIVED + (int) (checksum.getValue() % DERIVED_COUNT);
        });
    }

    /** Whether this is the given name, in any letter case. */
    public boolean isNamed(String other) {
        return Names.key(name).equals(Names.key(other));
    }

    /** Returns another name with the same number. */
    public NumberedName renamed(String newName) {
        return newName.equals(name) ? this : new NumberedName(newName, number());
    }

    @Override
    public String toString() {
        return written.isPresent() ? name + "#" + written.getAsInt() : name;
    }
}
