package org.inlay.sprites.resolved;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/** A grid of art. Each cell is resolved when it is asked for, so the cost follows the cells that are read. */
public final class ResolvedGrid implements ResolvedLayer {
    /**
     * Which part of its layer a grid shows. A layer of blocks gives its fronts and then its tops. A layer of tiles that
     * holds corner terrains first gives those, on a grid whose corners are the middles of its cells.
     */
    public enum Face {
        TILES,
        CORNERS,
        FRONTS,
        TOPS
    }

    private static final Tile[] NO_NEIGHBOURS = {};

    private final ResolvedMap map;
    private final GridLayer source;
    private final LayerStyle style;
    private final Face face;
    private final PaintGrid paints;
    private final int level;
    private final boolean hasObscuredLayers;
    private final boolean hasObscuredTops;
    private final boolean hasVariants;

    ResolvedGrid(ResolvedMap map, GridLayer source, Face face, PaintGrid paints) {
        this.map = map;
        this.source = source;
        this.style = LayerStyle.of(source);
        this.face = face;
        this.paints = paints;
        this.hasVariants = source instanceof TileLayer || map.art().engine().hasVariants();
        this.level = ResolvedMap.levelOf(source);
        this.hasObscuredLayers = map.art().engine().hasObscuredLayers();
        this.hasObscuredTops = map.art().engine().hasObscuredTops();
    }

    @Override
    public GridLayer source() {
        return source;
    }

    @Override
    public LayerStyle style() {
        return style;
    }

    @Override
    public boolean isSorted() {
        return source instanceof TileLayer tiles ? tiles.isYSort() && face == Face.TILES : level > 0;
    }

    public Face face() {
        return face;
    }

    public int level() {
        return level;
    }

    /** The number of columns and rows. */
    public Size size() {
        return face == Face.CORNERS
                ? new Size(map.size().width() + 1, map.size().height() + 1)
                : map.size();
    }

    /**
     * Returns how far the grid is drawn from its layer's offset, in pixels. Each level lies a cell further up, and a
     * block's front lies a cell below its top.
     */
    public Pivot shift() {
        if (face == Face.CORNERS) {
            return new Pivot(
                    -map.cell().width() / 2,
                    -map.cell().height() / 2 - level * map.cell().height());
        }
        return new Pivot(0, ((face == Face.FRONTS ? 1 : 0) - level) * map.cell().height());
    }

    /**
     * Returns what a cell shows, or null if it shows nothing. It is called for millions of cells, hence no
     * {@code Optional}.
     */
    public CellArt at(int column, int row) {
        if (face == Face.CORNERS) {
            List<Tile> corners = cornersAt(column, row);
            return corners.isEmpty() ? null : map.art().choose(corners).at(column, row);
        }
        MapArt.Paint paint = paints.at(column, row);
        if (paint == null || paint.fixed() != null) {
            return paint == null ? null : paint.fixed();
        }
        if (face == Face.TILES && paint.isCorner()) {
            return null;
        }
        Tile tile = tileOf(paint, column, row, level);
        boolean ignoresNeighbours = tile.getContexts().size() == 1
                && tile.getContexts().get(0).getNeighbours().isEmpty()
                && tile.getCorners().isEmpty();
        TerrainArt art = map.art()
                .choose(
                        ignoresNeighbours
                                ? new Surroundings(tile, NO_NEIGHBOURS, 0, isObscured(column, row))
                                : surroundings(tile, column, row));
        return hasVariants ? art.at(column, row) : art.plain();
    }

    /** Returns the tile in a cell with its neighbours, if the cell shows a terrain tile or a block. */
    public Optional<Surroundings> surroundings(Cell cell) {
        OptionalDouble noise = hasVariants ? OptionalDouble.of(Tiles.noiseAt(cell)) : OptionalDouble.empty();
        if (face == Face.CORNERS) {
            List<Tile> corners = cornersAt(cell.column(), cell.row());
            return corners.stream()
                    .filter(Objects::nonNull)
                    .findFirst()
                    .map(tile -> new Surroundings(tile, NO_NEIGHBOURS, 0, false).explaining(corners, noise));
        }
        return Optional.ofNullable(tileOf(paints.at(cell.column(), cell.row()), cell.column(), cell.row(), level))
                .filter(tile -> !tile.eIsProxy() && !(face == Face.TILES && CornerTerrains.isCorner(tile)))
                .map(tile -> surroundings(tile, cell.column(), cell.row()).explaining(List.of(), noise));
    }

    /**
     * Whether a whole cell stops characters, who walk on the lowest level: it holds a solid tile or material there, or
     * any block one level up.
     */
    public boolean isSolid(int column, int row) {
        MapArt.Paint paint = face == Face.FRONTS || face == Face.CORNERS ? null : paints.at(column, row);
        return paint != null
                && (level == 0
                        ? paint.isSolid()
                                || face == Face.TOPS
                                        && paint.top() != null
                                        && paint.top().isSolid()
                        : level == 1 && face == Face.TOPS);
    }

    /** Whether the collision shapes of the cells' sprites count. They do on the lowest level of a layer of tiles. */
    public boolean hasCollisionShapes() {
        return level == 0 && source instanceof TileLayer;
    }

