package org.inlay.ui.editor;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;

/** Shows a {@link Notice}, and takes no room while there is none. */
final class NoticeBar {
    private final Composite bar;

    private final Runnable focusEditor;
    private Optional<Notice> shown = Optional.empty();

    /** @param focusEditor gives the focus to the editor's content */
    NoticeBar(Composite parent, Runnable focusEditor) {
        this.focusEditor = focusEditor;
        bar = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        FormControls.setShown(bar, false);
    }

    void show(Optional<Notice> notice) {
        boolean isSame = notice.map(Notice::text).equals(shown.map(Notice::text));
        shown = notice;
        if (!isSame) {
            Stream.of(bar.getChildren()).forEach(Control::dispose);
            notice.ifPresent(this::fill);
            FormControls.setShown(bar, notice.isPresent());
            bar.getParent().layout(true, true);
        }
    }

    private void fill(Notice notice) {
        GridLayoutFactory.fillDefaults()
                .numColumns(2 + notice.choices().size())
                .margins(8, 6)
                .applyTo(bar);
        WidgetFactory.label(SWT.NONE).image(Icons.image(Icons.of("warning"))).create(bar);
        WidgetFactory.label(SWT.WRAP)
                .text(LegacyActionTools.escapeMnemonics(notice.text()))
                .layoutData(FormControls.fieldLayout().create())
                .create(bar);
        for (Notice.Choice choice : notice.choices()) {
            // Runs asynchronously, since the action disposes of the button.
            WidgetFactory.button(SWT.PUSH)
                    .text(choice.label())
                    .onSelect(event -> event.display.asyncExec(() -> choose(choice)))
                    .create(bar);
        }
    }

    /** Moves the focus off the button first. From a button that is disposed of, it would pass to another view. */
    private void choose(Notice.Choice choice) {
        if (!bar.isDisposed()) {
            focusEditor.run();
        }
        RefusalDialogs.attempt(choice.label(), choice.action());
    }
}
