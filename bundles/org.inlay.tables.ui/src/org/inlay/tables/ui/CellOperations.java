package org.inlay.tables.ui;

import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.tables.Column;
import org.inlay.tables.DecimalMark;
import org.inlay.tables.TableCell;
import org.inlay.tables.TableEdit;
import org.inlay.tables.TypeTable;

/** Computes the change sets of a table's actions from the saved files. A refusal names the row and the column. */
final class CellOperations {
    private final Project project;
    private final TypeTable table;

    CellOperations(Project project, String type, Collection<CellAddress> cells) {
        this.project = project;
        this.table = new TypeTable(
                project.types(),
                project.types().get(type),
                TypeTable.namedKeys(cells.stream().map(CellAddress::column)));
    }

    /** Adds the rows, and gives the cells their texts. An empty text clears its cell. */
    ChangeSet set(String label, PendingChange change) {
        return set(label, change, DecimalMark.POINT, Set.of());
    }

    /**
     * Like {@link #set}, but a cell that shows its text anyway stays inherited or default. So cells that are copied
     * out and back change only where the user has changed them.
     */
    ChangeSet paste(String label, PendingChange change) {
        DecimalMark mark = DecimalMark.usedIn(
                change.texts().keySet().stream()
                        .filter(cell ->
                                columnOf(cell).isNumber() && !columnOf(cell).isList())
                        .map(change.texts()::get),
                DecimalFormatSymbols.getInstance().getDecimalSeparator() == '.'
                        ? DecimalMark.POINT
                        : DecimalMark.UNKNOWN);
        Set<CellAddress> unchanged = showing(project, change.texts().keySet(), change);
        ChangeSet changes = set(label, change, mark, unchanged);
        // A changed template may give one of those cells another value, and the cell then needs its own.
        Set<CellAddress> still = showing(project.after(changes), unchanged, change);
        return still.size() == unchanged.size() ? changes : set(label, change, mark, still);
    }

    /** A cell that inherits from another of the cells is left to inherit the product. */
    ChangeSet multiply(String label, List<CellAddress> cells, BigDecimal factor) {
        TableEdit edit = new TableEdit(project.draft(), table);
        Set<CellAddress> all = new HashSet<>(cells);
        for (CellAddress cell : Workers.over("Multiplying", cells)) {
            Column column = columnOf(cell);
            cell.attempt(() -> {
                Optional<Ref> source = edit.cell(cell.row(), column).inheritedFrom();
                if (source.isEmpty() || !all.contains(new CellAddress(source.get(), cell.column()))) {
                    edit.multiply(cell.row(), column, factor);
                }
            });
        }
        return edit.changes(label);
    }

    private ChangeSet set(String label, PendingChange change, DecimalMark mark, Set<CellAddress> skipped) {
        TableEdit edit = new TableEdit(project.draft(), table, mark);
        for (Ref row : Workers.over("Adding rows", change.added())) {
            new CellAddress(row, TypeTable.NAME).attempt(() -> edit.addRow(row.name()));
        }
        for (CellAddress cell : Workers.over("Setting cells", change.texts().keySet())) {
            Column column = columnOf(cell);
            String text = change.texts().get(cell);
            // A new row's required value has no default to go back to, so an empty text leaves it as it starts.
            boolean isLeft = text.isBlank()
                    && column.feature().isRequired()
                    && project.index().find(cell.row()).isEmpty();
            if (!skipped.contains(cell) && !isLeft) {
                cell.attempt(() -> edit.set(cell.row(), column, text));
            }
        }
        return edit.changes(label);
    }

    /** Returns those of some cells that already show the text that a change has for them. */
    private Set<CellAddress> showing(Project state, Set<CellAddress> cells, PendingChange change) {
        Map<Ref, List<TableCell>> rows = new HashMap<>();
        return cells.stream()
                .filter(cell -> {
                    TableCell shown = rows.computeIfAbsent(
                                    cell.row(), row -> table.row(state, row).cells())
                            .get(columnOf(cell).index());
                    String text = change.texts().get(cell);
                    // Spreadsheets write TRUE and FALSE.
                    return columnOf(cell).isFlag()
                            ? shown.text().equalsIgnoreCase(text)
                            : shown.text().equals(text);
                })
                .collect(Collectors.toSet());
    }

    private Column columnOf(CellAddress cell) {
        return table.columns().stream()
                .filter(column -> column.name().equals(cell.column()))
                .findFirst()
                .orElseThrow(() -> cell.refusal("the type no longer has this field"));
    }
}