    /**
     * Returns a rectangle for each run of cells within a row that pass a test, in pixels and at the layer's offset.
     *
     * @param test takes a column and a row
     */
    public List<Rectangle2D> runs(BiPredicate<Integer, Integer> test) {
        List<Rectangle2D> runs = new ArrayList<>();
        Size cell = map.cell();
        int columns = map.size().width();
        for (int row = 0; row < map.size().height(); row++) {
            int start = 0;
            for (int column = 0; column <= columns; column++) {
                if (column == columns || !test.test(column, row)) {
                    if (column > start) {
                        runs.add(new Rectangle2D.Double(
                                style.offset().x() + start * cell.width(),
                                style.offset().y() + row * cell.height(),
                                (column - start) * cell.width(),
                                cell.height()));
                    }
                    start = column + 1;
                }
            }
        }
        return runs;
    }

    /**
     * Returns the row by whose bottom edge a cell is sorted. A tree or a house sorts as a whole: this follows the cells
     * downwards for as long as each holds the sprite that lies below the last one on their sheet.
     */
    public int footRow(int column, int row) {
        int foot = row;
        while (continuesDown(at(column, foot), at(column, foot + 1))) {
            foot++;
        }
        return foot;
    }

    CellRow row(int row) {
        return paints.row(row);
    }

    private static boolean continuesDown(CellArt upper, CellArt lower) {
        return upper != null
                && lower != null
                && upper.flip() == lower.flip()
                && upper.sprite()
                        .flatMap(above -> lower.sprite()
                                .filter(below -> below.eContainer() == above.eContainer()
                                        && below.getColumn() == above.getColumn()
                                        && below.getRow() == above.getRow() + 1))
                        .isPresent();
    }

    private Tile tileOf(MapArt.Paint paint, int column, int row, int height) {
        if (paint == null || paint.subtype() == null) {
            return paint == null ? null : paint.top();
        }
        if (face == Face.FRONTS) {
            return paint.subtype().getFront();
        }
        return hasObscuredTops && paint.subtype().getObscuredTop() != null && isCovered(column, row, height)
                ? paint.subtype().getObscuredTop()
                : paint.top();
    }

    /** On a front face, north is the next block up. */
    private Surroundings surroundings(Tile tile, int column, int row) {
        Tile[] neighbours = new Tile[Direction.VALUES.size()];
        int covered = 0;
        for (int index = 0; index < neighbours.length; index++) {
            Direction direction = Direction.get(index);
            int nextColumn = column + Neighbourhood.east(direction);
            int nextRow = row - (face == Face.FRONTS ? 0 : Neighbourhood.north(direction));
            int height = level + (face == Face.FRONTS ? Neighbourhood.north(direction) : 0);
            neighbours[index] = tileOf(
                    height == level ? paints.at(nextColumn, nextRow) : map.blockAt(nextColumn, nextRow, height),
                    nextColumn,
                    nextRow,
                    height);
            covered |= neighbours[index] != null && hasObscuredLayers && isCovered(nextColumn, nextRow, height)
                    ? 1 << index
                    : 0;
        }
        return new Surroundings(tile, neighbours, covered, isObscured(column, row));
    }

    private boolean isObscured(int column, int row) {
        return hasObscuredLayers && face == Face.TOPS && isCovered(column, row, level);
    }

    private boolean isCovered(int column, int row, int height) {
        return (face == Face.FRONTS ? map.blockAt(column, row + 1, height) : map.blockAt(column, row, height + 1))
                != null;
    }

    /** Returns the terrains at the corners of a cell of the dual grid, or an empty list if there are none. */
    private List<Tile> cornersAt(int column, int row) {
        if (column < 0
                || row < 0
                || column > map.size().width()
                || row > map.size().height()) {
            return List.of();
        }
        Tile nw = cornerTile(column - 1, row - 1);
        Tile ne = cornerTile(column, row - 1);
        Tile sw = cornerTile(column - 1, row);
        Tile se = cornerTile(column, row);
        return nw == null && ne == null && sw == null && se == null ? List.of() : Arrays.asList(nw, ne, sw, se);
    }

    /**
     * The map's edge continues outwards. Beneath a tile that has contexts and an order lies the highest corner terrain
     * around it.
     */
    private Tile cornerTile(int column, int row) {
        int x = Math.max(0, Math.min(map.size().width() - 1, column));
        int y = Math.max(0, Math.min(map.size().height() - 1, row));
        MapArt.Paint paint = paints.at(x, y);
        if (paint == null || paint.top() == null) {
            return null;
        }
        if (paint.isCorner() || !Tiles.terrainOf(paint.top()).isSetOrder()) {
            return paint.isCorner() ? paint.top() : null;
        }
        return Direction.VALUES.stream()
                .map(direction -> paints.at(x + Neighbourhood.east(direction), y - Neighbourhood.north(direction)))
                .filter(other -> other != null && other.isCorner())
                .map(other -> Tiles.terrainOf(other.top()))
                .filter(CornerTerrains::isCorner)
                .max(Tiles.LOWEST_FIRST)
                .orElse(null);
    }

    /**
     * Returns the area beyond which the grid's art is cut off, as the outer half of a dual grid's outermost cells is.
     *
     * @param origin where the grid's layer lies
     */
    public Optional<PixelArea> clip(Pivot origin) {
        Size cell = map.cell();
        return face == Face.CORNERS
                ? Optional.of(new PixelArea(
                        origin.x(),
                        origin.y() - level * cell.height(),
                        map.size().width() * cell.width(),
                        map.size().height() * cell.height()))
                : Optional.empty();
    }
}
