package org.inlay.assets.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.assets.TilesetImages;
import org.inlay.assets.TilesetPublisher;
import org.inlay.assets.model.AssetsFactory;
import org.inlay.assets.model.Ground;
import org.inlay.assets.model.Tileset;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.ui.wizards.GridPreview;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.wizards.NamingWizard;
import org.inlay.ui.wizards.NewWizards;

/**
 * The editor mode for a tileset. It shows the whole image beside the tiles over each ground, and publishes them as a
 * sheet.
 */
final class TilesetMode extends AssetEditorMode {
    private static final int PREFERRED_SCREEN_SIZE = 64;

    private final Tileset tileset;
    private GalleryEditPart gallery;
    private GridPreview overview;
    private Button useAsGroundButton;
    private Button removeGroundButton;
    private Button republishButton;
    private Button unlinkButton;
    /** The index of the selected tile, counted across all grounds. */
    private int selectedTile;

    TilesetMode(AssetEditor editor, Tileset tileset) {
        super(editor);
        this.tileset = tileset;
    }

    @Override
    void createDetails(Composite row) {
        field(
                row,
                "Tile size",
                70,
                () -> TilesetImages.tileSize(project, tileset).toString(),
                text -> {
                    Size size = text.isBlank() ? null : Size.parse(text);
                    edit("Set Tile Size", () -> tileset.setTile(size));
                });
        editor.button(
                row,
                "Add Ground…",
                () -> ResourcePicker.pick(
                                editor.session().openProject(),
                                type -> Set.of(SpriteTypes.TILE, SpriteTypes.ANIMATION, SpriteTypes.SPRITE)
                                        .contains(type.name()),
                                "Choose a Ground")
                        .flatMap(project.index()::find)
                        .ifPresent(
                                entry -> addGround(ground -> ground.setArt(project.reference(entry.preferredRef())))));
        useAsGroundButton = editor.button(
                row, "Use Tile as Ground", () -> addGround(ground -> ground.setCell(selectedTile % tilesPerGround())));
        removeGroundButton = editor.button(row, "Remove Ground", () -> {
            // While the tiles cannot be shown, the ground that was added last is the likely cause.
            int index = unlessRefused(() -> selectedTile / tilesPerGround())
                    .orElse(tileset.getGrounds().size() - 1);
            edit("Remove Ground", () -> tileset.getGrounds().remove(index));
        });
        editor.button(row, "Publish as Sheet…", this::publish);
        republishButton = editor.button(row, "Publish Again", () -> {
            if (Operations.saveAll(editor.session().openProject())) {
                Ref tileset = editor.ref();
                Operations.runInBackground(
                        editor.session().openProject(),
                        "Publishing",
                        saved -> TilesetPublisher.republish(saved, tileset));
            }
        });
        unlinkButton = editor.button(
                row,
                "Unlink Sheet",
                () -> edit("Unlink Sheet", () -> {
                    tileset.setPublished(null);
                    tileset.setPublishedHash(null);
                }));
        unlinkButton.setToolTipText("The published sheet stays, and no longer follows this tileset");
    }

    @Override
    Optional<Control> createOverview(Composite parent) {
        overview = new GridPreview(parent);
        overview.onClick(cell -> unlessRefused(
                        () -> TilesetImages.of(project, asset).grid())
                .ifPresent(grid -> {
                    selectTile(selectedTile
                            - selectedTile % tilesPerGround()
                            + cell.row() * grid.columns()
                            + cell.column());
                    editor.viewer().getControl().setFocus();
                }));
        return Optional.of(overview);
    }

    @Override
    BaseEditPart<?> createContents() {
        gallery = new GalleryEditPart(
                this, this::sections, (section, index) -> selectTile(section * tilesPerGround() + index));
        return gallery;
    }

