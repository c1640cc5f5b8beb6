package org.inlay.crossfire.tree;

import java.util.Optional;
import org.inlay.core.problems.Location;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;

/** A picture of an arch tree, with the name by which the tree's text files refer to it. */
public record ArchFace(String name, String file, Pixels pixels, Optional<LicenseSidecar> sidecar) {
    /** Returns a file's folder without a final slash; empty for the tree's root. */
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
