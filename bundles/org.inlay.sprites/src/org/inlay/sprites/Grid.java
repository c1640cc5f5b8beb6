package org.inlay.sprites;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** The whole cells of an image. Pixels left over at the right and the bottom belong to none. */
public record Grid(Size cell, int rows, int columns) {
    public static Grid of(Pixels image, Size cell) {
        return of(new Size(image.width(), image.height()), cell);
    }

    public static Grid of(Size image, Size cell) {
        return cell.isEmpty()
                ? new Grid(cell, 0, 0)
                : new Grid(cell, image.height() / cell.height(), image.width() / cell.width());
    }

    public boolean contains(Cell place) {
        return place.row() >= 0 && place.row() < rows && place.column() >= 0 && place.column() < columns;
    }

    public long size() {
        return (long) rows * columns;
    }

    /** Returns all cells in reading order. */
    public Stream<Cell> cells() {
        return LongStream.range(0, size()).mapToObj(i -> new Cell((int) (i / columns), (int) (i % columns)));
    }

    /** The pixels of a cell that the grid contains. */
    public Pixels cut(Pixels image, Cell place) {
        return image.crop(place.column() * cell.width(), place.row() * cell.height(), cell.width(), cell.height());
    }
}
