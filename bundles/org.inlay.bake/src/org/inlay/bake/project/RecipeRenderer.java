package org.inlay.bake.project;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.bake.model.Baked;
import org.inlay.bake.model.Recipe;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;

/** Draws a recipe as the animation that was baked from it. */
public final class RecipeRenderer implements Renderer {

    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        return draw(SpritePainter.forPreview(project), resource, micros);
    }

    @Override
    public Pixels drawReplaying(Project project, EObject resource, long micros) {
        return draw(SpritePainter.forPreview(project).replaying(), resource, micros);
    }

    private static Pixels draw(SpritePainter painter, EObject recipe, long micros) {
        return animationOf(recipe)
                .flatMap(animation -> painter.anyResource(animation, micros))
                .orElse(Pixels.transparent(1, 1));
    }

    @Override
    public boolean isAnimated(Project project, EObject resource) {
        return animationOf(resource).flatMap(Animations::previewPhase).isPresent();
    }

    private static Optional<Animation> animationOf(EObject recipe) {
        return Optional.ofNullable(((Recipe) recipe).getBaked())
                .map(Baked::getAnimation)
                .filter(animation -> !animation.eIsProxy());
    }
}
