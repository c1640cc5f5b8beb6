package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Position;
import org.inlay.ui.canvas.CanvasGraphics;

/**
 * Paints what the map editor lays over the map: collision, the selected cells, the ghost of the brush, and what is
 * being dragged.
 */
record MapOverlay(MapWorkspace workspace, CellGestures cells, ObjectGestures objects) {
    private static final int GHOST_ALPHA = 170;
    private static final int SELECTION_ALPHA = 70;
    private static final int COLLISION_ALPHA = 90;
    private static final Color COLLISION_COLOUR = new Color(0xFF, 0x40, 0x30);
    /** Below this many screen pixels a cell, shapes and ghosts would be too many and too small to read. */
    private static final int MIN_DETAILED_CELL = 6;

    /** @param pointer where the mouse or the keyboard's cursor is, if it is over the canvas */
    void paint(MapEditPart canvas, CanvasGraphics gc, Optional<Point> pointer) {
        boolean isDetailed = gc.scaled(canvas.resolved().cell().width()) >= MIN_DETAILED_CELL;
        if (workspace.has(MapWorkspace.Option.COLLISION) && isDetailed) {
            canvas.collision()
                    .shapesIn(canvas.toMap(gc.clip()))
                    .forEach(shape -> canvas.drawOutline(gc, shape, true, COLLISION_COLOUR, COLLISION_ALPHA));
        }
        paintCells(canvas, gc, workspace.selection());
        cells.picking().ifPresent(picked -> paintCells(canvas, gc, picked));
        objects.marquee().ifPresent(gc::drawSelection);
        if (!objects.corners().isEmpty()) {
            canvas.drawOutline(
                    gc,
                    ObjectOutlines.path(
                            Stream.concat(
                                            objects.corners().stream(),
                                            pointer.map(at -> objects.snapped(canvas, canvas.toMap(at), 2)).stream())
                                    .toList(),
                            false),
                    false,
                    gc.palette().accent(),
                    0);
        }
        pointer.filter(at -> !cells.isDragging() && cells.picking().isEmpty()).ifPresent(at -> {
            if (workspace.tool() == MapTool.PICTURE) {
                paintPlaced(canvas, gc, at);
            } else if (!workspace.tool().isForObjects()) {
                paintBrush(canvas, gc, canvas.cellAt(at), isDetailed);
            }
        });
    }

    private void paintBrush(MapEditPart canvas, CanvasGraphics gc, Cell at, boolean isDetailed) {
        Brush brush = workspace.tool().usesBrush() && !workspace.has(MapWorkspace.Option.RANDOM)
                ? workspace.brush()
                : Brush.NONE;
        Cell corner =
                workspace.tool() == MapTool.BRUSH || workspace.tool() == MapTool.LINE ? at.minus(brush.handle()) : at;
        MapArt art = canvas.resolved().art();
        Rectangle near = gc.clip().expand(gc.scaled(Maps.MAX_TILE_SIZE / 4.0), gc.scaled(Maps.MAX_TILE_SIZE / 4.0));
        for (Brush.Plane plane : isDetailed ? brush.planes() : List.<Brush.Plane>of()) {
            plane.cells().forEach((cell, paint) -> {
                if (near.intersects(canvas.areaOf(corner.plus(cell)))) {
                    art.preview(paint)
                            .map(shown -> art.picture(shown, canvas.resolved().cell(), 0, -1, 1))
                            .ifPresent(picture -> gc.drawArt(
                                    picture.pixels(),
                                    canvas.toCanvas(canvas.cornerOf(corner.plus(cell))
                                            .plus(new Position(picture.x(), picture.y()))),
                                    GHOST_ALPHA));
                }
            });
        }
        gc.drawOutline(
                canvas.areaOf(corner)
                        .union(canvas.areaOf(corner.plus(
                                new Cell(brush.size().height() - 1, brush.size().width() - 1)))),
                gc.palette().accent(),
                2,
                CanvasGraphics.OPAQUE);
    }

    private void paintPlaced(MapEditPart canvas, CanvasGraphics gc, Point at) {
        workspace
                .placed()
                .flatMap(workspace.project()::resolve)
                .flatMap(resource -> objects.objectFor(canvas, resource, at))
                .flatMap(object -> ObjectPicture.of(canvas.resolved().art(), object, 0))
                .ifPresent(picture -> gc.drawArt(
                        picture.pixels(), canvas.toCanvas(new Position(picture.x(), picture.y())), GHOST_ALPHA));
    }

    /** Fills each run of visible cells in a row at once. Where several rows share a screen pixel, only one is drawn. */
    private static void paintCells(MapEditPart canvas, CanvasGraphics gc, CellSet set) {
        if (set.isEmpty()) {
            return;
        }
        Cell first = canvas.cellAt(gc.clip().getTopLeft());
        Cell last = canvas.cellAt(gc.clip().getBottomRight());
        int step = (int) Math.max(1, 1 / (gc.zoom() * canvas.resolved().cell().height()));
        for (int row = Math.max(0, first.row()) / step * step;
                row <= Math.min(last.row(), Maps.MAX_SIDE);
                row += step) {
            for (int column = Math.max(0, first.column());
                    column <= Math.min(last.column(), Maps.MAX_SIDE);
                    column += step) {
                int start = column;
                while (column <= last.column() && set.contains(new Cell(row, column))) {
                    column += step;
                }
                if (column > start) {
                    gc.fill(
                            canvas.areaOf(new Cell(row, start)).union(canvas.areaOf(new Cell(row, column - 1))),
                            gc.palette().accent(),
                            SELECTION_ALPHA);
                }
            }
        }
    }
}
