package org.inlay.sprites.values;

/** A point or an offset in pixels, with y down, spelt {@code 16,30.5}. */
public record Position(double x, double y) {
    public static final Position ZERO = new Position(0, 0);

    /** Adding zero turns a negative zero into the positive one, so that the two are equal. */
    public Position {
        x += 0.0;
        y += 0.0;
    }

    public static Position parse(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("expected x and y, such as 16,30");
        }
        return new Position(Reals.parse(parts[0]), Reals.parse(parts[1]));
    }

    public Position plus(Position other) {
        return new Position(x + other.x, y + other.y);
    }

    public Position minus(Position other) {
        return new Position(x - other.x, y - other.y);
    }

    /** Turns the point clockwise about the origin. */
    public Position rotated(double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        return degrees == 0 ? this : new Position(x * cos - y * sin, x * sin + y * cos);
    }

    /** Rounds both numbers to a thousandth. */
    public Position tidy() {
        return new Position(Reals.tidy(x), Reals.tidy(y));
    }

    @Override
    public String toString() {
        return Reals.format(x) + "," + Reals.format(y);
    }
}
