package org.inlay.bake.rig;

/** Converts between linear light, in which colours add up, and the values that a screen shows. Both run from 0 to 1. */
public final class Srgb {
    private Srgb() {}

    public static float fromLinear(float linear) {
        return (float) Math.max(
                0, Math.min(1, linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055));
    }

    public static float toLinear(float shown) {
        return (float) (shown <= 0.04045 ? shown / 12.92 : StrictMath.pow((shown + 0.055) / 1.055, 2.4));
    }
}
