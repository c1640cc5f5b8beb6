package org.inlay.sprites.ui.map;

import org.eclipse.swt.SWT;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.widgets.EditorActions;

/**
 * Keyboard control of a map. Arrow keys move over the cells, Enter clicks, and Shift+Enter drags from the last click.
 */
final class KeyboardCellCursor {
    private final PixelViewer viewer;
    private final MapEditPart.Owner owner;
    private Cell at = new Cell(0, 0);
    private Cell clicked = at;

    private KeyboardCellCursor(PixelViewer viewer, MapEditPart.Owner owner) {
        this.viewer = viewer;
        this.owner = owner;
    }

    static void install(PixelViewer viewer, EditorActions actions, MapEditPart.Owner owner) {
        KeyboardCellCursor cursor = new KeyboardCellCursor(viewer, owner);
        viewer.bind(SWT.ARROW_LEFT, actions.add("West", () -> cursor.move(0, -1)));
        viewer.bind(SWT.ARROW_RIGHT, actions.add("East", () -> cursor.move(0, 1)));
        viewer.bind(SWT.ARROW_UP, actions.add("North", () -> cursor.move(-1, 0)));
        viewer.bind(SWT.ARROW_DOWN, actions.add("South", () -> cursor.move(1, 0)));
        viewer.bind(SWT.CR, actions.add("Use the Tool", () -> cursor.dragFrom(cursor.at)));
        viewer.bind(SWT.SHIFT | SWT.CR, actions.add("Drag the Tool", () -> cursor.dragFrom(cursor.clicked)));
    }

    private void move(int rows, int columns) {
        if (viewer.getContents() instanceof MapEditPart canvas) {
            Size size = canvas.model().getSize();
            at = new Cell(
                    Math.max(0, Math.min(size.height() - 1, at.row() + rows)),
                    Math.max(0, Math.min(size.width() - 1, at.column() + columns)));
            canvas.showCursorAt(at);
            viewer.scrollIntoView(canvas.areaOf(at));
        }
    }

    private void dragFrom(Cell start) {
        move(0, 0);
        if (viewer.getContents() instanceof MapEditPart canvas) {
            GestureTracker.Gesture gesture = owner.gesture(canvas);
            gesture.pointerMoved(canvas.areaOf(start).getCenter());
            gesture.pointerMoved(canvas.areaOf(at).getCenter());
            gesture.end(true);
            clicked = at;
        }
    }
}
