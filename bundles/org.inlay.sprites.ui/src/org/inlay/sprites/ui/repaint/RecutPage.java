package org.inlay.sprites.ui.repaint;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.repaint.Recut;
import org.inlay.sprites.ui.wizards.GridPreview;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.wizards.RefactoringInputPage;
import org.inlay.ui.wizards.RefactoringPlan;

/** Asks for a sheet's new cell size and for how its sprites are anchored, and previews the new grid. */
public final class RecutPage extends RefactoringInputPage {
    private final Ref sheet;
    private final Size wanted;
    private Recut.Anchor anchor = Recut.Anchor.GRID;
    private String size;
    private GridPreview preview;

    private RecutPage(OpenProject open, Ref sheet, Size wanted) {
        super(open, "Change Cell Size");
        this.sheet = sheet;
        this.wanted = wanted;
    }

    /** @param wanted the size that the dialog starts with */
    public static void openDialog(OpenProject open, Document sheet, Size wanted) {
        if (Operations.save(open, sheet)) {
            new RecutPage(open, sheet.ref(), wanted).run();
        }
    }

    /** Parses a typed cell size. A single number stands for a square. */
    public static Size parseCellSize(String text) {
        Size cell = Size.parse(text);
        if (cell.isEmpty()) {
            throw new IllegalArgumentException("a cell is at least 1x1");
        }
        return cell;
    }

    @Override
    protected void fill(Composite grid) {
        paragraph(grid, "Cut " + sheet + " into other cells. Every sprite keeps its id and its users.");
        preview = new GridPreview(grid);
        wide().grab(true, true).hint(1, 280).applyTo(preview);
        Text field = field(grid, "Cell &size", wanted.toString(), text -> {
            size = text;
            update();
        });
        createAnchorButton(
                grid, "Sprites keep their &row and column: the image was scaled or padded", Recut.Anchor.GRID);
        createAnchorButton(grid, "Sprites keep their top left &pixel: the image is the same", Recut.Anchor.PIXELS);
        field.setFocus();
    }

    private void createAnchorButton(Composite grid, String label, Recut.Anchor value) {
        WidgetFactory.button(SWT.RADIO)
                .text(label)
                .layoutData(wide().create())
                .onSelect(event -> {
                    if (((Button) event.widget).getSelection()) {
                        anchor = value;
                        update();
                    }
                })
                .create(grid)
                .setSelection(anchor == value);
    }

    private void update() {
        Project project = openProject().project();
        try {
            Size cell = parseCellSize(size);
            Recut.Anchor chosen = anchor;
            Recut recut = Recut.of(project, sheet, cell, chosen);
            preview.show(SheetImages.of(project).image((Sheet) project.get(sheet)), cell);
            preview.mark(Optional.empty(), recut.cells().values());
            markComplete(saved -> {
                Recut again = Recut.of(saved, sheet, cell, chosen);
                return new RefactoringPlan(
                        again.changes(),
                        List.of(),
                        again.problems().stream()
                                .filter(problem -> !problem.rule().equals("no-license"))
                                .toList());
            });
        } catch (IllegalArgumentException | Refusal e) {
            markIncomplete(Optional.of(e.getMessage()));
        }
    }
}
