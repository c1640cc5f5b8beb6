package org.inlay.sprites.maps;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.Cell;

/** A map as a scene, with an unfinished stroke drawn over it. The scene is valid until the map's legend changes. */
public final class MapScene implements Scene {
    private final BlockMap map;
    private final Stroke pendingStroke;
    private final Map<Character, Optional<MapPaint>> legend = new HashMap<>();

    public MapScene(Project project, BlockMap map) {
        this(project, map, Stroke.NONE);
    }

    public MapScene(Project project, BlockMap map, Stroke pendingStroke) {
        this.map = map;
        this.pendingStroke = pendingStroke;
        for (Swatch swatch : map.getLegend()) {
            if (swatch.getSymbol().length() == 1) {
                legend.putIfAbsent(
                        swatch.getSymbol().charAt(0), Maps.paintOf(swatch).map(paint -> paint.current(project)));
            }
        }
    }

    @Override
    public int tileSize(Project project) {
        return Maps.tileSize(project, map);
    }

    @Override
    public int width() {
        return Math.max(1, Math.min(Maps.MAX_SIDE, map.getSize().width()));
    }

    @Override
    public int depth() {
        return Math.max(1, Math.min(Maps.MAX_SIDE, map.getSize().height()));
    }

    /** Includes the pending stroke's level even if the map lacks it, so that an editor can make room for that level. */
    @Override
    public int height() {
        return Math.max(map.getLevels().size(), pendingStroke.level() + 1);
    }

    @Override
    public Optional<MapPaint> block(int x, int y, int z) {
        return overlay(x, y, z, Stroke.BLOCKS).filter(MapPaint.OfMaterial.class::isInstance);
    }

    @Override
    public int overlayCount(int z) {
        return Math.max(
                z < map.getLevels().size()
                        ? map.getLevels().get(z).getOverlays().size()
                        : 0,
                z == pendingStroke.level() ? pendingStroke.layer() + 1 : 0);
    }

    @Override
    public Optional<MapPaint> overlay(int x, int y, int z, int layer) {
        if (x < 0 || y < 0 || x >= width() || y >= depth()) {
            return Optional.empty();
        }
        Cell cell = new Cell(depth() - 1 - y, x);
        if (z == pendingStroke.level()
                && layer == pendingStroke.layer()
                && pendingStroke.cells().containsKey(cell)) {
            return pendingStroke.cells().get(cell);
        }
        return legend.getOrDefault(Maps.symbolAt(map, z, layer, cell), Optional.empty());
    }

    @Override
    public Collection<MapPaint> paints() {
        return Stream.concat(legend.values().stream(), pendingStroke.cells().values().stream())
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }
}
