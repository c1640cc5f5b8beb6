package org.inlay.sprites.ui.animation;

import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.sprites.values.Size;

/**
 * The positions within a lane: its label, its preview, its frames and the slot that adds one.
 *
 * @param slot the size on screen of the phase's largest frame
 */
record LaneLayout(Size slot) {
    static final int GAP = 6;
    static final int LABEL = 150;

    private static final int PADDING = 5;
    private static final int PREVIEW_GAP = 22;

    int laneHeight() {
        return slot.height() + 2 * PADDING + 1;
    }

    Rectangle preview(Lane lane) {
        return new Rectangle(LABEL, lane.position() * laneHeight() + PADDING, slot.width(), slot.height());
    }

    /** The slot of the frame at an index, which may be one past the last. */
    Rectangle frame(Lane lane, int index) {
        return preview(lane).translate(slot.width() + PREVIEW_GAP + index * pitch(), 0);
    }

    /** The gap, counted from 0 before the first frame, that is nearest to a position. */
    int gapAt(Lane lane, int x) {
        return Math.max(
                0, Math.min(lane.frames().size(), Math.floorDiv(x - frame(lane, 0).x + (pitch() + GAP) / 2, pitch())));
    }

    /** Returns the thin bar that marks a drop in the gap before the frame at an index. */
    Rectangle gap(Lane lane, int index) {
        Rectangle next = frame(lane, index);
        return new Rectangle(next.x - GAP + 1, next.y - 2, GAP - 2, next.height + 4);
    }

    private int pitch() {
        return slot.width() + GAP;
    }
}
