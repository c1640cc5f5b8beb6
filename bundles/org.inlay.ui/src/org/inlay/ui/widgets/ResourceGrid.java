package org.inlay.ui.widgets;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;
import org.eclipse.swt.widgets.Table;
import org.inlay.core.Entry;
import org.inlay.core.problems.Wording;
import org.inlay.ui.OpenProjects;

/**
 * Shows a {@link ResourceList} as a grid of thumbnails, and paints only those that are in sight. The list's table holds
 * the selection for both forms, so its listeners need not know which form is shown.
 */
final class ResourceGrid {
    private static final int SELECTION_ALPHA = 70;

    private final ResourceList list;
    private final Table table;
    private final Canvas canvas;
    private final ScrollBar bar;
    private final ResourcePainter painter;
    private List<Object> rows = List.of();
    private ResourceGridLayout layout = new ResourceGridLayout(rows, index -> false, 0, 0);

    /** The row that the keys move from. */
    private int caret;

    /** The row from which Shift extends the selection. */
    private int anchor;

    /** The row on which the button went down. */
    private OptionalInt pressed = OptionalInt.empty();

    /**
     * Whether the button went down on a selected resource. The others stay selected until it is clear that this is no
     * drag.
     */
    private boolean selectsOnRelease;

    ResourceGrid(Composite parent, ResourceList list) {
        this.list = list;
        table = list.viewer().getTable();
        canvas = new Canvas(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED);
        bar = canvas.getVerticalBar();
        painter = new ResourcePainter(canvas, list);
        bar.addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(SWT.Paint, this::paint);
        canvas.addListener(SWT.Resize, event -> update());
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
        canvas.addListener(SWT.MouseDown, this::mouseDown);
        canvas.addListener(SWT.MouseUp, this::mouseUp);
        canvas.addListener(SWT.DragDetect, event -> selectsOnRelease = false);
        canvas.addListener(SWT.MouseDoubleClick, event -> {
            if (event.button == 1 && entryAt(event).isPresent()) {
                list.openSelection();
            }
        });
        canvas.addListener(SWT.MouseMove, event -> {
            String tip = entryAt(event).map(this::describe).orElse(null);
            if (!Objects.equals(tip, canvas.getToolTipText())) {
                canvas.setToolTipText(tip);
            }
        });
        canvas.addListener(SWT.MenuDetect, event -> canvas.setToolTipText(null)); // it would cover the menu
        canvas.addListener(SWT.KeyDown, this::keyPressed);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit |= event.detail == SWT.TRAVERSE_ESCAPE
                        || event.detail == SWT.TRAVERSE_TAB_NEXT
                        || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event ->
                        event.result = rows.isEmpty() ? "Resources" : ResourcePainter.textOf(rows.get(caret))));
        list.onRowsChanged(this::update);
    }

    Canvas control() {
        return canvas;
    }

    /** Scrolls to the first selected row, or to the top if there is none, and lets the keys go on from there. */
    void showSelection() {
        if (!canvas.getVisible()) {
            return;
        }
        update();
        caret = IntStream.of(table.getSelectionIndices()).min().orElse(0);
        anchor = caret;
        revealCaret();
    }

    private void update() {
        if (!canvas.getVisible()) {
            return;
        }
        if (rows != list.rows()) {
            caret = indexNow(caret);
            anchor = indexNow(anchor);
            rows = list.rows();
        }
        GC gc = new GC(canvas);
        int cellHeight = ResourcePainter.LARGE_THUMBNAIL
                + 2 * ResourcePainter.CELL_MARGIN
                + gc.getFontMetrics().getHeight();
        gc.dispose();
        Rectangle client = canvas.getClientArea();
        layout = new ResourceGridLayout(rows, this::followsFolder, client.width, cellHeight);
        int page = Math.max(1, client.height);
        int top = Math.max(0, Math.min(bar.getSelection(), layout.height() - page));
        bar.setValues(top, 0, Math.max(page, layout.height()), page, cellHeight / 2, page);
        canvas.redraw();
    }

    /** Returns where a row is among the list's new rows, or the nearest index if it has gone. */
    private int indexNow(int index) {
        OptionalInt same = rows.isEmpty() ? OptionalInt.empty() : list.indexOf(ResourceRows.identity(rows.get(index)));
        return same.orElse(Math.max(0, Math.min(index, list.rows().size() - 1)));
    }

    /** Whether a resource is the first after those of an open folder. */
    private boolean followsFolder(int index) {
        return rows.get(index - 1) instanceof Entry before
                && !list.folderAbove(before).equals(list.folderAbove((Entry) rows.get(index)));
    }

    private void paint(Event event) {
        GC gc = event.gc;
        ThemePalette palette = ThemePalette.of(canvas);
        gc.setBackground(table.getBackground());
        gc.fillRectangle(event.getBounds());
        if (OpenProjects.current().isEmpty()) {
            return;
        }
        int top = bar.getSelection();
        layout.between(top + event.y, top + event.y + event.height).forEach(index -> {
            Rectangle place = layout.areaOf(index);
            Rectangle area = new Rectangle(place.x, place.y - top, place.width, place.height);
            if (rows.get(index) instanceof Entry entry
                    && list.folderAbove(entry).isPresent()) {
                gc.setBackground(palette.backdrop()); // sets a folder's resources apart from those that follow it
                gc.fillRectangle(area);
            }
            if (table.isSelected(index)) {
                gc.setBackground(palette.accent());
                gc.setAlpha(SELECTION_ALPHA);
                gc.fillRectangle(area);
                gc.setAlpha(255);
            }
            if (index == caret && canvas.isFocusControl()) {
                gc.setForeground(palette.accent());
                gc.setLineWidth(1);
                gc.drawRectangle(area.x, area.y, area.width - 1, area.height - 1);
            }
            gc.setForeground(palette.ink());
            if (rows.get(index) instanceof Entry entry) {
                painter.paintCell(gc, area, entry);
            } else {
                painter.paintRow(gc, area, rows.get(index), false);
            }
        });
    }

    /** Returns the tooltip of a resource, which says what its cell has no room for. */
    private String describe(Entry entry) {
        return LegacyActionTools.escapeMnemonics(entry.preferredRef().name()
                + entry.label()
                        .map(label -> "  " + Wording.escapeControls(label))
                        .orElse("")
                + (entry.id().isPresent() ? "  #" + entry.id().getAsInt() : "") + "\n" + entry.file());
    }

    private OptionalInt indexAt(Event event) {
        return layout.at(event.x, event.y + bar.getSelection());
    }

    private Optional<Entry> entryAt(Event event) {
        return indexAt(event).stream()
                .mapToObj(rows::get)
                .filter(Entry.class::isInstance)
                .map(Entry.class::cast)
                .findFirst();
    }

    private void mouseDown(Event event) {
        canvas.setFocus();
        OptionalInt hit = indexAt(event);
        int modifiers = event.button == 1 ? event.stateMask & (SWT.MOD1 | SWT.MOD2) : 0;
        pressed = hit;
        selectsOnRelease = false;
        if (hit.isEmpty()) {
            if (modifiers == 0) {
                table.deselectAll();
                selectionChanged();
            }
        } else if (modifiers == SWT.MOD1) {
            toggle(hit.getAsInt());
        } else if (modifiers == 0 && table.isSelected(hit.getAsInt())) {
            selectsOnRelease = event.button == 1;
        } else {
            moveTo(hit.getAsInt(), modifiers);
        }
    }

    private void mouseUp(Event event) {
        OptionalInt hit = indexAt(event);
        if (event.button == 1 && hit.isPresent() && hit.equals(pressed)) {
            if (selectsOnRelease) {
                moveTo(hit.getAsInt(), 0);
            }
            list.activate(rows.get(hit.getAsInt()));
        }
        selectsOnRelease = false;
    }

    private void keyPressed(Event event) {
        if (rows.isEmpty()) {
            return;
        }
        int modifiers = event.stateMask & (SWT.MOD1 | SWT.MOD2);
        Object row = rows.get(caret);
        boolean isEnter = event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR;
        if (isEnter && row instanceof Entry) {
            list.openSelection();
        } else if (isEnter || ResourceRows.isToggledBy(row, event.keyCode)) {
            list.activate(row);
        } else if (event.keyCode == SWT.SPACE) {
            toggle(caret);
        } else if (event.keyCode == 'a' && modifiers == SWT.MOD1) {
            table.selectAll();
            selectionChanged();
        } else {
            targetOf(event.keyCode).ifPresent(index -> {
                event.doit = false; // GTK would also scroll
                moveTo(Math.max(0, Math.min(rows.size() - 1, index)), modifiers);
                revealCaret();
            });
        }
    }

    private OptionalInt targetOf(int key) {
        Rectangle from = layout.areaOf(caret);
        return switch (key) {
            case SWT.ARROW_LEFT -> OptionalInt.of(caret - 1);
            case SWT.ARROW_RIGHT -> OptionalInt.of(caret + 1);
            case SWT.ARROW_UP -> OptionalInt.of(layout.nearest(from.x, from.y - 1));
            case SWT.ARROW_DOWN -> OptionalInt.of(layout.nearest(from.x, from.y + from.height));
            case SWT.PAGE_UP -> OptionalInt.of(layout.nearest(from.x, from.y - bar.getThumb()));
            case SWT.PAGE_DOWN -> OptionalInt.of(layout.nearest(from.x, from.y + bar.getThumb()));
            case SWT.HOME -> OptionalInt.of(0);
            case SWT.END -> OptionalInt.of(rows.size() - 1);
            default -> OptionalInt.empty();
        };
    }

    /** Moves the caret and selects its row. Shift selects all from the anchor, and Ctrl keeps what is selected. */
    private void moveTo(int index, int modifiers) {
        caret = index;
        anchor = modifiers == 0 ? index : anchor;
        if ((modifiers & SWT.MOD1) == 0) {
            table.deselectAll();
        }
        if (modifiers != SWT.MOD1) {
            table.select(Math.min(anchor, caret), Math.max(anchor, caret));
        }
        selectionChanged();
    }

    private void toggle(int index) {
        caret = index;
        anchor = index;
        if (table.isSelected(index)) {
            table.deselect(index);
        } else {
            table.select(index);
        }
        selectionChanged();
    }

    private void selectionChanged() {
        canvas.redraw();
        table.notifyListeners(SWT.Selection, new Event());
    }

    private void revealCaret() {
        if (!rows.isEmpty()) {
            Rectangle area = layout.areaOf(caret);
            bar.setSelection(Math.min(area.y, Math.max(bar.getSelection(), area.y + area.height - bar.getThumb())));
        }
        canvas.redraw();
    }
}
