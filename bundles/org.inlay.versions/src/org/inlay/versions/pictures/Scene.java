package org.inlay.versions.pictures;

import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;

/** A still picture that may be too large to draw whole, such as a map. */
public interface Scene {
    ImageArea bounds();

    /**
     * Draws an area, which may reach beyond the bounds. The area is in pixels of the picture once that is reduced by
     * the factor.
     */
    Pixels draw(ImageArea area, int factor);

    static Scene of(Pixels image) {
        return new Scene() {
            @Override
            public ImageArea bounds() {
                return ImageArea.of(image);
            }

            @Override
            public Pixels draw(ImageArea area, int factor) {
                return new Surface(area.width(), area.height())
                        .draw(PairCollector.reduced(image, factor), -area.x(), -area.y())
                        .pixels();
            }
        };
    }
}