    @Override
    String refreshDetails() {
        removeGroundButton.setEnabled(!tileset.getGrounds().isEmpty());
        Stream.of(republishButton, unlinkButton).forEach(button -> {
            RowData place = new RowData();
            place.exclude = tileset.getPublished() == null;
            button.setLayoutData(place);
            button.setVisible(!place.exclude);
        });
        refreshOverview();
        useAsGroundButton.setEnabled(false);
        TilesetImages tiles = TilesetImages.of(project, asset);
        useAsGroundButton.setEnabled(true);
        boolean isExact = tiles.source().area()
                == tiles.grid().size()
                        * tiles.grid().cell().width()
                        * tiles.grid().cell().height();
        return tiles.source().width() + "x" + tiles.source().height() + ", cut into "
                + Wording.count(tiles.grid().size(), "tile") + (isExact ? "" : " with pixels left over")
                + (tiles.grounds().isEmpty()
                        ? ""
                        : "; " + tiles.count() + " over "
                                + Wording.count(tiles.grounds().size(), "ground"))
                + (tileset.getPublished() == null ? "" : "; published as " + Ref.to(tileset.getPublished()));
    }

    @Override
    String hint() {
        return "Click a tile in the image or the gallery, or step with Left and Right. Add a ground to merge every tile over it.";
    }

    @Override
    double firstZoom(Point room) {
        return Math.max(
                1,
                PREFERRED_SCREEN_SIZE
                        / Math.max(1, TilesetImages.tileSize(project, tileset).width()));
    }

    @Override
    void arrowPressed(int right, int down) {
        if (right != 0) {
            unlessRefused(() -> TilesetImages.of(project, asset))
                    .ifPresent(tiles -> selectTile(Math.floorMod(selectedTile + right, tiles.count())));
        }
    }

    private List<GalleryEditPart.Section> sections() {
        TilesetImages tiles = TilesetImages.of(project, asset);
        int count = (int) tiles.grid().size();
        selectedTile = Math.min(selectedTile, tiles.count() - 1);
        return IntStream.range(0, tiles.count() / count)
                .mapToObj(ground -> new GalleryEditPart.Section(
                        titleOf(ground),
                        count,
                        tiles.grid().cell(),
                        index -> new GalleryEditPart.Item(
                                tiles.tile(ground * count + index),
                                Integer.toString(ground * count + index),
                                Optional.empty(),
                                ground * count + index == selectedTile)))
                .toList();
    }

    private String titleOf(int ground) {
        if (tileset.getGrounds().isEmpty()) {
            return "Tiles";
        }
        Ground under = tileset.getGrounds().get(ground);
        return "Over " + (under.isSetCell() ? "tile " + under.getCell() : Ref.to(under.getArt()));
    }

    private int tilesPerGround() {
        return (int) TilesetImages.of(project, asset).grid().size();
    }

    private void selectTile(int tile) {
        selectedTile = tile;
        gallery.refreshAll();
        refreshOverview();
        gallery.reveal(tile / tilesPerGround(), tile % tilesPerGround());
    }

    private void refreshOverview() {
        Optional<TilesetImages> tiles = unlessRefused(() -> TilesetImages.of(project, asset));
        overview.show(tiles.map(TilesetImages::source), TilesetImages.tileSize(project, tileset));
        overview.mark(tiles.map(found -> found.cellOf(Math.min(selectedTile, found.count() - 1))), List.of());
    }

    private void addGround(Consumer<Ground> fill) {
        Ground ground = AssetsFactory.eINSTANCE.createGround();
        fill.accept(ground);
        edit("Add Ground", () -> tileset.getGrounds().add(ground));
    }

    private void publish() {
        OpenProject open = editor.session().openProject();
        Ref ref = editor.ref();
        if (Operations.saveAll(open)) {
            NewWizards.open(new NamingWizard(
                            open,
                            project.types().get(SpriteTypes.SHEET),
                            "Publish as Sheet",
                            ref.name(),
                            (saved, name) -> TilesetPublisher.publishNew(saved, ref, name))
                    .describedAs("Each tile becomes a sprite, which keeps its id when you publish again."));
        }
    }
}
