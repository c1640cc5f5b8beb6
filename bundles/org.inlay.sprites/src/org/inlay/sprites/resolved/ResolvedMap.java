package org.inlay.sprites.resolved;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockLayer;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/**
 * A map as it is drawn: its layers in order, hidden ones included, with the art of each cell chosen. Positions are in
 * pixels from the top left of the lowest level. Later edits of the map's layers and cells do not show in it.
 */
public final class ResolvedMap {
    private final MapArt art;
    private final BlockMap model;
    private final Size size;
    private final Size cell;
    private final List<ResolvedLayer> layers = new ArrayList<>();
    /** The layers of blocks on each level. */
    private final List<List<PaintGrid>> levels = new ArrayList<>();

    private final List<Object> settings;
    private final Map<String, List<Object>> swatches = new HashMap<>();

    public ResolvedMap(Project project, BlockMap map) {
        this(new MapArt(project), map);
    }

    public ResolvedMap(MapArt art, BlockMap map) {
        this.art = art;
        this.model = map;
        this.size = Maps.size(map);
        this.cell = Maps.cellSize(art.project(), map);
        this.settings = Arrays.asList(size, cell, map.getBackground(), map.getCellOrder());
        Legend legend = new Legend(map);
        map.getLegend()
                .forEach(swatch -> swatches.putIfAbsent(
                        swatch.getSymbol(), List.of(Legend.targetsOf(swatch), swatch.getModifier())));
        levels.add(new ArrayList<>());
        for (MapLayer layer : MapLayers.all(map)) {
            if (layer instanceof GridLayer grid) {
                addGrids(
                        grid,
                        new PaintGrid(
                                grid,
                                size,
                                code -> legend.paintOf(code)
                                        .filter(paint -> LayerCells.accepts(layer, paint))
                                        .map(art::resolve)));
            } else if (layer instanceof ObjectLayer objects) {
                layers.add(new ResolvedLayer.OfObjects(objects, LayerStyle.of(layer), picturesOf(objects)));
            } else if (layer instanceof ImageLayer image && image.getImage() != null) {
                layers.add(new ResolvedLayer.OfImage(
                        image, LayerStyle.of(layer), image.getImage(), image.isRepeatX(), image.isRepeatY()));
            }
        }
    }

    /** Returns a layer's level, brought within the limits. */
    public static int levelOf(GridLayer layer) {
        return Math.max(0, Math.min(Maps.MAX_LEVELS - 1, layer.getLevel()));
    }

    public MapArt art() {
        return art;
    }

    public BlockMap model() {
        return model;
    }

    /** The number of columns and rows. */
    public Size size() {
        return size;
    }

    /** The size of a cell in pixels. */
    public Size cell() {
        return cell;
    }

    /** The layers, bottom first. */
    public List<ResolvedLayer> layers() {
        return Collections.unmodifiableList(layers);
    }

    /** Returns the grids that a layer of the document gives, bottom first. */
    public List<ResolvedGrid> gridsOf(MapLayer source) {
        return grids().filter(grid -> grid.source() == source).toList();
    }

    public Stream<ResolvedGrid> grids() {
        return layers.stream().filter(ResolvedGrid.class::isInstance).map(ResolvedGrid.class::cast);
    }

    /**
     * Returns the area of the map's picture. It has a row more at the top for each level above the lowest, and one at
     * the bottom if the southernmost blocks show their fronts there.
     */
    public PixelArea bounds() {
        int above = levels.size() - 1;
        boolean hasFronts =
                IntStream.range(0, size.width()).anyMatch(column -> blockAt(column, size.height() - 1, 0) != null);
        return new PixelArea(
                0,
                -above * cell.height(),
                size.width() * cell.width(),
                (above + size.height() + (hasFronts ? 1 : 0)) * cell.height());
    }

    /** Returns how many pixels any cell's art may extend beyond its cell. */
    public int overhang() {
        int reach = model.getLegend().stream()
                .flatMap(swatch -> swatch.eCrossReferences().stream())
                .mapToInt(target -> target.eIsProxy() ? art.project().settings().tileSize() : art.reachOf(target))
                .max()
                .orElse(0);
        boolean isMoved = model.getLegend().stream()
                .map(Swatch::getSheet)
                .anyMatch(sheet -> sheet != null && sheet.getOffset() != null);
        return isMoved ? reach : Math.max(0, reach - Math.min(cell.width(), cell.height()));
    }

