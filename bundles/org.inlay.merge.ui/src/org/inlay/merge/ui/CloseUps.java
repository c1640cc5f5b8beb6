package org.inlay.merge.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.Picture;
import org.inlay.versions.pictures.PicturePair;

/** Cuts the marked place out of a pair of pictures, since one cell of a whole sheet or map is too small to judge. */
final class CloseUps {
    private static final int MAX_MARGIN = 96;

    private CloseUps() {}

    /** Returns the pairs, with a close-up before each still whose marks take up little of it. */
    static List<PicturePair> addedTo(List<PicturePair> pairs) {
        return pairs.stream()
                .flatMap(pair -> Stream.concat(of(pair).stream(), Stream.of(pair)))
                .toList();
    }

    private static Optional<PicturePair> of(PicturePair pair) {
        List<Picture> sides =
                Stream.concat(pair.before().stream(), pair.after().stream()).toList();
        if (sides.stream().anyMatch(Picture::isAnimated)) {
            return Optional.empty();
        }
        return sides.stream()
                .flatMap(side -> side.marks().stream())
                .reduce(ImageArea::union)
                .map(box -> box.expanded(Math.min(MAX_MARGIN, Math.max(box.width(), box.height()))))
                .flatMap(new ImageArea(0, 0, pair.width(), pair.height())::intersection)
                .filter(area -> 2 * area.width() * area.height() <= pair.width() * pair.height())
                .map(area -> new PicturePair(
                        pair.title().isEmpty() ? "Close-up" : pair.title() + ", close-up",
                        pair.before().map(side -> cut(side, area)),
                        pair.after().map(side -> cut(side, area)),
                        pair.reduction()));
    }

    private static Picture cut(Picture still, ImageArea area) {
        return Picture.still(
                still.at(0).crop(area.x(), area.y(), area.width(), area.height()),
                still.marks().stream()
                        .map(mark -> mark.moved(-area.x(), -area.y()))
                        .toList());
    }
}
