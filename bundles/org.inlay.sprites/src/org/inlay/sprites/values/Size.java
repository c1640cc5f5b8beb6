package org.inlay.sprites.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A width and a height in pixels, spelt {@code 32x48}. */
public record Size(int width, int height) {
    private static final Pattern SPELLING = Pattern.compile("(\\d{1,9}) ?[xX×] ?(\\d{1,9})");

    public static Size parse(String text) {
        Matcher match = SPELLING.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("expected a width and a height, such as 32x48");
        }
        return new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
