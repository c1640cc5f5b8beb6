package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Strip;

/** A frame as a facing shows it. Markers come from here, and go back, in the pixels of the picture that is seen. */
record DrawnFrame(SpritePainter painter, Frame frame, boolean isMirrored) {
    Pixels art() {
        return painter.frame(frame, isMirrored);
    }

    /** All frames of this one's row. */
    List<Frame> row() {
        return ((Strip) frame.eContainer()).getFrames();
    }

    /** Returns the frame some places later in the row. Only a loop goes on beyond its ends. */
    Optional<DrawnFrame> neighbour(int offset) {
        int index = row().indexOf(frame) + offset;
        int wrapped = Math.floorMod(index, row().size());
        return Optional.of(row().get(wrapped))
                .filter(other -> other != frame
                        && (index == wrapped
                                || Lane.of(frame).orElseThrow().phase().getMode() == PlayMode.LOOP))
                .map(other -> new DrawnFrame(painter, other, isMirrored));
    }

    List<FrameMarker> markers() {
        return FrameMarker.allOf(frame).stream().map(this::converted).toList();
    }

    /** Converts a marker from how it is stored to how it is seen, or back. */
    FrameMarker converted(FrameMarker marker) {
        return isMirrored ? marker.mirrored(art().width()) : marker;
    }
}
