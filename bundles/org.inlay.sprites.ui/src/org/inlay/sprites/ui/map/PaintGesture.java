package org.inlay.sprites.ui.map;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.draw2d.geometry.Point;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.Stroke;
import org.inlay.sprites.values.Cell;
import org.inlay.ui.canvas.GestureTracker;

/**
 * A gesture that paints a map. The stroke is only previewed while the button is down, and is applied as one edit on
 * release.
 */
public final class PaintGesture implements GestureTracker.Gesture {
    /** Which cells a gesture covers. */
    public enum Shape {
        /** The cells that the pointer passes. */
        LINE,
        RECTANGLE,
        /** The cells that are connected to the first cell and hold the same resource. */
        REGION
    }

    private final MapEditPart canvas;
    private final Shape shape;
    private final Stroke stroke;
    private final Supplier<Optional<MapPaint>> paint;
    private final Consumer<Stroke> onComplete;
    private Cell first;
    private Cell last;

    /**
     * @param paint called once for each cell
     * @param onComplete receives the finished stroke
     */
    public PaintGesture(
            MapEditPart canvas,
            Shape shape,
            int level,
            int layer,
            Supplier<Optional<MapPaint>> paint,
            Consumer<Stroke> onComplete) {
        this.canvas = canvas;
        this.shape = shape;
        this.stroke = new Stroke(level, layer, new LinkedHashMap<>());
        this.paint = paint;
        this.onComplete = onComplete;
    }

    @Override
    public void pointerMoved(Point at) {
        Cell cell = canvas.cellAt(at);
        if (cell.equals(last) || shape == Shape.REGION && first != null) {
            return;
        }
        first = Objects.requireNonNullElse(first, cell);
        List<Cell> cells =
                switch (shape) {
                    case LINE -> line(Objects.requireNonNullElse(last, cell), cell);
                    case RECTANGLE -> rectangle(first, cell);
                    case REGION -> Maps.region(canvas.model(), stroke.level(), stroke.layer(), cell);
                };
        if (shape == Shape.RECTANGLE) {
            stroke.cells().keySet().retainAll(Set.copyOf(cells));
        }
        cells.stream()
                .filter(each -> Maps.contains(canvas.model(), each))
                .forEach(each -> stroke.cells().computeIfAbsent(each, key -> paint.get()));
        last = cell;
        if (shape != Shape.REGION) {
            canvas.show(stroke);
        }
    }

    @Override
    public void end(boolean completed) {
        canvas.show(Stroke.NONE);
        if (completed && !stroke.cells().isEmpty()) {
            onComplete.accept(stroke);
        }
    }

    /** Returns the cells on a line between two cells, since a fast pointer skips some. */
    private static List<Cell> line(Cell from, Cell to) {
        int steps = Math.max(1, Math.max(Math.abs(to.row() - from.row()), Math.abs(to.column() - from.column())));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> new Cell(
                        from.row() + Math.round((to.row() - from.row()) * step / (float) steps),
                        from.column() + Math.round((to.column() - from.column()) * step / (float) steps)))
                .toList();
    }

    private static List<Cell> rectangle(Cell one, Cell other) {
        return IntStream.rangeClosed(Math.min(one.row(), other.row()), Math.max(one.row(), other.row()))
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(
                                Math.min(one.column(), other.column()), Math.max(one.column(), other.column()))
                        .mapToObj(column -> new Cell(row, column)))
                .toList();
    }
}