    /**
     * Returns the areas in which this map's picture may differ from that of an earlier state of the same map, or empty
     * if it may differ anywhere.
     */
    public Optional<List<PixelArea>> changesSince(ResolvedMap earlier) {
        boolean isRespelt = swatches.keySet().stream()
                .anyMatch(symbol ->
                        !swatches.get(symbol).equals(earlier.swatches.getOrDefault(symbol, swatches.get(symbol))));
        if (isRespelt
                || art != earlier.art
                || !settings.equals(earlier.settings)
                || layers.size() != earlier.layers.size()
                || !bounds().equals(earlier.bounds())) {
            return Optional.empty();
        }
        List<PixelArea> areas = new ArrayList<>();
        for (int index = 0; index < layers.size(); index++) {
            ResolvedLayer now = layers.get(index);
            ResolvedLayer before = earlier.layers.get(index);
            if (now.source() != before.source() || !now.style().equals(before.style())) {
                return Optional.empty();
            }
            if (now instanceof ResolvedGrid grid
                    && before instanceof ResolvedGrid old
                    && grid.shift().equals(old.shift())) {
                addChangedRows(grid, old, areas);
            } else if (now instanceof ResolvedLayer.OfObjects objects
                    && before instanceof ResolvedLayer.OfObjects old) {
                addChangedObjects(objects, old, areas);
            } else if (!now.equals(before)) {
                return Optional.empty();
            }
        }
        return Optional.of(areas);
    }

    /** Returns the uppermost block in a cell of a level, or null. */
    MapArt.Paint blockAt(int column, int row, int level) {
        MapArt.Paint block = null;
        for (int index = level < 0 || level >= levels.size()
                        ? -1
                        : levels.get(level).size() - 1;
                block == null && index >= 0;
                index--) {
            block = levels.get(level).get(index).at(column, row);
        }
        return block;
    }

    private void addGrids(GridLayer layer, PaintGrid paints) {
        while (levels.size() <= levelOf(layer)) {
            levels.add(new ArrayList<>());
        }
        if (layer instanceof BlockLayer) {
            levels.get(levelOf(layer)).add(paints);
            layers.add(new ResolvedGrid(this, layer, ResolvedGrid.Face.FRONTS, paints));
            layers.add(new ResolvedGrid(this, layer, ResolvedGrid.Face.TOPS, paints));
        } else {
            // The references of a map that is in no document, such as a scratch map, stay proxies.
            if (model.getLegend().stream()
                            .map(Swatch::getTile)
                            .anyMatch(tile -> tile != null && (tile.eIsProxy() || CornerTerrains.isCorner(tile)))
                    && paints.hasCorners()) {
                layers.add(new ResolvedGrid(this, layer, ResolvedGrid.Face.CORNERS, paints));
            }
            layers.add(new ResolvedGrid(this, layer, ResolvedGrid.Face.TILES, paints));
        }
    }

    private List<ObjectPicture> picturesOf(ObjectLayer layer) {
        Stream<ObjectPicture> pictures = layer.getObjects().stream()
                .filter(MapObject::isVisible)
                .flatMap(object -> ObjectPicture.of(art, object, 0).stream());
        return (layer.isYSort() ? pictures.sorted(Comparator.comparingDouble(ObjectPicture::foot)) : pictures).toList();
    }

    /** A cell changes its neighbours' art too, and a block that of the levels above and below. */
    private void addChangedRows(ResolvedGrid now, ResolvedGrid before, List<PixelArea> areas) {
        int margin = -1;
        for (int row = 0; row < size.height(); row++) {
            CellRow one = now.row(row);
            CellRow other = before.row(row);
            if (!one.equals(other)) {
                IntSummaryStatistics changed = IntStream.range(0, Math.max(one.length(), other.length()))
                        .filter(column -> !one.at(column).equals(other.at(column)))
                        .summaryStatistics();
                margin = margin < 0 ? overhang() + 2 * Math.max(cell.width(), cell.height()) : margin;
                if (changed.getCount() > 0) {
                    areas.add(new PixelArea(
                                    changed.getMin() * cell.width()
                                            + (int) now.style().offset().x(),
                                    row * cell.height()
                                            + now.shift().y()
                                            + (int) now.style().offset().y(),
                                    (changed.getMax() - changed.getMin() + 1) * cell.width(),
                                    cell.height())
                            .expanded(margin));
                }
            }
        }
    }

    private static void addChangedObjects(
            ResolvedLayer.OfObjects now, ResolvedLayer.OfObjects before, List<PixelArea> areas) {
        if (!now.pictures().equals(before.pictures())) {
            Set<ObjectPicture> kept = new HashSet<>(now.pictures());
            kept.retainAll(new HashSet<>(before.pictures()));
            boolean isReordered = !now.pictures().stream()
                    .filter(kept::contains)
                    .toList()
                    .equals(before.pictures().stream().filter(kept::contains).toList());
            Stream.concat(now.pictures().stream(), before.pictures().stream())
                    .filter(picture -> isReordered || !kept.contains(picture))
                    .map(picture -> picture.reach(now.style().offset()))
                    .forEach(areas::add);
        }
    }
}
