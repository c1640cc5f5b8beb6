package org.inlay.tables.ui;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.tables.Column;
import org.inlay.tables.Row;
import org.inlay.tables.TableCell;
import org.inlay.tables.TypeTable;

/**
 * Which rows a table shows, and in what order.
 *
 * @param filter words that must each occur in a row, and comparisons such as {@code price>10}
 * @param only the resources that the table was opened for; empty for all
 * @param sortColumn a column's name, {@link TypeTable#NAME}, or the empty string for the order of the index
 */
record RowQuery(String filter, Set<Ref> only, String sortColumn, boolean isDescending) {
    static final RowQuery ALL = new RowQuery("", Set.of(), "", false);

    private static final Pattern SPACED_OPERATOR = Pattern.compile(" *([<>!]=|[<>=]) *");
    private static final Pattern COMPARISON = Pattern.compile("([^<>!=]+)([<>!]=|[<>=])(.*)");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+([.,]\\d+)?");

    RowQuery filteredBy(String text) {
        return new RowQuery(text, only, sortColumn, isDescending);
    }

    RowQuery limitedTo(Collection<Ref> rows) {
        return new RowQuery(filter, Set.copyOf(rows), sortColumn, isDescending);
    }

    /** Sorts by a column or, if the rows are already sorted by it, the other way round. */
    RowQuery sortedBy(String column) {
        return new RowQuery(filter, only, column, column.equals(sortColumn) && !isDescending);
    }

    /** Returns the rows that pass, in order. */
    List<Ref> run(TableData data) {
        return data.rows().values().stream()
                .filter(test(data))
                .sorted(order(data))
                .map(Row::ref)
                .toList();
    }

    Predicate<Row> test(TableData data) {
        return Stream.of(SPACED_OPERATOR.matcher(filter).replaceAll("$1").split("\\s+"))
                .filter(word -> !word.isEmpty())
                .map(word -> term(data, lower(word)))
                .reduce(row -> only.isEmpty() || only.contains(row.ref()), Predicate::and);
    }

    private static Predicate<Row> term(TableData data, String word) {
        Matcher comparison = COMPARISON.matcher(word);
        Optional<Column> column = comparison.matches() ? find(data.table(), comparison.group(1)) : Optional.empty();
        if (column.isPresent()) {
            String operator = comparison.group(2);
            String wanted = comparison.group(3);
            return row -> holds(row.cell(column.get()), operator, wanted);
        }
        return row -> lower(data.nameOf(row.ref())).contains(word)
                || row.cells().stream().anyMatch(cell -> lower(cell.text()).contains(word));
    }

    /** Finds a column by its whole name, or else by the name of its field. */
    private static Optional<Column> find(TypeTable table, String name) {
        return table.column(name)
                .or(() -> table.columns().stream()
                        .filter(column -> column.feature().getName().equalsIgnoreCase(name))
                        .findFirst());
    }

    private static boolean holds(TableCell cell, String operator, String wanted) {
        if (cell.value().isEmpty() && !operator.matches("!?=")) {
            return false;
        }
        int order = cell.value().orElse(null) instanceof Number
                        && NUMBER.matcher(wanted).matches()
                ? Double.compare(Double.parseDouble(cell.text()), Double.parseDouble(wanted.replace(',', '.')))
                : lower(cell.text()).compareTo(wanted);
        return switch (operator) {
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            case ">=" -> order >= 0;
            case "!=" -> order != 0;
            default -> order == 0;
        };
    }

    /** Empty cells come last in both directions. */
    private Comparator<Row> order(TableData data) {
        if (sortColumn.equals(TypeTable.NAME)) {
            return directed(Comparator.comparing(row -> data.nameOf(row.ref()), String.CASE_INSENSITIVE_ORDER));
        }
        return data.table()
                .column(sortColumn)
                .map(column -> Comparator.comparing(
                                (Row row) -> row.cell(column).value().isEmpty())
                        .thenComparing(directed(Comparator.comparing(row -> row.cell(column), TableCell.ORDER))))
                .orElse((first, second) -> 0);
    }

    private Comparator<Row> directed(Comparator<Row> ascending) {
        return isDescending ? ascending.reversed() : ascending;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
