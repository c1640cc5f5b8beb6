package org.inlay.bake.rig;

import java.util.Optional;

/**
 * The material that a submesh is drawn with.
 *
 * @param tint an ARGB colour that multiplies the texture
 * @param alphaCutoff the lowest alpha that is drawn; 0 to draw everything
 * @param isTwoSided whether a triangle that faces away is drawn too
 */
public record MeshMaterial(
        int tint,
        Optional<Texture> texture,
        int alphaCutoff,
        boolean isLit,
        boolean isTwoSided,
        Optional<Emission> emission) {
    public static final int PLAIN_TINT = 0xFFCCCCCC;
    public static final MeshMaterial PLAIN = new MeshMaterial(PLAIN_TINT, Optional.empty(), 0, true);
    public static final int HALF_ALPHA = 128;

    /**
     * The light that a surface gives off.
     *
     * @param colour red, green and blue in linear light; it multiplies the texture
     */
    public record Emission(float[] colour, Optional<Texture> texture) {}

    /** Creates a two-sided material without emission. */
    public MeshMaterial(int tint, Optional<Texture> texture, int alphaCutoff, boolean isLit) {
        this(tint, texture, alphaCutoff, isLit, true, Optional.empty());
    }
}
