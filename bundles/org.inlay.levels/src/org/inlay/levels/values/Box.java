package org.inlay.levels.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A rectangle given by its top left corner and its size, written {@code -8,-8 16x16}. */
public record Box(int x, int y, int width, int height) {
    private static final Pattern SPELLING = Pattern.compile(Spot.SPELLING + " +(\\d{1,7})(?: ?[xX×] ?(\\d{1,7}))?");

    public static Box parse(String text) {
        Matcher match = SPELLING.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("expected a corner and a size, such as -8,-8 16x16");
        }
        Spot corner = Spot.of(match);
        return new Box(
                corner.x(),
                corner.y(),
                Integer.parseInt(match.group(3)),
                Integer.parseInt(match.group(match.group(4) == null ? 3 : 4)));
    }

    @Override
    public String toString() {
        return x + "," + y + " " + width + "x" + height;
    }
}
