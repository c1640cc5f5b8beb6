package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.values.Cell;

/**
 * Where the cards and their cells lie: in columns of 3 by 3 cards, or one under another as the rows of a table.
 *
 * @param cell the side of a cell on screen
 * @param layers the number of layers of each card
 * @param visibleWidth the visible width of the canvas
 */
record CardLayout(boolean table, int cell, List<Integer> layers, int visibleWidth) {
    static final int CAPTION = 20;

    private static final int MARGIN = 10;
    private static final int PADDING = 6;
    private static final int NUMBER = 44;
    private static final int GRID = 3;

    Rectangle card(int position) {
        if (table) {
            int height = cell + PADDING;
            return new Rectangle(
                    MARGIN,
                    MARGIN + CAPTION + position * height,
                    NUMBER + (Direction.VALUES.size() + maxLayerCount(0, layers.size()) + 2) * pitch() + 3 * PADDING,
                    height - 1);
        }
        int width = GRID * pitch() + 2 * PADDING;
        int columns = Math.max(1, (visibleWidth - MARGIN) / (width + MARGIN));
        IntUnaryOperator height =
                row -> CAPTION + (GRID + maxLayerCount(row * columns, columns) / GRID + 1) * pitch() + 2 * PADDING;
        int top = MARGIN
                + IntStream.range(0, position / columns)
                        .map(row -> height.applyAsInt(row) + MARGIN)
                        .sum();
        return new Rectangle(
                MARGIN + position % columns * (width + MARGIN), top, width, height.applyAsInt(position / columns));
    }

    private int maxLayerCount(int first, int count) {
        return layers.subList(first, Math.min(layers.size(), first + count)).stream()
                .max(Integer::compare)
                .orElse(0);
    }

    Rectangle caption(Rectangle card) {
        return new Rectangle(
                card.x + PADDING, card.y, table ? NUMBER : card.width - PADDING, table ? card.height : CAPTION);
    }

    Rectangle preview(Rectangle card) {
        return table ? inRow(card, 0, 0) : inGrid(card, new Cell(1, 1));
    }

    Rectangle neighbour(Rectangle card, Direction direction) {
        return table ? inRow(card, 1 + direction.getValue(), PADDING) : inGrid(card, NeighbourSlot.placeOf(direction));
    }

    /** Returns the bounds of a layer. The index may be one past the last layer, for the slot that adds one. */
    Rectangle layer(Rectangle card, int index) {
        return table
                ? inRow(card, 1 + Direction.VALUES.size() + index, 2 * PADDING)
                : inGrid(card, new Cell(GRID + index / GRID, index % GRID)).translate(0, PADDING);
    }

    private Rectangle inRow(Rectangle card, int index, int gap) {
        return new Rectangle(card.x + NUMBER + index * pitch() + gap, card.y + PADDING / 2, cell, cell);
    }

    private Rectangle inGrid(Rectangle card, Cell place) {
        return new Rectangle(
                card.x + PADDING + place.column() * pitch(), card.y + CAPTION + place.row() * pitch(), cell, cell);
    }

    private int pitch() {
        return cell + 2;
    }
}
