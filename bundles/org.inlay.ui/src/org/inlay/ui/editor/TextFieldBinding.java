package org.inlay.ui.editor;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.problems.Wording;

/** Binds a text control to a model value. Typed text counts as unsaved work until it is committed or dropped. */
public final class TextFieldBinding {
    private final Text text;
    private final Supplier<String> getter;
    private final Consumer<String> setter;
    private final Consumer<String> explainer;
    private String shown = "";

    /**
     * Commits the text on Enter and when the focus leaves it, and drops it on Escape.
     *
     * @param setter throws an {@link IllegalArgumentException} for invalid text
     * @param explainer is told why text was dropped
     * @param typed runs whenever the text changes
     */
    public TextFieldBinding(
            Text text, Supplier<String> getter, Consumer<String> setter, Consumer<String> explainer, Runnable typed) {
        this.text = text;
        this.getter = getter;
        this.setter = setter;
        this.explainer = explainer;
        text.addModifyListener(event -> typed.run());
        text.addListener(SWT.DefaultSelection, event -> commit());
        text.addListener(SWT.FocusOut, event -> commit());
        text.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                text.setText(shown);
            }
            event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
        });
    }

    Text control() {
        return text;
    }

    /** Whether the user has typed something that is not in the model yet. */
    public boolean isPending() {
        return !text.isDisposed() && !typed().equals(shown);
    }

    /** Shows the model's value, unless that would replace typed text. */
    public void refresh() {
        String value = getter.get();
        if (!isPending() && !value.equals(shown)) {
            shown = value;
            text.setText(value);
        }
    }

    /** Applies the typed text to the model. Invalid text is dropped, and the reason is shown. */
    public void commit() {
        if (isPending()) {
            String value = typed();
            Point caret = text.getSelection();
            text.setText(shown);
            try {
                setter.accept(value);
            } catch (IllegalArgumentException e) {
                explainer.accept(Wording.quote(value) + " was not taken: " + e.getMessage() + ".");
            }
            if (!text.isDisposed()) {
                text.setSelection(caret);
            }
        }
    }

    private String typed() {
        return text.getText().replace(Text.DELIMITER, "\n");
    }
}
