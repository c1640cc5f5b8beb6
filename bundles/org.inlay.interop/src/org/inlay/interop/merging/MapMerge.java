package org.inlay.interop.merging;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedMap;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Plane;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Merges an {@link ImportedMap} into a map, three-way and cell by cell. Each imported layer is an overlay of the lowest
 * level; the blocks, further overlays and other levels belong to the artist. The base holds the source's rows, with a
 * legend of its own.
 */
final class MapMerge {
    private static final String SIZE = "size";
    private static final String LAYER = "layer ";
    private static final String SYMBOL = "symbol ";

    private final ArtworkMerge merge;
    private final Map<CelSequence, Ref> animations;
    private final Optional<BlockMap> saved;
    private final BlockMap map;
    private final ImportMergeBase base;

    /** Whether the rows are known to be unchanged since an import in project format 1 wrote them. */
    private final boolean isAsWritten;

    private final Map<CelSequence, Character> symbols = new IdentityHashMap<>();

    /** What each symbol stands for, in the map's legend and in the base's. Neither has the symbol of an empty cell. */
    private final Map<Character, String> legend = new HashMap<>();

    private final Map<Character, String> formerLegend = new HashMap<>();

    MapMerge(ArtworkMerge merge, Map<CelSequence, Ref> animations) {
        this.merge = merge;
        this.animations = animations;
        this.saved = merge.previousImport().resources(BlockMap.class).stream().findFirst();
        this.map = saved.map(old -> merge.draft().edit(Ref.to(old), BlockMap.class))
                .orElseGet(SpritesFactory.eINSTANCE::createBlockMap);
        this.base = merge.baseOf(saved, BlockMap::getImportBase);
        this.isAsWritten = saved.filter(old -> !base.isRecorded()
                        && legacyRowHash(old).equals(old.getOrigin().getResultHash()))
                .isPresent();
    }

    Ref run(ImportedMap importedMap) {
        if (map.getLevels().isEmpty()) {
            map.getLevels().add(SpritesFactory.eINSTANCE.createLevel());
        }
        readLegends(importedMap);
        Size before = saved.map(BlockMap::getSize).orElse(importedMap.size());
        mergeSizes(importedMap);
        List<Plane> overlays = map.getLevels().get(0).getOverlays();
        int formerLayers = isAsWritten
                ? overlays.size()
                : (int) base.baseEntries().keySet().stream()
                        .filter(key -> key.startsWith(LAYER))
                        .count();
        IntStream.range(0, importedMap.layers().size()).forEach(layer -> base.record(LAYER + layer, "overlay"));
        for (int layer = 0; layer < Math.max(formerLayers, importedMap.layers().size()); layer++) {
            if (layer == overlays.size()) {
                overlays.add(SpritesFactory.eINSTANCE.createPlane());
            }
            mergeLayer(importedMap, layer, before, overlays.get(layer).getRows());
        }
        while (overlays.size() > importedMap.layers().size()
                && overlays.size() <= formerLayers
                && overlays.get(overlays.size() - 1).getRows().stream()
                        .allMatch(row -> trimEmptyCells(row).isEmpty())) {
            overlays.remove(overlays.size() - 1);
        }
        Set<String> imported = new HashSet<>(formerLegend.values());
        symbols.values().forEach(symbol -> imported.add(legend.get(symbol)));
        map.getLegend()
                .removeAll(Maps.unusedSwatches(map).stream()
                        .filter(swatch -> isAsWritten || imported.contains(meaningOf(swatch)))
                        .toList());
        map.setOrigin(merge.origin());
        merge.resourceLabel("").filter(label -> saved.isEmpty()).ifPresent(map::setLabel);
        base.store(map.getImportBase());
        ResourceType type = merge.type(SpriteTypes.MAP);
        return saved.map(Ref::to)
                .orElseGet(() -> merge.draft().create(type, merge.draft().freeName(type, merge.resourceName("")), map));
    }

