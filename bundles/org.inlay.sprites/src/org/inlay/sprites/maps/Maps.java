package org.inlay.sprites.maps;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Project;
import org.inlay.sprites.model.BlockLayer;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/** Queries and edits on a whole map. */
public final class Maps {
    public static final int MAX_SIDE = CellRow.MAX_LENGTH;
    public static final int MAX_LEVELS = 64;
    public static final int MAX_TILE_SIZE = 1024;

    /** The size of a new map, in cells. */
    public static final Size DEFAULT_SIZE = new Size(24, 16);

    private Maps() {}

    /** Returns the size of a cell in pixels: the map's own where that is valid, and otherwise the project's. */
    public static Size cellSize(Project project, BlockMap map) {
        int width = isTileSize(map.getTileSize())
                ? map.getTileSize()
                : project.settings().tileSize();
        return new Size(width, isTileSize(map.getTileHeight()) ? map.getTileHeight() : width);
    }

    /** Sets the size of a cell, and leaves out what the project's tile size implies. */
    public static void setCellSize(Project project, BlockMap map, Size cell) {
        map.unsetTileSize();
        map.unsetTileHeight();
        if (cell.width() != project.settings().tileSize()) {
            map.setTileSize(cell.width());
        }
        if (cell.height() != cell.width()) {
            map.setTileHeight(cell.height());
        }
    }

    public static boolean isTileSize(int pixels) {
        return pixels > 0 && pixels <= MAX_TILE_SIZE;
    }

    public static boolean isSize(Size size) {
        return !size.isEmpty() && Math.max(size.width(), size.height()) <= MAX_SIDE;
    }

    /** Returns the map's size in cells, brought within the limits. */
    public static Size size(BlockMap map) {
        return new Size(
                Math.max(1, Math.min(MAX_SIDE, map.getSize().width())),
                Math.max(1, Math.min(MAX_SIDE, map.getSize().height())));
    }

    public static boolean contains(BlockMap map, Cell cell) {
        return cell.row() >= 0
                && cell.column() >= 0
                && cell.row() < Math.min(MAX_SIDE, map.getSize().height())
                && cell.column() < Math.min(MAX_SIDE, map.getSize().width());
    }

    public static BlockMap of(EObject content) {
        return (BlockMap) EcoreUtil.getRootContainer(content);
    }

    /**
     * Returns a map that is in no document, with a layer of blocks for each level. It serves previews.
     *
     * @param hasBlock is asked for each cell and level
     */
    public static BlockMap ofBlocks(
            Project project, MapPaint block, Size size, int levels, BiPredicate<Cell, Integer> hasBlock) {
        BlockMap map = SpritesFactory.eINSTANCE.createBlockMap();
        map.setSize(size);
        IntStream.range(0, levels).forEach(level -> {
            BlockLayer layer = MapLayers.add(
                    map,
                    (BlockLayer) MapLayers.create(SpritesPackage.Literals.BLOCK_LAYER, "Blocks"),
                    Optional.empty());
            layer.setLevel(level);
            LayerCells.paint(
                    project,
                    layer,
                    CellSet.all(map),
                    cell -> Optional.of(block).filter(any -> hasBlock.test(cell, level)));
        });
        return map;
    }

    /**
     * Gives the map another size. Objects and images move with the cells, and none is removed.
     *
     * @param shift the cell to which the old top left one moves; negative to cut off rows or columns there
     */
    public static void resize(Project project, BlockMap map, Size size, Cell shift) {
        Size cell = cellSize(project, map);
        Position distance = new Position(shift.column() * cell.width(), shift.row() * cell.height());
        map.setSize(size);
        for (MapLayer layer : MapLayers.all(map)) {
            if (layer instanceof GridLayer grid && !grid.getRows().isEmpty()) {
                LayerCells.setRows(
                        grid,
                        IntStream.range(0, size.height())
                                .mapToObj(row -> LayerCells.row(grid, row - shift.row()))
                                .map(old -> shift.column() == 0 && old.length() <= size.width()
                                        ? old
                                        : CellRow.of(IntStream.range(0, size.width())
                                                .mapToObj(column -> old.at(column - shift.column()))
                                                .toList()))
                                .toList());
            } else if (layer instanceof ObjectLayer objects) {
                objects.getObjects()
                        .forEach(object -> object.setAt(object.getAt().plus(distance)));
            } else if (layer instanceof ImageLayer) {
                layer.setOffset(layer.getOffset().plus(distance));
            }
        }
    }

    /** Returns the distinct codes of all the map's cells. */
    public static Set<CellCode> codes(BlockMap map) {
        Set<CellCode> codes = new HashSet<>();
        MapLayers.all(map, GridLayer.class).forEach(layer -> layer.getRows().forEach(row -> codes.addAll(row.codes())));
        return codes;
    }

    /** The swatches that no cell uses, and which only keep their resource from being deleted. */
    public static List<Swatch> unusedSwatches(BlockMap map) {
        Set<String> used = codes(map).stream().map(CellCode::symbol).collect(Collectors.toSet());
        return map.getLegend().stream()
                .filter(swatch -> !used.contains(swatch.getSymbol()))
                .toList();
    }
}
