package org.inlay.bake.render;

import java.util.List;
import java.util.Optional;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.values.Size;

/**
 * The size and look of the baked frames.
 *
 * @param scale empty if the model is fitted to the frame
 * @param samples the samples per pixel along each axis
 * @param normals whether normal maps are baked too
 */
public record FrameStyle(
        Size size,
        Optional<FixedScale> scale,
        int samples,
        Lighting lighting,
        Optional<Outline> outline,
        Shadow shadow,
        ColourLimit colours,
        boolean normals) {
    /** The style of a recipe that sets nothing. */
    public static final FrameStyle DEFAULT = new FrameStyle(
            new Size(120, 120),
            Optional.empty(),
            3,
            Lighting.DEFAULT,
            Optional.empty(),
            Shadow.NONE,
            new ColourLimit(0, List.of(), false),
            false);

    private static final int MIN_SIDE = 8;
    private static final int MAX_SIDE = 2048;

    /** Where the shadow is drawn. */
    public enum Shadow {
        NONE,
        BENEATH,
        LAYER
    }

    public FrameStyle {
        if (Math.min(size.width(), size.height()) < MIN_SIDE || Math.max(size.width(), size.height()) > MAX_SIDE) {
            throw Refusal.badInput("a frame has from " + MIN_SIDE + " to " + MAX_SIDE + " pixels a side, not " + size);
        }
        if (samples < 1 || samples > 8) {
            throw Refusal.badInput("a pixel has from 1 to 8 samples a side, not " + samples);
        }
        if (outline.isPresent() && 2 * outline.get().reach() + 4 > Math.min(size.width(), size.height())) {
            throw Refusal.badInput("an outline of " + outline.get().width() + " pixels leaves no room in " + size);
        }
    }

    public FrameStyle withSamples(int newSamples) {
        return new FrameStyle(size, scale, newSamples, lighting, outline, shadow, colours, normals);
    }

    public boolean hasShadow() {
        return shadow != Shadow.NONE;
    }

    /** Returns the passes that become layers of their own. */
    public List<RenderPass> passes() {
        return RenderPass.asLayers(shadow == Shadow.LAYER, normals);
    }

    /** Returns the width in pixels of the border that the outline needs. */
    int outlineReach() {
        return outline.map(Outline::reach).orElse(0);
    }

    public boolean hasInnerLines() {
        return colours.isOpaque() && outline.filter(Outline::isInner).isPresent();
    }
}
