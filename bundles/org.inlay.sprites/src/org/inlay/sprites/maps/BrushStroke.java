package org.inlay.sprites.maps;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;

/**
 * Paints with a brush. The brush repeats over the stroke's cells, or each cell takes one of its paints at random.
 *
 * @param origin a cell on which the brush's top left corner lies
 * @param seed present for random painting. A cell's choice depends only on it and on the cell's position.
 */
public record BrushStroke(Project project, Brush brush, Cell origin, OptionalLong seed) {
    /** Returns the whole copy of the brush that contains a cell. In random painting that is just the cell. */
    public CellSet footprint(Cell cell) {
        Cell corner = seed.isPresent() ? cell : cell.minus(withinBrush(cell));
        return CellSet.rectangle(
                corner,
                seed.isPresent()
                        ? cell
                        : corner.plus(
                                new Cell(brush.size().height() - 1, brush.size().width() - 1)));
    }

    /**
     * Paints some cells. A brush of one layer goes into the current layer if that can hold it, and a brush of several
     * into the layers of their names. A layer that is missing is added.
     *
     * @return the topmost layer that was painted
     * @throws Refusal before any change, if a layer is locked or hidden
     */
    public GridLayer paint(BlockMap map, Optional<MapLayer> current, CellSet cells) {
        brush.planes().forEach(plane -> target(map, current, plane).ifPresent(BrushStroke::requireEditable));
        GridLayer layer = null;
        for (Brush.Plane plane : brush.planes()) {
            Optional<MapLayer> below = Optional.ofNullable(layer);
            layer = target(map, current, plane).orElseGet(() -> MapLayers.add(map, newLayer(plane), below));
            Function<Cell, Optional<MapPaint>> paints = seed.isPresent()
                    ? randomPaints(plane)
                    : cell -> Optional.ofNullable(plane.cells().get(withinBrush(cell)));
            CellSet covered = new CellSet();
            cells.stream().filter(cell -> paints.apply(cell).isPresent()).forEach(covered::add);
            LayerCells.paint(project, layer, covered, paints);
        }
        return layer;
    }

    /** Returns the layer that a plane of the brush goes into, unless a new one is needed. */
    public Optional<GridLayer> target(BlockMap map, Optional<MapLayer> current, Brush.Plane plane) {
        List<GridLayer> fitting = MapLayers.all(map, GridLayer.class).stream()
                .filter(layer -> LayerCells.accepts(layer, plane.anyPaint()))
                .toList();
        Optional<GridLayer> named = fitting.stream()
                .filter(layer -> layer.getName().equals(plane.layer()))
                .findFirst();
        return brush.planes().size() > 1
                ? named
                : current.filter(fitting::contains)
                        .map(GridLayer.class::cast)
                        .or(() -> named)
                        .or(() -> fitting.stream()
                                .filter(layer -> !MapLayers.isLocked(layer) && MapLayers.isVisible(layer))
                                .reduce((lower, upper) -> upper));
    }

    /** @throws Refusal if a layer is locked or hidden */
    public static void requireEditable(MapLayer layer) {
        if (MapLayers.isLocked(layer) || !MapLayers.isVisible(layer)) {
            throw Refusal.of("the layer " + Wording.quote(layer.getName()) + " is "
                    + (MapLayers.isLocked(layer) ? "locked" : "hidden"));
        }
    }

    private static GridLayer newLayer(Brush.Plane plane) {
        boolean isBlock = plane.anyPaint().isBlock();
        return (GridLayer) MapLayers.create(
                isBlock ? SpritesPackage.Literals.BLOCK_LAYER : SpritesPackage.Literals.TILE_LAYER,
                !plane.layer().isEmpty() ? plane.layer() : isBlock ? "Blocks" : "Tiles");
    }

    private Cell withinBrush(Cell cell) {
        return new Cell(
                Math.floorMod(cell.row() - origin.row(), brush.size().height()),
                Math.floorMod(cell.column() - origin.column(), brush.size().width()));
    }

    /**
     * A sprite counts with its weight, once for each cell of the brush that holds it. A material stands for all its
     * subtypes.
     */
    private Function<Cell, Optional<MapPaint>> randomPaints(Brush.Plane plane) {
        NavigableMap<Double, MapPaint> byWeight = new TreeMap<>();
        double total = 0;
        for (MapPaint paint : plane.cells().values()) {
            EObject resource = project.resolve(paint.ref()).orElse(null);
            List<MapPaint> choices = resource instanceof Material material
                            && !material.getSubtypes().isEmpty()
                    ? material.getSubtypes().stream()
                            .map(subtype -> new MapPaint(paint.ref(), subtype.getModifier(), Flip.NONE))
                            .toList()
                    : List.of(paint);
            double weight = resource instanceof Sprite sprite ? sprite.getWeight() : 1;
            for (MapPaint choice : weight > 0 ? choices : List.<MapPaint>of()) {
                byWeight.put(total, choice);
                total += weight;
            }
        }
        double sum = total;
        return cell -> Optional.ofNullable(byWeight.floorEntry(cell.noise(seed.getAsLong()) * sum))
                .map(Map.Entry::getValue);
    }
}
