package org.inlay.sprites.ui.wizards;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Spinner;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.CellSizeGuesser;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;

/** Asks for an image, its cell size and its credits, and shows the grid that would result. */
final class AddSheetPage extends ImagePage {
    private static final int MAX_CELL = 16_384;

    private Spinner width;
    private Spinner height;
    private Button withSprites;
    private GridPreview preview;

    AddSheetPage(OpenProject open) {
        super(open, SpriteTypes.SHEET, "New Sheet");
    }

    @Override
    Control createPreview(Composite parent) {
        preview = new GridPreview(parent);
        return preview;
    }

    @Override
    void createChoices(Composite form) {
        Composite cell = createRow(form, "&Cell size", 3);
        width = WidgetFactory.spinner(SWT.BORDER)
                .bounds(1, MAX_CELL)
                .tooltip("Width")
                .layoutData(fillData())
                .create(cell);
        WidgetFactory.label(SWT.NONE).text("×").create(cell);
        height = WidgetFactory.spinner(SWT.BORDER)
                .bounds(1, MAX_CELL)
                .tooltip("Height")
                .layoutData(fillData())
                .create(cell);
        withSprites = WidgetFactory.button(SWT.CHECK)
                .text("&Give every cell a sprite now")
                .create(createRow(form, "", 1));
        withSprites.setSelection(true);
        for (Spinner spinner : List.of(width, height)) {
            spinner.setSelection(project().settings().tileSize());
            spinner.addModifyListener(event -> refresh());
        }
    }

    @Override
    void guessChoices(Pixels pixels) {
        Size guess = CellSizeGuesser.guess(pixels, project().settings().tileSize());
        width.setSelection(guess.width());
        height.setSelection(guess.height());
    }

    @Override
    Optional<String> whyUnusable(Pixels pixels) {
        return SheetEdits.whyUnusable(Grid.of(pixels, cell()));
    }

    @Override
    String updatePreview(Optional<Pixels> image) {
        preview.show(image, cell());
        return image.map(pixels -> GridPreview.describe(pixels, cell()))
                .orElse("Choose a PNG whose pictures lie on a grid. It is copied into the project.");
    }

    @Override
    protected ChangeSet changes(Project project, String name) {
        Draft draft = project.draft();
        return draft.changes("Add "
                + SheetEdits.add(
                        draft,
                        new SheetEdits.NewSheet(
                                name, bytes(), cell(), author(), license(), withSprites.getSelection())));
    }

    private Size cell() {
        return new Size(width.getSelection(), height.getSelection());
    }
}
