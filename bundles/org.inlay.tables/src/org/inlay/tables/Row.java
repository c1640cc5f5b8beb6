package org.inlay.tables;

import java.util.List;
import org.inlay.core.Ref;

/**
 * The cells of one resource, in the order of the columns. A row is immutable.
 *
 * @param isReadable false if the document has errors that keep it from loading; all cells are then absent
 */
public record Row(Ref ref, boolean isReadable, List<TableCell> cells) {
    public TableCell cell(Column column) {
        return cells.get(column.index());
    }
}
