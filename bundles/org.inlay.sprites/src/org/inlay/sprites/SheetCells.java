package org.inlay.sprites;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.graphics.DeflatedPixels;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Cuts cells from a project's sheets. If {@link SheetImages} has no room for all images, a pass over the project would
 * decode each of them again and again. Such a pass therefore keeps the cells compressed, each on its own.
 */
final class SheetCells {
    /** No further sheet is compressed once the cells take this many bytes. */
    private static final long MAX_BYTES = 96L << 20;

    /** A sheet with more cells is not compressed. */
    private static final int MAX_CELLS = 16_384;

    /** What a compressed cell takes besides its bytes. */
    private static final int CELL_OVERHEAD = 48;

    private record Key(String path, Size cell) {}

    /** The cells of one revision of an image, in reading order. */
    private record CompressedSheet(long revision, Grid grid, List<DeflatedPixels> cells) {
        long byteCount() {
            return cells.stream()
                    .mapToLong(cell -> cell.byteCount() + CELL_OVERHEAD)
                    .sum();
        }

        Optional<Pixels> cut(Cell place) {
            return Optional.of(place)
                    .filter(grid::contains)
                    .map(at ->
                            cells.get(at.row() * grid.columns() + at.column()).inflate());
        }
    }

    private final Project project;
    private final SheetImages images;
    private final Map<Key, CompressedSheet> compressed = new HashMap<>();
    private long byteCount;

    private SheetCells(Project project) {
        this.project = project;
        this.images = SheetImages.of(project);
    }

    static SheetCells of(Project project) {
        return project.service(SheetCells.class, SheetCells::new);
    }

    /** @param mayCompress whether the caller can wait while the whole sheet is compressed */
    Optional<Pixels> cut(Sheet sheet, Cell place, boolean mayCompress) {
        return SheetImages.path(sheet)
                .map(path -> new Key(path, Sheets.cellSize(sheet)))
                .flatMap(key -> {
                    CompressedSheet known = compressed.get(key);
                    if (known != null) {
                        if (known.revision == project.snapshot().revision(key.path)) {
                            return known.cut(place);
                        }
                        byteCount -= compressed.remove(key).byteCount();
                    }
                    return images.image(sheet).flatMap(image -> {
                        Grid grid = Grid.of(image, key.cell);
                        if (mayCompress
                                && images.hasOverflowed()
                                && grid.size() <= MAX_CELLS
                                && byteCount < MAX_BYTES) {
                            compress(key, grid, image);
                        }
                        return Optional.of(place).filter(grid::contains).map(at -> grid.cut(image, at));
                    });
                });
    }

    private void compress(Key key, Grid grid, Pixels image) {
        CompressedSheet sheet = new CompressedSheet(
                project.snapshot().revision(key.path),
                grid,
                grid.cells()
                        .parallel()
                        .map(cell -> new DeflatedPixels(grid.cut(image, cell)))
                        .toList());
        compressed.put(key, sheet);
        byteCount += sheet.byteCount();
        images.evict(key.path);
    }
}
