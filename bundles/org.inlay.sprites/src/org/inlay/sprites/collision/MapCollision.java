package org.inlay.sprites.collision;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedLayer;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * All that stops characters on a map, hidden layers included, as closed outlines in the map's pixels. An instance works
 * out each object and each distinct art once, so keep it for as long as its resolved map.
 */
public final class MapCollision {
    private final ResolvedMap map;
    private final int overhang;
    private final Map<CellArt, List<Path2D>> byArt = new IdentityHashMap<>();
    private final Map<Path2D, Rectangle2D> objectBounds = new LinkedHashMap<>();

    public MapCollision(ResolvedMap map) {
        this.map = map;
        // A collision shape may reach beyond its sprite.
        this.overhang = map.overhang() + Math.max(map.cell().width(), map.cell().height());
        for (ResolvedLayer layer : map.layers()) {
            if (layer instanceof ResolvedLayer.OfObjects objects) {
                for (MapObject object : objects.source().getObjects()) {
                    moved(
                                    CollisionOutlines.ofObject(map.art(), object),
                                    layer.style().offset())
                            .forEach(outline -> objectBounds.put(outline, outline.getBounds2D()));
                }
            }
        }
    }

    /**
     * Returns the outlines that reach into an area. Each solid cell is a rectangle of its own. Callers must not change
     * them.
     */
    public List<Path2D> shapesIn(PixelArea area) {
        Rectangle2D wanted = CollisionOutlines.rectangle(area);
        List<Path2D> shapes = new ArrayList<>();
        map.grids()
                .filter(grid -> grid.level() <= 1)
                .forEach(grid -> addCells(grid, area.expanded(overhang), outline -> {
                    if (outline.getBounds2D().intersects(wanted)) {
                        shapes.add(outline);
                    }
                }));
        objectBounds.forEach((outline, bounds) -> {
            if (bounds.intersects(wanted)) {
                shapes.add(outline);
            }
        });
        return shapes;
    }

    private void addCells(ResolvedGrid grid, PixelArea area, Consumer<Path2D> sink) {
        Size cell = map.cell();
        boolean hasShapes = grid.hasCollisionShapes();
        Position offset = grid.style()
                .offset()
                .plus(hasShapes ? new Position(grid.shift().x(), grid.shift().y()) : Position.ZERO);
        int lastRow =
                (int) Math.min(grid.size().height() - 1, Math.floor((area.bottom() - offset.y()) / cell.height()));
        int lastColumn =
                (int) Math.min(grid.size().width() - 1, Math.floor((area.right() - offset.x()) / cell.width()));
        for (int row = (int) Math.max(0, (area.y() - offset.y()) / cell.height()); row <= lastRow; row++) {
            for (int column = (int) Math.max(0, (area.x() - offset.x()) / cell.width());
                    column <= lastColumn;
                    column++) {
                double left = offset.x() + column * cell.width();
                double top = offset.y() + row * cell.height();
                if (grid.isSolid(column, row)) {
                    sink.accept(new Path2D.Double(new Rectangle2D.Double(left, top, cell.width(), cell.height())));
                } else if (hasShapes) {
                    CellArt art = grid.at(column, row);
                    List<Path2D> own = art == null
                            ? List.of()
                            : byArt.computeIfAbsent(art, first -> CollisionOutlines.ofCell(map.art(), art, cell));
                    if (!own.isEmpty()) {
                        moved(own, new Position(left, top)).forEach(sink);
                    }
                }
            }
        }
    }

    private static List<Path2D> moved(List<Path2D> outlines, Position by) {
        return CollisionOutlines.transformed(outlines, AffineTransform.getTranslateInstance(by.x(), by.y()));
    }
}
