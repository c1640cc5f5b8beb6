package org.inlay.levels;

import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.levels.model.Level;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.values.Size;

/** The map that a level is played over. */
public final class Backdrop {
    private Backdrop() {}

    /** The picture of a level's map at a time, if it has one. */
    public static Optional<ScenePainter> of(Project project, Level level, long micros) {
        return Levels.resolved(level.getMap())
                .map(map -> new ScenePainter(project, new MapScene(project, map), Integer.MAX_VALUE, micros));
    }

    /** The size of a level's map or, without one, the level's own. */
    public static Size sizeOf(Project project, Level level) {
        return of(project, level, 0).map(ScenePainter::size).orElse(level.getSize());
    }
}
