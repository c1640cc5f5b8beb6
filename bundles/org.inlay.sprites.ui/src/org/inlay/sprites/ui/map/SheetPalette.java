package org.inlay.sprites.ui.map;

import java.util.Comparator;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.Sheet;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.widgets.FormControls;

/** The panel's page for painting with sprites: a choice of sheet, and the sheet's picture. */
final class SheetPalette {
    private static final int MIN_CELL_ON_SCREEN = 16;

    private final MapWorkspace workspace;
    private final Composite page;
    private final Combo choice;
    private final PixelViewer viewer;
    /** The names of the sheets that the map uses or that the user has chosen. */
    private final SortedSet<String> names = new TreeSet<>();

    private Optional<Ref> sheet = Optional.empty();
    private Brush shownBrush = Brush.NONE;

    SheetPalette(Composite parent, MapWorkspace workspace) {
        this.workspace = workspace;
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(0, 0, 3, 0)
                .spacing(3, 3)
                .applyTo(page);
        choice = new Combo(page, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(choice);
        choice.addListener(SWT.Selection, event -> show(new Ref(SpriteTypes.SHEET, choice.getText())));
        WidgetFactory.button(SWT.PUSH)
                .text("Other…")
                .tooltip("Paint from another sheet")
                .onSelect(event -> ResourcePicker.pick(
                                workspace.session().openProject(), SpriteTypes.SHEET, "Choose a Sheet")
                        .ifPresent(this::show))
                .create(page);
        viewer = new PixelViewer(page, new CommandStack());
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(1, 1).applyTo(viewer.getControl());
        viewer.getControl().addListener(SWT.Resize, event -> fitWidth());
    }

    Composite page() {
        return page;
    }

    Control picture() {
        return viewer.getControl();
    }

    void show(Ref wanted) {
        sheet = Optional.of(wanted);
        refresh();
    }

    /** Follows the brush to its sheet. At first it shows a sheet of the map, or else the project's largest. */
    void refresh() {
        Project project = workspace.project();
        Brush brush = workspace.brush();
        boolean isNewBrush = brush != shownBrush;
        shownBrush = brush;
        if (isNewBrush) {
            brush.paints().stream()
                    .filter(MapPaint::isSprite)
                    .findFirst()
                    .ifPresent(paint -> sheet = Optional.of(project.types().documentOf(paint.ref())));
        }
        workspace.map().getLegend().stream()
                .flatMap(swatch -> Legend.targetsOf(swatch).stream())
                .filter(ref -> ref.type().equals(SpriteTypes.SHEET))
                .forEach(ref -> names.add(ref.name()));
        names.removeIf(
                name -> project.index().find(new Ref(SpriteTypes.SHEET, name)).isEmpty());
        sheet = sheet.filter(ref -> project.index().find(ref).isPresent())
                .or(() -> names.stream().findFirst().map(name -> new Ref(SpriteTypes.SHEET, name)))
                .or(() -> project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                        .map(Entry::ref)
                        .max(Comparator.comparingInt(
                                ref -> project.index().entriesIn(ref).size())));
        sheet.ifPresent(ref -> names.add(ref.name()));
        FormControls.setItems(choice, names.toArray(String[]::new));
        choice.select(choice.indexOf(sheet.map(Ref::name).orElse("")));
        Optional<Sheet> model = sheet.flatMap(project::resolve).map(Sheet.class::cast);
        boolean isNewSheet = !model.equals(contents().map(BaseEditPart::model));
        if (isNewSheet) {
            viewer.setContents(model.<EditPart>map(found -> new SheetPaletteEditPart(project, found, workspace::choose))
                    .orElse(null));
            fitWidth();
        }
        if (isNewSheet || isNewBrush) {
            contents().ifPresent(part -> part.show(brush));
        }
    }

    /** Does nothing if a change of the types has unloaded the sheet. The next refresh loads the sheet again. */
    void repaint() {
        if (contents().filter(part -> part.model().eResource() == null).isEmpty()) {
            viewer.refresh();
        }
    }

    private Optional<SheetPaletteEditPart> contents() {
        return Optional.ofNullable((SheetPaletteEditPart) viewer.getContents());
    }

    /** Fits the sheet's width into the panel, as long as its cells stay large enough to tell apart. */
    private void fitWidth() {
        contents()
                .map(BaseEditPart::model)
                .filter(model -> !model.eIsProxy())
                .ifPresent(model -> SheetImages.of(workspace.project())
                        .size(model)
                        .ifPresent(image -> viewer.setZoom(Math.max(
                                Math.min(3, (viewer.getControl().getSize().x - 4.0) / image.width()),
                                Math.pow(
                                        2,
                                        Math.ceil(Math.log(
                                                        MIN_CELL_ON_SCREEN / (double) Math.max(1, model.getCellWidth()))
                                                / Math.log(2)))))));
    }
}
