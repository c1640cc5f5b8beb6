package org.inlay.sprites.pictures;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;
import org.inlay.versions.pictures.Illustrator;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.MarkedScenes;
import org.inlay.versions.pictures.PairCollector;
import org.inlay.versions.pictures.Scene;
import org.inlay.versions.pictures.Sides;
import org.inlay.versions.pictures.Subject;

/** Shows a map or a stamp at time 0, and marks the cells and objects that have changed. */
public final class MapIllustrator implements Illustrator {
    /** The least side of an object's mark, so that a point can be seen. */
    private static final int LEAST_MARK = 8;

    private record MapScene(ResolvedMap map) implements Scene {
        @Override
        public ImageArea bounds() {
            PixelArea area = map.bounds();
            return new ImageArea(area.x(), area.y(), area.width(), area.height());
        }

        @Override
        public Pixels draw(ImageArea area, int factor) {
            return new MapPainter(map, 0)
                    .reducedBy(factor)
                    .draw(new PixelArea(area.x(), area.y(), area.width(), area.height()));
        }
    }

    private record PlacedObject(ImageArea area, List<Object> content, Optional<Pixels> look) {}

    @Override
    public void illustrate(Sides<Subject> sides, PairCollector collector) {
        Sides<ResolvedMap> maps =
                sides.map(side -> new ResolvedMap(MapArt.forPreview(side.project()), (BlockMap) side.resource()));
        MarkedScenes scenes = new MarkedScenes(maps.map(MapScene::new));
        if (maps.hasBoth()) {
            maps.match(MapIllustrator::objectsOf).values().stream()
                    .filter(Sides::differ)
                    .forEach(object -> scenes.mark(object.map(PlacedObject::area)));
            if (!maps.map(ResolvedMap::cell).differ()) {
                new ChangedCells(maps).forEach(scenes::mark);
            }
        }
        Size cell = maps.latest().cell();
        scenes.addTo(
                collector,
                area -> "From column " + area.x() / cell.width() + ", row " + Math.max(0, area.y()) / cell.height());
    }

    /**
     * Returns the attributes of an object and of all within it. References are left out, since a rename changes them.
     */
    static List<Object> contentOf(EObject object) {
        List<Object> content = new ArrayList<>(List.of(object.eClass().getName()));
        object.eClass().getEAllAttributes().forEach(attribute -> content.add(object.eGet(attribute)));
        object.eContents().forEach(part -> content.add(contentOf(part)));
        return content;
    }

    private static Map<Integer, PlacedObject> objectsOf(ResolvedMap map) {
        Map<Integer, PlacedObject> objects = new LinkedHashMap<>();
        for (ObjectLayer layer : MapLayers.all(map.model(), ObjectLayer.class)) {
            Position offset = LayerStyle.of(layer).offset();
            for (MapObject object : layer.getObjects()) {
                Optional<ObjectPicture> picture = ObjectPicture.of(map.art(), object, 0);
                ImageArea area = picture.map(
                                drawn -> ImageArea.of(drawn.pixels()).moved(drawn.x(), drawn.y()))
                        .orElseGet(() ->
                                boxOf(ObjectOutlines.outline(map.art(), object).getBounds2D()));
                objects.put(
                        object.getNumber(),
                        new PlacedObject(
                                area.moved((int) Math.round(offset.x()), (int) Math.round(offset.y())),
                                contentOf(object),
                                picture.map(ObjectPicture::pixels)));
            }
        }
        return objects;
    }

    private static ImageArea boxOf(Rectangle2D box) {
        int width = (int) Math.max(LEAST_MARK, Math.round(box.getWidth()));
        int height = (int) Math.max(LEAST_MARK, Math.round(box.getHeight()));
        return new ImageArea(
                (int) Math.round(box.getCenterX() - width / 2.0),
                (int) Math.round(box.getCenterY() - height / 2.0),
                width,
                height);
    }
}
