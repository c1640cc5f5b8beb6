package org.inlay.bake.rig;

import java.util.Optional;

/**
 * What a mesh is coloured with.
 *
 * @param tint as ARGB; it multiplies the texture
 * @param cutoff the least alpha that is drawn; 0 if all is
 */
public record Paint(int tint, Optional<Texture> texture, int cutoff, boolean isLit) {
    public static final Paint PLAIN = new Paint(0xFFCCCCCC, Optional.empty(), 0, true);
    public static final int HALF = 128;
}
