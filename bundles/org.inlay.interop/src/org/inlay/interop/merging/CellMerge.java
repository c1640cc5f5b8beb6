package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.ImportedMap;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;

/**
 * Merges the tile layers of one map three-way, cell by cell. The base holds the source's rows in the map's notation,
 * with commas for spaces, and what each symbol stood for.
 */
final class CellMerge {
    /**
     * A document has at most 32 million characters, and holds the rows twice: as they are, and as they were imported.
     */
    private static final int MAX_CHARACTERS = 15_000_000;

    private static final String SYMBOL = "symbol ";
    private final ArtworkMerge merge;
    private final ImportedMap imported;
    private final BlockMap map;
    private final ImportMergeBase base;
    private final ReferenceKeys keys;
    private final Legend legend;
    private final Map<TileLayer, List<CellRow>> givenRows = new HashMap<>();
    /**
     * Each code with the key of its resource in place of its symbol, so that codes of different legends can be
     * compared.
     */
    private final Map<CellCode, CellCode> meanings = new HashMap<>();

    private final Map<CellCode, CellCode> formerMeanings = new HashMap<>();
    private final Set<String> givenSymbols = new TreeSet<>();
    private final boolean isAsWritten;
    /** The size before the import. The artist cannot have changed a cell outside it. */
    private final Size before;

    /** @param isAsWritten whether the rows are known to be unchanged since an import in project format 1 wrote them */
    CellMerge(ArtworkMerge merge, ImportedMap imported, BlockMap map, FieldMerge fields, boolean isAsWritten) {
        this.merge = merge;
        this.imported = imported;
        this.map = map;
        this.base = fields.base();
        this.keys = fields.keys();
        this.isAsWritten = isAsWritten;
        this.legend = new Legend(map);
        this.before = map.getSize();
        MapLayers.all(imported.model(), TileLayer.class)
                .forEach(layer -> givenRows.put(layer, spell(imported.cells(layer))));
        if (givenRows.values().stream()
                        .flatMap(List::stream)
                        .mapToLong(row -> row.toString().length())
                        .sum()
                > MAX_CHARACTERS) {
            throw merge.artwork().source().refusal("its cells do not fit into one document; split the map");
        }
        givenSymbols.forEach(symbol -> base.record(
                SYMBOL + symbol, meaning(new CellCode(symbol, 0, Flip.NONE)).symbol()));
    }

