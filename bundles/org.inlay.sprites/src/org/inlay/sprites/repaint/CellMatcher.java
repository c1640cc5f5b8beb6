package org.inlay.sprites.repaint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.repaint.CellChange.Kind;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** Matches the cells of two versions of an image by their pixels. The colour of a transparent pixel does not count. */
final class CellMatcher {

    private final Map<Cell, Pixels> before;
    private final Map<Cell, Pixels> after;
    private final Map<Pixels, List<Cell>> oldPlaces;
    private final Map<Pixels, List<Cell>> newPlaces;
    /** The art of each cell of the new image that differs from the same cell of the old image. */
    private final Set<Pixels> arrivedArt;

    CellMatcher(Pixels oldImage, Pixels newImage, Size cell) {
        before = cells(oldImage, cell);
        after = cells(newImage, cell);
        oldPlaces = cellsByArt(before);
        newPlaces = cellsByArt(after);
        arrivedArt = after.keySet().stream()
                .filter(place -> !after.get(place).equals(before.get(place)))
                .map(after::get)
                .collect(Collectors.toSet());
    }

    /** Returns what became of a cell's art. A cell outside the old image had no art, and counts as unchanged. */
    CellChange changeOf(Cell cell) {
        Pixels art = before.get(cell);
        Pixels now = after.get(cell);
        if (art == null || art.equals(now)) {
            return new CellChange(Kind.UNCHANGED, List.of());
        }
        List<Cell> places = newPlaces.getOrDefault(art, List.of());
        boolean isPaintedOver = now != null && !now.isTransparent() && !oldPlaces.containsKey(now);
        if (isPaintedOver && (art.isTransparent() || !arrivedArt.contains(art))) {
            return new CellChange(Kind.EDITED, List.of());
        }
        if (places.isEmpty()) {
            return new CellChange(Kind.VANISHED, places);
        }
        return new CellChange(
                places.size() == 1 && oldPlaces.get(art).size() == 1 ? Kind.MOVED : Kind.IDENTICAL, places);
    }

    private static Map<Cell, Pixels> cells(Pixels image, Size size) {
        Grid grid = Grid.of(image, size);
        Map<Cell, Pixels> cells = new LinkedHashMap<>();
        grid.cells().forEach(cell -> {
            Pixels art = grid.cut(image, cell);
            cells.put(cell, Pixels.of(art.width(), art.height(), (x, y) -> art.alpha(x, y) == 0 ? 0 : art.argb(x, y)));
        });
        return cells;
    }

    private static Map<Pixels, List<Cell>> cellsByArt(Map<Cell, Pixels> cells) {
        return cells.keySet().stream().collect(Collectors.groupingBy(cells::get, Collectors.toUnmodifiableList()));
    }
}
