package org.inlay.sprites.ui.sheet;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Project;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.CellFit;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.ui.repaint.RecutPage;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.widgets.PreviewCanvas;

/** The panel beside a sheet's canvas: a preview that plays the selection, and the sheet's own values. */
final class SheetPanel {
    private static final int WIDTH = 230;
    private static final int PREVIEW_HEIGHT = 150;
    /** Shared by all sheets, since an artist tends to stay with one speed. */
    private static int frameMillis = (int) (Animations.DEFAULT_FRAME_TIME.value() / 1000);

    /** Makes a text field for a value of the model. */
    interface FieldFactory {
        Text create(Composite parent, int style, Supplier<String> getter, Consumer<String> setter);
    }

    private final DocumentSession session;
    private final Supplier<Sheet> sheet;
    private final FieldFactory fields;
    private final Composite grid;
    private final PreviewCanvas preview;
    private final Button play;
    private final Label selection;
    private final Label image;
    private Combo fit;
    private List<Sprite> selected = List.of();

    SheetPanel(Composite parent, DocumentSession session, Supplier<Sheet> sheet, FieldFactory fields) {
        this.session = session;
        this.sheet = sheet;
        this.fields = fields;
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        GridDataFactory.fillDefaults().hint(WIDTH, 1).applyTo(scroller);
        grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 8)
                .spacing(8, 6)
                .applyTo(grid);

        preview = new PreviewCanvas(grid, "Select sprites to play them");
        twoColumnData().hint(1, PREVIEW_HEIGHT).applyTo(preview);
        play = WidgetFactory.button(SWT.CHECK)
                .text("Play, ms")
                .tooltip("Play the selected run, at so many milliseconds a frame")
                .onSelect(event -> show(selected))
                .create(grid);
        play.setSelection(true);
        Spinner speed = WidgetFactory.spinner(SWT.BORDER)
                .bounds(10, 5000)
                .increment(10, 100)
                .layoutData(oneColumnData().create())
                .create(grid);
        speed.setSelection(frameMillis);
        speed.addModifyListener(event -> {
            frameMillis = speed.getSelection();
            show(selected);
        });
        selection = new Label(grid, SWT.WRAP);
        // The label has a fixed height, so that the fields below do not move when its text changes.
        selection.setText("\n\n");
        twoColumnData()
                .hint(1, selection.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
                .applyTo(selection);
        twoColumnData().applyTo(new Label(grid, SWT.SEPARATOR | SWT.HORIZONTAL));
        image = WidgetFactory.label(SWT.WRAP)
                .layoutData(twoColumnData().create())
                .create(grid);
        createFields();

        scroller.setContent(grid);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinHeight(grid.computeSize(WIDTH, SWT.DEFAULT).y);
    }

    static Micros frameTime() {
        return Micros.ofMillis(frameMillis);
    }

    void show(List<Sprite> sprites) {
        selected = sprites;
        Project project = session.project();
        preview.show(
                sprites.size(),
                index -> SpritePainter.forPreview(project).sprite(sprites.get(index)),
                play.getSelection() ? frameTime().value() : 0);
        String about = sprites.size() == 1
                ? SpriteEditPart.describe(project, sprites.get(0))
                : Wording.count(sprites.size(), "sprite") + " selected";
        selection.setText(LegacyActionTools.escapeMnemonics(about));
        image.setText(LegacyActionTools.escapeMnemonics(
                Objects.requireNonNullElse(sheet.get().getFilename(), "No image")
                        + SheetImages.of(project)
                                .size(sheet.get())
                                .map(size -> ", " + size)
                                .orElse("")
                        + "\n" + Wording.count(sheet.get().getSprites().size(), "sprite")));
        fit.select(sheet.get().getFit().getValue());
        grid.layout();
    }

    private void createFields() {
        createFieldRow("Cell size", SWT.NONE, () -> Sheets.cellSize(sheet.get()).toString(), text -> {
                    Size cell = RecutPage.parseCellSize(text);
                    if (sheet.get().getSprites().isEmpty()) {
                        session.edit("Set Cell Size", () -> Sheets.resize(sheet.get(), cell));
                    } else {
                        // Deferred, so that the dialog does not open in the middle of a change of focus.
                        OpenProject open = session.openProject();
                        open.runLater(() -> RefusalDialogs.attempt(
                                "Change Cell Size", () -> RecutPage.openDialog(open, session.document(), cell)));
                    }
                })
                .setToolTipText("Width x height in pixels. If there are sprites, you see first what becomes of them.");
        createFieldRow("Pivot", SWT.NONE, () -> Objects.toString(sheet.get().getPivot(), ""), text -> {
                    Pivot pivot = text.isBlank() ? null : Pivot.parse(text);
                    session.edit("Set Pivot", () -> sheet.get().setPivot(pivot));
                })
                .setMessage("x,y");
        createMapRows();
        createFieldRow(
                "Licence",
                SWT.NONE,
                () -> Objects.toString(sheet.get().getLicense(), ""),
                text -> session.edit("Set Licence", () -> sheet.get().setLicense(text.isBlank() ? null : text)));
        WidgetFactory.label(SWT.NONE)
                .text("Author")
                .layoutData(twoColumnData().create())
                .create(grid);
        Text author = fields.create(
                grid,
                SWT.MULTI | SWT.WRAP | SWT.V_SCROLL,
                () -> Objects.toString(sheet.get().getAuthor(), ""),
                text -> session.edit("Set Author", () -> sheet.get().setAuthor(text.isBlank() ? null : text)));
        twoColumnData().grab(true, true).hint(1, 3 * author.getLineHeight()).applyTo(author);
    }

    private void createMapRows() {
        Text offset = createFieldRow(
                "Offset", SWT.NONE, () -> Objects.toString(sheet.get().getOffset(), ""), text -> {
                    Pivot moved = text.isBlank() ? null : Pivot.parse(text);
                    session.edit("Set Offset", () -> sheet.get().setOffset(moved));
                });
        offset.setMessage("x,y");
        offset.setToolTipText(EcoreUtil.getDocumentation(SpritesPackage.Literals.SHEET__OFFSET));
        WidgetFactory.label(SWT.NONE).text("Fit").create(grid);
        fit = new Combo(grid, SWT.READ_ONLY);
        CellFit.VALUES.forEach(choice -> fit.add(choice.getLiteral()));
        fit.setToolTipText(EcoreUtil.getDocumentation(SpritesPackage.Literals.SHEET__FIT));
        fit.addListener(SWT.Selection, event -> {
            CellFit chosen = CellFit.get(fit.getSelectionIndex());
            session.edit("Set Fit", () -> sheet.get().setFit(chosen));
        });
        oneColumnData().applyTo(fit);
    }

    private Text createFieldRow(String label, int style, Supplier<String> getter, Consumer<String> setter) {
        WidgetFactory.label(SWT.NONE).text(label).create(grid);
        Text text = fields.create(grid, style, getter, setter);
        oneColumnData().applyTo(text);
        return text;
    }

    private static GridDataFactory oneColumnData() {
        return GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
    }

    private static GridDataFactory twoColumnData() {
        return oneColumnData().span(2, 1);
    }
}
