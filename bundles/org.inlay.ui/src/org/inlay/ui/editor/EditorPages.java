package org.inlay.ui.editor;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/**
 * The two pages of an editor: its content with a hint line below, and the page that takes their place while its file
 * cannot be read. An {@link EditorFrame} has these; an editor of a file that is no document makes its own.
 */
public final class EditorPages {

    private final Composite pages;
    private final StackLayout layout = new StackLayout();
    private final Composite contentPage;

    private final CLabel hintLine;
    private final Composite errorPage;

    private final Label errorText;
    private String hint = "";
    private Location firstError;

    /**
     * Creates both pages, and shows neither yet.
     *
     * @param content fills the page above the hint line, which has a grid layout of one column
     */
    public EditorPages(Composite parent, OpenProject open, Consumer<Composite> content) {

        pages = new Composite(parent, SWT.NONE);
        pages.setLayout(layout);
        contentPage = new Composite(pages, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(contentPage);
        content.accept(contentPage);
        hintLine = new CLabel(contentPage, SWT.NONE);
        hintLine.setMargins(8, 4, 8, 4);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(hintLine);

        errorPage = new Composite(pages, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(32, 32).spacing(0, 16).applyTo(errorPage);

        errorText = new Label(errorPage, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(errorText);
        WidgetFactory.button(SWT.PUSH)
                .text("Open as Text")
                .onSelect(event -> Editors.openAsText(open, firstError))
                .create(errorPage);
    }

    /** Whether the editor has been closed. */
    public boolean isDisposed() {
        return pages.isDisposed();
    }

    /** Sets what the hint line says while there is nothing to explain. */
    public void hint(String text) {
        hint = text;
        explain("");
    }

    /** Shows why something was not done, until the next hint. An empty reason restores the hint at once. */
    public void explain(String reason) {
        if (!isDisposed()) {
            hintLine.setImage(reason.isEmpty() ? null : Icons.image(Icons.of("warning")));
            hintLine.setText(LegacyActionTools.escapeMnemonics(reason.isEmpty() ? hint : reason));
        }
    }

    void showSuccess(String message) {
        explain(message);
        hintLine.setImage(Icons.image(Icons.of("done")));
    }

    /** Brings the content to the front. */
    public void showContent() {

        layout.topControl = contentPage;
        pages.layout();
    }

    /** Brings the page to the front that says why a file, which the user knows by this name, cannot be read. */
    public void showErrors(String name, String path, List<Problem> errors) {
        firstError = errors.isEmpty() ? Location.startOf(path) : errors.get(0).location();
        errorText.setText(LegacyActionTools.escapeMnemonics(RefusalDialogs.describe(
                name + " cannot be read. The file is left as it is, and shows here again as soon as it is corrected.",
                errors)));

        layout.topControl = errorPage;
        pages.layout(true, true);
    }

    /** Moves the focus to the page of errors. */
    public void focusErrors() {
        errorPage.setFocus();
    }
}
