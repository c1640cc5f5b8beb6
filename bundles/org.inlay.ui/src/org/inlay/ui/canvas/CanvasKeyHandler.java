package org.inlay.ui.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.KeyHandler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/**
 * Handles the arrow keys on a canvas; all other keys are commands. By default an arrow key selects the nearest leaf
 * part in its direction; with Shift it extends the selection.
 */
final class CanvasKeyHandler extends KeyHandler {

    private final PixelViewer viewer;
    private BiConsumer<Point, Boolean> onArrow = this::selectNearest;

    CanvasKeyHandler(PixelViewer viewer) {
        this.viewer = viewer;
    }

    void onArrow(BiConsumer<Point, Boolean> listener) {
        onArrow = listener;
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        Point way =
                switch (event.keyCode) {
                    case SWT.ARROW_LEFT -> new Point(-1, 0);
                    case SWT.ARROW_RIGHT -> new Point(1, 0);
                    case SWT.ARROW_UP -> new Point(0, -1);
                    case SWT.ARROW_DOWN -> new Point(0, 1);
                    default -> null;
                };
        if (way == null || viewer.getContents() == null) {
            return false;
        }
        event.doit = false;
        onArrow.accept(way, (event.stateMask & SWT.MODIFIER_MASK) == SWT.SHIFT);
        return true;
    }

    private void selectNearest(Point way, boolean extend) {
        nearestPart((BaseEditPart<?>) viewer.getContents(), way).ifPresent(part -> {
            if (extend) {
                viewer.appendSelection(part);
            } else {
                viewer.select(part);
            }
            viewer.reveal(part);
        });
    }

    private Optional<BaseEditPart<?>> nearestPart(BaseEditPart<?> contents, Point way) {
        List<BaseEditPart<?>> parts = contents.childParts().stream()
                .flatMap(CanvasKeyHandler::leafParts)
                .toList();
        List<Object> selected = viewer.selected(Object.class).stream()
                .filter(model -> viewer.partOf(model).isPresent())
                .toList();
        if (selected.isEmpty()) {
            return parts.stream().findFirst();
        }
        Point from =
                viewer.partOf(selected.get(selected.size() - 1)).orElseThrow().navigationPoint();
        ToIntFunction<BaseEditPart<?>> ahead =
                part -> (part.navigationPoint().x - from.x) * way.x + (part.navigationPoint().y - from.y) * way.y;
        ToIntFunction<BaseEditPart<?>> aside = part ->
                Math.abs((part.navigationPoint().x - from.x) * way.y + (part.navigationPoint().y - from.y) * way.x);
        // Left and right stay in the row. Up and down go to the adjacent row, however short it is.
        return parts.stream()
                .filter(part -> ahead.applyAsInt(part) > 0 && (way.x == 0 || aside.applyAsInt(part) == 0))
                .min(Comparator.comparingInt(ahead).thenComparingInt(aside));
    }

    private static Stream<BaseEditPart<?>> leafParts(BaseEditPart<?> part) {
        return part.childParts().isEmpty()
                ? Stream.of(part)
                : part.childParts().stream().flatMap(CanvasKeyHandler::leafParts);
    }
}
