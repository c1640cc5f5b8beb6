package org.inlay.sprites.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A width and a height in pixels, spelt {@code 32x48}. A single number stands for a square. */
public record Size(int width, int height) {
    private static final Pattern SPELLING = Pattern.compile("(\\d{1,9})(?: ?[xX×] ?(\\d{1,9}))?");

    public static Size parse(String text) {
        Matcher match = SPELLING.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    "expected a width and a height, such as 32x48, or one number for a square");
        }
        int width = Integer.parseInt(match.group(1));
        return new Size(width, match.group(2) == null ? width : Integer.parseInt(match.group(2)));
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
