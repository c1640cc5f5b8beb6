package org.inlay.product;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/** Asks for a new project's folder, and creates the project. A refusal is shown in the dialog, which stays open. */
abstract class ProjectLocationDialog extends TitleAreaDialog {
    private final String title;
    private final String description;
    private Path root;
    private Text place;

    ProjectLocationDialog(String title, String description, String folderName) {
        super(RefusalDialogs.shell());
        this.title = title;
        this.description = description;
        Path home = Path.of(System.getProperty("user.home"));
        root = home.resolve(Names.unique(folderName, name -> Files.exists(home.resolve(name))))
                .resolve("Data");
    }

    /** Opens the dialog. Returns the new project's folder, or empty if the user cancels. */
    final Optional<Path> ask() {
        return open() == OK ? Optional.of(root) : Optional.empty();
    }

    /** @throws Refusal if the project cannot be made */
    protected abstract void makeProject(Path emptyFolder);

    /** Fills a form of three columns. */
    protected void createFields(Composite form) {
        place = folderField(form, "&Project's folder", "&Browse…");
        place.setText(root.toString());
    }

    final Text place() {
        return place;
    }

    final Text folderField(Composite form, String label, String button) {
        WidgetFactory.label(SWT.NONE).text(label).create(form);
        Text field = WidgetFactory.text(SWT.BORDER)
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .onModify(event -> setErrorMessage(null))
                .create(form);
        WidgetFactory.button(SWT.PUSH)
                .text(button)
                .layoutData(GridDataFactory.fillDefaults().create())
                .onSelect(event -> Optional.ofNullable(new DirectoryDialog(getShell()).open())
                        .ifPresent(field::setText))
                .create(form);
        return field;
    }

    static Path fullPath(Text field) {
        Path path = Path.of(field.getText().strip()).normalize();
        if (!path.isAbsolute()) {
            throw Refusal.of("give each folder's full path");
        }
        return path;
    }

    @Override
    protected final Control createDialogArea(Composite parent) {
        getShell().setText(title);
        setTitle(title);
        setMessage(description);
        setTitleImage(Icons.image(Icons.of("banner")));
        Composite form = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(14, 16)
                .spacing(10, 8)
                .applyTo(form);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(form);
        createFields(form);
        return form.getParent();
    }

    @Override
    protected final void okPressed() {
        try {
            root = fullPath(place);
            if (Stream.of(Objects.requireNonNullElse(root.toFile().list(), new String[0]))
                    .anyMatch(name -> !name.startsWith("."))) {
                throw Refusal.of("the project's folder is not empty; choose an empty or a new one");
            }
            makeProject(root);
            super.okPressed();
        } catch (Refusal | InvalidPathException e) {
            setErrorMessage(RefusalDialogs.asSentence(e.getMessage()));
        }
    }
}
