package org.inlay.crossfire.names;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.inlay.sprites.values.Cell;

/**
 * A face's name, {@code NAME.PDA}. The server ignores the three digits; they are a hint for people.
 *
 * @param part counted from 1, row by row; {@link #ALL_PARTS} for all parts in one picture
 * @param direction as {@link CrossfireDirections} counts; also 1 for no direction, or the number of a variant
 * @param phase counted from 1
 */
public record FaceName(String stem, int part, int direction, int phase) {
    public static final int ALL_PARTS = -1;

    /** The highest part, direction or phase, since each is one digit in base 36. */
    public static final int MAX_DIGIT = 35;

    private static final int RADIX = 36;
    private static final Pattern SPELLING = Pattern.compile("([\\w-]+)\\.([0-9A-Zx])([0-9A-Z])([0-9A-Za-z])");

    public FaceName {
        if (part < ALL_PARTS || direction < 0 || phase < 0 || Math.max(part, Math.max(direction, phase)) > MAX_DIGIT) {
            throw new IllegalArgumentException("a part, a direction and a phase are each from 0 to " + MAX_DIGIT);
        }
    }

    /** Parses a well-formed name. The phase may be in lower case, as in some newer trees. */
    public static Optional<FaceName> parse(String face) {
        Matcher match = SPELLING.matcher(face);
        return match.matches()
                ? Optional.of(new FaceName(
                        match.group(1),
                        match.group(2).equals("x") ? ALL_PARTS : Integer.parseInt(match.group(2), RADIX),
                        Integer.parseInt(match.group(3), RADIX),
                        Integer.parseInt(match.group(4), RADIX)))
                : Optional.empty();
    }

    /** Returns the text before the last dot of a face's name, well formed or not. */
    public static String stemOf(String face) {
        return face.lastIndexOf('.') < 0 ? face : face.substring(0, face.lastIndexOf('.'));
    }

    /** The number of the part on a cell of a grid. */
    public static int partOn(Cell cell, int columns) {
        return cell.row() * columns + cell.column() + 1;
    }

    /** Where this part lies in a grid. */
    public Cell cellIn(int columns) {
        int index = Math.max(0, part - 1);
        return new Cell(index / columns, index % columns);
    }

    public FaceName withPart(int other) {
        return new FaceName(stem, other, direction, phase);
    }

    @Override
    public String toString() {
        return stem + "." + (part == ALL_PARTS ? 'x' : digit(part)) + digit(direction) + digit(phase);
    }

    private static char digit(int number) {
        return Character.toUpperCase(Character.forDigit(number, RADIX));
    }
}
