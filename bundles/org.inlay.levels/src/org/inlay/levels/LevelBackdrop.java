package org.inlay.levels;

import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.levels.model.Level;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/** The map that a level is played over. */
public final class LevelBackdrop {
    private LevelBackdrop() {}

    /**
     * Draws a part of a level's map at a time, or returns empty if the level has no map.
     *
     * @param area on the stage, whose origin is the top left of the map's picture
     * @param factor by which the picture is reduced
     */
    public static Optional<Pixels> draw(MapArt art, Level level, long micros, PixelArea area, int factor) {
        return mapOf(art, level)
                .map(map -> new MapPainter(map, micros)
                        .reducedBy(factor)
                        .draw(new PixelArea(
                                        area.x() + map.bounds().x(),
                                        area.y() + map.bounds().y(),
                                        area.width(),
                                        area.height())
                                .reduced(factor)));
    }

    /** Returns the size of a level's map in pixels, or the level's own size if it has no map. */
    public static Size sizeOf(Project project, Level level) {
        return mapOf(MapArt.forPreview(project), level)
                .map(ResolvedMap::bounds)
                .map(area -> new Size(area.width(), area.height()))
                .orElse(level.getSize());
    }

    private static Optional<ResolvedMap> mapOf(MapArt art, Level level) {
        return Levels.resolved(level.getMap()).map(map -> new ResolvedMap(art, map));
    }
}
