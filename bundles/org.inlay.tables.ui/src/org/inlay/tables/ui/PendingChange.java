package org.inlay.tables.ui;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.core.Ref;

/**
 * What the table shows of an action until it has been written and read back.
 *
 * @param added the new rows
 * @param removed the rows that go, as under its old name a renamed one does
 */
record PendingChange(List<Ref> added, Set<Ref> removed, Map<CellAddress, String> texts) {
    static final PendingChange NONE = new PendingChange(List.of(), Set.of(), Map.of());
}
