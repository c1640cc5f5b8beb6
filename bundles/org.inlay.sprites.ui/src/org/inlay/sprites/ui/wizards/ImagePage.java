package org.inlay.sprites.ui.wizards;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.FileField;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.wizards.CreationPage;

/** A page that makes resources from a PNG: the file, a name and the credits on the left, and a preview on the right. */
abstract class ImagePage extends CreationPage {
    private Optional<Path> start = Optional.empty();
    private FileField file;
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
    abstract void guessChoices(Pixels pixels);

    abstract Optional<String> whyUnusable(Pixels pixels);

    /** Updates the preview, and returns the page's description. */
    abstract String updatePreview(Optional<Pixels> pixels);

    final void startFrom(Path path) {
        start = Optional.of(path);
    }

    /** The chosen file, which may not exist. */
    final Optional<Path> path() {
        return file.path();
    }

    final void choose(Path path) {
        file.set(path);
    }

    /** Enables the fields for the credits, which only a new sheet needs. */
    final void askForCredits(boolean asked) {
        author.setEnabled(asked);
        license.setEnabled(asked);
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

        file = new FileField(createRow(form, "&Image", 1), List.of("png", "aseprite", "ase"), this::load);
        createName(form);
        createChoices(form);
        author = WidgetFactory.text(SWT.BORDER).layoutData(fillData()).create(createRow(form, "&Author", 1));
        license = WidgetFactory.text(SWT.BORDER).layoutData(fillData()).create(createRow(form, "&Licence", 1));
        setControl(page);
        start.ifPresentOrElse(file::set, this::load);
    }

    @Override
    protected final Optional<String> whyNotFinish() {
        return failure.or(() -> image.isEmpty() ? Optional.of("choose an image") : whyUnusable(image.get()));
    }

    final void refresh() {
        setDescription(updatePreview(image));
        validate();
        if (file.path().isEmpty()) {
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

    static Composite createRow(Composite form, String label, int columns) {
        WidgetFactory.label(SWT.NONE).text(label).create(form);
        return WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults().numColumns(columns).create())
                .layoutData(fillData())
                .create(form);
    }

    static GridData fillData() {
        return FormControls.fieldLayout().create();
    }

    private void load() {
        image = Optional.empty();
        failure = Optional.empty();
        try {
            if (file.path().isPresent()) {
                Path path = file.path().get();
                bytes = SheetEdits.readImage(path);
                Pixels pixels = SheetEdits.decodePng(path.getFileName().toString(), bytes);
                guessChoices(pixels);
                suggestName(SheetEdits.nameFor(path));
                image = Optional.of(pixels);
            }
        } catch (Refusal e) {
            failure = Optional.of(e.getMessage());
        }
        refresh();
    }
}
