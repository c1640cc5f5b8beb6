package org.inlay.tables.ui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;
import org.inlay.tables.Column;
import org.inlay.tables.TypeTable;

/** Collects the new rows and the texts of one action. */
final class ChangeBuilder {
    private final ShownRows rows;
    private final ResourceType type;
    private final List<Ref> added = new ArrayList<>();
    private final Map<CellAddress, String> texts = new LinkedHashMap<>();
    /** Made when it is first needed, since its cost grows with the table. */
    private Map<Ref, Ref> byKey;

    private int lastNumber;

    ChangeBuilder(ShownRows rows) {
        this.rows = rows;
        this.type = rows.data().table().type();
    }

    /** Returns the reference for a typed name. A title such as "Iron Sword" becomes {@code iron_sword}. */
    Ref named(String text) {
        String name = text.strip();
        boolean isKept = type.isPart()
                || Names.objection(name).isEmpty()
                || find(new Ref(type.name(), name)).isPresent();
        return new Ref(type.name(), isKept ? name : Names.from(name).orElse(name));
    }

    /** Finds a row, shown or not, by its name in any letter case. */
    Optional<Ref> find(Ref name) {
        if (byKey == null) {
            byKey = rows.byKey();
        }
        return Optional.ofNullable(byKey.get(name.key()));
    }

    /** @throws Refusal if no new row can have this name */
    Ref addRow(Ref row) {
        CellAddress cell = new CellAddress(row, TypeTable.NAME);
        if (type.isPart()) {
            throw cell.refusal("a " + type + " can be added only in its " + type.documentType());
        }
        if (find(row).isPresent()) {
            throw cell.refusal(row + " exists already");
        }
        Names.objection(row.name()).ifPresent(reason -> {
            throw cell.refusal(reason);
        });
        byKey.put(row.key(), row);
        added.add(row);
        return row;
    }

    /** Adds a row under the first free name of {@code item_1}, {@code item_2} and so on. */
    Ref addUnnamedRow() {
        Ref row;
        do {
            row = new Ref(type.name(), type.name() + "_" + ++lastNumber);
        } while (find(row).isPresent());
        return addRow(row);
    }

    /** Does nothing in a column that cannot be edited, so that whole rows can be pasted or cleared. */
    void put(Ref row, Column column, String text) {
        if (column.isEditable()) {
            texts.put(new CellAddress(row, column.name()), text);
        }
    }

    PendingChange build() {
        return new PendingChange(added, Set.of(), texts);
    }
}
