package org.inlay.tables;

import java.util.Comparator;
import java.util.Optional;
import org.eclipse.emf.common.util.Enumerator;
import org.inlay.core.Ref;

/**
 * What one resource has in one column. A cell holds no model object, so any thread may keep it.
 *
 * @param value a value of the attribute's type, a {@link Ref}, or a list that is not empty of either
 * @param text the value as it is shown and typed; empty if there is none
 * @param inheritedFrom the document that writes an inherited value
 */
public record TableCell(Optional<Object> value, String text, Origin origin, Optional<Ref> inheritedFrom) {
    public static final TableCell ABSENT = new TableCell(Optional.empty(), "", Origin.ABSENT, Optional.empty());

    /** Orders the cells of one column: numbers by size, enumerations as declared, and empty cells last. */
    public static final Comparator<TableCell> ORDER = Comparator.comparing((TableCell cell) -> cell.value.isEmpty())
            .thenComparingDouble(TableCell::rank)
            .thenComparing(TableCell::text, String.CASE_INSENSITIVE_ORDER);

    /** Where a cell's value comes from. */
    public enum Origin {
        /** The resource's own document. */
        WRITTEN,
        /** The metamodel. */
        DEFAULT,
        /** Another document. */
        INHERITED,
        /** Nowhere, since the resource lacks the nested object or the kind, or cannot be read. */
        ABSENT
    }

    private double rank() {
        Object held = value.orElse("");
        if (held instanceof Enumerator literal) {
            return literal.getValue();
        }
        return held instanceof Number number ? number.doubleValue() : 0;
    }
}
