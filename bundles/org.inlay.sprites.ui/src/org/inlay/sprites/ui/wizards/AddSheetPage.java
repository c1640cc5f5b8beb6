package org.inlay.sprites.ui.wizards;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.CellGuess;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetEdits;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.CreationPage;

/** Asks for an image, its cell size and its credits, and shows the grid that would result. */
final class AddSheetPage extends CreationPage {
    private static final int MAX_CELL = 16_384;

    private String startPath = "";
    private Text file;
    private Spinner width;
    private Spinner height;
    private Text author;
    private Text license;
    private Button withSprites;
    private GridPreview preview;
    private byte[] bytes;
    private Optional<Pixels> image = Optional.empty();
    private Optional<String> failure = Optional.empty();

    AddSheetPage(OpenProject open) {
        super(open, open.project().types().get(SpriteTypes.SHEET), "Add Sheet");
    }

    void startFrom(Path path) {
        startPath = path.toString();
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 10)
                .spacing(16, 0)
                .applyTo(page);
        Composite form = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 8).applyTo(form);
        GridDataFactory.fillDefaults().hint(380, SWT.DEFAULT).applyTo(form);
        preview = new GridPreview(page);
        GridDataFactory.fillDefaults().grab(true, true).hint(420, 380).applyTo(preview);

        Composite source = row(form, "&Image", 2);
        file = WidgetFactory.text(SWT.BORDER).layoutData(filling()).create(source);
        WidgetFactory.button(SWT.PUSH)
                .text("&Browse…")
                .onSelect(event -> browse())
                .create(source);
        createName(form);
        Composite cell = row(form, "&Cell size", 3);
        width = WidgetFactory.spinner(SWT.BORDER)
                .bounds(1, MAX_CELL)
                .tooltip("Width")
                .layoutData(filling())
                .create(cell);
        WidgetFactory.label(SWT.NONE).text("×").create(cell);
        height = WidgetFactory.spinner(SWT.BORDER)
                .bounds(1, MAX_CELL)
                .tooltip("Height")
                .layoutData(filling())
                .create(cell);
        author = WidgetFactory.text(SWT.BORDER).layoutData(filling()).create(row(form, "&Author", 1));
        license = WidgetFactory.text(SWT.BORDER).layoutData(filling()).create(row(form, "&Licence", 1));
        withSprites = WidgetFactory.button(SWT.CHECK)
                .text("&Give every cell a sprite now")
                .create(row(form, "", 1));
        withSprites.setSelection(true);
        setControl(page);

        width.setSelection(project().settings().tileSize());
        height.setSelection(project().settings().tileSize());
        file.setText(startPath);
        load();
        file.addModifyListener(event -> load());
        Stream.of(width, height).forEach(spinner -> spinner.addModifyListener(event -> showGrid()));
    }

    @Override
    protected Optional<String> objection() {
        return failure.or(() -> image.flatMap(pixels -> SheetEdits.whyUnusable(Grid.of(pixels, cell()))));
    }

    @Override
    protected ChangeSet changes(Project project, String name) {
        Draft draft = project.draft();
        return draft.changes("Add "
                + SheetEdits.add(
                        draft,
                        new SheetEdits.NewSheet(
                                name, bytes, cell(), author.getText(), license.getText(), withSprites.getSelection())));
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
                Size guess = CellGuess.of(pixels, project().settings().tileSize());
                width.setSelection(guess.width());
                height.setSelection(guess.height());
                suggestName(SheetEdits.nameFor(path));
                image = Optional.of(pixels);
            }
        } catch (Refusal | InvalidPathException e) {
            failure = Optional.of(e.getMessage());
        }
        showGrid();
    }

    private void showGrid() {
        preview.show(image, cell());
        setDescription(image.map(pixels -> {
                    Grid grid = Grid.of(pixels, cell());
                    boolean exact = pixels.width() % cell().width() == 0 && pixels.height() % cell().height() == 0;
                    return Wording.count(grid.columns(), "column") + " and " + Wording.count(grid.rows(), "row") + ": "
                            + Wording.count(grid.size(), "sprite") + "."
                            + (exact
                                    ? " Check that the grid runs between the pictures."
                                    : " The shaded pixels are left over.");
                })
                .orElse("Choose a PNG whose pictures lie on a grid. It is copied into the project."));
        validate();
        if (file.getText().isBlank()) {
            setErrorMessage(null);
        }
        setPageComplete(isPageComplete() && image.isPresent());
    }

    private Size cell() {
        return new Size(width.getSelection(), height.getSelection());
    }

    private static Composite row(Composite form, String label, int columns) {
        WidgetFactory.label(SWT.NONE).text(label).create(form);
        return WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults().numColumns(columns).create())
                .layoutData(filling())
                .create(form);
    }

    private static GridData filling() {
        return GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .create();
    }
}