    private void readLegends(ImportedMap importedMap) {
        Map<Character, String> used = new TreeMap<>();
        Map<String, Character> known = new HashMap<>();
        map.getLegend().stream()
                .filter(swatch -> swatch.getSymbol().length() == 1)
                .forEach(swatch -> legend.putIfAbsent(swatch.getSymbol().charAt(0), meaningOf(swatch)));
        legend.forEach((symbol, meaning) -> known.putIfAbsent(meaning, symbol));
        importedMap.layers().stream()
                .flatMap(List::stream)
                .filter(Objects::nonNull)
                .forEach(shown -> symbols.computeIfAbsent(shown, first -> {
                    Ref animation = animations.get(shown);
                    String meaning = ImportMergeBase.hash(merge.keyOf(animation));
                    char symbol = known.computeIfAbsent(
                            meaning,
                            missing -> Maps.symbolFor(map, new MapPaint.OfAnimation((Animation)
                                    merge.project().reference(animation))));
                    legend.put(symbol, meaning);
                    return symbol;
                }));
        symbols.values().forEach(symbol -> used.put(symbol, legend.get(symbol)));
        used.forEach((symbol, meaning) -> base.record(SYMBOL + symbol, meaning));
        base.baseEntries().forEach((key, meaning) -> {
            if (key.startsWith(SYMBOL)) {
                formerLegend.put(key.charAt(key.length() - 1), meaning);
            }
        });
    }

    private void mergeSizes(ImportedMap importedMap) {
        String size = Objects.toString(map.getSize(), ImportMergeBase.NONE);
        if (takesSourceValue(SIZE, "the size", size, importedMap.size().toString())
                && (saved.isEmpty()
                        || !cutsOffPaintedCells(importedMap.size())
                        || base.resolveConflict("the cells outside the new size " + importedMap.size()))) {
            Maps.resize(map, importedMap.size());
        }
        String tileSize = saved.map(old -> String.valueOf(Maps.tileSize(merge.project(), old)))
                .orElse(ImportMergeBase.NONE);
        if (takesSourceValue("tileSize", "the tile size", tileSize, String.valueOf(importedMap.tileSize()))) {
            map.setTileSize(importedMap.tileSize());
            if (importedMap.tileSize() == merge.project().settings().tileSize()) {
                map.unsetTileSize();
            }
        }
    }

    private boolean takesSourceValue(String key, String thing, String ours, String theirs) {
        base.record(key, theirs);
        return base.shouldTakeSource(
                thing,
                base.baseValue(key, theirs)
                        .or(() -> Optional.of(ours).filter(value -> isAsWritten && key.equals(SIZE))),
                ours,
                theirs);
    }

    /** Whether the artist has painted a cell that lies outside a size. */
    private boolean cutsOffPaintedCells(Size size) {
        return !isAsWritten
                && planes(map).anyMatch(plane -> {
                    int layer = map.getLevels().get(0).getOverlays().indexOf(plane);
                    return IntStream.range(0, plane.getRows().size()).anyMatch(row -> {
                        String ours = plane.getRows().get(row);
                        String former = base.baseEntries().getOrDefault(rowKey(layer, row), "");
                        return IntStream.range(row < size.height() ? size.width() : 0, ours.length())
                                .anyMatch(column -> ours.charAt(column) != Maps.EMPTY_SYMBOL
                                        && !meaning(legend, ours, column)
                                                .equals(meaning(formerLegend, former, column)));
                    });
                });
    }

