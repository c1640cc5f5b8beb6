package org.inlay.sprites.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pixel counted from the top left of a sprite, spelt {@code 16,30}. */
public record Pivot(int x, int y) {
    private static final Pattern SPELLING = Pattern.compile("(-?\\d{1,9}) ?, ?(-?\\d{1,9})");

    public static Pivot parse(String text) {
        Matcher match = SPELLING.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("expected x and y in pixels, such as 16,30");
        }
        return new Pivot(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
