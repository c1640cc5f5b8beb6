package org.inlay.bake.render;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.inlay.bake.rig.Srgb;
import org.joml.Vector3f;

/** Maps colours to the nearest of a given palette, as the eye judges it: by their distance in Oklab. */
final class GivenPalette {
    private final List<Integer> colours;
    private final List<Vector3f> places;
    private final Map<Integer, Integer> known = new ConcurrentHashMap<>();

    GivenPalette(List<Integer> colours) {
        this.colours = colours;
        this.places = colours.stream().map(GivenPalette::oklab).toList();
    }

    int nearest(int argb) {
        return known.computeIfAbsent(argb & 0xFFFFFF, rgb -> {
            Vector3f place = oklab(rgb);
            int best = 0;
            for (int i = 1; i < places.size(); i++) {
                best = place.distanceSquared(places.get(i)) < place.distanceSquared(places.get(best)) ? i : best;
            }
            return colours.get(best);
        });
    }

    private static Vector3f oklab(int rgb) {
        float red = Srgb.toLinear((rgb >> 16 & 255) / 255f);
        float green = Srgb.toLinear((rgb >> 8 & 255) / 255f);
        float blue = Srgb.toLinear((rgb & 255) / 255f);
        float l = (float) StrictMath.cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue);
        float m = (float) StrictMath.cbrt(0.21190 * red + 0.68070 * green + 0.10740 * blue);
        float s = (float) StrictMath.cbrt(0.08830 * red + 0.28172 * green + 0.62998 * blue);
        return new Vector3f(
                0.21045f * l + 0.79362f * m - 0.00407f * s,
                1.97800f * l - 2.42859f * m + 0.45059f * s,
                0.02590f * l + 0.78277f * m - 0.80868f * s);
    }
}
