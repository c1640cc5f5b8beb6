package org.inlay.sprites.values;

import java.util.HexFormat;

/** A colour, spelt as in CSS: {@code #rrggbb} or {@code #rrggbbaa}. */
public record Colour(int argb) {
    public static Colour parse(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            throw new IllegalArgumentException("expected a colour such as #ff8000, or #ff800080 with its opacity");
        }
        return new Colour(
                Integer.rotateRight(Integer.parseUnsignedInt(digits.length() == 6 ? digits + "ff" : digits, 16), 8));
    }

    public int alpha() {
        return argb >>> 24;
    }

    @Override
    public String toString() {
        return "#" + HexFormat.of().toHexDigits(Integer.rotateLeft(argb, 8)).substring(0, alpha() == 255 ? 6 : 8);
    }
}