    /** @param before the map's previous size; the artist cannot have changed a cell outside it */
    private void mergeLayer(ImportedMap importedMap, int layer, Size before, List<String> rows) {
        Size size = map.getSize();
        List<String> given = IntStream.range(
                        0, Math.max(size.height(), importedMap.size().height()))
                .mapToObj(row -> sourceRow(importedMap, layer, row))
                .toList();
        IntStream.range(0, given.size()).forEach(row -> base.record(rowKey(layer, row), given.get(row)));
        List<StringBuilder> merged = new ArrayList<>();
        List<Cell> conflicts = new ArrayList<>();
        for (int row = 0; row < size.height(); row++) {
            String own = row < rows.size() ? rows.get(row) : "";
            Optional<String> former =
                    isAsWritten ? Optional.of(own) : base.baseValue(rowKey(layer, row), given.get(row));
            StringBuilder cells = new StringBuilder(own)
                    .append(String.valueOf(Maps.EMPTY_SYMBOL).repeat(Math.max(0, size.width() - own.length())));
            for (int column = 0; column < size.width(); column++) {
                String ours = meaning(legend, own, column);
                String theirs = meaning(legend, given.get(row), column);
                String was = former.isEmpty()
                        ? null
                        : meaning(base.isRecorded() ? formerLegend : legend, former.get(), column);
                if (ours.equals(was) && !ours.equals(theirs) || row >= before.height() || column >= before.width()) {
                    cells.setCharAt(column, symbolAt(given.get(row), column));
                } else if (!ours.equals(theirs) && !theirs.equals(was)) {
                    conflicts.add(new Cell(row, column));
                }
            }
            merged.add(cells);
        }
        if (!conflicts.isEmpty()
                && base.resolveConflict(Wording.count(conflicts.size(), "cell") + " (" + Wording.shortList(conflicts, 4)
                        + ") in overlay " + (layer + 1))) {
            conflicts.forEach(cell ->
                    merged.get(cell.row()).setCharAt(cell.column(), symbolAt(given.get(cell.row()), cell.column())));
        }
        List<String> beyond = List.copyOf(rows.subList(Math.min(size.height(), rows.size()), rows.size()));
        rows.clear();
        merged.forEach(cells -> rows.add(cells.toString()));
        rows.addAll(beyond);
    }

    /** Returns a row of the source in the map's symbols, without trailing empty cells. */
    private String sourceRow(ImportedMap importedMap, int layer, int row) {
        if (layer >= importedMap.layers().size() || row >= importedMap.size().height()) {
            return "";
        }
        StringBuilder cells = new StringBuilder();
        importedMap
                .layers()
                .get(layer)
                .subList(
                        row * importedMap.size().width(),
                        (row + 1) * importedMap.size().width())
                .forEach(shown -> cells.append(shown == null ? Maps.EMPTY_SYMBOL : (char) symbols.get(shown)));
        return trimEmptyCells(cells.toString());
    }

    private String meaningOf(Swatch swatch) {
        return ImportMergeBase.hash(
                swatch.getAnimation() == null ? swatch.getSymbol() : merge.keyOf(Ref.to(swatch.getAnimation())));
    }

    private static String meaning(Map<Character, String> meanings, String row, int column) {
        char symbol = symbolAt(row, column);
        return symbol == Maps.EMPTY_SYMBOL ? ImportMergeBase.NONE : meanings.getOrDefault(symbol, "unknown");
    }

    private static char symbolAt(String row, int column) {
        return column < row.length() ? row.charAt(column) : Maps.EMPTY_SYMBOL;
    }

    private static String trimEmptyCells(String row) {
        int end = row.length();
        while (end > 0 && row.charAt(end - 1) == Maps.EMPTY_SYMBOL) {
            end--;
        }
        return row.substring(0, end);
    }

    private static String rowKey(int layer, int row) {
        return "row " + layer + "/" + row;
    }

    private static Stream<Plane> planes(BlockMap map) {
        return map.getLevels().stream()
                .flatMap(level -> Stream.concat(Stream.ofNullable(level.getBlocks()), level.getOverlays().stream()));
    }

    /** Hashes a map's rows as an import in project format 1 did. */
    private static String legacyRowHash(BlockMap map) {
        return Sheets.hash(planes(map)
                .map(plane -> List.copyOf(plane.getRows()))
                .toList()
                .toString()
                .getBytes(StandardCharsets.UTF_8));
    }
}
