package org.inlay.sprites.values;

/**
 * A width and a height in pixels that need not be whole, spelt {@code 32x12.5}. A single number stands for a square.
 */
public record ShapeSize(double width, double height) {
    public static final ShapeSize NONE = new ShapeSize(0, 0);

    public static ShapeSize parse(String text) {
        String[] parts = text.split("[xX×]", -1);
        if (parts.length > 2 || parts.length == 1 && !text.strip().matches("[-+.\\d]+")) {
            throw new IllegalArgumentException(
                    "expected a width and a height, such as 32x48, or one number for a square");
        }
        return new ShapeSize(Reals.parse(parts[0]), Reals.parse(parts[parts.length - 1]));
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    @Override
    public String toString() {
        return Reals.format(width) + "x" + Reals.format(height);
    }
}
