package org.inlay.crossfire.tree;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.inlay.core.problems.Location;
import org.inlay.sprites.values.Cell;

/**
 * One {@code Object … end} block of an {@code .arc} file.
 *
 * @param offset the distance from the head of a multi-part object, in tiles
 */
public record ArchObject(String name, Location place, List<KeyLine> keys, Cell offset) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?|\\.\\d)\\d*+");

    /** Returns why the lines are not exactly one archetype, or empty if they are. */
    public static Optional<String> whyNotOneArchetype(List<String> lines) {
        try {
            int count = ArchFileDefinitions.ofArcFile(
                            new ArchLineReader("", String.join("\n", lines).getBytes(StandardCharsets.UTF_8)))
                    .archetypes()
                    .size();
            return count == 1 ? Optional.empty() : Optional.of("they make " + count);
        } catch (ArchLineReader.MalformedFileException e) {
            return Optional.of(e.getMessage());
        }
    }

    /** Returns the last line with this key, since a later line overrides an earlier one. */
    public Optional<KeyLine> key(String word) {
        for (int i = keys.size() - 1; i >= 0; i--) {
            if (keys.get(i).is(word)) {
                return Optional.of(keys.get(i));
            }
        }
        return Optional.empty();
    }

    public Optional<String> face() {
        return key("face").map(KeyLine::value);
    }

    public Optional<String> animation() {
        return key("animation").map(KeyLine::value).filter(name -> !name.equals("NONE"));
    }

    /** A key's value, if that is a number. */
    public Optional<Double> number(String word) {
        return key(word)
                .map(KeyLine::value)
                .filter(value -> NUMBER.matcher(value).matches())
                .map(Double::valueOf);
    }

    public boolean isTurnable() {
        return number("is_turnable").orElse(0.0) != 0;
    }
}
