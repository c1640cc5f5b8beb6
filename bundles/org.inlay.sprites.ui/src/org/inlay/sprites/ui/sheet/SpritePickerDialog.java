package org.inlay.sprites.ui.sheet;

import java.util.List;
import java.util.Optional;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.PreviewCanvas;

/** A dialog for choosing one sprite, a run or a rectangle from any sheet. A preview plays the selection. */
public final class SpritePickerDialog extends Dialog implements SheetEditPart.Owner {
    private final OpenProject open;
    private final Project project;
    private final String title;
    private final Optional<Sprite> start;
    private final long frameMicros;
    private Button sheetChoice;
    private PixelViewer viewer;
    private PreviewCanvas preview;
    private Label summary;
    private List<Sprite> chosen = List.of();

    private SpritePickerDialog(OpenProject open, String title, Optional<Sprite> start, long frameMicros) {
        super(RefusalDialogs.shell());
        this.open = open;
        this.project = open.project();
        this.title = title;
        this.start = start.filter(sprite -> !sprite.eIsProxy());
        this.frameMicros = frameMicros;
    }

    /**
     * Opens the dialog, and returns the chosen sprites in order, or none if the user cancels.
     *
     * @param start a sprite whose sheet is shown first
     */
    public static List<Sprite> pick(OpenProject open, String title, Optional<Sprite> start, long frameMicros) {
        SpritePickerDialog picker = new SpritePickerDialog(open, title, start, frameMicros);
        return picker.open() == OK ? picker.chosen : List.of();
    }

    @Override
    public void open(Sprite sprite) {
        getShell().getDisplay().asyncExec(this::okPressed);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(title);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(12, 12, 12, 0)
                .spacing(10, 10)
                .applyTo(area);
        WidgetFactory.label(SWT.NONE).text("&Sheet").create(area);
        sheetChoice = WidgetFactory.button(SWT.PUSH)
                .tooltip("Choose another sheet")
                .onSelect(event -> ResourcePicker.pick(open, SpriteTypes.SHEET, "Choose a Sheet")
                        .ifPresent(sheet -> showSheet(Optional.of(sheet))))
                .create(area);
        GridDataFactory.swtDefaults().span(2, 1).hint(260, SWT.DEFAULT).applyTo(sheetChoice);

        viewer = new PixelViewer(area, new CommandStack());
        GridDataFactory.fillDefaults()
                .span(2, 2)
                .grab(true, true)
                .hint(640, 440)
                .applyTo(viewer.getControl());
        viewer.addSelectionChangedListener(event -> showChoice());
        viewer.getControl()
                .addListener(
                        SWT.Traverse,
                        event -> event.doit |=
                                event.detail == SWT.TRAVERSE_RETURN || event.detail == SWT.TRAVERSE_ESCAPE);
        preview = new PreviewCanvas(area, "Nothing chosen");
        GridDataFactory.swtDefaults().hint(170, 170).applyTo(preview);
        summary = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(false, true).hint(170, SWT.DEFAULT).applyTo(summary);
        return area;
    }

    @Override
    public void create() {
        super.create();
        getShell().layout(true, true);
        showSheet(start.map(sprite -> Ref.to(Sheets.of(sprite)))
                .or(() -> project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                        .findFirst()
                        .map(Entry::ref)));
        start.ifPresent(sprite -> viewer.revealModels(List.of(sprite)));
        viewer.getControl().setFocus();
    }

    private void showSheet(Optional<Ref> ref) {
        sheetChoice.setText(LegacyActionTools.escapeMnemonics(ref.map(Ref::name).orElse("None")) + "…");
        Optional<Sheet> sheet = ref.flatMap(project::resolve).map(Sheet.class::cast);
        viewer.setContents(sheet.<EditPart>map(shown -> new SheetEditPart(project, shown, this))
                .orElse(null));
        sheet.ifPresent(shown -> viewer.setZoom(
                SheetEditPart.fittingZoom(project, shown, viewer.getControl().getSize())));
        showChoice();
    }

    private void showChoice() {
        List<Sprite> sprites = viewer.selected(Sprite.class);
        chosen = sprites;
        preview.show(
                sprites.size(), index -> SpritePainter.forPreview(project).sprite(sprites.get(index)), frameMicros);
        boolean hasSprites = viewer.getContents() instanceof SheetEditPart sheet
                && !sheet.sprites().isEmpty();
        summary.setText(
                hasSprites
                        ? Wording.count(sprites.size(), "sprite")
                                + Keys.inText(
                                        " chosen.\n\nDrag across sprites, or Shift-click, for a run. {M1}-click adds them in your own order.")
                        : "This sheet has no sprites to choose from. Open it to see why, or to generate them.");
        getButton(IDialogConstants.OK_ID).setEnabled(!sprites.isEmpty());
    }
}
