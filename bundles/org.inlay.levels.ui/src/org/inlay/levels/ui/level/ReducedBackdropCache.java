package org.inlay.levels.ui.level;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.levels.LevelBackdrop;
import org.inlay.levels.model.Level;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Size;
import org.inlay.ui.widgets.PixelImages;

/** Keeps small still pictures of a level's whole map, since drawing each tile is slow when thousands are visible. */
final class ReducedBackdropCache {
    private final Project project;
    private final Map<Integer, Pixels> pictures = new HashMap<>();
    private BlockMap map;

    ReducedBackdropCache(Project project) {
        this.project = project;
    }
    /** Forgets the pictures, after a change to the map or its art. */
    void clear() {
        pictures.clear();
    }
    /** The level's map at time 0, shrunk by a power of two. Empty if the level has no map. */
    Optional<Pixels> picture(Level level, int factor) {
        if (level.getMap() != map) {
            map = level.getMap();
            clear();
        }
        return LevelBackdrop.of(project, level, 0)
                .map(painter -> pictures.computeIfAbsent(factor, key -> draw(painter, factor)));
    }

    private Pixels draw(ScenePainter painter, int factor) {
        Size size = painter.size();
        int width = Math.max(1, size.width() / factor);
        int height = Math.max(1, size.height() / factor);
        if (factor > Maps.tileSize(project, map)) {
            // A pixel stands for several tiles, so one sample each costs less than drawing them all.
            return Pixels.of(
                    width,
                    height,
                    (x, y) -> painter.draw(x * factor + factor / 3, y * factor + factor / 3, 1, 1)
                            .argb(0, 0));
        }
        Surface surface = new Surface(width, height);
        Map<Pixels, Pixels> tiles = new HashMap<>();
        painter.forEachPicture(
                0,
                0,
                size.width(),
                size.height(),
                (art, x, y) -> surface.draw(
                        tiles.computeIfAbsent(art, key -> shrink(art, factor)),
                        Math.floorDiv(x, factor),
                        Math.floorDiv(y, factor)));
        return surface.pixels();
    }
    /** Rounds the size up, so that tiles leave no gaps. */
    private static Pixels shrink(Pixels art, int factor) {
        return PixelImages.reduced(art, factor)
                .scaled((art.width() + factor - 1) / factor, (art.height() + factor - 1) / factor);
    }
}
