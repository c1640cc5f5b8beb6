package org.inlay.sprites.internal;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Level;
import org.inlay.sprites.model.Plane;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.Size;

/** A map's rows must have its size and use only its legend, blocks being materials and overlays anything else. */
public final class MapRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        BlockMap map = (BlockMap) root;
        Size size = map.getSize();
        if (size.isEmpty()
                || Math.max(size.width(), size.height()) > Maps.MAX_SIDE
                || map.getLevels().size() > Maps.MAX_LEVELS) {
            findings.error(
                    map,
                    SpritesPackage.Literals.BLOCK_MAP__SIZE,
                    "map-size",
                    "a map has from 1 to " + Maps.MAX_SIDE + " blocks each way, and at most " + Maps.MAX_LEVELS
                            + " levels");
        }
        if (map.isSetTileSize() && (map.getTileSize() < 1 || map.getTileSize() > Maps.MAX_TILE_SIZE)) {
            findings.error(
                    map,
                    SpritesPackage.Literals.BLOCK_MAP__TILE_SIZE,
                    "map-size",
                    "a cell has from 1 to " + Maps.MAX_TILE_SIZE + " pixels a side");
        }
        BitSet blocks = new BitSet();
        BitSet overlays = new BitSet();
        Stream.of(blocks, overlays).forEach(symbols -> symbols.set(Maps.EMPTY_SYMBOL));
        for (Swatch swatch : map.getLegend()) {
            String symbol = swatch.getSymbol();
            if (symbol.length() != 1 || blocks.get(symbol.charAt(0)) || overlays.get(symbol.charAt(0))) {
                findings.error(
                        swatch,
                        "map-legend",
                        "a symbol is one character that is neither _ nor another entry's, which "
                                + Wording.quote(symbol) + " is not");
                continue;
            }
            (swatch.getMaterial() == null ? overlays : blocks).set(symbol.charAt(0));
            checkSwatch(swatch, findings);
        }
        for (Level level : map.getLevels()) {
            Optional.ofNullable(level.getBlocks())
                    .ifPresent(plane -> checkPlane(plane, size, blocks, "material", findings));
            level.getOverlays().forEach(plane -> checkPlane(plane, size, overlays, "tile or animation", findings));
        }
    }

    private static void checkSwatch(Swatch swatch, Findings findings) {
        if (Stream.of(swatch.getMaterial(), swatch.getTile(), swatch.getAnimation())
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            findings.error(swatch, "map-legend", "an entry names one material, one tile or one animation");
        } else if (Maps.paintOf(swatch).orElseThrow() instanceof MapPaint.OfMaterial block
                && !block.material().eIsProxy()
                && block.subtype().isEmpty()) {
            findings.error(
                    swatch,
                    "map-legend",
                    Ref.to(block.material()) + " has no subtype with the modifier " + block.modifier());
        }
    }

    /** A plane with no rows is empty. Of each kind of fault, only the first in a plane is reported. */
    private static void checkPlane(Plane plane, Size size, BitSet symbols, String kind, Findings findings) {
        List<String> rows = plane.getRows();
        if (!rows.isEmpty() && rows.size() != size.height()) {
            findings.error(
                    plane,
                    "map-size",
                    "this has " + Wording.count(rows.size(), "row") + ", but the map's size is " + size);
        }
        IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).length() != size.width())
                .findFirst()
                .ifPresent(row -> findings.error(
                        plane,
                        "map-size",
                        "row " + (row + 1) + " of this has "
                                + Wording.count(rows.get(row).length(), "cell") + ", but the map's size is " + size));
        IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).chars().allMatch(symbols::get))
                .findFirst()
                .ifPresent(row -> {
                    int symbol = rows.get(row)
                            .chars()
                            .filter(candidate -> !symbols.get(candidate))
                            .findFirst()
                            .orElseThrow();
                    findings.error(
                            plane,
                            "map-legend",
                            "row " + (row + 1) + " of this has " + Wording.quote(Character.toString(symbol))
                                    + ", which the legend does not give a " + kind);
                });
    }
}
