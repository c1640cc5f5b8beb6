package org.inlay.tables.ui;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.tables.Column;
import org.inlay.tables.TabSeparatedText;
import org.inlay.tables.TableCell;
import org.inlay.tables.ui.grid.CellGrid;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.tables.ui.grid.CellRange;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.widgets.TextClipboard;

/** The actions on all selected cells of a table. Each may throw a {@link Refusal}. */
final class SelectionEdits {
    private static final Pattern FACTOR = Pattern.compile("(-?\\d{0,9}[.,]?\\d{1,9}) *(%?)");

    private final TablePane pane;
    private final TableContent content;
    private final CellGrid grid;
    private final TableWriter writer;
    private final CellEditing editing;
    private String lastFactor = "1.1";

    SelectionEdits(TablePane pane, TableWriter writer, CellEditing editing) {
        this.pane = pane;
        this.writer = writer;
        this.editing = editing;
        content = pane.content();
        grid = pane.grid();
    }

    /** Gives the cells their inherited or default values. With only names selected, offers to delete their rows. */
    void clear() {
        if (grid.selection().right() == 0) {
            deleteRows();
        } else {
            fill("Clear", grid.selection().top(), column -> "");
        }
    }

    void deleteRows() {
        List<Ref> rows = pane.selectedRows();
        if (!rows.isEmpty()) {
            writer.await();
            ResourceActions.delete(pane.open(), rows);
        }
    }

    /** Copies the top selected row into the others or, if there are no others, the row above into it. */
    void fillDown() {
        CellRange selection = grid.selection();
        int source = selection.top() == selection.bottom() ? selection.top() - 1 : selection.top();
        if (source < 0 || source + 1 >= content.filledRowCount() || selection.right() == 0) {
            throw Refusal.of("select a value and the cells below it first");
        }
        fill(
                "Fill",
                source + 1,
                column -> content.cell(new CellPosition(source, column)).text());
    }

    void multiply() {
        List<CellAddress> cells = new ArrayList<>();
        Set<Ref> sources = new HashSet<>();
        forEachCell(
                grid.selection().top(),
                (position, row) -> content.columnAt(position.column())
                        .filter(column -> column.isNumber() && !column.isList() && column.isEditable())
                        .ifPresent(column -> {
                            cells.add(new CellAddress(row, column.name()));
                            content.valueAt(position)
                                    .flatMap(TableCell::inheritedFrom)
                                    .ifPresent(sources::add);
                        }));
        if (cells.isEmpty()) {
            throw Refusal.of("select some numbers first; a click on a heading selects its column");
        }
        InputDialog dialog = new InputDialog(
                grid.control().getShell(),
                "Multiply",
                "Multiply " + Wording.count(cells.size(), "cell") + " by (whole numbers are rounded):",
                lastFactor,
                text -> FACTOR.matcher(text.strip()).matches() ? null : "Enter a number such as 1.5, or 150%.");
        if (dialog.open() == Window.OK) {
            lastFactor = dialog.getValue().strip();
            BigDecimal number =
                    new BigDecimal(lastFactor.replace("%", "").replace(',', '.').strip());
            writer.multiply(cells, sources, lastFactor.endsWith("%") ? number.movePointLeft(2) : number);
        }
    }

    void copy() {
        CellRange selection = grid.selection();
        List<List<String>> block = selection
                .rows()
                .filter(row -> row < content.filledRowCount())
                .mapToObj(row -> selection
                        .columns()
                        .mapToObj(column ->
                                content.cell(new CellPosition(row, column)).text())
                        .toList())
                .toList();
        if (!block.isEmpty()) {
            TextClipboard.copyText(TabSeparatedText.write(block));
        }
    }

    void cut() {
        copy();
        fill("Cut", grid.selection().top(), column -> "");
    }

    void paste() {
        List<List<String>> block = TabSeparatedText.read(TextClipboard.pasteText());
        if (block.isEmpty()) {
            throw Refusal.of("the clipboard holds no text");
        }
        if (block.size() == 1
                && block.get(0).size() == 1
                && grid.selection().isSingle()
                && grid.cursor().column() == 0) {
            if (editing.mayEdit()) {
                editing.accept(block.get(0).get(0), false);
            }
            return;
        }
        ChangeBuilder change = new ChangeBuilder(pane.rows());
        new PastedCells(content, change, grid.selection()).place(block);
        PendingChange result = change.build();
        if (!result.added().isEmpty() || !result.texts().isEmpty()) {
            writer.paste(result);
        }
    }

    private void fill(String verb, int firstRow, IntFunction<String> textOfColumn) {
        ChangeBuilder change = new ChangeBuilder(pane.rows());
        forEachCell(firstRow, (position, row) -> {
            Optional<Column> column = content.columnAt(position.column());
            column.ifPresent(field -> change.put(row, field, textOfColumn.apply(position.column())));
        });
        PendingChange result = change.build();
        if (!result.texts().isEmpty()) {
            writer.set(verb, result);
        }
    }

    private void forEachCell(int firstRow, BiConsumer<CellPosition, Ref> action) {
        CellRange selection = grid.selection();
        IntStream.rangeClosed(firstRow, selection.bottom())
                .forEach(index -> content.rowAt(index)
                        .ifPresent(row -> selection
                                .columns()
                                .forEach(column -> action.accept(new CellPosition(index, column), row))));
    }
}
