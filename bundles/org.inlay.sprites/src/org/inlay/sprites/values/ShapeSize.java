package org.inlay.sprites.values;

/** A width and a height in pixels that need not be whole, spelt {@code 32x12.5}. */
public record ShapeSize(double width, double height) {
    public static final ShapeSize NONE = new ShapeSize(0, 0);

    public static ShapeSize parse(String text) {
        String[] parts = text.split("[xX×]", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("expected a width and a height, such as 32x48");
        }
        return new ShapeSize(Reals.parse(parts[0]), Reals.parse(parts[1]));
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    @Override
    public String toString() {
        return Reals.format(width) + "x" + Reals.format(height);
    }
}
