package org.inlay.levels;

import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.levels.model.Level;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.values.Size;

/** The map that a level is played over. */
public final class LevelBackdrop {
    private LevelBackdrop() {}

    /** Returns a painter for a level's map at a time, or empty if the level has no map. */
    public static Optional<ScenePainter> of(Project project, Level level, long micros) {
        return Levels.resolved(level.getMap())
                .map(map -> new ScenePainter(project, new MapScene(project, map), Integer.MAX_VALUE, micros));
    }

    /** Returns the size of a level's map in pixels, or the level's own size if it has no map. */
    public static Size sizeOf(Project project, Level level) {
        return of(project, level, 0).map(ScenePainter::size).orElse(level.getSize());
    }
}
