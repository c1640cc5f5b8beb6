package org.inlay.sprites.maps;

import java.util.Collection;
import java.util.Optional;
import org.inlay.core.Project;

/** A box of blocks to draw. X runs east, y north and z up, each from 0. Callers may pass positions outside the box. */
public interface Scene {
    int width();

    int depth();

    int height();

    /** The side of a cell in pixels. */
    default int tileSize(Project project) {
        return project.settings().tileSize();
    }

    /** Returns the block at a position, if there is one. */
    Optional<MapPaint> block(int x, int y, int z);

    /** The number of overlays on a level. */
    int overlayCount(int z);

    Optional<MapPaint> overlay(int x, int y, int z, int layer);

    /** Returns every paint that the scene may show. */
    Collection<MapPaint> paints();
}
