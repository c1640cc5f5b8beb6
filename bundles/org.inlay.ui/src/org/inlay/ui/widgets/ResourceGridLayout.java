package org.inlay.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;
import org.inlay.core.Entry;

/**
 * Where the rows of a {@link ResourceList} lie in a grid. Resources flow in cells, and any other row has a line of its
 * own.
 */
final class ResourceGridLayout {
    static final int BAND_HEIGHT = 28;
    private static final int MIN_CELL_WIDTH = ResourcePainter.LARGE_THUMBNAIL + 3 * ResourcePainter.CELL_MARGIN;

    private final List<Rectangle> areas = new ArrayList<>();
    private int height;

    /** @param startsLine whether the resource at an index must not share a line with the one before it */
    ResourceGridLayout(List<Object> rows, IntPredicate startsLine, int width, int cellHeight) {
        int columns = Math.max(1, width / MIN_CELL_WIDTH);
        int cellWidth = Math.max(1, width / columns);
        int column = 0;
        for (int index = 0; index < rows.size(); index++) {
            if (rows.get(index) instanceof Entry) {
                if (column == 0 || startsLine.test(index)) {
                    column = 0;
                    height += cellHeight;
                }
                areas.add(new Rectangle(column * cellWidth, height - cellHeight, cellWidth, cellHeight));
                column = (column + 1) % columns;
            } else {
                areas.add(new Rectangle(0, height, width, BAND_HEIGHT));
                height += BAND_HEIGHT;
                column = 0;
            }
        }
    }

    int height() {
        return height;
    }

    Rectangle areaOf(int index) {
        return areas.get(index);
    }

    /** Returns the indices of the rows on the lines that reach into a range of y. */
    IntStream between(int top, int bottom) {
        return IntStream.range(0, areas.size())
                .dropWhile(index -> areas.get(index).y + areas.get(index).height <= top)
                .takeWhile(index -> areas.get(index).y < bottom);
    }

    OptionalInt at(int x, int y) {
        return between(y, y + 1)
                .filter(index -> areas.get(index).contains(x, y))
                .findFirst();
    }

    /** Returns the row that is nearest to a point. There must be at least one row. */
    int nearest(int x, int y) {
        int line = Math.max(0, Math.min(height - 1, y));
        return between(line, line + 1)
                .filter(index -> areas.get(index).x <= x)
                .max()
                .orElseThrow();
    }
}
