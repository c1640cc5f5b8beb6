package org.inlay.sprites.ui.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.BiFunction;
import org.eclipse.draw2d.geometry.Point;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.BrushStroke;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.values.Cell;
import org.inlay.ui.canvas.GestureTracker;

/** The gestures of the tools that paint, pick and select cells. */
final class CellGestures {
    private final MapWorkspace workspace;
    private final Random random = new Random();
    /** The rectangle that is being dragged to pick a brush. */
    private Optional<CellSet> picking = Optional.empty();

    private boolean isDragging;

    CellGestures(MapWorkspace workspace) {
        this.workspace = workspace;
    }

    Optional<CellSet> picking() {
        return picking;
    }

    /** Whether a button is down, so that the canvas shows the result in place of the brush. */
    boolean isDragging() {
        return isDragging;
    }

    /** @throws Refusal if the tool cannot work now */
    GestureTracker.Gesture start(MapEditPart canvas, MapEditPart.Press press, Point at) {
        MapTool tool = press.button() == 3 ? MapTool.PIPETTE : workspace.tool();
        return switch (tool) {
            case PIPETTE -> pick(canvas, press.hasShift());
            case ERASER -> erase(canvas, workspace.editableGridLayers(press.hasShift()));
            case SELECT_CELLS, SELECT_ALIKE ->
                !press.hasShift()
                                && !press.hasControl()
                                && workspace.selection().contains(canvas.cellAt(at))
                        ? move(canvas, canvas.cellAt(at))
                        : select(canvas, press);
            default -> paint(canvas, tool);
        };
    }

    private GestureTracker.Gesture paint(MapEditPart canvas, MapTool tool) {
        Brush brush = workspace.brush();
        if (brush.isEmpty()) {
            throw Refusal.of(
                    "choose something to paint with first: drag across a sheet in the panel, or right-drag on the map");
        }
        brush.paints().stream()
                .filter(paint -> workspace.project().index().find(paint.ref()).isEmpty())
                .findFirst()
                .ifPresent(gone -> {
                    throw Refusal.of(gone.ref() + " no longer exists; choose another brush");
                });
        OptionalLong seed =
                workspace.has(MapWorkspace.Option.RANDOM) ? OptionalLong.of(random.nextLong()) : OptionalLong.empty();
        // The pointer's cell depends on the layer, so the layer is chosen first.
        new BrushStroke(workspace.project(), brush, new Cell(0, 0), seed)
                .target(
                        workspace.map(),
                        workspace.layer(),
                        brush.planes().get(brush.planes().size() - 1))
                .filter(layer -> brush.planes().size() == 1)
                .ifPresent(workspace::choose);
        Optional<MapLayer> current = workspace.layer();
        CellSet cells = new CellSet();
        GridLayer[] painted = new GridLayer[1];
        return track(
                canvas,
                tool.label(),
                (path, cell) -> {
                    if (tool == MapTool.FILL && path.size() > 1) {
                        return Optional.empty();
                    }
                    BrushStroke stroke =
                            new BrushStroke(workspace.project(), brush, originOf(tool, brush, path.get(0), cell), seed);
                    CellSet allowed = withinSelection(
                            switch (tool) {
                                case RECTANGLE -> CellSet.rectangle(path.get(0), cell);
                                case FILL -> region(stroke, cell);
                                case LINE -> addLine(new CellSet(), stroke, path.get(0), cell);
                                default -> addLine(cells, stroke, path.get(Math.max(0, path.size() - 2)), cell);
                            });
                    return Optional.<Runnable>of(() -> painted[0] = stroke.paint(workspace.map(), current, allowed))
                            .filter(change -> !allowed.isEmpty());
                },
                () -> {
                    if (brush.planes().size() == 1) {
                        workspace.choose(painted[0]);
                    }
                });
    }

    /** Returns the cell from which the brush's pattern repeats. */
    private static Cell originOf(MapTool tool, Brush brush, Cell first, Cell latest) {
        return tool == MapTool.BRUSH || tool == MapTool.LINE
                ? first.minus(brush.handle())
                : new Cell(Math.min(first.row(), latest.row()), Math.min(first.column(), latest.column()));
    }

    /** Adds to a set the cells that the brush covers along a line, and returns that set. */
    private static CellSet addLine(CellSet covered, BrushStroke stroke, Cell from, Cell to) {
        CellSet.line(from, to).forEach(step -> covered.addAll(stroke.footprint(step)));
        return covered;
    }

    private CellSet region(BrushStroke stroke, Cell start) {
        if (!Maps.contains(workspace.map(), start)) {
            return new CellSet();
        }
        return stroke.target(
                        workspace.map(),
                        workspace.layer(),
                        stroke.brush().planes().get(0))
                .map(layer -> LayerCells.alike(layer, start, true))
                .orElseGet(() -> CellSet.all(workspace.map()));
    }

    private GestureTracker.Gesture erase(MapEditPart canvas, List<GridLayer> layers) {
        CellSet cells = new CellSet();
        return track(
                canvas,
                MapTool.ERASER.label(),
                (path, cell) -> {
                    CellSet.line(path.get(Math.max(0, path.size() - 2)), cell).forEach(cells::add);
                    CellSet allowed = withinSelection(cells);
                    return Optional.<Runnable>of(() -> layers.forEach(layer ->
                                    LayerCells.paint(workspace.project(), layer, allowed, any -> Optional.empty())))
                            .filter(change -> !allowed.isEmpty());
                },
                () -> {});
    }

