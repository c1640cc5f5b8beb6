package org.inlay.tables.ui;

import java.util.List;
import java.util.Map;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.tables.Column;
import org.inlay.tables.Row;
import org.inlay.tables.TypeTable;
import org.inlay.tables.ui.grid.Proposal;

/**
 * All that a table shows, as read at one moment. It is immutable, and holds no document.
 *
 * @param rows in the order of the index
 * @param targets what each column of single references may refer to
 */
record TableData(
        ResourceTypes types, Index index, TypeTable table, Map<Ref, Row> rows, Map<Column, List<Proposal>> targets) {
    /** Returns the name that users know a row by, which for a part is not its number. */
    String nameOf(Ref row) {
        return table.type().isPart()
                ? index.find(row).map(Entry::preferredRef).orElse(row).name()
                : row.name();
    }
}
