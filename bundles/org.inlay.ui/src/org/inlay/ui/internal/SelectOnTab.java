package org.inlay.ui.internal;

import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;

/**
 * Selects the text of a one-line field that is reached with Tab or by its mnemonic, so that typing replaces it.
 *
 * <p>GTK would do so, but SWT turns that off for the whole process whenever a text takes the focus. A click still
 * places the caret, and a window that becomes active again keeps its selection, since neither is a traversal.
 */
public final class SelectOnTab implements Listener {
    private static final Set<Integer> TRAVERSALS =
            Set.of(SWT.TRAVERSE_TAB_NEXT, SWT.TRAVERSE_TAB_PREVIOUS, SWT.TRAVERSE_MNEMONIC);

    private boolean isTraversing;

    private SelectOnTab() {}

    /** Installs the listener for all fields of the display. Further calls do nothing. */
    public static void install(Display display) {
        if (display.getData(SelectOnTab.class.getName()) == null) {
            Listener listener = new SelectOnTab();
            display.setData(SelectOnTab.class.getName(), listener);
            IntStream.of(SWT.Traverse, SWT.FocusIn).forEach(type -> display.addFilter(type, listener));
        }
    }

    @Override
    public void handleEvent(Event event) {
        if (event.type == SWT.Traverse) {
            isTraversing = TRAVERSALS.contains(event.detail);
            event.display.asyncExec(() -> isTraversing = false);
        } else if (isTraversing) {
            select(event.widget);
        }
    }

    private static void select(Widget widget) {
        if (widget instanceof Text text && (text.getStyle() & SWT.MULTI) == 0) {
            text.selectAll();
        } else if (widget instanceof Combo combo && (combo.getStyle() & SWT.READ_ONLY) == 0) {
            combo.setSelection(new Point(0, combo.getText().length()));
        } else if (widget instanceof Spinner spinner && Util.isGtk()) {
            selectInGtk(spinner);
        }
    }

    /** SWT has no call that selects a spinner's text. Window systems other than GTK select it by themselves. */
    private static void selectInGtk(Spinner spinner) {
        try {
            Class.forName("org.eclipse.swt.internal.gtk.GTK", true, Spinner.class.getClassLoader())
                    .getMethod("gtk_editable_select_region", long.class, int.class, int.class)
                    .invoke(null, Spinner.class.getField("handle").getLong(spinner), 0, -1);
        } catch (ReflectiveOperationException e) {
            ILog.of(SelectOnTab.class).warn("The text of a number field cannot be selected", e);
        }
    }
}
