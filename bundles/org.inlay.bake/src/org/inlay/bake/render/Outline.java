package org.inlay.bake.render;

import org.inlay.bake.rig.MeshMaterial;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;

/**
 * A line round the model.
 *
 * @param width in pixels; 0 for a thin line that the model's soft edge blends with
 * @param isInner whether, with hard edges, it is also drawn where one part stands in front of another
 */
public record Outline(int rgb, int width, boolean isInner) {
    private static final int MAX_WIDTH = 8;

    public Outline {
        if (width < 0 || width > MAX_WIDTH) {
            throw Refusal.badInput("an outline is from 1 to " + MAX_WIDTH + " pixels wide, not " + width);
        }
    }

    /** Returns how many pixels the line reaches beyond the model. */
    int reach() {
        return Math.max(1, width);
    }

    /**
     * Returns the model's shape, grown by the line, in the line's colour.
     *
     * @param isHard whether each pixel must be opaque or clear
     */
    Pixels around(Pixels model, boolean isHard) {
        boolean isSoft = width > 0 && !isHard;
        int reach = reach();
        int across = model.width();
        int[] cover = new int[model.area()];
        for (int y = 0; y < model.height(); y++) {
            for (int x = 0; x < across; x++) {
                int alpha = model.alpha(x, y);
                if (alpha < (isSoft ? 1 : MeshMaterial.HALF_ALPHA)) {
                    continue;
                }
                for (int toY = Math.max(0, y - reach); toY <= Math.min(model.height() - 1, y + reach); toY++) {
                    for (int toX = Math.max(0, x - reach); toX <= Math.min(across - 1, x + reach); toX++) {
                        double spare = reach - Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
                        // A pixel's alpha tells how far the model's edge lies within it.
                        int value = isSoft ? (int) (255 * spare) + alpha : spare > -0.4 ? 255 : 0;
                        cover[toY * across + toX] = Math.max(cover[toY * across + toX], Math.min(255, value));
                    }
                }
            }
        }
        return Pixels.of(
                across, model.height(), (x, y) -> cover[y * across + x] == 0 ? 0 : cover[y * across + x] << 24 | rgb);
    }
}
