package org.inlay.assets.ui.catalogue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.inlay.assets.SpritesheetImage;
import org.inlay.sprites.Grid;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.ui.wizards.GridPreview;
import org.inlay.sprites.values.Size;
import org.inlay.ui.widgets.Icons;

/** Shows the guessed grid of each image that is to become a spritesheet, and lets the user correct it. */
final class SpriteGridPage extends WizardPage {
    private static final int MAX_CELL = 16_384;

    private final List<SpritesheetImage> images = new ArrayList<>();
    private final Map<Path, Size> cells = new HashMap<>();
    private Combo chooser;
    private Spinner width;
    private Spinner height;
    private GridPreview preview;

    SpriteGridPage() {
        super("grid", "Cut into Sprites", Icons.of("banner"));
    }

    /** An image that was shown before keeps its cell size. */
    void setImages(List<SpritesheetImage> chosen) {
        images.clear();
        images.addAll(chosen);
        chosen.forEach(image -> cells.putIfAbsent(image.file(), image.suggestedCell()));
    }

    Size cellOf(SpritesheetImage image) {
        return cells.get(image.file());
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(6)
                .margins(10, 10)
                .spacing(8, 8)
                .applyTo(page);
        WidgetFactory.label(SWT.NONE).text("&Image").create(page);
        chooser = new Combo(page, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(chooser);
        chooser.addListener(SWT.Selection, event -> showChosen());
        width = spinner(page, "Sprite &width");
        height = spinner(page, "&Height");
        preview = new GridPreview(page);
        GridDataFactory.fillDefaults()
                .span(6, 1)
                .grab(true, true)
                .hint(640, 340)
                .applyTo(preview);
        setControl(page);
    }

    @Override
    public void setVisible(boolean visible) {
        if (visible) {
            chooser.setItems(images.stream().map(SpriteGridPage::nameOf).toArray(String[]::new));
            chooser.select(0);
            showChosen();
        }
        super.setVisible(visible);
    }

    private Spinner spinner(Composite page, String label) {
        WidgetFactory.label(SWT.NONE).text(label).create(page);
        Spinner spinner = WidgetFactory.spinner(SWT.BORDER).bounds(1, MAX_CELL).create(page);
        spinner.addModifyListener(event -> {
            cells.put(chosen().file(), new Size(width.getSelection(), height.getSelection()));
            refresh();
        });
        return spinner;
    }

    private SpritesheetImage chosen() {
        return images.get(chooser.getSelectionIndex());
    }

    private void showChosen() {
        Size cell = cellOf(chosen());
        width.setSelection(cell.width());
        height.setSelection(cell.height());
        cells.put(chosen().file(), cell);
        Stream.of(width, height)
                .forEach(spinner -> spinner.setEnabled(chosen().sheet().isEmpty()));
        refresh();
    }

    private void refresh() {
        SpritesheetImage image = chosen();
        Size cell = cellOf(image);

        preview.show(Optional.of(image.pixels()), cell);
        setDescription(image.sheet()
                .map(sheet -> "This is the image of " + sheet + ", so the asset uses that sheet and its grid.")
                .orElse(GridPreview.describe(image.pixels(), cell)));
        Optional<String> objection = images.stream()
                .filter(each -> each.sheet().isEmpty())
                .flatMap(
                        each -> SheetEdits.whyUnusable(Grid.of(each.pixels(), cellOf(each)))
                                .map(reason -> nameOf(each) + ": " + reason)
                                .stream())
                .findFirst();
        setErrorMessage(objection.orElse(null));
        setPageComplete(objection.isEmpty());
    }

    private static String nameOf(SpritesheetImage image) {
        return image.file().getFileName().toString();
    }
}
