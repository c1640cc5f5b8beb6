package org.inlay.sprites.internal;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Materials;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Tile;

/**
 * Draws the thumbnails of this bundle's types. An animation shows a phase with several frames, since Default is often a
 * still.
 */
public final class SpriteThumbnailRenderer implements Renderer {
    private static final int MAP_CORNER_CELLS = 10;

    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        if (resource instanceof BlockMap map) {
            // Draw only the north-west corner, so that a thumbnail costs the same for any map.
            ScenePainter scene = new ScenePainter(project, new MapScene(project, map), Integer.MAX_VALUE, 0);
            int side = Math.min(
                    MAP_CORNER_CELLS * project.settings().tileSize(),
                    Math.min(scene.size().width(), scene.size().height()));
            return scene.draw(0, 0, side, side);
        }
        SpritePainter painter = new SpritePainter(project);
        if (resource instanceof Animation animation) {
            return painter.animation(
                    animation,
                    Animations.previewPhase(animation).map(Phase::getName).orElse(Playback.DEFAULT_PHASE),
                    Facing.SOUTH,
                    micros);
        }
        return painter.anyResource(resource, micros).orElseThrow();
    }

    @Override
    public boolean isAnimated(Project project, EObject resource) {
        if (resource instanceof Material material) {
            return Materials.firstSubtype(material)
                    .filter(subtype -> isAnimated(project, subtype.getTop()) || isAnimated(project, subtype.getFront()))
                    .isPresent();
        }
        if (resource instanceof Tile tile) {
            return new SpritePainter(project)
                    .animationsOf(tile).stream()
                            .anyMatch(animation -> Playback.of(project)
                                    .defaultRow(animation)
                                    .filter(row -> row.getFrames().size() > 1)
                                    .isPresent());
        }
        return resource instanceof Animation animation
                && Animations.previewPhase(animation).isPresent();
    }
}
