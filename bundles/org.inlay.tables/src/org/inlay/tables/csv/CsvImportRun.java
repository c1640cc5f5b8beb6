package org.inlay.tables.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Workers;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.tables.Column;
import org.inlay.tables.DecimalMark;
import org.inlay.tables.TableCell;
import org.inlay.tables.TableEdit;
import org.inlay.tables.TypeTable;

/** One import of a file. It goes on after a bad cell, so as to name them all. */
final class CsvImportRun {
    private static final int MAX_ERRORS = 100;
    private static final Pattern TOTAL = Pattern.compile("totals?|sum|average", Pattern.CASE_INSENSITIVE);

    private final Draft draft;
    private final Project project;
    private final TypeTable table;
    private final CsvFile file;
    private final int namePosition;
    private final Map<Column, Integer> positions;
    private final TableEdit edit;
    private final Map<Ref, Integer> rows = new LinkedHashMap<>();
    private final Set<Ref> added = new HashSet<>();
    private final List<Problem> errors = new ArrayList<>();

    CsvImportRun(Draft draft, ResourceType type, Path source, Optional<DecimalMark> mark) {
        this.draft = draft;
        this.project = draft.project();
        CsvHeadings plain = new CsvHeadings(new TypeTable(project.types(), type));
        this.file = CsvFile.read(source, heading -> plain.find(heading).isPresent());
        this.table =
                new TypeTable(project.types(), type, TypeTable.namedKeys(file.rows().get(file.headingRow()).stream()));
        CsvHeadings headings = new CsvHeadings(table);
        this.namePosition = (int) file.rows().get(file.headingRow()).stream()
                .takeWhile(heading -> !CsvFile.isNameHeading(heading))
                .count();
        this.positions = headings.positions(file, namePosition, this::fail);
        this.edit = new TableEdit(draft, table, mark.orElseGet(this::markInFile));
    }

    void run() {
        refuseIfFailed();
        IntStream.range(0, file.headingRow()).forEach(this::checkTitle);
        // All documents are made first, so that a row can refer to a later one.
        Map<Ref, Integer> named = new HashMap<>();
        for (int row : Workers.over("Reading rows", dataRows().boxed().toList())) {
            checkStrayCells(row);
            attempt(row, namePosition, () -> rows.put(resourceOf(row, named), row));
        }
        importCells();
        refuseIfFailed();
        Project after = project.after(draft.changes("Check " + file.name()));
        edit.newErrors(after).forEach(error -> fail(atCell(after, error)));
        refuseIfFailed();
    }

    /** Returns the rows below the headings, except for those that are empty or repeat the headings. */
    private IntStream dataRows() {
        List<String> headings = file.rows().get(file.headingRow());
        return IntStream.range(file.headingRow() + 1, file.rows().size())
                .filter(row ->
                        filled(row).anyMatch(position -> !CsvHeadings.isNote(file.cell(file.headingRow(), position))))
                .filter(row -> positions.isEmpty() || !file.rows().get(row).equals(headings));
    }

    private IntStream filled(int row) {
        List<String> cells = file.rows().get(row);
        return IntStream.range(0, cells.size())
                .filter(position -> !cells.get(position).isBlank());
    }

    /** Where commas separate the cells, they are not the decimal mark. Any other separator is used with both marks. */
    private DecimalMark markInFile() {
        return DecimalMark.usedIn(
                positions.keySet().stream()
                        .filter(column -> column.isNumber() && !column.isList())
                        .flatMap(column -> dataRows().mapToObj(row -> file.cell(row, positions.get(column)))),
                file.separator() == ',' ? DecimalMark.POINT : DecimalMark.UNKNOWN);
    }

    /** Sorting a whole sheet moves its headings among the rows, and those above must not be dropped as a title. */
    private void checkTitle(int row) {
        String name = file.cell(row, namePosition).strip();
        if (filled(row).count() < 2 || Names.objection(name).isPresent()) {
            return;
        }
        fail(file.error(
                row,
                namePosition,
                Wording.quote(name) + " stands above the headings, which are in row " + (file.headingRow() + 1)
                        + "; move it below them, or remove it"));
    }

    private void checkStrayCells(int row) {
        filled(row)
                .filter(position -> file.cell(file.headingRow(), position).isBlank())
                .findFirst()
                .ifPresent(position -> fail(file.error(
                        row,
                        position,
                        Wording.quote(file.cell(row, position))
                                + " has no heading; if it belongs to the cell before it, put that cell in quotes")));
    }

    private Ref resourceOf(int row, Map<Ref, Integer> named) {
        String name = file.cell(row, namePosition).strip();
        if (name.isEmpty()) {
            throw Refusal.badInput("the row has values but no name");
        }
        Ref written = new Ref(table.type().name(), name);
        Optional<Ref> saved = project.index().find(written).map(Entry::ref);
        Integer earlier = named.putIfAbsent(saved.orElse(written).key(), row);
        if (earlier != null) {
            throw Refusal.badInput(Wording.quote(name) + " is also in row " + (earlier + 1));
        }
        if (saved.isPresent()) {
            project.get(saved.get());
            return saved.get();
        }
        if (TOTAL.matcher(name).matches() && dataRows().noneMatch(other -> other > row)) {
            throw Refusal.badInput("the last row looks like a total; remove it or, if it is a document, move it up");
        }
        Ref created = edit.addRow(name);
        added.add(created);
        return created;
    }

