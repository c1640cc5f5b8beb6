package org.inlay.bake.rig;

import java.util.Optional;

/**
 * The material that a submesh is drawn with.
 *
 * @param tint an ARGB colour that multiplies the texture
 * @param cutoff the lowest alpha that is drawn; 0 to draw everything
 * @param isTwoSided whether a triangle that faces away is drawn too
 */
public record Paint(
        int tint,
        Optional<Texture> texture,
        int cutoff,
        boolean isLit,
        boolean isTwoSided,
        Optional<Emission> emission) {
    public static final int PLAIN_TINT = 0xFFCCCCCC;
    public static final Paint PLAIN = new Paint(PLAIN_TINT, Optional.empty(), 0, true);
    public static final int HALF = 128;

    /**
     * The light that a surface gives off.
     *
     * @param colour red, green and blue in linear light; it multiplies the texture
     */
    public record Emission(float[] colour, Optional<Texture> texture) {}

    /** Creates a two-sided material without emission. */
    public Paint(int tint, Optional<Texture> texture, int cutoff, boolean isLit) {
        this(tint, texture, cutoff, isLit, true, Optional.empty());
    }
}
