package org.inlay.product;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Names;
import org.inlay.core.engine.Engine;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/** Asks for a new project's folder, and creates the project. A refusal is shown in the dialog, which stays open. */
final class ProjectLocationDialog extends TitleAreaDialog {
    private final String title;
    private final String description;
    private final boolean asksEngine;
    private final BiConsumer<Path, Engine> maker;
    private Path root;
    private Text place;
    private Engine engine = Engine.preferredOne();

    ProjectLocationDialog(
            String title, String description, String folderName, boolean asksEngine, BiConsumer<Path, Engine> maker) {
        super(RefusalDialogs.shell());
        this.title = title;
        this.description = description;
        this.asksEngine = asksEngine;
        this.maker = maker;
        Path home = Path.of(System.getProperty("user.home"));
        root = home.resolve(Names.unique(folderName, name -> Files.exists(home.resolve(name))))
                .resolve("Data");
    }

    /** Opens the dialog. Returns the new project's folder, or empty if the user cancels. */
    Optional<Path> ask() {
        return open() == OK ? Optional.of(root) : Optional.empty();
    }

    @Override
    protected Control createDialogArea(Composite parent) {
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
        WidgetFactory.label(SWT.NONE).text("&Folder").create(form);
        place = WidgetFactory.text(SWT.BORDER)
                .text(root.toString())
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .onModify(event -> setErrorMessage(null))
                .create(form);
        WidgetFactory.button(SWT.PUSH)
                .text("&Browse…")
                .onSelect(event -> Optional.ofNullable(new DirectoryDialog(getShell()).open())
                        .ifPresent(place::setText))
                .create(form);
        if (asksEngine) {
            WidgetFactory.label(SWT.NONE).text("&Engine").create(form);
            Combo choice = new Combo(form, SWT.READ_ONLY);
            choice.setItems(Engine.installed().stream().map(Engine::label).toArray(String[]::new));
            choice.select(Engine.installed().indexOf(engine));
            choice.addListener(
                    SWT.Selection, event -> engine = Engine.installed().get(choice.getSelectionIndex()));
        }
        return form.getParent();
    }

    @Override
    protected void okPressed() {
        try {
            root = Path.of(place.getText().strip());
            if (!root.isAbsolute()) {
                throw Refusal.of("give the folder's full path");
            }
            if (Stream.of(Objects.requireNonNullElse(root.toFile().list(), new String[0]))
                    .anyMatch(name -> !name.startsWith("."))) {
                throw Refusal.of("that folder is not empty; choose an empty or a new one");
            }
            maker.accept(root, engine);
            super.okPressed();
        } catch (Refusal | InvalidPathException e) {
            setErrorMessage(RefusalDialogs.asSentence(e.getMessage()));
        }
    }
}
