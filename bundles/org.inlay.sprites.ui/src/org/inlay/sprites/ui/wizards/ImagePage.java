package org.inlay.sprites.ui.wizards;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SheetEdits;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.CreationPage;

/** A page that makes resources from a PNG: the file, a name and the credits on the left, and a preview on the right. */
abstract class ImagePage extends CreationPage {
    private String startPath = "";
    private Text file;
    private Text author;
    private Text license;
    private byte[] bytes;
    private Optional<Pixels> image = Optional.empty();
    private Optional<String> failure = Optional.empty();

    ImagePage(OpenProject open, String type, String title) {
        super(open, open.project().types().get(type), title);
    }

    abstract Control createPreview(Composite parent);

    /** Adds the page's own rows to the form. */
    abstract void createChoices(Composite form);

    /** Sets the page's own choices for a newly chosen image. */
    abstract void guess(Pixels pixels);

    abstract Optional<String> objectionTo(Pixels pixels);

    /** Brings the preview up to date, and gives the page's description. */
    abstract String show(Optional<Pixels> pixels);

    final void startFrom(Path path) {
        startPath = path.toString();
    }

    @Override
    public final void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 10)
                .spacing(16, 0)
                .applyTo(page);
        Composite form = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 8).applyTo(form);
        GridDataFactory.fillDefaults().hint(380, SWT.DEFAULT).applyTo(form);
        GridDataFactory.fillDefaults().grab(true, true).hint(420, 380).applyTo(createPreview(page));

        Composite source = row(form, "&Image", 2);
        file = WidgetFactory.text(SWT.BORDER)
                .text(startPath)
                .layoutData(filling())
                .create(source);
        WidgetFactory.button(SWT.PUSH)
                .text("&Browse…")
                .onSelect(event -> browse())
                .create(source);
        createName(form);
        createChoices(form);
        author = WidgetFactory.text(SWT.BORDER).layoutData(filling()).create(row(form, "&Author", 1));
        license = WidgetFactory.text(SWT.BORDER).layoutData(filling()).create(row(form, "&Licence", 1));
        setControl(page);
        load();
        file.addModifyListener(event -> load());
    }

    @Override
    protected final Optional<String> objection() {
        return failure.or(() -> image.isEmpty() ? Optional.of("choose an image") : objectionTo(image.get()));
    }

    final void refresh() {
        setDescription(show(image));
        validate();
        if (file.getText().isBlank()) {
            setErrorMessage(null);
        }
    }

    final Pixels image() {
        return image.orElseThrow();
    }

    final byte[] bytes() {
        return bytes;
    }

    final String author() {
        return author.getText();
    }

    final String license() {
        return license.getText();
    }

    static Composite row(Composite form, String label, int columns) {
        WidgetFactory.label(SWT.NONE).text(label).create(form);
        return WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults().numColumns(columns).create())
                .layoutData(filling())
                .create(form);
    }

    static GridData filling() {
        return GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .create();
    }

    private void browse() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
        dialog.setText("Choose an Image");
        dialog.setFilterExtensions(new String[] {"*.png;*.PNG"});
        dialog.setFilterNames(new String[] {"PNG images"});
        Optional.ofNullable(dialog.open()).ifPresent(file::setText);
    }

    private void load() {
        image = Optional.empty();
        failure = Optional.empty();
        try {
            if (!file.getText().isBlank()) {
                Path path = Path.of(file.getText().strip());
                bytes = SheetEdits.readImage(path);
                Pixels pixels = SheetEdits.decodePng(path.getFileName().toString(), bytes);
                guess(pixels);
                suggestName(SheetEdits.nameFor(path));
                image = Optional.of(pixels);
            }
        } catch (Refusal | InvalidPathException e) {
            failure = Optional.of(e.getMessage());
        }
        refresh();
    }
}
