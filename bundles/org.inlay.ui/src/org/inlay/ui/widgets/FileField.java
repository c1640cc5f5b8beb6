package org.inlay.ui.widgets;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;

/** A text field for a path, with a button that browses for the file. It takes one cell of a grid. */
public final class FileField {
    private final Composite row;
    private final Text text;

    /**
     * Creates an empty field, which runs {@code changed} whenever its text changes.
     *
     * @param extensions the extensions that the file dialog shows, without dots
     */
    public FileField(Composite parent, List<String> extensions, Runnable changed) {
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        text = WidgetFactory.text(SWT.BORDER)
                .layoutData(GridDataFactory.fillDefaults()
                        .align(SWT.FILL, SWT.CENTER)
                        .grab(true, false)
                        .hint(200, SWT.DEFAULT)
                        .create())
                .onModify(event -> changed.run())
                .create(row);
        WidgetFactory.button(SWT.PUSH)
                .text("&Browse…")
                .onSelect(event -> browse(extensions))
                .create(row);
    }

    /** Adds a button that browses for a folder. */
    public FileField orFolder() {
        ((GridLayout) row.getLayout()).numColumns++;
        WidgetFactory.button(SWT.PUSH)
                .text("F&older…")
                .onSelect(event -> Optional.ofNullable(new DirectoryDialog(text.getShell()).open())
                        .map(Path::of)
                        .ifPresent(this::set))
                .create(row);
        return this;
    }

    /** Returns the path, or empty if the field is blank or holds no valid path. */
    public Optional<Path> path() {
        try {
            return Optional.of(text.getText().strip())
                    .filter(typed -> !typed.isEmpty())
                    .map(Path::of);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Shows a path in the field. */
    public void set(Path file) {
        text.setText(file.toString());
        text.setSelection(text.getCharCount());
    }

    private void browse(List<String> extensions) {
        FileDialog dialog = new FileDialog(text.getShell(), SWT.OPEN);
        dialog.setFilterExtensions(new String[] {
            extensions.stream()
                    .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                    .map("*."::concat)
                    .collect(Collectors.joining(";")),
            "*"
        });
        path().map(Path::getParent).ifPresent(folder -> dialog.setFilterPath(folder.toString()));
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::set);
    }
}
