package org.inlay.sprites;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.engine.EngineTarget;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Tile;

/**
 * The rules by which frames and tile contexts are chosen. The defaults are Inlay's neutral rules. An engine target
 * implements this interface as well as {@link org.inlay.core.engine.EngineTarget} if its engine chooses differently, so
 * that a preview shows what the game shows.
 */
public interface SpriteEngine {
    /** The rules of a project whose target has none of its own. */
    SpriteEngine NEUTRAL = new SpriteEngine() {
        @Override
        public boolean hasObscuredTops() {
            return true;
        }
    };

    /** The phases that the engine asks for by name. If Default is among them, every animation must have it. */
    default List<String> phases() {
        return List.of();
    }

    /** Whether the build writes a phase as an animation of its own, for which it needs an id. */
    default boolean needsId(@SuppressWarnings("unused") Phase phase) {
        return false;
    }

    /** Whether the build writes mirrored frames as sprites of their own, for which they need ids. */
    default boolean needsMirrorIds() {
        return false;
    }

    /** Whether the engine plays a phase by itself and repeats it, even if the phase is meant to play once. */
    default boolean alwaysRepeats(@SuppressWarnings("unused") Phase phase) {
        return false;
    }

    /**
     * Returns the facings to try for a requested one, nearest first. Of two that are equally near, East or West comes
     * first. If South has no fallback, every phase must have South.
     */
    default List<Facing> fallback(Facing asked) {
        return Facings.nearestFirst(asked);
    }

    /** Which of a loop's frames shows after an unsigned number of steps. */
    default int frameAt(long steps, int frames) {
        return (int) Long.remainderUnsigned(steps, frames);
    }

    /**
     * Returns the pixels that, blended in the usual way, look as the engine's drawing of an image does. For previews
     * only.
     */
    default Pixels asShown(Pixels image) {
        return image;
    }

    /** Whether a context can ask for a diagonal neighbour. */
    default boolean seesDiagonals() {
        return true;
    }

    /** Whether a covered top face shows its tile's obscured layers. */
    default boolean hasObscuredLayers() {
        return true;
    }

    /** Whether a covered top face shows its material's obscured top. */
    default boolean hasObscuredTops() {
        return !hasObscuredLayers();
    }

    /**
     * Returns the tile's contexts in the order in which they are tried: those with the most demands first. For a tile
     * that is against another, demands on sides count before those on corners.
     */
    default List<Context> order(Tile tile) {
        return tile.getAgainst() != null
                ? Terrains.sidesFirst(tile)
                : tile.getContexts().stream()
                        .sorted(Comparator.comparingInt(
                                context -> -Contexts.demands(context).size()))
                        .toList();
    }

    /** The first direction, clockwise from north, that rules a context out. */
    default Optional<Direction> mismatch(Context context, Neighbourhood around) {
        return Contexts.demands(context).values().stream()
                .filter(demand -> !around.meets(demand))
                .map(Neighbour::getDirection)
                .findFirst();
    }

    static SpriteEngine of(Project project) {
        return of(project.target());
    }

    static SpriteEngine of(EngineTarget target) {
        return target instanceof SpriteEngine engine ? engine : NEUTRAL;
    }

    /** Whether a block can show the variants of a case. */
    default boolean hasVariants() {
        return true;
    }

    /** Returns why the build could not express the project's terrains if a tile were saved as it is now. */
    default Optional<String> whyNotBuild(
            @SuppressWarnings("unused") Project project, @SuppressWarnings("unused") Tile edited) {
        return Optional.empty();
    }
}
