package org.inlay.sprites.ui.animation;

import java.util.Optional;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;

/**
 * A drag that moves a marker or some sides of a box. All positions are in the sprite's pixels.
 *
 * @param across the side that follows the pointer: -1 for the left, 1 for the right, 0 for neither
 * @param down likewise for the top and the bottom. If both are 0, the whole marker moves.
 */
record MarkerDrag(FrameMarker marker, Position from, int across, int down) {
    /** Starts a drag on a marker, if the pointer is on it or within a distance of it. */
    static Optional<MarkerDrag> on(FrameMarker marker, Position at, double reach) {
        PixelArea area = marker.area();
        if (marker.kind() == FrameMarker.Kind.EVENT
                || at.x() < area.x() - reach
                || at.x() > area.right() + reach
                || at.y() < area.y() - reach
                || at.y() > area.bottom() + reach) {
            return Optional.empty();
        }
        return Optional.of(
                marker.kind() == FrameMarker.Kind.POINT
                        ? new MarkerDrag(marker, at, 0, 0)
                        : new MarkerDrag(
                                marker,
                                at,
                                side(at.x() - area.x(), area.width(), reach),
                                side(at.y() - area.y(), area.height(), reach)));
    }

    boolean isMove() {
        return across == 0 && down == 0;
    }

    /** Returns the marker with the pointer at a place. A box keeps at least one pixel. */
    FrameMarker to(Position at) {
        int east = (int) Math.round(at.x() - from.x());
        int south = (int) Math.round(at.y() - from.y());
        if (isMove()) {
            return marker.moved(east, south);
        }
        PixelArea area = marker.area();
        int left = area.x() + (across < 0 ? east : 0);
        int right = area.right() + (across > 0 ? east : 0);
        int top = area.y() + (down < 0 ? south : 0);
        int bottom = area.bottom() + (down > 0 ? south : 0);
        return marker.at(new PixelArea(
                Math.min(left, right),
                Math.min(top, bottom),
                Math.max(1, Math.abs(right - left)),
                Math.max(1, Math.abs(bottom - top))));
    }

    /** The middle third of a small box is kept for moving it. */
    private static int side(double offset, int length, double reach) {
        double inside = Math.min(reach, length / 3.0);
        return offset < inside ? -1 : offset > length - inside ? 1 : 0;
    }
}
