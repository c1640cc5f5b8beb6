package org.inlay.tables.ui;

import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.tables.Column;
import org.inlay.tables.TypeTable;

/**
 * Names a cell in a way that outlasts sorting and reloading.
 *
 * @param column the {@link Column#name() name} of a column, or {@link TypeTable#NAME}
 */
record CellAddress(Ref row, String column) {
    /** Runs an action on this cell. If it is refused, the message names the row and the column. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (Refusal refusal) {
            throw refusal(refusal.getMessage());
        }
    }

    Refusal refusal(String reason) {
        return Refusal.badInput("row " + row.name() + ", column " + column + ": " + reason);
    }
}
