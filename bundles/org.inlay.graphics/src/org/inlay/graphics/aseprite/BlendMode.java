package org.inlay.graphics.aseprite;

import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/**
 * Aseprite's blend modes, in the order of their numbers in its files. The formulas are the W3C's, in whole numbers that
 * are rounded where and as Aseprite rounds them, since anything else is a few shades off.
 */
public enum BlendMode {
    NORMAL((below, above) -> above),
    MULTIPLY(byChannel(BlendMode::multiply255)),
    SCREEN(byChannel(BlendMode::screen)),
    OVERLAY(byChannel((below, above) -> hardLight(above, below))),
    DARKEN(byChannel(Math::min)),
    LIGHTEN(byChannel(Math::max)),
    COLOR_DODGE(byChannel((below, above) -> divide(below, 255 - above))),
    COLOR_BURN(byChannel((below, above) -> 255 - divide(255 - below, above))),
    HARD_LIGHT(byChannel(BlendMode::hardLight)),
    SOFT_LIGHT(byChannel(BlendMode::softLight)),
    DIFFERENCE(byChannel((below, above) -> Math.abs(below - above))),
    EXCLUSION(byChannel((below, above) -> below + above - 2 * multiply255(below, above))),
    HSL_HUE((below, above) -> new HslColour(above).withSaturationOf(below).withLuminosityOf(below)),
    HSL_SATURATION(
            (below, above) -> new HslColour(below).withSaturationOf(above).withLuminosityOf(below)),
    HSL_COLOR((below, above) -> new HslColour(above).withLuminosityOf(below)),
    HSL_LUMINOSITY((below, above) -> new HslColour(below).withLuminosityOf(above)),
    ADDITION(byChannel((below, above) -> Math.min(255, below + above))),
    SUBTRACT(byChannel((below, above) -> Math.max(0, below - above))),
    DIVIDE(byChannel(BlendMode::divide));

    /** Gives the red, green and blue that two opaque colours make. */
    private final IntBinaryOperator colour;

    BlendMode(IntBinaryOperator colour) {
        this.colour = colour;
    }

    /** Returns the mode with the name that Aseprite's JSON export uses. */
    public static Optional<BlendMode> named(String name) {
        return Stream.of(values())
                .filter(mode -> mode.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Lays one ARGB pixel over another, with an opacity from 0 to 255. */
    public int blend(int below, int above, int opacity) {
        int plain = over(below, above, opacity);
        if (this == NORMAL || below >>> 24 == 0 || above >>> 24 == 0) {
            return plain;
        }
        // The mode counts only as far as there is something below, and Aseprite fades it in twice.
        int blended = over(below, above & 0xFF000000 | colour.applyAsInt(below, above) & 0xFFFFFF, opacity);
        return mix(
                mix(plain, blended, below >>> 24),
                blended,
                multiply255(below >>> 24, multiply255(above >>> 24, opacity)));
    }

    boolean isHsl() {
        return name().startsWith("HSL");
    }

    /** The product of two fractions of 255, of which the first may be negative. */
    static int multiply255(int one, int other) {
        int product = one * other + 128;
        return (product >> 8) + product >> 8;
    }

    private static int over(int below, int above, int opacity) {
        int alpha = multiply255(above >>> 24, opacity);
        if (below >>> 24 == 0 || alpha == 255) {
            return alpha << 24 | above & 0xFFFFFF;
        }
        int total = alpha + (below >>> 24) - multiply255(below >>> 24, alpha);
        return total << 24 | channels(below, above, (from, to) -> from + (to - from) * alpha / total);
    }

    /** Interpolates between two pixels that have the same alpha, by a share from 0 to 255. */
    private static int mix(int one, int other, int share) {
        return one & 0xFF000000 | channels(one, other, (from, to) -> from + multiply255(to - from, share));
    }

    private static IntBinaryOperator byChannel(IntBinaryOperator formula) {
        return (below, above) -> channels(below, above, formula);
    }

    private static int channels(int below, int above, IntBinaryOperator formula) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= formula.applyAsInt(below >> shift & 255, above >> shift & 255) << shift;
        }
        return rgb;
    }

    private static int screen(int below, int above) {
        return below + above - multiply255(below, above);
    }

    private static int hardLight(int below, int above) {
        return above < 128 ? multiply255(below, 2 * above) : screen(below, 2 * above - 255);
    }

    private static int divide(int dividend, int divisor) {
        return dividend == 0 ? 0 : dividend >= divisor ? 255 : (255 * dividend + divisor / 2) / divisor;
    }

    private static int softLight(int below, int above) {
        double base = below / 255.0;
        double light = 2 * (above / 255.0) - 1;
        double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        return (int) (255 * (base + (light <= 0 ? light * base * (1 - base) : light * (lifted - base))) + 0.5);
    }
}
