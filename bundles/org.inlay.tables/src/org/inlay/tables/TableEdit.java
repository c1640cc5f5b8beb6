package org.inlay.tables;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Draft;
import org.inlay.core.LocalReferences;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Changes any number of cells, and adds rows, in one draft. A method that refuses a value does not name the cell, so
 * that the caller can name it as its user sees it. A document whose cells all keep their values is not touched.
 */
public final class TableEdit {
    private final Draft draft;
    private final Project project;
    private final TypeTable table;
    private final CellParser parser;
    private final Set<Ref> touched = new LinkedHashSet<>();

    /** Starts an edit with typed text, in which {@code 1.234} has decimals. */
    public TableEdit(Draft draft, TypeTable table) {
        this(draft, table, DecimalMark.POINT);
    }

    public TableEdit(Draft draft, TypeTable table, DecimalMark mark) {
        this.draft = draft;
        this.project = draft.project();
        this.table = table;
        this.parser = new CellParser(project, mark);
    }

    /**
     * Adds a document as File > New does. Other cells of this edit may refer to it.
     *
     * @throws Refusal if the name is taken or not allowed
     */
    public Ref addRow(String name) {
        ResourceType type = table.type();
        if (type.isPart()) {
            throw Refusal.badInput("there is no " + type + " named " + Wording.quote(name)
                    + ", and one can be added only in its " + type.documentType());
        }
        Ref added = ResourceEdits.create(draft, type, name);
        parser.expect(added);
        touched.add(added);
        return added;
    }

    /** Returns a cell with the changes that this edit has made to its row. What it inherits is as saved. */
    public TableCell cell(Ref row, Column column) {
        return TypeTable.cell(project, draft.current(row).orElseGet(() -> project.get(row)), column);
    }

    /**
     * Gives a cell the value of a text, or {@link #clear clears} it if the text is blank. The value is written even if
     * it equals the inherited one.
     *
     * @throws Refusal if the text is not a valid value of the column
     */
    public void set(Ref row, Column column, String text) {
        TableCell cell = cell(row, column);
        if (cell.origin() != TableCell.Origin.WRITTEN
                || text.isEmpty()
                || !cell.text().equals(text)) {
            parser.parse(column, text).ifPresentOrElse(value -> write(row, column, value), () -> clear(row, column));
        }
    }

    /**
     * Removes a written value, so that the cell has the inherited or the default one.
     *
     * @throws Refusal if the value is required
     */
    public void clear(Ref row, Column column) {
        if (cell(row, column).origin() != TableCell.Origin.WRITTEN) {
            return;
        }
        List<NestedObject> path = column.path();
        if (column.isRequired()) {
            throw Refusal.badInput("a value is required");
        }
        if (path.isEmpty()) {
            open(row, column, path).eUnset(column.feature());
        } else {
            path.get(path.size() - 1).unset(open(row, column, path.subList(0, path.size() - 1)), column.feature());
        }
    }

    /**
     * Multiplies the number in a cell, whether it is written, inherited or the default. A whole
     * number is rounded, with halves away from zero. A cell with no value stays so.
     *
     * @throws Refusal if the column holds no numbers, or the product is not a valid value
     */
    public void multiply(Ref row, Column column, BigDecimal factor) {
        if (!column.isNumber() || column.isList()) {
            throw Refusal.badInput("only a column of single numbers can be multiplied");
        }
        TableCell cell = cell(row, column);
        if (cell.value().orElse(null) instanceof Number number && Double.isFinite(number.doubleValue())) {
            BigDecimal product = new BigDecimal(cell.text()).multiply(factor);
            Object value =
                    parser.number(column, column.isWholeNumber() ? product.setScale(0, RoundingMode.HALF_UP) : product);
            if (!value.equals(number)) {
                write(row, column, parser.allowed(column, value));
            }
        }
    }

    /**
     * Returns all the changes as one step.
     *
     * @throws Refusal that lists them, if the changed documents would get errors that they do not have now
     */
    public ChangeSet changes(String label) {
        ChangeSet changes = draft.changes(label);
        List<Problem> errors = newErrors(project.after(changes));
        if (!errors.isEmpty()) {
            throw Refusal.badInput(
                    Names.stem(errors.get(0).location().file()) + ": "
                            + errors.get(0).message(),
                    errors);
        }
        return changes;
    }

    /** Returns the errors that the changed documents have in a preview of this edit, and did not have before. */
    public List<Problem> newErrors(Project after) {
        List<Problem> errors = new ArrayList<>();
        List<Ref> documents =
                touched.stream().map(project.types()::documentOf).distinct().toList();
        for (Ref document : Workers.over("Checking documents", documents)) {
            List<Problem> found = new ArrayList<>(after.problemsOf(document));
            found.removeIf(problem -> !problem.isError());
            if (!found.isEmpty()) {
                Set<String> known = project.problemsOf(document).stream()
                        .map(Problem::message)
                        .collect(Collectors.toSet());
                found.stream()
                        .filter(problem -> !known.contains(problem.message()))
                        .forEach(errors::add);
            }
        }
        return errors;
    }

    private void write(Ref row, Column column, Object value) {
        TableCell cell = cell(row, column);
        if (cell.origin() != TableCell.Origin.WRITTEN || !cell.value().equals(Optional.of(value))) {
            EObject holder = open(row, column, column.path());
            List<?> items = column.isList() ? (List<?>) value : List.of(value);
            if (column.isKind()) {
                KindEdits.set(project, row, holder, column, items);
            } else {
                List<Object> stored =
                        items.stream().map(item -> stored(holder, column, item)).toList();
                holder.eSet(column.feature(), column.isList() ? stored : stored.get(0));
            }
        }
    }

    private Object stored(EObject holder, Column column, Object value) {
        if (column.isLocalReference()) {
            EReference reference = (EReference) column.feature();
            String name = (String) value;
            return LocalReferences.find(holder, reference, name)
                    .orElseThrow(() -> Refusal.badInput("the document has nothing named " + Wording.quote(name)
                            + Wording.didYouMean(
                                    name,
                                    LocalReferences.candidates(holder, reference).stream()
                                            .map(LocalReferences::nameOf)
                                            .toList())));
        }
        return column.isReference() ? project.reference((Ref) value) : value;
    }

    private EObject open(Ref row, Column column, List<NestedObject> path) {
        if (!column.isEditable()) {
            throw Refusal.badInput("the " + column + " cannot be changed in a table");
        }
        EObject holder = draft.current(row).orElseGet(() -> draft.edit(row, EObject.class));
        touched.add(row);
        for (NestedObject step : path) {
            holder = step.open(draft, row, holder);
        }
        return holder;
    }
}
