package org.inlay.crossfire.tree;

import java.util.Optional;
import org.inlay.core.problems.Location;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;

/** A picture, under the name by which text files know it. */
public record Face(String name, String file, Pixels pixels, Optional<Sidecar> sidecar) {
    /** Without a final slash; empty for the tree's own. */
    public static String folderOf(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('/')));
    }

    public Size size() {
        return new Size(pixels.width(), pixels.height());
    }

    public Location place() {
        return Location.startOf(file);
    }
}
