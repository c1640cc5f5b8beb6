package org.inlay.interop.ldtk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.interop.art.Cel;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;

/**
 * Sorts the tiles of one LDtk layer, which may overlap, into as few planes as keep their order. A plane holds either
 * cells of one opacity, or tiles that lie anywhere.
 */
final class TileStack {
    /** A tile at its place in the layer, in pixels. */
    record PlacedTile(Cel cel, Flip flip, int x, int y, double alpha) {
        int bottom() {
            return y + cel.size().height();
        }
    }
    /** @param alpha the opacity of all its cells; 1 for a plane that is no grid */
    record Plane(boolean isGrid, double alpha, List<PlacedTile> tiles) {}

    private final Size size;
    private final int cell;
    private final List<Plane> planes = new ArrayList<>();
    /** For each cell that a tile covers, the index of the uppermost plane that does. */
    private final Map<Integer, Integer> tops = new HashMap<>();

    /**
     * @param size that of the map, in cells
     * @param cell the side of a cell in pixels
     */
    TileStack(Size size, int cell) {
        this.size = size;
        this.cell = cell;
    }

    /** Adds a tile above all earlier ones. */
    void add(PlacedTile tile) {
        boolean isGrid = tile.x % cell == 0
                && tile.bottom() % cell == 0
                && tile.x >= 0
                && tile.x / cell < size.width()
                && tile.bottom() > 0
                && tile.bottom() / cell <= size.height();
        double alpha = isGrid ? tile.alpha : 1;
        int[] covered = span(tile.y, tile.bottom(), size.height())
                .flatMap(row -> span(tile.x, tile.x + tile.cel.size().width(), size.width())
                        .map(column -> row * size.width() + column))
                .toArray();
        int top = IntStream.of(covered)
                .map(index -> tops.getOrDefault(index, -1))
                .max()
                .orElse(-1);
        // Loose tiles are drawn in the order of their list, so they may overlap within a plane.
        int index = isGrid ? top + 1 : Math.max(0, top);
        while (index < planes.size() && (planes.get(index).isGrid != isGrid || planes.get(index).alpha != alpha)) {
            index++;
        }
        if (index == planes.size()) {
            planes.add(new Plane(isGrid, alpha, new ArrayList<>()));
        }
        planes.get(index).tiles.add(tile);
        for (int each : covered) {
            tops.put(each, index);
        }
    }

    /** Returns the planes, bottom first. */
    List<Plane> planes() {
        return planes;
    }

    /** Returns the cell that holds a tile of a grid. Art stands on the bottom left corner of its cell. */
    Cell cellOf(PlacedTile tile) {
        return new Cell(tile.bottom() / cell - 1, tile.x / cell);
    }

    private IntStream span(int start, int end, int count) {
        return IntStream.rangeClosed(
                Math.max(0, Math.floorDiv(start, cell)), Math.min(count - 1, Math.floorDiv(end - 1, cell)));
    }
}
