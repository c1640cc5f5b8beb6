package org.inlay.assets.values;

/**
 * A point of an image as fractions of its size from the top left, written {@code 0.5,1}. The point may lie outside the
 * image.
 */
public record Alignment(double x, double y) {
    public static final Alignment MIDDLE = new Alignment(0.5, 0.5);

    private static final int PLACES = 6;

    public static Alignment parse(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 2 || !Decimal.isNumber(parts[0]) || !Decimal.isNumber(parts[1])) {
            throw new IllegalArgumentException("expected two fractions, such as 0.5,1");
        }
        return new Alignment(
                Decimal.parse(parts[0]).value(), Decimal.parse(parts[1]).value());
    }

    /** Converts a point in pixels, in an image of the given size. */
    public static Alignment at(double x, double y, int width, int height) {
        return new Alignment(
                Decimal.rounded(x / width, PLACES).value(),
                Decimal.rounded(y / height, PLACES).value());
    }

    public Alignment mirrored() {
        return at(1 - x, y, 1, 1);
    }

    @Override
    public String toString() {
        return new Decimal(x) + "," + new Decimal(y);
    }
}