    void record(String key, TileLayer given) {
        List<CellRow> rows = givenRows.get(given);
        IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).isEmpty())
                .forEach(row ->
                        base.record(rowKey(key, row), rows.get(row).toString().replace(' ', ',')));
    }
    /** Gives a new layer the source's cells. */
    void fill(TileLayer own, TileLayer given) {
        Size size = Maps.size(map);
        List<CellRow> rows = givenRows.get(given);
        LayerCells.setRows(
                own,
                IntStream.range(0, size.height())
                        .mapToObj(row -> rowAt(rows, row))
                        .map(row -> row.length() > size.width()
                                ? CellRow.of(row.cells(0).subList(0, size.width()))
                                : row)
                        .toList());
    }
    /** Whether a layer of the project, or of the source, has the cells of the last import. */
    boolean isAsImported(String key, TileLayer layer) {
        List<CellRow> rows = givenRows.getOrDefault(layer, layer.getRows());
        return IntStream.range(0, Maps.MAX_SIDE).allMatch(row -> {
            CellRow now = rowAt(rows, row);
            CellRow former = formerRow(key, row);
            return IntStream.range(0, Math.max(now.length(), former.length()))
                    .allMatch(column -> meaning(now.at(column)).equals(formerMeaning(former.at(column))));
        });
    }
    /** Whether the artist has painted a cell of a layer that lies outside a size. */
    boolean isPaintedOutside(String key, GridLayer layer, Size size) {
        return !isAsWritten
                && IntStream.range(0, layer.getRows().size()).anyMatch(row -> {
                    CellRow ours = layer.getRows().get(row);
                    CellRow former = formerRow(key, row);
                    return IntStream.range(row < size.height() ? size.width() : 0, ours.length())
                            .anyMatch(column -> !ours.at(column).equals(CellCode.EMPTY)
                                    && !meaning(ours.at(column)).equals(formerMeaning(former.at(column))));
                });
    }

    void merge(String key, TileLayer own, TileLayer given) {
        List<CellRow> theirs = givenRows.get(given);
        List<Cell> conflicts = new ArrayList<>();
        List<CellRow> merged = new ArrayList<>(own.getRows());
        for (int row = 0; row < Maps.size(map).height(); row++) {
            CellRow result = mergeRow(key, row, rowAt(merged, row), rowAt(theirs, row), conflicts);
            if (row < merged.size()) {
                merged.set(row, result);
            } else {
                merged.add(result);
            }
        }
        if (!conflicts.isEmpty()
                && base.resolveConflict(Wording.count(conflicts.size(), "cell") + " (" + Wording.shortList(conflicts, 4)
                        + ") in the layer " + Wording.quote(own.getName()))) {
            conflicts.stream().collect(Collectors.groupingBy(Cell::row)).forEach((row, cells) -> {
                List<CellCode> codes = merged.get(row).cells(Maps.size(map).width());
                cells.forEach(
                        cell -> codes.set(cell.column(), rowAt(theirs, row).at(cell.column())));
                merged.set(row, CellRow.of(codes));
            });
        }
        LayerCells.setRows(own, merged);
    }
    /** Removes the swatches that an import has added, and that no cell uses. */
    void removeUnusedSwatches() {
        map.getLegend()
                .removeAll(Maps.unusedSwatches(map).stream()
                        .filter(swatch -> isAsWritten
                                || givenSymbols.contains(swatch.getSymbol())
                                || base.baseEntries().containsKey(SYMBOL + swatch.getSymbol())
                                || Legend.targetsOf(swatch).stream()
                                        .anyMatch(target ->
                                                merge.art().equivalentOf(target).isPresent()))
                        .toList());
    }

    private CellRow mergeRow(String key, int row, CellRow own, CellRow given, List<Cell> conflicts) {
        int width = Maps.size(map).width();
        List<CellCode> cells = own.cells(width);
        CellRow former = formerRow(key, row);
        boolean isSourceUnchanged = base.baseValue(key, "").isPresent() && !base.isRecorded();
        boolean isChanged = false;
        Map<CellCode, Boolean> replaceable = new HashMap<>();
        for (int column = 0; column < width; column++) {
            CellCode ours = meaning(cells.get(column));
            CellCode theirs = meaning(given.at(column));
            CellCode was = isAsWritten
                    ? ours
                    : isSourceUnchanged ? theirs : base.isRecorded() ? formerMeaning(former.at(column)) : null;
            boolean takes = ours.equals(theirs)
                    ? !base.isRecorded() && replaceable.computeIfAbsent(cells.get(column), this::looksLikeItsSprite)
                    : ours.equals(was) || row >= before.height() || column >= before.width();
            if (takes) {
                cells.set(column, given.at(column));
                isChanged = true;
            } else if (!ours.equals(theirs) && !theirs.equals(was)) {
                conflicts.add(new Cell(row, column));
            }
        }
        return isChanged ? CellRow.of(cells) : own;
    }
    /**
     * Whether a cell holds an animation from project format 1 that shows just what its tile's sprite will. One that the
     * artist has changed stays in its cells.
     */
    private boolean looksLikeItsSprite(CellCode code) {
        Optional<Ref> ref = legend.paintOf(code).map(MapPaint::ref);
        Optional<MapPaint> paint = ref.flatMap(merge.art()::equivalentOf);
        Project project = merge.project();
        if (paint.isEmpty()
                || !(project.resolve(ref.get()).orElse(null) instanceof Animation animation)
                || !(project.resolve(paint.get().ref()).orElse(null) instanceof Sprite sprite)) {
            return false;
        }
        Animation played = merge.draft()
                .current(paint.get().ref())
                .map(Sprite.class::cast)
                .map(now -> (Animation) now.eGet(SpritesPackage.Literals.SPRITE__PLAYS, false))
                .orElse(null);
        if (played != null) {
            return Ref.to(played).key().equals(ref.get().key());
        }
        List<Frame> frames = Animations.frames(animation).toList();
        SpritePainter painter = new SpritePainter(project);
        return frames.size() == 1
                && painter.sprite(frames.get(0).getSprite())
                        .equals(paint.get().flip().apply(painter.sprite(sprite)));
    }

    private List<CellRow> spell(List<ImportedMap.FlippedCel> cells) {
        int width = imported.model().getSize().width();
        Map<Cel, Map<Flip, CellCode>> codes = new IdentityHashMap<>();
        return IntStream.range(0, cells.size() / width)
                .mapToObj(row -> CellRow.of(cells.subList(row * width, (row + 1) * width).stream()
                        .map(cell -> cell == null
                                ? CellCode.EMPTY
                                : codes.computeIfAbsent(cell.cel(), first -> new EnumMap<>(Flip.class))
                                        .computeIfAbsent(cell.flip(), first -> codeFor(cell)))
                        .toList()))
                .toList();
    }

    private CellCode codeFor(ImportedMap.FlippedCel cell) {
        CellCode code = legend.codeFor(merge.project(), merge.art().paintOf(cell));
        givenSymbols.add(code.symbol());
        return code;
    }

    private CellCode meaning(CellCode code) {
        return meanings.computeIfAbsent(
                code,
                first -> legend.paintOf(code)
                        .map(paint -> merge.art()
                                .equivalentOf(paint.ref())
                                .map(sprite -> sprite.flipped(paint.flip()))
                                .orElse(paint))
                        .map(paint -> new CellCode(
                                ImportMergeBase.hash(keys.keyOf(ReferenceKeys.documentOf(paint.ref()))),
                                paint.isSprite() ? Integer.parseInt(paint.ref().partName()) : CellCode.NO_NUMBER,
                                paint.flip()))
                        .orElse(code));
    }

    private CellCode formerMeaning(CellCode code) {
        return formerMeanings.computeIfAbsent(
                code,
                first -> new CellCode(
                        base.baseEntries().getOrDefault(SYMBOL + code.symbol(), code.symbol()),
                        code.number(),
                        code.flip()));
    }

    private CellRow formerRow(String key, int row) {
        String text = base.baseEntries().get(rowKey(key, row));
        try {
            return text == null ? CellRow.EMPTY : CellRow.parse(text.replace(',', ' '));
        } catch (IllegalArgumentException damaged) {
            throw Refusal.of("the importBase of " + Ref.to(map) + " is damaged: " + damaged.getMessage());
        }
    }

    private static CellRow rowAt(List<CellRow> rows, int row) {
        return row < rows.size() ? rows.get(row) : CellRow.EMPTY;
    }

    private static String rowKey(String key, int row) {
        return "row " + key + "/" + row;
    }
}
