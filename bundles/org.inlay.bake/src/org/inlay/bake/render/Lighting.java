package org.inlay.bake.render;

import org.inlay.core.problems.Refusal;
import org.joml.Vector3f;

/**
 * The light on a model. It is fixed to the camera, so every direction is lit alike.
 *
 * @param azimuth degrees to the right of the viewer
 * @param elevation degrees above the viewer
 * @param colour the direct light's RGB, which {@code strength} multiplies
 * @param ambient the RGB of the light that reaches every side
 * @param bands the flat steps from shade to full light; 0 for smooth shading
 */
public record Lighting(int azimuth, int elevation, int colour, double strength, int ambient, int bands) {
    /** The light of a recipe that names none: from the upper left, behind the viewer. */
    public static final Lighting DEFAULT = new Lighting(-30, 37, 0xFFFFFF, 0.55, 0x8C8C8C, 0);

    public Lighting {
        if (Math.abs((long) azimuth) > 180 || Math.abs((long) elevation) > 90) {
            throw Refusal.badInput("the light's azimuth is from -180 to 180 degrees, and its elevation from -90 to 90");
        }
        if (!(strength >= 0 && strength <= 2)) {
            throw Refusal.badInput("the light's strength is from 0 to 2, not " + strength);
        }
        if (bands != 0 && (bands < 2 || bands > 8)) {
            throw Refusal.badInput("there are from 2 to 8 bands, or 0 for smooth shading, not " + bands);
        }
    }

    /** Returns the unit vector towards the light, where x runs right, y up and z towards the viewer. */
    public Vector3f direction() {
        double across = Math.toRadians(azimuth);
        double up = Math.toRadians(elevation);
        return new Vector3f((float) (StrictMath.sin(across) * StrictMath.cos(up)), (float) StrictMath.sin(up), (float)
                (StrictMath.cos(across) * StrictMath.cos(up)));
    }

    /** Returns how much of the direct light a surface gets, given the cosine of its angle to the light. */
    float share(float cosine) {
        float share = Math.max(0, Math.min(1, cosine));
        return bands == 0 ? share : Math.min(bands - 1, (int) (share * bands)) / (bands - 1f);
    }

    /** Returns the factor for the colour channel at a bit shift, given the {@link #share} of direct light. */
    float factor(float share, int shift) {
        return ((ambient >> shift & 255) + (colour >> shift & 255) * (float) strength * share) / 255;
    }
}
