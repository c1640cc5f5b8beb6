package org.inlay.sprites.ui.map;

import org.eclipse.swt.SWT;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.canvas.Trace;
import org.inlay.ui.widgets.Verbs;

/**
 * Keyboard control of a map. Arrow keys move over the cells, Enter clicks, and Shift+Enter drags from the last click.
 */
final class CellCursor {
    private final PixelViewer viewer;
    private final MapPart.Owner owner;
    private Cell at = new Cell(0, 0);
    private Cell clicked = at;

    private CellCursor(PixelViewer viewer, MapPart.Owner owner) {
        this.viewer = viewer;
        this.owner = owner;
    }

    static void install(PixelViewer viewer, Verbs verbs, MapPart.Owner owner) {
        CellCursor cursor = new CellCursor(viewer, owner);
        viewer.bind(SWT.ARROW_LEFT, verbs.add("West", () -> cursor.move(0, -1)));
        viewer.bind(SWT.ARROW_RIGHT, verbs.add("East", () -> cursor.move(0, 1)));
        viewer.bind(SWT.ARROW_UP, verbs.add("North", () -> cursor.move(-1, 0)));
        viewer.bind(SWT.ARROW_DOWN, verbs.add("South", () -> cursor.move(1, 0)));
        viewer.bind(SWT.CR, verbs.add("Use the Tool", () -> cursor.dragFrom(cursor.at)));
        viewer.bind(SWT.SHIFT | SWT.CR, verbs.add("Drag the Tool", () -> cursor.dragFrom(cursor.clicked)));
    }

    private void move(int rows, int columns) {
        if (viewer.getContents() instanceof MapPart canvas) {
            Size size = canvas.model().getSize();
            at = new Cell(
                    Math.max(0, Math.min(size.height() - 1, at.row() + rows)),
                    Math.max(0, Math.min(size.width() - 1, at.column() + columns)));
            canvas.pointAt(at);
            viewer.bringIntoSight(canvas.areaOf(at));
        }
    }

    private void dragFrom(Cell start) {
        move(0, 0);
        if (viewer.getContents() instanceof MapPart canvas) {
            Trace.Gesture gesture = owner.gesture(canvas);
            gesture.reach(canvas.areaOf(start).getCenter());
            gesture.reach(canvas.areaOf(at).getCenter());
            gesture.end(true);
            clicked = at;
        }
    }
}
