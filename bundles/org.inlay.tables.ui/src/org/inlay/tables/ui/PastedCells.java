package org.inlay.tables.ui;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.tables.Column;
import org.inlay.tables.TypeTable;
import org.inlay.tables.ui.grid.CellRange;

/** Decides where the cells of a block from the clipboard go. */
final class PastedCells {
    private final TableContent content;
    private final ChangeBuilder change;
    private final CellRange selection;

    PastedCells(TableContent content, ChangeBuilder change, CellRange selection) {
        this.content = content;
        this.change = change;
        this.selection = selection;
    }

    /**
     * Adds a block to the change. A first line of headings chooses the columns. If the block has the column of names,
     * each line goes to the row of its name. Otherwise the block starts at the selection.
     *
     * @throws Refusal if the block does not fit
     */
    void place(List<List<String>> block) {
        List<Integer> headed = block.get(0).stream().map(this::columnHeaded).toList();
        boolean hasHeadings = block.size() > 1 && !headed.contains(-1) && (headed.size() > 1 || headed.get(0) == 0);
        List<List<String>> lines = block.subList(hasHeadings ? 1 : 0, block.size());
        int width = lines.stream().mapToInt(List::size).max().orElseThrow();
        List<Integer> columns = hasHeadings
                ? headed
                : IntStream.range(selection.left(), content.columns().size())
                        .boxed()
                        .toList();
        if (lines.stream().flatMap(line -> line.stream().skip(columns.size())).anyMatch(text -> !text.isBlank())) {
            throw Refusal.badInput(
                    "the clipboard has " + width + " columns, and there is room for only " + columns.size());
        }
        if (columns.contains(0)) {
            placeByName(lines, columns);
        } else if (hasHeadings) {
            placeInOrder(lines, columns);
        } else {
            placeInOrder(repeated(lines, width), columns);
        }
    }

    private void placeByName(List<List<String>> lines, List<Integer> columns) {
        int nameAt = columns.indexOf(0);
        Set<Ref> seen = new HashSet<>();
        for (List<String> line : lines) {
            if (!isBlank(line)) {
                if (line.size() <= nameAt || line.get(nameAt).isBlank()) {
                    throw Refusal.badInput("line " + (lines.indexOf(line) + 1) + " of the pasted rows has no name");
                }
                Ref name = change.named(line.get(nameAt));
                if (!seen.add(name.key())) {
                    throw new CellAddress(name, TypeTable.NAME).refusal("the clipboard has this name twice");
                }
                put(change.find(name).orElseGet(() -> change.addRow(name)), line, columns);
            }
        }
    }

    private void placeInOrder(List<List<String>> lines, List<Integer> columns) {
        for (int index = 0; index < lines.size(); index++) {
            List<String> line = lines.get(index);
            content.rowAt(selection.top() + index)
                    .or(() -> isBlank(line) ? Optional.empty() : Optional.of(change.addUnnamedRow()))
                    .ifPresent(row -> put(row, line, columns));
        }
    }

    /** Repeats a block over a selection that is a whole number of times as large. */
    private List<List<String>> repeated(List<List<String>> lines, int width) {
        int height = Math.min(selection.bottom() + 1, content.filledRowCount()) - selection.top();
        int breadth = selection.right() - selection.left() + 1;
        if (height <= 0
                || height % lines.size() != 0
                || breadth % width != 0
                || lines.stream().anyMatch(line -> line.size() != width)) {
            return lines;
        }
        return IntStream.range(0, height)
                .mapToObj(row -> IntStream.range(0, breadth)
                        .mapToObj(column -> lines.get(row % lines.size()).get(column % width))
                        .toList())
                .toList();
    }

    private void put(Ref row, List<String> line, List<Integer> columns) {
        for (int index = 0; index < Math.min(line.size(), columns.size()); index++) {
            Optional<Column> column = content.columnAt(columns.get(index));
            if (column.isPresent()) {
                change.put(row, column.get(), line.get(index));
            }
        }
    }

    /** Returns the column that a heading names, or -1. */
    private int columnHeaded(String text) {
        return IntStream.range(0, content.columns().size())
                .filter(index -> content.columns().get(index).key().equalsIgnoreCase(text.replace(" ", "")))
                .findFirst()
                .orElse(-1);
    }

    private static boolean isBlank(List<String> line) {
        return line.stream().allMatch(String::isBlank);
    }
}
