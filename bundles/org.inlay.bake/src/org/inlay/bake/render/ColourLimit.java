package org.inlay.bake.render;

import java.util.List;
import org.inlay.core.problems.Refusal;

/**
 * Limits the colours of the frames.
 *
 * @param count the size of a palette that is found for the frames, including outline and shadow; 0 for none
 * @param given the RGB colours of a given palette, which is used instead; empty for none
 * @param hardEdges whether each pixel is opaque or clear, and has the colour of one sample rather than their mean
 */
public record ColourLimit(int count, List<Integer> given, boolean hardEdges) {
    public static final int MAX_COLOURS = 256;

    public ColourLimit {
        given = given.stream().distinct().toList();
        if (count != 0 && (count < 3 || count > MAX_COLOURS)) {
            throw Refusal.badInput("a palette has from 3 to " + MAX_COLOURS + " colours, not " + count);
        }
        if (given.size() > MAX_COLOURS) {
            throw Refusal.badInput("a palette has up to " + MAX_COLOURS + " colours, not " + given.size());
        }
    }

    /** Returns whether the model has no translucent pixels. A palette has none. */
    boolean isOpaque() {
        return hardEdges || count > 0 || !given.isEmpty();
    }
}
