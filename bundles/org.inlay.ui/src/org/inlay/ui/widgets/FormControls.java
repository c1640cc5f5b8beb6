package org.inlay.ui.widgets;

import java.util.Arrays;
import java.util.function.Function;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.TableColumn;

/** Creates and updates the plain controls that forms and panels share. */
public final class FormControls {
    private FormControls() {}

    /** The layout of a field that takes the spare width of its row, and never widens its form. */
    public static GridDataFactory fieldLayout() {
        return GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT);
    }

    /** Creates a pane that its content fills, and that scrolls up and down to the control with the focus. */
    public static ScrolledComposite scroller(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        return scroller;
    }

    /** Shows a control of a grid, or hides it so that it takes no room. The caller lays the grid out. */
    public static void setShown(Control control, boolean isShown) {
        ((GridData) control.getLayoutData()).exclude = !isShown;
        control.setVisible(isShown);
    }

    /** Sets the items of a drop-down list. A list that has them already is left alone, and so keeps its selection. */
    public static void setItems(Combo combo, String[] items) {
        if (!Arrays.equals(items, combo.getItems())) {
            combo.setItems(items);
        }
    }

    /** Adds a column of text to a table whose rows are all of one class. */
    @SuppressWarnings("unchecked")
    public static <T> TableColumn addColumn(TableViewer table, String title, int width, Function<T, String> text) {
        TableViewerColumn column = new TableViewerColumn(table, SWT.NONE);
        column.getColumn().setText(title);
        column.getColumn().setWidth(width);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply((T) row)));
        return column.getColumn();
    }

    /** Keeps a link control from taking any of a user's text for a tag or a mnemonic. */
    public static String escapeLink(String text) {
        return LegacyActionTools.escapeMnemonics(text.replace('<', '‹'));
    }
}
