package org.inlay.tables.ui;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.tables.Column;
import org.inlay.tables.Row;
import org.inlay.tables.TableCell;
import org.inlay.tables.TypeTable;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.tables.ui.grid.GridCell;
import org.inlay.tables.ui.grid.GridColumn;
import org.inlay.tables.ui.grid.GridContent;
import org.inlay.ui.editor.ModelLabels;

/** Presents the rows to the grid: first the name, then a column for each field, and a last row for adding. */
final class TableContent implements GridContent {
    private final ShownRows rows;
    private List<GridColumn> headers = List.of();
    private RowProblems problems = new RowProblems(Map.of());
    private boolean isLoaded;

    TableContent(ShownRows rows) {
        this.rows = rows;
    }

    /** Brings the headers up to date with the rows' columns and order. */
    void update(boolean hasRows) {
        isLoaded = hasRows;
        headers = Stream.concat(
                        Stream.of(new GridColumn(
                                TypeTable.NAME, "", "Name", GridColumn.Style.TEXT, sorting(TypeTable.NAME))),
                        rows.data().table().columns().stream().map(this::header))
                .toList();
    }

    void setProblems(RowProblems found) {
        problems = found;
    }

    boolean isLoaded() {
        return isLoaded;
    }

    ResourceType type() {
        return rows.data().table().type();
    }

    @Override
    public int rowCount() {
        return filledRowCount() + (isLoaded && !type().isPart() ? 1 : 0);
    }

    @Override
    public int filledRowCount() {
        return rows.order().size();
    }

    @Override
    public List<GridColumn> columns() {
        return headers;
    }

    /** Returns the resource in a row, or empty for the row for adding. */
    Optional<Ref> rowAt(int index) {
        return index < filledRowCount() ? Optional.of(rows.order().get(index)) : Optional.empty();
    }

    /** Returns the field in a column, or empty for the column of names. */
    Optional<Column> columnAt(int index) {
        return index == 0
                ? Optional.empty()
                : Optional.of(rows.data().table().columns().get(index - 1));
    }

    /** Returns a field's cell as it was last read. */
    Optional<TableCell> valueAt(CellPosition position) {
        return columnAt(position.column())
                .flatMap(column -> read(position.row()).map(row -> row.cell(column)));
    }

    boolean isUnreadable(int row) {
        return read(row).filter(found -> !found.isReadable()).isPresent();
    }

    @Override
    public GridCell cell(CellPosition position) {
        Optional<Ref> row = rowAt(position.row());
        if (row.isEmpty()) {
            return GridCell.prompt(
                    position.column() == 0 ? "New " + type().label().toLowerCase(Locale.ROOT) : "");
        }
        if (position.column() == 0) {
            Optional<Ref> picture = read(position.row()).isPresent() ? row : Optional.empty();
            return new GridCell(rows.data().nameOf(row.get()), false, "", picture, problems.icon(row.get()));
        }
        return rows.pendingText(new CellAddress(
                        row.get(), headers.get(position.column()).key()))
                .map(GridCell::plain)
                .or(() -> valueAt(position).map(TableContent::present))
                .orElse(GridCell.plain(""));
    }

    @Override
    public String describe(CellPosition position) {
        Optional<Ref> row = rowAt(position.row());
        if (row.isEmpty()) {
            return "Type here to add a row.";
        }
        String origin = valueAt(position)
                .filter(cell -> cell.value().isPresent())
                .map(cell -> cell.inheritedFrom()
                        .map(source -> "Inherited from " + source.name() + ".")
                        .orElse(cell.origin() == TableCell.Origin.DEFAULT ? "This is the default value." : ""))
                .orElse("");
        return (origin + " " + problems.describe(row.get())).strip();
    }

    private Optional<Row> read(int row) {
        return rowAt(row).map(rows.data().rows()::get);
    }

    private static GridCell present(TableCell cell) {
        return new GridCell(
                cell.text(),
                cell.origin() != TableCell.Origin.WRITTEN,
                cell.inheritedFrom().map(Ref::name).orElse(""),
                cell.value().filter(Ref.class::isInstance).map(Ref.class::cast),
                Optional.empty());
    }

    private GridColumn header(Column column) {
        int dot = column.name().lastIndexOf('.');
        String group = dot < 0 ? "" : ModelLabels.ofName(column.name().substring(0, dot));
        return new GridColumn(
                column.name(), group, ModelLabels.of(column.feature()), styleOf(column), sorting(column.name()));
    }

    private int sorting(String column) {
        if (!rows.query().sortColumn().equals(column)) {
            return SWT.NONE;
        }
        return rows.query().isDescending() ? SWT.DOWN : SWT.UP;
    }

    private static GridColumn.Style styleOf(Column column) {
        if (column.isList()) {
            return GridColumn.Style.TEXT;
        } else if (column.isReference()) {
            return GridColumn.Style.RESOURCE;
        } else if (column.isFlag()) {
            return GridColumn.Style.TICK;
        } else if (column.isNumber()) {
            return GridColumn.Style.NUMBER;
        }
        return column.choices().isEmpty() ? GridColumn.Style.TEXT : GridColumn.Style.CHOICE;
    }
}