    /**
     * Goes column by column, so that every row has its template before any inherits from it. Cells are emptied first,
     * so that a row can go from one kind to another.
     */
    private void importCells() {
        // Without a starter, the required values of a new document are arbitrary, so the file must give them.
        boolean startsBlank = table.type().starter().isEmpty();
        Map<Ref, List<TableCell>> before = new HashMap<>();
        for (Ref ref : Workers.over("Reading documents", rows.keySet())) {
            before.put(
                    ref,
                    table.columns().stream()
                            .map(column ->
                                    startsBlank && added.contains(ref) ? TableCell.ABSENT : edit.cell(ref, column))
                            .toList());
        }
        for (boolean empties : List.of(true, false)) {
            for (Column column : Workers.over("Importing columns", positions.keySet())) {
                rows.forEach((ref, row) -> {
                    String text = file.cell(row, positions.get(column));
                    if (text.isBlank() == empties && isChanged(ref, column, text)) {
                        attempt(row, positions.get(column), () -> edit.set(ref, column, text));
                    }
                });
            }
        }
        Set<Integer> failed =
                errors.stream().map(error -> error.location().line() - 1).collect(Collectors.toSet());
        rows.forEach((ref, row) -> {
            for (Column column : failed.contains(row) ? List.<Column>of() : table.columns()) {
                checkRequired(ref, row, column, before.get(ref).get(column.index()));
                checkKind(ref, row, column);
            }
        });
    }

    private boolean isChanged(Ref ref, Column column, String text) {
        // A new row may be a copy of another, id and all. Its required values are checked at the end.
        boolean isIgnored = added.contains(ref)
                ? !column.isEditable() || text.isBlank() && column.isRequired()
                : !column.isEditable() && text.isBlank();
        // Spaces around a text count only in quotes, which a spreadsheet drops as it saves.
        String current = CsvExporter.textOf(column, edit.cell(ref, column));
        return !isIgnored && !text.equals(current) && !text.equals(current.strip());
    }

    private String given(int row, Column column) {
        return positions.containsKey(column)
                ? file.cell(row, positions.get(column)).strip()
                : "";
    }

    private void checkKind(Ref ref, int row, Column column) {
        if (column.isKind() && !column.isList() && !given(row, column).isEmpty()) {
            String kind = edit.cell(ref, column).text();
            if (!kind.equalsIgnoreCase(given(row, column))) {
                fail(file.error(
                        row,
                        positions.get(column),
                        "the row also has values of the kind " + kind + "; empty those cells"));
            }
        }
    }

    /** Refuses a required value that would be made up, since its object is new or its cell has been emptied. */
    private void checkRequired(Ref ref, int row, Column column, TableCell before) {
        EStructuralFeature feature = column.feature();
        Integer position = positions.get(column);
        if (!feature.isRequired()
                || feature.getDefaultValueLiteral() != null
                || !column.isEditable()
                || !given(row, column).isEmpty()) {
            return;
        }
        boolean isEmptied = position != null
                && !added.contains(ref)
                && !CsvExporter.textOf(column, before).isBlank();
        if ((isEmptied || before.origin() == TableCell.Origin.ABSENT)
                && edit.cell(ref, column).origin() != TableCell.Origin.ABSENT) {
            fail(
                    position == null
                            ? file.error(
                                    row,
                                    namePosition,
                                    ref + " needs a value for " + column + ", and the file has no such column")
                            : file.error(row, position, "a value is required"));
        }
    }

    /** Moves an error in a changed document to the cell that has caused it, or else to the name of its row. */
    private Problem atCell(Project after, Problem error) {
        Optional<Ref> document = after.index().inFile(error.location().file()).map(Entry::ref);
        Optional<Ref> ref = document.filter(rows::containsKey);
        if (ref.isEmpty()) {
            return error;
        }
        Document changed = after.document(ref.get()).orElseThrow();
        int position = positions.keySet().stream()
                .filter(column -> column.holderIn(after, changed.root())
                        .filter(holder -> holder.eResource() == changed && holder.eIsSet(column.feature()))
                        .filter(holder ->
                                changed.locate(holder, column.feature()).equals(error.location()))
                        .isPresent())
                .map(positions::get)
                .findFirst()
                .orElse(namePosition);
        return file.error(rows.get(ref.get()), position, error.message());
    }

    private void attempt(int row, int position, Runnable step) {
        try {
            step.run();
        } catch (Refusal refusal) {
            fail(file.error(row, position, refusal.getMessage()));
        }
    }

    private void fail(Problem error) {
        errors.add(error);
        if (errors.size() == MAX_ERRORS) {
            refuseIfFailed();
        }
    }

    private void refuseIfFailed() {
        if (!errors.isEmpty()) {
            throw Refusal.badInput(
                    "nothing is imported, since " + file.name() + " has "
                            + (errors.size() == MAX_ERRORS ? "at least " : "")
                            + Wording.count(errors.size(), "bad cell"),
                    errors.stream().sorted(Problem.ORDER).toList());
        }
    }
}
