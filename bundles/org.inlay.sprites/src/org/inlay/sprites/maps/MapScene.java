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
    private final Stroke wet;
    private final Map<Character, Optional<Paint>> legend = new HashMap<>();

    public MapScene(Project project, BlockMap map) {
        this(project, map, Stroke.NONE);
    }

    public MapScene(Project project, BlockMap map, Stroke wet) {
        this.map = map;
        this.wet = wet;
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
        return Math.max(map.getLevels().size(), wet.level() + 1);
    }

    @Override
    public Optional<Paint> block(int x, int y, int z) {
        return overlay(x, y, z, Stroke.BLOCKS).filter(Paint.OfMaterial.class::isInstance);
    }

    @Override
    public int overlays(int z) {
        return Math.max(
                z < map.getLevels().size()
                        ? map.getLevels().get(z).getOverlays().size()
                        : 0,
                z == wet.level() ? wet.layer() + 1 : 0);
    }

    @Override
    public Optional<Paint> overlay(int x, int y, int z, int layer) {
        if (x < 0 || y < 0 || x >= width() || y >= depth()) {
            return Optional.empty();
        }
        Cell cell = new Cell(depth() - 1 - y, x);
        if (z == wet.level() && layer == wet.layer() && wet.cells().containsKey(cell)) {
            return wet.cells().get(cell);
        }
        return legend.getOrDefault(Maps.symbolAt(map, z, layer, cell), Optional.empty());
    }

    @Override
    public Collection<Paint> paints() {
        return Stream.concat(legend.values().stream(), wet.cells().values().stream())
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }
}
