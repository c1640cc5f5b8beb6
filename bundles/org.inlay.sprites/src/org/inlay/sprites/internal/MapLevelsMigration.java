package org.inlay.sprites.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Ref;
import org.inlay.core.StoredForm;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.imports.Origins;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.Level;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.Plane;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Flip;

/**
 * Turns the levels of a map in format 1 into layers. There a level had a plane of blocks and planes of overlays, with
 * one character for each cell.
 */
public final class MapLevelsMigration implements StoredForm {
    @Override
    public void afterRead(EObject root, Reading reading) {
        BlockMap map = (BlockMap) root;
        if (map.getLevels().isEmpty()) {
            return;
        }
        boolean isAsImported = map.getOrigin() != null
                && hashOfPlanes(map).equals(map.getOrigin().getResultHash());
        Map<Character, CellCode> codes = respellLegend(map);
        List<MapLayer> layers = new ArrayList<>();
        for (Level level : map.getLevels()) {
            int height = map.getLevels().indexOf(level);
            String suffix = height == 0 ? "" : " on level " + height;
            // Even an empty level makes the picture taller.
            if (level.getBlocks() != null || level.getOverlays().isEmpty()) {
                layers.add(layer(
                        SpritesPackage.Literals.BLOCK_LAYER, "Blocks" + suffix, height, level.getBlocks(), codes));
                reading.migrated(
                        Objects.<EObject>requireNonNullElse(level.getBlocks(), level), layers.get(layers.size() - 1));
            }
            for (Plane overlay : level.getOverlays()) {
                layers.add(layer(
                        SpritesPackage.Literals.TILE_LAYER,
                        "Overlay " + (level.getOverlays().indexOf(overlay) + 1) + suffix,
                        height,
                        overlay,
                        codes));
                reading.migrated(overlay, layers.get(layers.size() - 1));
            }
        }
        map.getLevels().clear();
        map.getLayers().addAll(0, layers);
        if (isAsImported) {
            map.getOrigin().setResultHash(Origins.hashOfCells(map));
        }
    }

    /** Gives each swatch whose character is no letter a symbol of letters, and returns the code for each character. */
    private static Map<Character, CellCode> respellLegend(BlockMap map) {
        Map<Character, CellCode> codes = new HashMap<>(Map.of('_', CellCode.EMPTY));
        Set<String> taken = map.getLegend().stream().map(Swatch::getSymbol).collect(Collectors.toSet());
        for (Swatch swatch : map.getLegend()) {
            String old = swatch.getSymbol();
            if (old.length() == 1 && !codes.containsKey(old.charAt(0))) {
                if (!Legend.isSymbol(old)) {
                    swatch.setSymbol(Legend.symbolFor(
                            Legend.targetsOf(swatch).stream()
                                    .map(Ref::name)
                                    .findFirst()
                                    .orElse(old),
                            symbol -> !taken.add(symbol)));
                }
                codes.put(old.charAt(0), new CellCode(swatch.getSymbol(), CellCode.NO_NUMBER, Flip.NONE));
            }
        }
        return codes;
    }

    private static GridLayer layer(EClass kind, String name, int height, Plane plane, Map<Character, CellCode> codes) {
        GridLayer layer = (GridLayer) MapLayers.create(kind, name);
        layer.setLevel(height);
        for (String row : plane == null ? List.<String>of() : plane.getRows()) {
            if (row.length() > CellRow.MAX_LENGTH) {
                throw Refusal.badInput("a row has at most " + CellRow.MAX_LENGTH + " cells");
            }
            layer.getRows()
                    .add(CellRow.of(row.chars()
                            .mapToObj(symbol -> codes.computeIfAbsent((char) symbol, MapLevelsMigration::unknownCode))
                            .toList()));
        }
        return layer;
    }

    /** Keeps a character that the legend lacks as a code that it lacks too, so that the error stays. */
    private static CellCode unknownCode(char symbol) {
        return Character.isLetter(symbol)
                ? new CellCode(String.valueOf(symbol), CellCode.NO_NUMBER, Flip.NONE)
                : new CellCode("unknown", symbol, Flip.NONE);
    }

    /** Hashes the rows as an import in format 1 did, to record what it had written. */
    private static String hashOfPlanes(BlockMap map) {
        return Sheets.hash(map.getLevels().stream()
                .flatMap(level -> Stream.concat(Stream.ofNullable(level.getBlocks()), level.getOverlays().stream()))
                .map(plane -> List.copyOf(plane.getRows()))
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }
}
