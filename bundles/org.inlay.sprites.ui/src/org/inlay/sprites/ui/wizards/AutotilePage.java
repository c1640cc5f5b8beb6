package org.inlay.sprites.ui.wizards;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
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
import org.inlay.graphics.Surface;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.edits.AutotileLayout;
import org.inlay.sprites.model.Direction;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.PreviewCanvas;

/** Asks for an image and its layout, and shows an island made of it. */
final class AutotilePage extends ImagePage {
    private static final List<String> ISLAND =
            List.of(".###..#", "#####..", "##.####", "#####.#", ".###...", "..#..##");

    private static final int OTHER_TILE = 1;

    private final OpenProject open;
    private Optional<Ref> against = Optional.empty();
    private Combo layouts;
    private Combo border;
    private Button enlarge;
    private Button upgrade;
    private PreviewCanvas preview;

    AutotilePage(OpenProject open) {
        super(open, SpriteTypes.TILE, "New Autotile");
        this.open = open;
    }

    @Override
    Control createPreview(Composite parent) {
        preview = new PreviewCanvas(parent, "An island of the terrain shows here");
        return preview;
    }

    @Override
    void createChoices(Composite form) {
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
    }

    @Override
    Optional<String> whyUnusable(Pixels pixels) {
        try {
            autotile(pixels);
            return EditorAction.reasonIf(
                    Autotile.needsUpgrade(project(), layout(pixels)) && !upgrade.getSelection(),
                    "a blob needs diagonal neighbours, which "
                            + project().settings().engine().label() + " lacks; upgrade the project to "
                            + Engine.preferredOne().label());
        } catch (Refusal misfit) {
            return Optional.of(misfit.getMessage());
        }
    }

    @Override
    String updatePreview(Optional<Pixels> image) {
        preview.show(0, frame -> null, 0);
        try {
            return image.map(pixels -> {
                        Autotile autotile = autotile(pixels);
                        List<Pixels> islands = IntStream.range(0, autotile.frameCount())
                                .mapToObj(frame -> drawIsland(autotile, frame))
                                .toList();
                        preview.show(islands.size(), islands::get, Animations.DEFAULT_FRAME_TIME.value());
                        int blockSize = project().settings().tileSize();
                        return layout(pixels).label() + " with tiles of " + autotile.tileSize()
                                + " pixels. It becomes a sheet, its animations and one tile."
                                + (autotile.tileSize() == blockSize
                                        ? ""
                                        : " Note that the project's blocks are " + blockSize + " pixels wide.");
                    })
                    .orElse("Choose a PNG: a 47-tile blob, 16 edges, or one RPG Maker block.");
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
        Ref tile = autotile(image())
                .create(
                        draft,
                        new Autotile.Request(
                                name,
                                enlarged(image()) == image() ? bytes() : ImageFiles.encodePng(enlarged(image())),
                                against.filter(chosen -> border.getSelectionIndex() > 0),
                                author(),
                                license()));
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
                ? AutotileLayout.recognise(pixels, project().settings().tileSize())
                : AutotileLayout.values()[index - 1];
    }

    private Autotile autotile(Pixels pixels) {
        return new Autotile(
                enlarged(pixels), layout(pixels), project().settings().tileSize());
    }

    private Pixels enlarged(Pixels pixels) {
        return enlarge.getSelection()
                ? Autotile.enlarged(pixels, layout(pixels), project().settings().tileSize())
                : pixels;
    }

    private Combo createCombo(Composite parent, String first, Stream<String> others) {
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        combo.setItems(Stream.concat(Stream.of(first), others).toArray(String[]::new));
        combo.select(0);
        combo.setLayoutData(fillData());
        combo.addListener(SWT.Selection, event -> refresh());
        return combo;
    }

    private static Pixels drawIsland(Autotile autotile, int frame) {
        int size = autotile.tileSize();
        Surface surface = new Surface(ISLAND.get(0).length() * size, ISLAND.size() * size);
        for (int y = 0; y < ISLAND.size(); y++) {
            for (int x = 0; x < ISLAND.get(y).length(); x++) {
                int mask = 0;
                for (Direction direction : Direction.VALUES) {
                    mask |= isLand(x + Neighbourhood.east(direction), y - Neighbourhood.north(direction))
                            ? 1 << direction.getValue()
                            : 0;
                }
                if (isLand(x, y)) {
                    surface.draw(autotile.picture(mask, frame), x * size, y * size);
                }
            }
        }
        return surface.pixels();
    }

    private static boolean isLand(int x, int y) {
        return y >= 0 && y < ISLAND.size() && ISLAND.get(y).startsWith("#", x);
    }
}
