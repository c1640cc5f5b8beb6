package org.inlay.sprites.ui.wizards;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.engine.Engine;
import org.inlay.core.engine.EngineConversion;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.edits.AutotileLayout;
import org.inlay.sprites.edits.SheetRegion;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.PreviewCanvas;

/** Asks for an image or a sheet, a region of it and its layout, and shows an island made of it. */
final class AutotilePage extends ImagePage {

    private static final int OTHER_TILE = 1;

    private final OpenProject open;
    private Optional<Ref> against = Optional.empty();
    private Combo layouts;
    private Combo border;
    private Button enlarge;
    private Button upgrade;
    private PreviewCanvas preview;
    private RegionPicker picker;
    private Optional<Sheet> sheet = Optional.empty();
    private Optional<PixelArea> firstRegion = Optional.empty();

    AutotilePage(OpenProject open) {
        super(open, SpriteTypes.TILE, "New Autotile");
        this.open = open;
    }

    /** Starts on a region of one of the project's sheets. */
    void startFrom(SheetRegion region) {
        fileOf(region.sheet()).ifPresent(this::startFrom);
        firstRegion = Optional.of(region.area());
    }

    @Override
    Control createPreview(Composite parent) {
        SashForm panes = new SashForm(parent, SWT.HORIZONTAL);
        picker = new RegionPicker(panes, this::refresh);
        preview = new PreviewCanvas(panes, "An island of the terrain shows here");
        panes.setWeights(5, 3);
        return panes;
    }

    @Override
    void createChoices(Composite form) {
        GridDataFactory.fillDefaults().grab(true, true).hint(720, 440).applyTo(picker.getParent());
        WidgetFactory.button(SWT.PUSH)
                .text("Use a &Sheet of the Project…")
                .onSelect(event -> ResourcePicker.pick(open, SpriteTypes.SHEET, "Choose a Sheet")
                        .flatMap(this::fileOf)
                        .ifPresent(this::choose))
                .create(createRow(form, "", 1));
        layouts = createCombo(
                createRow(form, "La&yout", 1),
                "Recognise by size",
                Stream.of(AutotileLayout.values()).map(AutotileLayout::label));
        border = createCombo(createRow(form, "B&order at", 1), "Everything but itself", Stream.of("Only one tile…"));
        border.addListener(SWT.Selection, event -> open.runLater(this::chooseBorder));
        enlarge = WidgetFactory.button(SWT.CHECK)
                .text("&Enlarge small tiles to fill a block")
                .tooltip("By a whole factor, if there is one")
                .onSelect(event -> refresh())
                .create(createRow(form, "", 1));
        enlarge.setSelection(true);
        if (Autotile.needsUpgrade(project(), AutotileLayout.A2)) {
            upgrade = WidgetFactory.button(SWT.CHECK)
                    .text("&Upgrade the project's engine")
                    .tooltip("To " + Engine.preferredOne().label())
                    .onSelect(event -> refresh())
                    .create(createRow(form, "", 1));
        }
    }

