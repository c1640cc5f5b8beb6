package org.inlay.versions.ui.pair;

import java.util.Optional;
import java.util.function.LongFunction;
import org.inlay.graphics.Pixels;
import org.inlay.versions.pictures.Picture;

/**
 * One of the two pictures of a {@link PicturePairPane}.
 *
 * @param frames gives the picture at a time in microseconds, on the UI thread
 * @param whyAbsent shown in place of the picture if there is none
 */
public record ComparedPicture(
        String caption, LongFunction<Optional<Pixels>> frames, boolean isAnimated, String whyAbsent) {

    /** @param whyAbsent shown if there is no picture */
    public static ComparedPicture of(String caption, Optional<Picture> picture, String whyAbsent) {
        return new ComparedPicture(
                caption,
                micros -> picture.map(found -> found.at(micros)),
                picture.filter(Picture::isAnimated).isPresent(),
                whyAbsent);
    }

    public static ComparedPicture absent(String caption, String why) {
        return new ComparedPicture(caption, micros -> Optional.empty(), false, why);
    }
}
