package org.inlay.tables;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Constraints;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Reads the text of a cell as a value, in the forms that people type and that spreadsheets write. */
public final class CellParser {
    private static final Pattern COMMA_IN_NUMBER = Pattern.compile("\\d,\\d");
    private static final Pattern COMMA_BEFORE_THOUSANDS = Pattern.compile("\\d,\\d{3}(?!\\d)");

    private final Project project;
    private final DecimalMark mark;
    private final Set<Ref> expected = new HashSet<>();

    /** Creates a parser for typed text, in which {@code 1.234} has decimals and {@code 1,234} is refused. */
    public CellParser(Project project) {
        this(project, DecimalMark.POINT);
    }

    public CellParser(Project project, DecimalMark mark) {
        this.project = project;
        this.mark = mark;
    }

    /** Accepts references to a resource that is about to be created. */
    void expect(Ref created) {
        expected.add(created.key());
    }

    /**
     * Returns the value that a text stands for, as {@link TableCell#value()} has it, or empty if the text is blank.
     *
     * @throws Refusal that says what is wrong with the text, without naming the cell
     */
    public Optional<Object> parse(Column column, String text) {
        if (text.isBlank()) {
            return Optional.empty();
        }
        if (!column.isList()) {
            return Optional.of(allowed(column, single(column, text)));
        }
        Pattern doubtful = column.isWholeNumber() ? COMMA_BEFORE_THOUSANDS : COMMA_IN_NUMBER;
        if (column.isNumber() && doubtful.matcher(text).find()) {
            throw Refusal.badInput(Wording.quote(text)
                    + " is ambiguous: in a list, put a space after each comma, and a point before decimals");
        }
        List<Object> items =
                CellText.items(text).stream().map(item -> single(column, item)).toList();
        if (column.feature() instanceof EReference
                && items.stream()
                                .map(item -> Names.key(item.toString()))
                                .distinct()
                                .count()
                        < items.size()) {
            throw Refusal.badInput(Wording.quote(text) + " names something twice");
        }
        return items.isEmpty() ? Optional.empty() : Optional.of(allowed(column, items));
    }

    /** @throws Refusal if the value breaks a constraint of the column */
    Object allowed(Column column, Object value) {
        Constraints.whyNot(project, column.feature(), value).ifPresent(reason -> {
            throw Refusal.badInput(reason);
        });
        return value;
    }

    /** Converts a number to the class that a column holds. */
    Object number(Column column, BigDecimal number) {
        BigDecimal plain = number.stripTrailingZeros();
        if (column.isWholeNumber() && plain.scale() > 0) {
            throw Refusal.badInput(plain.toPlainString() + " is not a whole number");
        }
        Object value = scalar(column, plain.toPlainString());
        if (!Double.isFinite(((Number) value).doubleValue())) {
            throw Refusal.badInput(plain + " is too large");
        }
        return value;
    }

    private Object single(Column column, String text) {
        if (column.feature() instanceof EReference reference) {
            return column.isReference() ? target(reference, text.strip()) : text.strip();
        }
        if (column.isNumber()) {
            return number(column, mark.parse(text.strip(), column.isWholeNumber()));
        }
        return scalar(column, column.isText() ? text.replace("\r\n", "\n") : text.strip());
    }

    private static Object scalar(Column column, String text) {
        try {
            return Scalars.parse(((EAttribute) column.feature()).getEAttributeType(), text);
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput(Wording.quote(text) + " cannot be read: " + e.getMessage());
        }
    }

    private Ref target(EReference reference, String text) {
        Ref ref = Ref.parse(text)
                .or(() -> project.types().of(reference.getEReferenceType()).map(type -> new Ref(type.name(), text)))
                .orElseThrow(() -> Refusal.badInput(Wording.quote(text) + " cannot be read: expected type/name"));
        ResourceType type = project.types()
                .find(ref.type())
                .filter(found -> DefaultInstances.accepts(reference, found))
                .orElseThrow(() -> Refusal.badInput(
                        Wording.quote(text) + " is of a type that " + reference.getName() + " cannot refer to"));
        if (expected.contains(ref.key())) {
            return ref;
        }
        return project.index().find(ref).map(Entry::preferredRef).orElseThrow(() -> unknown(type, ref.name()));
    }

    private Refusal unknown(ResourceType type, String name) {
        List<String> names = project.index().entries(type).stream()
                .map(entry -> entry.preferredRef().name())
                .toList();
        return Refusal.badInput("no " + type + " named " + Wording.quote(name) + Wording.didYouMean(name, names));
    }
}
