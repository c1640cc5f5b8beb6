package org.inlay.levels.internal;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.levels.Backdrop;
import org.inlay.levels.EventGraph;
import org.inlay.levels.Inheritance;
import org.inlay.levels.Levels;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.Animations;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.values.Size;

/** Draws an entity as its appearance, and a level as its stage at a given time, without the captions. */
public final class LevelPictures implements Renderer {
    /** In pixels. A larger stage is cropped to its top left corner. */
    private static final int LONGEST_SIDE = 2048;

    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        if (resource instanceof Entity entity) {
            return Actor.standing(Inheritance.of(project).makeup(entity), Spot.ORIGIN)
                    .look(project, micros)
                    .map(Actor.Look::pixels)
                    .orElse(Pixels.transparent(1, 1));
        }
        Level level = (Level) resource;
        Size size = Backdrop.sizeOf(project, level);
        int width = Math.max(1, Math.min(LONGEST_SIDE, size.width()));
        int height = Math.max(1, Math.min(LONGEST_SIDE, size.height()));
        Surface surface = new Surface(width, height);
        Backdrop.of(project, level, micros).ifPresent(map -> map.visit(0, 0, width, height, surface::draw));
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
                && Inheritance.of(project)
                        .makeup(entity)
                        .value(LevelsPackage.Literals.APPEARANCE__ANIMATION, Animation.class)
                        .flatMap(Levels::resolved)
                        .flatMap(Animations::liveliest)
                        .isPresent();
    }
}
