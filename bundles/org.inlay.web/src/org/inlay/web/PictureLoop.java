package org.inlay.web;

import java.util.List;
import java.util.Optional;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.interop.exporting.TiledMembers;
import org.inlay.sprites.values.PixelArea;

/** Pictures of one size that a map shows in turn, each for a time in microseconds. */
record PictureLoop(List<Pixels> frames, List<Long> micros) {
    static PictureLoop still(Pixels picture) {
        return new PictureLoop(List.of(picture), List.of(0L));
    }

    int width() {
        return frames.get(0).width();
    }

    int height() {
        return frames.get(0).height();
    }

    Number millis(int frame) {
        return TiledMembers.number(micros.get(frame) / 1000.0);
    }
    /** Returns what shows within an area, which may reach beyond the pictures. Empty if nothing ever does. */
    Optional<PictureLoop> cut(PixelArea area) {
        List<Pixels> parts = frames.stream()
                .map(frame -> new Surface(area.width(), area.height())
                        .draw(frame, -area.x(), -area.y())
                        .pixels())
                .toList();
        if (parts.stream().allMatch(Pixels::isTransparent)) {
            return Optional.empty();
        }
        return Optional.of(
                parts.stream().allMatch(parts.get(0)::equals) ? still(parts.get(0)) : new PictureLoop(parts, micros));
    }
}
