package org.inlay.assets;

import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Ground;
import org.inlay.assets.model.Tileset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * The tile images of a tileset: its source cut into tiles and, if it has grounds, all tiles drawn over each ground in
 * turn.
 *
 * @param grounds the images of the grounds, each the size of a tile
 */
public record TilesetImages(Pixels source, Grid grid, List<Pixels> grounds) {
    /** @throws Refusal if the source cannot be read or cut, or a ground is invalid */
    public static TilesetImages of(Project project, Asset asset) {
        Tileset tileset = (Tileset) asset.getContent();
        Pixels source = AssetSources.of(project).image(asset);
        Grid grid = Grid.of(source, tileSize(project, tileset));
        Grid all = new Grid(
                grid.cell(), grid.rows() * Math.max(1, tileset.getGrounds().size()), grid.columns());
        SheetEdits.whyUnusable(all).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        if (all.size() * grid.cell().width() * grid.cell().height() > ImageFiles.MAX_PIXELS) {
            throw Refusal.of("the tiles over all grounds would have more than " + ImageFiles.MAX_PIXELS
                    + " pixels; use fewer grounds");
        }
        TilesetImages cut = new TilesetImages(source, grid, List.of());
        return new TilesetImages(
                source,
                grid,
                tileset.getGrounds().stream()
                        .map(ground -> cut.ground(project, tileset, ground))
                        .toList());
    }

    public static Size tileSize(Project project, Tileset tileset) {
        return Objects.requireNonNullElse(
                tileset.getTile(),
                new Size(project.settings().tileSize(), project.settings().tileSize()));
    }

    /** The number of tiles over all grounds. */
    public int count() {
        return (int) grid.size() * Math.max(1, grounds.size());
    }

    /**
     * Returns a tile by its index in reading order. The tiles over the second ground follow all those over the first.
     */
    public Pixels tile(int index) {
        Pixels cut = grid.cut(source, cellOf(index));
        return grounds.isEmpty() ? cut : Surface.stack(List.of(grounds.get((int) (index / grid.size())), cut));
    }

    /** Returns the cell of the source from which a tile is cut. */
    public Cell cellOf(int index) {
        int own = (int) (index % grid.size());
        return new Cell(own / grid.columns(), own % grid.columns());
    }

    /**
     * Draws all tiles on one image with as many columns as the source, so that another ground adds rows and moves no
     * tile.
     */
    public Pixels sheet() {
        Size cell = grid.cell();
        Surface surface = new Surface(grid.columns() * cell.width(), count() / grid.columns() * cell.height());
        for (int index = 0; index < count(); index++) {
            surface.draw(tile(index), index % grid.columns() * cell.width(), index / grid.columns() * cell.height());
        }
        return surface.pixels();
    }

    private Pixels ground(Project project, Tileset tileset, Ground ground) {
        EObject art = ground.getArt();
        if (ground.isSetCell() == (art != null)) {
            throw Refusal.of(
                    "a ground is either a resource, such as tile/grass, or one of the tileset's own, such as {cell: 0}");
        }
        if (art == null) {
            if (ground.getCell() < 0 || ground.getCell() >= count()) {
                throw Refusal.of("there is no tile " + ground.getCell() + " to be a ground; they run from 0 to "
                        + (count() - 1));
            }
            return tile(ground.getCell());
        }
        if (!(art instanceof Tile || art instanceof Animation || art instanceof Sprite)) {
            throw Refusal.of("a ground is a tile, an animation or a sprite, and " + Ref.to(art) + " is none");
        }
        if (art.eContainer() != null && art.eContainer() == tileset.getPublished()) {
            throw Refusal.of(
                    "the ground " + Ref.to(art) + " is made by this very tileset; choose one of its own tiles instead");
        }
        Pixels picture = new SpritePainter(project).anyResource(art, 0).orElseThrow();
        if (!art.eIsProxy() && !new Size(picture.width(), picture.height()).equals(grid.cell())) {
            throw Refusal.of("the ground " + Ref.to(art) + " is " + new Size(picture.width(), picture.height())
                    + ", and the tiles are " + grid.cell());
        }
        return picture.scaled(grid.cell().width(), grid.cell().height());
    }
}
