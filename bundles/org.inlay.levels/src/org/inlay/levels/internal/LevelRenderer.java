package org.inlay.levels.internal;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.EventGraph;
import org.inlay.levels.LevelBackdrop;
import org.inlay.levels.Levels;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.Animations;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/** Draws an entity as its appearance, and a level as its stage at a given time, without the captions. */
public final class LevelRenderer implements Renderer {
    /** In pixels. A larger stage is cropped to its top left corner. */
    private static final int LONGEST_SIDE = 2048;

    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        if (resource instanceof Entity entity) {
            return Actor.standing(EntityResolver.of(project).resolve(entity), Spot.ORIGIN)
                    .look(project, micros)
                    .map(Actor.Look::pixels)
                    .orElse(Pixels.transparent(1, 1));
        }
        Level level = (Level) resource;
        Size size = LevelBackdrop.sizeOf(project, level);
        int width = Math.max(1, Math.min(LONGEST_SIDE, size.width()));
        int height = Math.max(1, Math.min(LONGEST_SIDE, size.height()));
        Surface surface = new Surface(width, height);
        LevelBackdrop.draw(MapArt.forPreview(project), level, micros, new PixelArea(0, 0, width, height), 1)
                .ifPresent(map -> surface.draw(map, 0, 0));
        Schedule.of(project, new EventGraph(level))
                .stageAt(project, micros)
                .actors()
                .forEach(actor -> actor.look(project, micros)
                        .ifPresent(look -> surface.draw(
                                look.pixels(), look.corner().x(), look.corner().y())));
        return surface.pixels();
    }

    @Override
    public boolean isAnimated(Project project, EObject resource) {
        return resource instanceof Entity entity
                && EntityResolver.of(project)
                        .resolve(entity)
                        .value(LevelsPackage.Literals.APPEARANCE__ANIMATION, Animation.class)
                        .flatMap(Levels::resolved)
                        .flatMap(Animations::previewPhase)
                        .isPresent();
    }

    @Override
    public Pixels drawReplaying(Project project, EObject resource, long micros) {
        return resource instanceof Entity entity
                ? Actor.standing(EntityResolver.of(project).resolve(entity), Spot.ORIGIN)
                        .replayingLook(project, micros)
                        .map(Actor.Look::pixels)
                        .orElse(Pixels.transparent(1, 1))
                : draw(project, resource, micros);
    }
}
