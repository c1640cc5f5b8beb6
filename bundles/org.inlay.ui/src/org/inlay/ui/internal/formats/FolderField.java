package org.inlay.ui.internal.formats;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;
import org.inlay.ui.widgets.FormControls;

/** A text field for a folder, with a button that browses for it. */
public final class FolderField extends Composite {
    private final Text text;

    /**
     * Creates the field.
     *
     * @param base the folder against which a relative path is resolved
     * @param spelling gives the text for a folder that the user has browsed to
     */
    public FolderField(Composite parent, Path base, String value, Function<Path, String> spelling, Runnable changed) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(this);
        text = new Text(this, SWT.BORDER);
        FormControls.fieldLayout().applyTo(text);
        text.setText(value);
        text.addModifyListener(event -> changed.run());
        WidgetFactory.button(SWT.PUSH)
                .text("&Browse…")
                .onSelect(event -> {
                    DirectoryDialog dialog = new DirectoryDialog(getShell());
                    File current = new File(base.toFile(), text());
                    dialog.setFilterPath(current.isDirectory() ? current.getPath() : String.valueOf(base.getParent()));
                    Optional.ofNullable(dialog.open())
                            .map(Path::of)
                            .map(spelling)
                            .ifPresent(text::setText);
                })
                .create(this);
    }

    /** The folder as it is typed. */
    public String text() {
        return text.getText().strip();
    }
}
