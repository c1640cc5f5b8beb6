package org.inlay.levels.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.levels.Levels;
import org.inlay.levels.model.Level;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.values.Size;

/** What a level shows at one moment. Each running event's {@link Behaviour} adds to it. */
public final class Stage {
    private final List<Actor> actors = new ArrayList<>();
    private final List<String> captions = new ArrayList<>();

    public void add(Actor actor) {
        actors.add(actor);
    }

    /** A line of text over the picture. */
    public void caption(String text) {
        captions.add(text);
    }

    /** From the back to the front. */
    public List<Actor> actors() {
        return actors.stream().sorted(Comparator.comparingInt(Actor::layer)).toList();
    }

    public List<String> captions() {
        return List.copyOf(captions);
    }

    /** The picture of a level's map at a time, if it has one. */
    public static Optional<ScenePainter> backdrop(Project project, Level level, long micros) {
        return Levels.resolved(level.getMap())
                .map(map -> new ScenePainter(project, new MapScene(project, map), Integer.MAX_VALUE, micros));
    }

    /** That of its map, or else its own. */
    public static Size sizeOf(Project project, Level level) {
        return backdrop(project, level, 0).map(ScenePainter::size).orElse(level.getSize());
    }
}
