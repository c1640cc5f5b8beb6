package org.inlay.ui.widgets;

import org.eclipse.jface.viewers.OwnerDrawLabelProvider;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.inlay.ui.OpenProjects;

/** Has the rows of a {@link ResourceList}'s table drawn by a {@link ResourcePainter}. */
final class ResourceRowRenderer extends OwnerDrawLabelProvider {
    private static final int HEIGHT = ResourcePainter.THUMBNAIL + 4;

    private final Table table;
    private final ResourcePainter painter;

    ResourceRowRenderer(Table table, ResourceList list) {
        this.table = table;
        this.painter = new ResourcePainter(table, list);
    }

    /** The text is not drawn. It is there for screen readers and for typing ahead. */
    @Override
    public void update(ViewerCell cell) {
        cell.setText(ResourcePainter.textOf(cell.getElement()));
    }

    @Override
    protected void measure(Event event, Object row) {
        event.height = HEIGHT;
    }

    @Override
    protected void erase(Event event, Object row) {
        event.detail &= ~SWT.FOREGROUND;
    }

    @Override
    protected void paint(Event event, Object row) {
        if (row == null || OpenProjects.current().isEmpty()) {
            return;
        }
        boolean selected = (event.detail & SWT.SELECTED) != 0;
        if (!selected) {
            // The colour that the table offers may still be the light theme's, for a while after the start.
            event.gc.setForeground(ThemePalette.of(table).ink());
        }
        // Asking the table for its width would make GTK lay it out each time.
        int width = table.getColumn(0).getWidth();
        painter.paintRow(event.gc, new Rectangle(0, event.y, width, Math.max(HEIGHT, event.height)), row, selected);
    }
}
