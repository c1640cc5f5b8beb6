package org.inlay.sprites.internal;

import org.inlay.sprites.Materials;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Tile;

/** Pictures each of the five types. An animation shows its first phase that moves, since Default often stands still. */
public final class Thumbnails implements Renderer {
    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        Painter painter = new Painter(project);
        if (resource instanceof Animation animation) {
            return painter.animation(
                    animation,
                    Animations.liveliest(animation).map(Phase::getName).orElse(Playback.DEFAULT_PHASE),
                    Facing.SOUTH,
                    micros);
        }
        return painter.any(resource, micros).orElseThrow();
    }

    @Override
    public boolean isAnimated(Project project, EObject resource) {
        if (resource instanceof Material material) {
            return Materials.firstSubtype(material)
                    .filter(subtype -> isAnimated(project, subtype.getTop()) || isAnimated(project, subtype.getFront()))
                    .isPresent();
        }
        if (resource instanceof Tile tile) {
            return new Painter(project)
                    .animationsOf(tile).stream()
                            .anyMatch(animation -> Animations.liveliest(animation)
                                    .filter(Playback::isDefault)
                                    .isPresent());
        }
        return resource instanceof Animation animation
                && Animations.liveliest(animation).isPresent();
    }
}
