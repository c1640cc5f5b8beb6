package org.inlay.sprites.ui.recolour;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.recolour.ColourTable;
import org.inlay.sprites.recolour.Recolour;
import org.inlay.sprites.recolour.RecolourState;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Size;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.PreviewCanvas;

/**
 * Asks for the colours of a new recoloured sheet, or for other colours for one that exists, and shows the result
 * meanwhile.
 */
public final class RecolourDialog extends TitleAreaDialog {
    private final OpenProject open;
    private final Ref source;
    private final Optional<Ref> edited;
    private final ColourTable initial;
    private final Pixels image;
    private final Pixels shown;
    private ColourList colours;
    private PreviewCanvas result;
    private Text name;

    private RecolourDialog(OpenProject open, Sheet source, Optional<Sheet> edited, List<Sprite> selection) {
        super(RefusalDialogs.shell());
        this.open = open;
        this.source = Ref.to(source);
        this.edited = edited.map(Ref::to);
        this.initial = edited.map(sheet -> ColourTable.of(sheet.getRecolour())).orElse(new ColourTable(Map.of()));
        SheetImages images = SheetImages.of(open.project());
        this.image = images.image(source)
                .orElseThrow(() -> Refusal.of(images.failure(source).orElseThrow()));
        this.shown = around(image, Sheets.cellSize(source), selection);
        setHelpAvailable(false);
    }

    /** @param selection the sprites to show, or none for the whole sheet */
    public static void openToCreate(OpenProject open, Ref source, List<Sprite> selection) {
        if (Operations.saveAffected(open, List.of(source))) {
            new RecolourDialog(open, (Sheet) open.project().get(source), Optional.empty(), selection).open();
        }
    }

    /** @param selection the sprites to show, or none for the whole sheet */
    public static void openToEdit(OpenProject open, Sheet sheet, List<Sprite> selection) {
        new RecolourDialog(
                        open,
                        RecolourState.sourceOf(sheet)
                                .orElseThrow(() -> Refusal.of("the source of " + Ref.to(sheet) + " is missing")),
                        Optional.of(sheet),
                        selection)
                .open();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Recolour");
        setTitle(edited.map(sheet -> "Colours of " + sheet.name()).orElse("Recolour " + source.name()));
        setMessage(
                "Click a colour in the left picture or in the list, and say what it becomes. Shift-click several shades to change them together.");
        Composite area = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(10, 10).applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        PreviewCanvas original = new PreviewCanvas(area, "");
        original.show(1, index -> shown, 0);
        original.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_CROSS));
        original.addListener(
                SWT.MouseDown,
                event -> original.pixelAt(event.x, event.y).stream()
                        .filter(pixel -> pixel >>> 24 != 0)
                        .forEach(pixel -> colours.select(
                                new Colour(pixel | 0xFF000000), (event.stateMask & (SWT.MOD1 | SWT.MOD2)) != 0)));
        colours = new ColourList(area, ColourTable.coloursOf(image), initial, this::refresh);
        result = new PreviewCanvas(area, "");
        Stream.of(original, result)
                .forEach(GridDataFactory.fillDefaults().grab(true, true).hint(404, 404)::applyTo);
        if (edited.isEmpty()) {
            Composite row = new Composite(area, SWT.NONE);
            GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
            GridDataFactory.fillDefaults().applyTo(row);
            new Label(row, SWT.NONE).setText("&Name");
            name = new Text(row, SWT.BORDER);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
            name.setText(open.project()
                    .draft()
                    .freeName(open.project().types().get(SpriteTypes.SHEET), source.name() + "_recoloured"));
            name.addListener(SWT.Modify, event -> setErrorMessage(null));
        }
        return area.getParent();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, "Recolour", true);
        createButton(parent, CANCEL, "Cancel", false);
        refresh();
    }

    @Override
    protected void okPressed() {
        ColourTable swaps = colours.swaps();
        try {
            if (edited.isPresent()
                    ? change(edited.get(), swaps)
                    : create(name.getText().strip(), swaps)) {
                super.okPressed();
            }
        } catch (Refusal refusal) {
            setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    private boolean create(String wanted, ColourTable swaps) {
        boolean isDone = Operations.runInBackground(
                        open, "Recolour", project -> Recolour.create(project, source, wanted, swaps))
                .isPresent();
        if (isDone) {
            open.runLater(() -> Editors.open(open, new Ref(SpriteTypes.SHEET, wanted)));
        }
        return isDone;
    }

    private boolean change(Ref sheet, ColourTable swaps) {
        boolean isPainted =
                RecolourState.isPainted(open.project(), (Sheet) open.project().get(sheet));
        return (!isPainted
                        || RefusalDialogs.confirm(
                                "Recolour",
                                "The image of " + sheet.name() + " has been painted on. Replace it?",
                                "Replace"))
                && Operations.runInBackground(
                                open, "Recolour", project -> Recolour.change(project, sheet, swaps, isPainted))
                        .isPresent();
    }

    private void refresh() {
        Pixels picture = SpriteEngine.of(open.project()).asShown(colours.swaps().apply(shown));
        result.show(1, index -> picture, 0);
        setErrorMessage(null);
        getButton(OK).setEnabled(edited.isPresent() || !colours.swaps().swaps().isEmpty());
    }

    /** Returns the smallest part of an image that holds the sprites, or all of it if it holds none. */
    private static Pixels around(Pixels image, Size cell, List<Sprite> sprites) {
        List<Cell> cells = sprites.stream()
                .map(Sheets::cellOf)
                .filter(Grid.of(image, cell)::contains)
                .toList();
        IntSummaryStatistics columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
        return cells.isEmpty()
                ? image
                : image.crop(
                        columns.getMin() * cell.width(),
                        rows.getMin() * cell.height(),
                        (columns.getMax() - columns.getMin() + 1) * cell.width(),
                        (rows.getMax() - rows.getMin() + 1) * cell.height());
    }
}
