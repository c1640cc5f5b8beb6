package org.inlay.sprites.internal;

import java.awt.geom.Rectangle2D;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Renderer;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Materials;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;

/**
 * Draws the thumbnails of this bundle's types. An animation shows a phase with several frames, since Default is often a
 * still.
 */
public final class SpriteThumbnailRenderer implements Renderer {

    /** The longest side of a map's thumbnail in pixels, which bounds its cost. */
    private static final int MAP_SIDE = 256;

    private static final int OBJECT_SURROUNDINGS_CELLS = 3;

    private record Thumbnail(Pixels pixels) {}

    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        return draw(project, SpritePainter.forPreview(project), resource, micros);
    }

    @Override
    public Pixels drawReplaying(Project project, EObject resource, long micros) {
        return draw(project, SpritePainter.forPreview(project).replaying(), resource, micros);
    }

    @Override
    public Pixels drawThumbnail(Project project, EObject resource, long micros) {
        if (resource instanceof Sheet sheet) {
            return cached(project, sheet, () -> ThumbnailCrop.ofSheet(draw(project, sheet, 0), Sheets.cellSize(sheet)));
        }
        return resource instanceof BlockMap map
                ? cached(project, map, () -> ThumbnailCrop.ofMap(new ResolvedMap(MapArt.forPreview(project), map)))
                : drawReplaying(project, resource, micros);
    }

    /** A list asks for a thumbnail at each paint, so that of a saved document is kept. */
    private static Pixels cached(Project project, EObject root, Supplier<Pixels> painting) {
        return root.eResource().isModified()
                ? painting.get()
                : project.memo(Ref.to(root), Thumbnail.class, () -> new Thumbnail(painting.get()))
                        .pixels();
    }

    private static Pixels draw(Project project, SpritePainter painter, EObject resource, long micros) {
        if (resource instanceof BlockMap map) {
            return MapPainter.overview(new ResolvedMap(MapArt.forPreview(project), map), MAP_SIDE);
        }
        if (resource instanceof MapObject object) {
            return drawObject(project, object);
        }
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
            return SpritePainter.forPreview(project).animationsOf(tile).stream()
                    .anyMatch(animation -> Playback.of(project)
                            .defaultRow(animation)
                            .filter(row -> row.getFrames().size() > 1)
                            .isPresent());
        }
        return resource instanceof Animation animation
                && Animations.previewPhase(animation).isPresent();
    }

    /** Draws an object's own picture, or else the part of the map around it. */
    private static Pixels drawObject(Project project, MapObject object) {
        MapArt art = MapArt.forPreview(project);
        return ObjectPicture.of(art, object, 0).map(ObjectPicture::pixels).orElseGet(() -> {
            ResolvedMap map = new ResolvedMap(art, Maps.of(object));
            Rectangle2D box = ObjectOutlines.outline(art, object).getBounds2D();
            int side = OBJECT_SURROUNDINGS_CELLS * map.cell().width();
            return new MapPainter(map, 0)
                    .draw(new PixelArea(
                            (int) box.getCenterX() - side / 2, (int) box.getCenterY() - side / 2, side, side));
        });
    }
}
