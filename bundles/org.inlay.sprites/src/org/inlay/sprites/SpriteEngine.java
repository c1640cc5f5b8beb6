package org.inlay.sprites;

import java.util.List;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Tile;

/**
 * What an engine target answers so that a preview shows what the game shows, defects included. A target implements
 * it beside {@link org.inlay.core.engine.EngineTarget}.
 */
public interface SpriteEngine {
    /** The phases that the engine can ask for. */
    List<String> phases();

    /** Whether the build writes a phase as an animation of its own, for which it needs an id. */
    default boolean needsId(@SuppressWarnings("unused") Phase phase) {
        return false;
    }

    /** Whether the build writes mirrored frames as sprites of their own, for which they need ids. */
    default boolean needsMirrorIds() {
        return false;
    }

    /** The facings that are tried, in order, when one is asked for. */
    List<Facing> fallback(Facing asked);

    /** Which of a loop's frames shows after an unsigned number of steps. */
    int frameAt(long steps, int frames);

    /** Whether a context can ask for a diagonal neighbour. */
    boolean seesDiagonals();

    /** Whether a covered top face shows its tile's obscured layers, rather than its material's obscured top. */
    boolean hasObscuredLayers();

    /** The tile's contexts in the order in which they are tried; for a tile that is against another, sides first. */
    List<Context> order(Tile tile);

    /** The first direction, clockwise from north, that rules a context out. */
    Optional<Direction> mismatch(Context context, Neighbourhood around);

    /** @throws Refusal if the project's engine has no sprites */
    static SpriteEngine of(Project project) {
        if (project.target() instanceof SpriteEngine engine) {
            return engine;
        }
        throw Refusal.of("the engine " + project.settings().engine().id() + " does not draw sprites");
    }
}
