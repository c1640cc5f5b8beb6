package org.inlay.ui.internal;

import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/**
 * Makes the mouse wheel scroll a panel also while the pointer passes over a drop-down list in it. GTK would choose
 * another entry instead, and so edit a document that the user only meant to look through.
 */
public final class WheelOverLists {
    /** The pixels for each line that the wheel asks for. */
    private static final int LINE = 20;

    private WheelOverLists() {}

    /** Applies to the lists in all scrolling panels within an editor, for as long as that lasts. */
    public static void scrollPanelsOf(Composite editor) {
        Display display = editor.getDisplay();
        Listener filter = event -> {
            if (event.widget instanceof Combo list
                    && !list.getListVisible()
                    && ancestorsOf(list).anyMatch(editor::equals)) {
                ancestorsOf(list)
                        .filter(ScrolledComposite.class::isInstance)
                        .findFirst()
                        .ifPresent(panel -> scroll((ScrolledComposite) panel, event));
            }
        };
        display.addFilter(SWT.MouseVerticalWheel, filter);
        editor.addDisposeListener(event -> display.removeFilter(SWT.MouseVerticalWheel, filter));
    }

    private static Stream<Composite> ancestorsOf(Control control) {
        return Stream.iterate(control.getParent(), Objects::nonNull, Composite::getParent);
    }

    private static void scroll(ScrolledComposite panel, Event wheel) {

        wheel.doit = false;
        panel.setOrigin(panel.getOrigin().x, panel.getOrigin().y - wheel.count * LINE);
    }
}