    @Override
    void guessChoices(Pixels pixels) {
        layouts.select(0);
        sheet = path().flatMap(path -> SheetRegion.sheetAt(project(), path));
        int block = project().settings().tileSize();
        picker.show(Optional.of(pixels), sheet.map(Sheets::cellSize).orElse(new Size(block, block)), firstRegion);
        firstRegion = Optional.empty();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible && sheet.isPresent()) {
            focusName();
        }
    }

    @Override
    Optional<String> whyUnusable(Pixels pixels) {
        try {
            Autotile autotile = autotile(pixels);
            if (picker.region().isPresent()
                    && sheet.isPresent()
                    && !layout(pixels).isComposed()) {
                return regionOf(pixels)
                        .orElseThrow()
                        .whyNotCells(project(), autotile.tileSize())
                        .or(() -> whyNotEngine(pixels));
            }
            return whyNotEngine(pixels);
        } catch (Refusal misfit) {
            return Optional.of(misfit.getMessage());
        }
    }

    private Optional<String> whyNotEngine(Pixels pixels) {
        return EditorAction.reasonIf(
                Autotile.needsUpgrade(project(), layout(pixels)) && !upgrade.getSelection(),
                (layout(pixels).isCornerSet() ? "a corner set" : "a blob") + " needs diagonal neighbours, which "
                        + project().settings().engine().label() + " lacks; upgrade the project to "
                        + Engine.preferredOne().label());
    }

    @Override
    String updatePreview(Optional<Pixels> image) {
        preview.show(0, frame -> null, 0);
        if (image.isEmpty()) {
            sheet = Optional.empty();
            picker.show(image, null, Optional.empty());
        }
        askForCredits(sheet.isEmpty());
        enlarge.setEnabled(sheet.isEmpty());
        try {
            return image.map(pixels -> {
                        Autotile autotile = autotile(pixels);
                        List<Pixels> islands = IntStream.range(0, autotile.frameCount())
                                .mapToObj(frame -> IslandPainter.draw(
                                        autotile, layout(pixels).isCornerSet(), frame))
                                .toList();
                        border.setEnabled(!layout(pixels).isCornerSet());
                        preview.show(islands.size(), islands::get, Animations.DEFAULT_FRAME_TIME.value());
                        int blockSize = project().settings().tileSize();
                        return layout(pixels).label() + " with tiles of " + autotile.tileSize()
                                + (inPlace(pixels).isPresent()
                                                && !layout(pixels).isComposed()
                                        ? " pixels. It becomes one tile, whose animations show the sheet's own sprites."
                                        : " pixels. It becomes a sheet, its animations and one tile.")
                                + (autotile.tileSize() == blockSize
                                        ? ""
                                        : " Note that the project's blocks are " + blockSize + " pixels wide.");
                    })
                    .orElse("Choose a PNG or a sheet. On an atlas, drag over the cells of one terrain.");
        } catch (Refusal misfit) {
            return ""; // the refusal is shown as the page's error
        }
    }

    @Override
    protected ChangeSet changes(Project project, String name) {
        ChangeSet engine = Autotile.needsUpgrade(project, layout(image()))
                ? EngineConversion.settingsOnly(project, Engine.preferredOne())
                : new ChangeSet("", List.of());
        Draft draft = (engine.isEmpty()
                        ? project
                        : BackgroundWork.compute(engine.label(), monitor -> project.after(engine)))
                .draft();
        Optional<Ref> other = against.filter(chosen -> border.isEnabled() && border.getSelectionIndex() > 0);
        Pixels art = art(image());
        Optional<SheetRegion> region = inPlace(image());
        Ref tile = region.isPresent()
                ? autotile(image()).create(draft, name, other, region.get())
                : autotile(image())
                        .create(
                                draft,
                                new Autotile.Request(
                                        name,
                                        art == image() ? bytes() : ImageFiles.encodePng(art),
                                        other,
                                        sheet.map(Sheet::getAuthor).orElse(author()),
                                        sheet.map(Sheet::getLicense).orElse(license())));
        return draft.changes("Create " + tile).then(engine);
    }

    /** Lets the user pick the tile at which the terrain has a border. That tile becomes the last item of the combo. */
    private void chooseBorder() {
        if (!border.isDisposed() && border.getSelectionIndex() == OTHER_TILE) {
            ResourcePicker.pick(open, SpriteTypes.TILE, "Border At").ifPresent(tile -> {
                against = Optional.of(tile);
                border.setItems(border.getItem(0), border.getItem(OTHER_TILE), "Only " + tile.name());
            });
            border.select(against.isPresent() ? OTHER_TILE + 1 : 0);
            border.setFocus(); // otherwise no control has the focus once the picker has closed
        }
    }

    private AutotileLayout layout(Pixels pixels) {
        int index = layouts.getSelectionIndex();
        return index == 0
                ? AutotileLayout.recognise(
                        cropped(pixels),
                        sheet.map(Sheet::getCellWidth)
                                .filter(width -> picker.region().isPresent())
                                .orElse(project().settings().tileSize()))
                : AutotileLayout.values()[index - 1];
    }

    private Autotile autotile(Pixels pixels) {
        return new Autotile(art(pixels), layout(pixels), project().settings().tileSize());
    }

    private Pixels art(Pixels pixels) {
        return enlarge.getSelection() && sheet.isEmpty()
                ? Autotile.enlarged(
                        cropped(pixels), layout(pixels), project().settings().tileSize())
                : cropped(pixels);
    }

    private Pixels cropped(Pixels pixels) {
        return picker.region().map(area -> SheetRegion.crop(pixels, area)).orElse(pixels);
    }

    private Optional<SheetRegion> regionOf(Pixels pixels) {
        return sheet.map(source -> new SheetRegion(
                Ref.to(source), picker.region().orElse(new PixelArea(0, 0, pixels.width(), pixels.height()))));
    }

    /** Returns the region if it is on a sheet of the project, and its tiles are that sheet's cells. */
    private Optional<SheetRegion> inPlace(Pixels pixels) {
        return regionOf(pixels)
                .filter(region -> region.whyNotCells(project(), autotile(pixels).tileSize())
                        .isEmpty());
    }

    private Optional<Path> fileOf(Ref source) {
        return project()
                .resolve(source)
                .map(Sheet.class::cast)
                .flatMap(SheetImages::path)
                .map(project().folder().root()::resolve);
    }

    private Combo createCombo(Composite parent, String first, Stream<String> others) {
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        combo.setItems(Stream.concat(Stream.of(first), others).toArray(String[]::new));
        combo.select(0);
        combo.setLayoutData(fillData());
        combo.addListener(SWT.Selection, event -> refresh());
        return combo;
    }
}
