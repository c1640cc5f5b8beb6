package org.inlay.sprites.merging;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;

/** Makes a symbol mean one thing in all three versions of a map, so that cells can be compared by their codes. */
final class LegendMerge {
    private LegendMerge() {}

    static void agreeOnSymbols(ThreeWay<BlockMap> maps) {
        for (Side side : Side.values()) {
            followRenames(maps, side);
        }
        Set<String> taken = new HashSet<>(meanings(maps.base()).keySet());
        Map<Side, Map<String, String>> added = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            added.put(side, meanings(maps.on(side)));
            added.get(side).keySet().removeAll(taken);
        }
        // Each new meaning takes the first of its symbols that no other has, in an order that ignores the sides.
        Map<String, SortedSet<String>> wanted = new TreeMap<>();
        added.values()
                .forEach(own ->
                        own.forEach((symbol, meaning) -> wanted.computeIfAbsent(meaning, first -> new TreeSet<>())
                                .add(symbol)));
        Set<String> used = wanted.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        Map<String, String> agreed = new HashMap<>();
        wanted.forEach((meaning, symbols) -> {
            String symbol = symbols.stream()
                    .filter(Predicate.not(taken::contains))
                    .findFirst()
                    .orElseGet(() -> Legend.symbolFor(
                            meaning.substring(meaning.indexOf('/') + 1),
                            other -> taken.contains(other) || used.contains(other)));
            taken.add(symbol);
            agreed.put(meaning, symbol);
        });
        added.forEach((side, own) -> {
            own.replaceAll((symbol, meaning) -> agreed.get(meaning));
            respell(maps.on(side), own);
        });
    }

    /** Puts back a swatch that one side has removed as unused, and the other has painted with. */
    static void restoreUsedSwatches(ThreeWay<BlockMap> maps, BlockMap merged) {
        Set<String> missing = Maps.codes(merged).stream().map(CellCode::symbol).collect(Collectors.toSet());
        missing.removeAll(meanings(merged).keySet());
        for (BlockMap map : List.of(maps.ours(), maps.theirs(), maps.base())) {
            for (Swatch swatch : map.getLegend()) {
                if (missing.remove(swatch.getSymbol())) {
                    EcoreUtil.Copier copier = new EcoreUtil.Copier(false);
                    merged.getLegend().add((Swatch) copier.copy(swatch));
                    copier.copyReferences();
                }
            }
        }
    }

    /**
     * If a side has another symbol for a meaning of the base, the other versions take it too or, failing that, it goes
     * back.
     */
    private static void followRenames(ThreeWay<BlockMap> maps, Side side) {
        Map<String, String> base = meanings(maps.base());
        Map<String, String> own = meanings(maps.on(side));
        Map<String, String> gone = new HashMap<>();
        base.forEach((symbol, meaning) -> {
            if (!own.containsKey(symbol)) {
                gone.put(meaning, symbol);
            }
        });
        own.forEach((symbol, meaning) -> {
            String old = base.containsKey(symbol) ? null : gone.remove(meaning);
            if (old != null) {
                String other = meanings(maps.on(side.other())).getOrDefault(symbol, meaning);
                if (other.equals(meaning)) {
                    respell(maps.base(), Map.of(old, symbol));
                    respell(maps.on(side.other()), Map.of(old, symbol));
                } else {
                    respell(maps.on(side), Map.of(symbol, old));
                }
            }
        });
    }

    /** Returns what each symbol stands for, as text. */
    private static Map<String, String> meanings(BlockMap map) {
        Map<String, String> meanings = new TreeMap<>();
        for (Swatch swatch : map.getLegend()) {
            meanings.putIfAbsent(
                    swatch.getSymbol(),
                    Legend.targetsOf(swatch).stream()
                                    .map(ref -> ref.key().toString())
                                    .collect(Collectors.joining())
                            + (swatch.getModifier() == 0 ? "" : ":" + swatch.getModifier()));
        }
        return meanings;
    }

    private static void respell(BlockMap map, Map<String, String> symbols) {
        if (symbols.entrySet().stream().allMatch(entry -> entry.getKey().equals(entry.getValue()))) {
            return;
        }
        UnaryOperator<String> respelling = symbol -> symbols.getOrDefault(symbol, symbol);
        map.getLegend().forEach(swatch -> swatch.setSymbol(respelling.apply(swatch.getSymbol())));
        Set<String> seen = new HashSet<>();
        map.getLegend().removeIf(swatch -> symbols.containsValue(swatch.getSymbol()) && !seen.add(swatch.getSymbol()));
        for (GridLayer layer : MapLayers.all(map, GridLayer.class)) {
            LayerCells.setRows(
                    layer,
                    layer.getRows().stream()
                            .map(row -> row.codes().stream().noneMatch(code -> symbols.containsKey(code.symbol()))
                                    ? row
                                    : CellRow.of(row.cells(0).stream()
                                            .map(code -> new CellCode(
                                                    respelling.apply(code.symbol()), code.number(), code.flip()))
                                            .toList()))
                            .toList());
        }
    }
}
