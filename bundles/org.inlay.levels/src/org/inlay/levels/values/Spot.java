package org.inlay.levels.values;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A point or an offset in pixels, written {@code 40,-8}. */
public record Spot(int x, int y) {
    public static final Spot ORIGIN = new Spot(0, 0);

    static final String SPELLING = "(-?\\d{1,7}) ?, ?(-?\\d{1,7})";

    private static final Pattern ONE = Pattern.compile(SPELLING);

    public static Spot parse(String text) {
        Matcher match = ONE.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("expected x and y in pixels, such as 40,-8");
        }
        return of(match);
    }

    public static Spot rounded(double x, double y) {
        return new Spot((int) Math.round(x), (int) Math.round(y));
    }

    static Spot of(MatchResult match) {
        return new Spot(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    public Spot plus(Spot other) {
        return new Spot(x + other.x, y + other.y);
    }

    public Spot minus(Spot other) {
        return new Spot(x - other.x, y - other.y);
    }

    public double length() {
        return Math.hypot(x, y);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
