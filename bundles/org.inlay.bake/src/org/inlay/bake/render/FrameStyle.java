package org.inlay.bake.render;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.values.Size;

/**
 * The size and look of the baked frames.
 *
 * @param samples the samples per pixel along each axis
 * @param outline the outline's colour as RGB; empty for no outline
 * @param colours the size of the palette that all frames share, including the outline and shadow colours; 0 for no
 *     palette
 */
public record FrameStyle(Size size, int samples, OptionalInt outline, boolean shadow, int colours) {
    private static final int MIN_SIDE = 8;
    private static final int MAX_SIDE = 2048;
    private static final int SHADOW_ALPHA = 80;

    public FrameStyle {
        if (Math.min(size.width(), size.height()) < MIN_SIDE || Math.max(size.width(), size.height()) > MAX_SIDE) {
            throw Refusal.badInput("a frame has from " + MIN_SIDE + " to " + MAX_SIDE + " pixels a side, not " + size);
        }
        if (samples < 1 || samples > 8) {
            throw Refusal.badInput("a pixel has from 1 to 8 samples a side, not " + samples);
        }
        if (colours != 0 && (colours < 3 || colours > 256)) {
            throw Refusal.badInput("a palette has from 3 to 256 colours, not " + colours);
        }
    }

    /** Parses six hexadecimal digits with an optional #. Null or blank text gives empty. */
    public static OptionalInt parseOutlineColour(String text) {
        if (text == null || text.isBlank()) {
            return OptionalInt.empty();
        }
        if (!text.strip().matches("#?\\p{XDigit}{6}")) {
            throw Refusal.badInput("an outline is a colour such as 2b1d2e, not " + Wording.quote(text));
        }
        return OptionalInt.of(Integer.parseInt(text.strip().replace("#", ""), 16));
    }

    /** Returns the width in pixels of the border that the model must not cover. */
    int margin() {
        return outline.isPresent() ? 2 : 1;
    }

    /** Returns how many palette colours are left for the model after the outline and the shadow. */
    public int modelColours() {
        return colours - (outline.isPresent() ? 1 : 0) - (shadow ? 1 : 0);
    }

    /**
     * Draws the model over its outline and its shadow.
     *
     * @param flattened the model projected onto the ground; empty if there is no shadow
     */
    public Pixels compose(Pixels model, Optional<Pixels> flattened) {
        if (flattened.isEmpty() && outline.isEmpty()) {
            return model;
        }
        Pixels beneath = Pixels.of(size.width(), size.height(), (x, y) -> {
            if (outline.isPresent()
                    && (isSolid(model, x, y)
                            || isSolid(model, x - 1, y)
                            || isSolid(model, x + 1, y)
                            || isSolid(model, x, y - 1)
                            || isSolid(model, x, y + 1))) {
                return 0xFF000000 | outline.getAsInt();
            }
            int cover = flattened.isPresent() ? flattened.get().alpha(x, y) : 0;
            return (colours > 0 ? cover / MeshMaterial.HALF_ALPHA * 255 : cover) * SHADOW_ALPHA / 255 << 24;
        });
        // With an outline, the model's faint edge must not lie outside it.
        return Surface.stack(List.of(
                beneath,
                outline.isEmpty()
                        ? model
                        : Pixels.of(
                                size.width(),
                                size.height(),
                                (x, y) -> beneath.alpha(x, y) == 255 ? model.argb(x, y) : 0)));
    }

    private static boolean isSolid(Pixels model, int x, int y) {
        return x >= 0
                && y >= 0
                && x < model.width()
                && y < model.height()
                && model.alpha(x, y) >= MeshMaterial.HALF_ALPHA;
    }
}
