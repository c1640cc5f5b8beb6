package org.inlay.sprites.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Materials;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockLayer;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Size;

/** A map's rows must fit its size and use only its legend, and its layers' values must be in range. */
public final class MapRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        BlockMap map = (BlockMap) root;
        if (!Maps.isSize(map.getSize())) {
            findings.error(
                    map,
                    SpritesPackage.Literals.BLOCK_MAP__SIZE,
                    "map-size",
                    "a map has from 1 to " + Maps.MAX_SIDE + " cells each way");
        }
        Stream.of(SpritesPackage.Literals.BLOCK_MAP__TILE_SIZE, SpritesPackage.Literals.BLOCK_MAP__TILE_HEIGHT)
                .filter(side -> map.eIsSet(side) && !Maps.isTileSize((Integer) map.eGet(side)))
                .forEach(side -> findings.error(
                        map, side, "map-size", "a cell has from 1 to " + Maps.MAX_TILE_SIZE + " pixels a side"));
        Set<String> symbols = new HashSet<>();
        for (Swatch swatch : map.getLegend()) {
            if (!Legend.isSymbol(swatch.getSymbol()) || !symbols.add(swatch.getSymbol())) {
                findings.error(
                        swatch,
                        "map-legend",
                        "a symbol is made of letters and is no other entry's, which "
                                + Wording.quote(swatch.getSymbol()) + " is not");
            } else {
                checkSwatch(swatch, findings);
            }
        }
        Legend legend = new Legend(map);
        Set<String> keys = new HashSet<>();
        for (MapLayer layer : MapLayers.all(map)) {
            if (!keys.add(MapLayers.keyOf(layer))) {
                findings.warning(
                        layer,
                        "map-layer",
                        "another layer has the key " + Wording.quote(MapLayers.keyOf(layer))
                                + ", so a merge cannot tell the two apart; give one another name or key");
                String free = Names.unique(
                        MapLayers.keyOf(layer),
                        taken -> MapLayers.all(map).stream()
                                .map(MapLayers::keyOf)
                                .anyMatch(taken::equals));
                findings.offer("Give it the key " + free, layer, MapLayer.class, copy -> copy.setKey(free));
            }
            if (layer.getOpacity() < 0 || layer.getOpacity() > 1) {
                findings.error(
                        layer, SpritesPackage.Literals.MAP_LAYER__OPACITY, "map-layer", "an opacity is from 0 to 1");
            }
            if (layer instanceof GridLayer grid) {
                checkGrid(grid, map.getSize(), legend, findings);
            } else if (layer instanceof ImageLayer image
                    && image.getImage() != null
                    && !(image.getImage() instanceof Sheet || image.getImage() instanceof Sprite)) {
                findings.error(
                        layer,
                        SpritesPackage.Literals.IMAGE_LAYER__IMAGE,
                        "map-layer",
                        "an image is a sheet or a sprite, and " + Ref.to(image.getImage()) + " is neither");
            }
        }
    }

    private static void checkSwatch(Swatch swatch, Findings findings) {
        Material material = swatch.getMaterial();
        if (Legend.targetsOf(swatch).size() != 1) {
            findings.error(swatch, "map-legend", "an entry names one material, one tile, one animation or one sheet");
        } else if (material != null
                && !material.eIsProxy()
                && Materials.subtype(material, swatch.getModifier()).isEmpty()) {
            findings.error(
                    swatch,
                    "map-legend",
                    Ref.to(material) + " has no subtype with the modifier " + swatch.getModifier());
        }
    }

    /** Of each kind of fault, only the first in a layer is reported. */
    private static void checkGrid(GridLayer layer, Size size, Legend legend, Findings findings) {
        List<CellRow> rows = layer.getRows();
        String subject = "the layer " + Wording.quote(layer.getName());
        if (layer.getLevel() < 0 || layer.getLevel() >= Maps.MAX_LEVELS) {
            findings.error(
                    layer,
                    SpritesPackage.Literals.GRID_LAYER__LEVEL,
                    "map-size",
                    "a level is from 0 to " + (Maps.MAX_LEVELS - 1));
        }
        if (rows.size() > size.height()) {
            findings.error(
                    layer,
                    "map-size",
                    subject + " has " + Wording.count(rows.size(), "row") + ", but the map's size is " + size);
        }
        IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).length() > size.width())
                .findFirst()
                .ifPresent(row -> findings.error(
                        layer,
                        "map-size",
                        "row " + (row + 1) + " of " + subject + " has "
                                + Wording.count(rows.get(row).length(), "cell") + ", but the map's size is " + size));
        Set<CellCode> checked = new HashSet<>(Set.of(CellCode.EMPTY));
        for (int row = 0; row < rows.size(); row++) {
            for (CellCode code : rows.get(row).codes()) {
                if (checked.add(code)
                        && legend.paintOf(code)
                                .filter(paint -> LayerCells.accepts(layer, paint))
                                .isEmpty()) {
                    findings.error(
                            layer,
                            "map-legend",
                            "row " + (row + 1) + " of " + subject + " has " + Wording.quote(code.toString())
                                    + ", which the legend does not give a "
                                    + (layer instanceof BlockLayer
                                            ? "material"
                                            : code.hasNumber() ? "sheet" : "tile or animation"));
                    return;
                }
            }
        }
    }
}