    private GestureTracker.Gesture move(MapEditPart canvas, Cell from) {
        CellSet source = workspace.selection();
        Map<GridLayer, Brush> contents = new LinkedHashMap<>();
        workspace.editableGridLayers(false).forEach(layer -> contents.put(layer, Brush.from(List.of(layer), source)));
        Cell corner = source.corner();
        Cell[] distance = {new Cell(0, 0)};
        return track(
                canvas,
                "Move Cells",
                (path, cell) -> {
                    Cell by = cell.minus(from);
                    distance[0] = by;
                    return Optional.<Runnable>of(() -> contents.forEach((layer, brush) -> {
                                LayerCells.paint(workspace.project(), layer, source, any -> Optional.empty());
                                if (!brush.isEmpty()) {
                                    new BrushStroke(workspace.project(), brush, corner.plus(by), OptionalLong.empty())
                                            .paint(workspace.map(), Optional.of(layer), source.shifted(by));
                                }
                            }))
                            .filter(change -> path.size() > 1);
                },
                () -> workspace.select(source.shifted(distance[0])));
    }

    private GestureTracker.Gesture select(MapEditPart canvas, MapEditPart.Press press) {
        CellSet before = workspace.selection();
        boolean isAlike = workspace.tool() == MapTool.SELECT_ALIKE;
        Optional<GridLayer> layer = isAlike
                ? workspace.layer().filter(GridLayer.class::isInstance).map(GridLayer.class::cast)
                : Optional.empty();
        if (isAlike && layer.isEmpty()) {
            throw Refusal.of("choose a layer of tiles or blocks first");
        }
        return track(
                canvas,
                "Select",
                (path, cell) -> {
                    CellSet chosen = layer.map(grid -> LayerCells.alike(grid, cell, !press.hasControl()))
                            .orElseGet(() -> CellSet.rectangle(path.get(0), cell));
                    CellSet next = new CellSet();
                    boolean subtracts = press.hasControl() && !isAlike;
                    next.addAll(press.hasShift() || subtracts ? before : chosen);
                    if (subtracts) {
                        next.removeAll(chosen);
                    } else {
                        next.addAll(chosen);
                    }
                    workspace.select(next);
                    return Optional.empty();
                },
                () -> {});
    }

    private GestureTracker.Gesture pick(MapEditPart canvas, boolean takesAll) {
        return new GestureTracker.Gesture() {
            private Cell first;

            @Override
            public void pointerMoved(Point at) {
                first = Objects.requireNonNullElse(first, canvas.cellAt(at));
                picking = Optional.of(
                        CellSet.rectangle(first, canvas.cellAt(at)).intersection(CellSet.all(workspace.map())));
                canvas.getFigure().repaint();
            }

            @Override
            public void end(boolean completed) {
                CellSet cells = picking.orElseGet(CellSet::new);
                picking = Optional.empty();
                canvas.getFigure().repaint();
                if (completed) {
                    takeBrush(cells, takesAll);
                }
            }
        };
    }

    /**
     * Where the current layer is empty, the brush comes from the topmost visible layer that is not, which becomes the
     * current one.
     */
    private void takeBrush(CellSet cells, boolean takesAll) {
        List<GridLayer> holding = workspace.gridLayers(true).stream()
                .filter(layer -> !Brush.from(List.of(layer), cells).isEmpty())
                .toList();
        if (holding.isEmpty()) {
            return;
        }
        if (takesAll || workspace.has(MapWorkspace.Option.ALL_LAYERS)) {
            workspace.choose(Brush.from(holding, cells));
            return;
        }
        GridLayer source = workspace
                .layer()
                .filter(holding::contains)
                .map(GridLayer.class::cast)
                .orElse(holding.get(holding.size() - 1));
        workspace.choose(source);
        workspace.choose(Brush.from(List.of(source), cells));
    }

    private CellSet withinSelection(CellSet cells) {
        return cells.intersection(
                workspace.selection().isEmpty() ? CellSet.all(workspace.map()) : workspace.selection());
    }

    /** @param changeAt is called whenever the pointer reaches another cell, with all cells so far and the latest */
    private GestureTracker.Gesture track(
            MapEditPart canvas,
            String label,
            BiFunction<List<Cell>, Cell, Optional<Runnable>> changeAt,
            Runnable afterwards) {
        List<Cell> path = new ArrayList<>();
        PreviewedGesture gesture = new PreviewedGesture(workspace.session(), canvas.viewer(), label, at -> {
                    Cell cell = canvas.cellAt(at);
                    if (!path.isEmpty() && path.get(path.size() - 1).equals(cell)) {
                        return Optional.empty();
                    }
                    path.add(cell);
                    return changeAt.apply(path, cell);
                })
                .then(afterwards);
        return new GestureTracker.Gesture() {
            @Override
            public void pointerMoved(Point at) {
                isDragging = true;
                gesture.pointerMoved(at);
            }

            @Override
            public void end(boolean completed) {
                isDragging = false;
                gesture.end(completed);
            }
        };
    }
}
