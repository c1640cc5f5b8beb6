package org.inlay.sprites.maps;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.inlay.core.Project;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * A rectangle of paints, on one layer or several. Its empty cells leave the map as it is.
 *
 * @param size in cells
 * @param planes bottom first; none is empty
 */
public record Brush(Size size, List<Brush.Plane> planes) {
    public static final Brush NONE = new Brush(new Size(1, 1), List.of());

    /**
     * The paints of one layer, which are all blocks or none.
     *
     * @param layer the name of the layer that they came from
     */
    public record Plane(String layer, Map<Cell, MapPaint> cells) {
        public MapPaint anyPaint() {
            return cells.values().iterator().next();
        }
    }

    public static Brush of(MapPaint paint) {
        return of(Map.of(new Cell(0, 0), paint));
    }

    /** Returns a brush of one layer, whose top left corner is that of the given cells. */
    public static Brush of(Map<Cell, MapPaint> cells) {
        CellSet set = new CellSet();
        cells.keySet().forEach(set::add);
        return of(set, Map.of("", cell -> Optional.ofNullable(cells.get(cell))));
    }

    /** Copies some cells of some layers of one map. */
    public static Brush from(List<? extends GridLayer> layers, CellSet cells) {
        List<Plane> planes = new ArrayList<>();
        Size size = NONE.size;
        for (GridLayer layer : layers) {
            Legend legend = new Legend(Maps.of(layer));
            Brush own = of(cells, Map.of(layer.getName(), cell -> legend.paintOf(LayerCells.codeAt(layer, cell))));
            planes.addAll(own.planes);
            size = own.size;
        }
        return new Brush(size, planes);
    }

    private static Brush of(CellSet cells, Map<String, Function<Cell, Optional<MapPaint>>> layers) {
        if (cells.isEmpty()) {
            return NONE;
        }
        Cell corner = cells.corner();
        List<Plane> planes = new ArrayList<>();
        layers.forEach((name, paints) -> {
            Map<Cell, MapPaint> copied = new LinkedHashMap<>();
            cells.stream()
                    .forEach(cell -> paints.apply(cell).ifPresent(paint -> copied.put(cell.minus(corner), paint)));
            if (!copied.isEmpty()) {
                planes.add(new Plane(name, copied));
            }
        });
        return new Brush(
                new Size(
                        cells.stream().mapToInt(Cell::column).max().orElseThrow() - corner.column() + 1,
                        cells.stream().mapToInt(Cell::row).max().orElseThrow() - corner.row() + 1),
                planes);
    }

    public boolean isEmpty() {
        return planes.isEmpty();
    }

    /** Returns the distinct paints. */
    public List<MapPaint> paints() {
        return planes.stream()
                .flatMap(plane -> plane.cells.values().stream())
                .distinct()
                .toList();
    }

    /** Returns the cell that lies under the pointer. */
    public Cell handle() {
        return new Cell(size.height() / 2, size.width() / 2);
    }

    /** Mirrors or turns the whole brush, and the art in each cell with it. */
    public Brush flipped(Flip flip) {
        return new Brush(
                flip.isDiagonal() ? new Size(size.height(), size.width()) : size,
                planes.stream()
                        .map(plane -> {
                            Map<Cell, MapPaint> cells = new LinkedHashMap<>();
                            plane.cells.forEach((cell, paint) -> {
                                Position moved = flip.apply(
                                        new Position(cell.column(), cell.row()), size.width() - 1, size.height() - 1);
                                cells.put(new Cell((int) moved.y(), (int) moved.x()), paint.flipped(flip));
                            });
                            return new Plane(plane.layer, cells);
                        })
                        .toList());
    }

    /** Fills an empty map or stamp with the brush. */
    public <T extends BlockMap> T copyInto(Project project, T map, Size cell) {
        map.setSize(size);
        Maps.setCellSize(project, map, cell);
        for (Plane plane : planes) {
            MapLayer layer = MapLayers.create(
                    plane.anyPaint().isBlock()
                            ? SpritesPackage.Literals.BLOCK_LAYER
                            : SpritesPackage.Literals.TILE_LAYER,
                    plane.layer.isEmpty() ? "Tiles" : plane.layer);
            LayerCells.paint(
                    project,
                    (GridLayer) MapLayers.add(map, layer, Optional.empty()),
                    CellSet.all(map),
                    place -> Optional.ofNullable(plane.cells.get(place)));
        }
        return map;
    }
}
