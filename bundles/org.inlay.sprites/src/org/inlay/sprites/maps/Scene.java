package org.inlay.sprites.maps;

import java.util.Collection;
import java.util.Optional;
import org.inlay.core.Project;

/** Blocks in a box. X runs east, y north and z up, each from 0. It may be asked about places outside the box. */
public interface Scene {
    int width();

    int depth();

    int height();

    /** The side of a cell in pixels. */
    default int tileSize(Project project) {
        return project.settings().tileSize();
    }

    /** What fills a place. */
    Optional<Paint> block(int x, int y, int z);

    /** The number of overlays on a level. */
    int overlays(int z);

    Optional<Paint> overlay(int x, int y, int z, int layer);

    /** All that the scene may show. */
    Collection<Paint> paints();
}
