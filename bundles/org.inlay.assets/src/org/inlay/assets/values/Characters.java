package org.inlay.assets.values;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Ranges of characters, kept as they were written: {@code 32-126, U+00A0-U+00FF, €}. Digits are read as a character
 * code, not as characters.
 */
public record Characters(String spelling) {
    public static final int MOST = 30_000;

    private static final String ONE = "([Uu]\\+\\p{XDigit}{1,6}|\\d{1,7}|\\S)";
    private static final Pattern RANGE = Pattern.compile(ONE + "(?: ?- ?" + ONE + ")?");

    public Characters {
        codePointsOf(spelling);
    }

    public static Characters parse(String text) {
        return new Characters(text.strip());
    }

    /** Returns the code points in ascending order, without duplicates. */
    public int[] codePoints() {
        return codePointsOf(spelling).stream().toArray();
    }

    @Override
    public String toString() {
        return spelling;
    }

    private static BitSet codePointsOf(String spelling) {
        BitSet all = new BitSet();
        for (String part : spelling.split(",", -1)) {
            Matcher range = RANGE.matcher(part.strip());
            if (!range.matches()) {
                throw new IllegalArgumentException("expected ranges of characters, such as 32-126, U+00C0-U+00FF, a-z");
            }
            int first = codePoint(range.group(1));
            int last = range.group(2) == null ? first : codePoint(range.group(2));
            if (last < first || last > Character.MAX_CODE_POINT) {
                throw new IllegalArgumentException(
                        "expected " + part.strip() + " to run upwards, and to end by U+10FFFF");
            }
            all.set(first, last + 1);
        }
        if (all.cardinality() > MOST) {
            throw new IllegalArgumentException("expected at most " + MOST + " characters");
        }
        return all;
    }

    private static int codePoint(String text) {
        if (text.matches("\\d+")) {
            return Integer.parseInt(text);
        }
        return text.length() > 2 ? Integer.parseInt(text.substring(2), 16) : text.codePointAt(0);
    }
}
