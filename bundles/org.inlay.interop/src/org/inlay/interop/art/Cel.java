package org.inlay.interop.art;

import java.util.Optional;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/**
 * A picture that becomes a sprite.
 *
 * @param group cels of the same group and size share a sheet
 * @param key identifies the cel within its source
 * @param place the cel's cell, if the source has a grid that is worth keeping
 */
public record Cel(
        String group, String key, Pixels pixels, Optional<String> name, Optional<Pivot> pivot, Optional<Cell> place) {
    /** The colours of transparent pixels are dropped, so that pictures that look the same are equal. */
    public Cel {
        pixels = pixels.isOpaque()
                ? pixels
                : new Surface(pixels.width(), pixels.height())
                        .draw(pixels, 0, 0)
                        .pixels();
    }

    public static Cel frame(String key, Pixels pixels, Optional<Pivot> pivot) {
        return new Cel("", key, pixels, Optional.empty(), pivot, Optional.empty());
    }

    /** Creates a cel without a name, a pivot or a place. */
    public static Cel unnamed(String group, String key, Pixels pixels) {
        return new Cel(group, key, pixels, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public static Cel named(String name, Pixels pixels, Optional<Pivot> pivot) {
        return new Cel("", name, pixels, Optional.of(name), pivot, Optional.empty());
    }

    public Size size() {
        return new Size(pixels.width(), pixels.height());
    }
}
