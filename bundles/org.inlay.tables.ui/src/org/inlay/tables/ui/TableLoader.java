package org.inlay.tables.ui;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Constraints;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Workers;
import org.inlay.core.problems.Refusal;
import org.inlay.tables.Column;
import org.inlay.tables.Row;
import org.inlay.tables.TypeTable;
import org.inlay.tables.ui.grid.Proposal;

/** Reads a type's rows from a project, again and again. Each time it reads only the documents that have changed. */
final class TableLoader {
    /** The rows of one document, which has several if they are parts. */
    private record DocumentRows(Map<Ref, Row> rows) {}

    private final String type;
    private ResourceTypes types;
    private Set<String> namedKeys;
    private TypeTable table;

    TableLoader(String type) {
        this.type = type;
    }

    /** @throws Refusal if the project no longer has the type */
    TableData load(Project project) {
        Set<String> keys = TypeTable.namedKeys(project, project.types().get(type));
        if (project.types() != types || !keys.equals(namedKeys)) {
            table = new TypeTable(project.types(), project.types().get(type), keys);
            types = project.types();
            namedKeys = keys;
            project.index()
                    .entries(table.type())
                    .forEach(entry -> rowsOf(project, entry).clear());
        }
        Map<Ref, Row> rows = new LinkedHashMap<>();
        for (Entry entry : Workers.over("Reading rows", project.index().entries(table.type()))) {
            rows.put(entry.ref(), rowsOf(project, entry).computeIfAbsent(entry.ref(), ref -> table.row(project, ref)));
        }
        Map<Column, List<Proposal>> targets = new HashMap<>();
        for (Column column : table.columns()) {
            if (column.feature() instanceof EReference reference && !column.isList()) {
                targets.put(
                        column,
                        Constraints.targets(project, reference)
                                .map(Entry::preferredRef)
                                .sorted(Comparator.comparing(Ref::name))
                                .map(target -> new Proposal(spell(types, reference, target), Optional.of(target)))
                                .toList());
            }
        }
        return new TableData(types, project.index(), table, rows, targets);
    }

    /** Returns the text for a reference, without its type if only one is possible. */
    static String spell(ResourceTypes types, EReference reference, Ref target) {
        return types.of(reference.getEReferenceType()).isPresent() ? target.shortForm() : target.toString();
    }

    private Map<Ref, Row> rowsOf(Project project, Entry entry) {
        return project.memo(types.documentOf(entry.ref()), DocumentRows.class, () -> new DocumentRows(new HashMap<>()))
                .rows();
    }
}
