package org.inlay.tables;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Entry;
import org.inlay.core.Kinds;
import org.inlay.core.LocalReferences;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Workers;
import org.inlay.core.internal.model.ModelAnnotations;

/**
 * The columns of a resource type, and the reading of its rows. A table is immutable, and is valid for as long as the
 * project's types are the same. Rows are read on the thread of the project that is passed in.
 */
public final class TypeTable {
    /** The heading of the resources' names, which no column has. */
    public static final String NAME = "name";

    private final ResourceType type;
    private final List<Column> columns;
    private final List<EStructuralFeature> omitted;

    public TypeTable(ResourceTypes types, ResourceType type) {
        this(types, type, List.of());
    }

    /** @param namedKeys keys such as {@code weapon.left}, each of which gets the columns of its kind once more */
    public TypeTable(ResourceTypes types, ResourceType type, Collection<String> namedKeys) {
        ColumnFinder finder = new ColumnFinder(types, type, namedKeys);
        this.type = type;
        this.columns = finder.columns();
        this.omitted = finder.omitted();
    }

    /** Returns the keys such as {@code weapon.left} that the resources of a type hold. */
    public static Set<String> namedKeys(Project project, ResourceType type) {
        Set<String> keys = new LinkedHashSet<>();
        for (EReference list : type.eClass().getEAllContainments()) {
            if (ModelAnnotations.isByKind(list)) {
                for (Entry entry :
                        Workers.over("Finding columns", project.index().entries(type))) {
                    project.resolve(entry.ref()).stream()
                            .flatMap(resource -> ModelAnnotations.values(resource, list).stream())
                            .map(EObject.class::cast)
                            .filter(held -> Kinds.qualifierOf(held).isPresent())
                            .forEach(held -> keys.add(Kinds.keyOf(held)));
                }
            }
        }
        return keys;
    }

    /** Returns the keys that headings such as {@code weapon.left.bullet} may start with. */
    public static Set<String> namedKeys(Stream<String> headings) {
        return headings.map(heading -> heading.strip().split("\\."))
                .filter(words -> words.length > 2)
                .map(words -> words[0] + "." + words[1])
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public ResourceType type() {
        return type;
    }

    public List<Column> columns() {
        return columns;
    }

    /** Returns the features that have no column, since no cell can hold them. */
    public List<EStructuralFeature> omitted() {
        return omitted;
    }

    /** Finds a column by its heading, in any letter case. */
    public Optional<Column> column(String name) {
        return columns.stream()
                .filter(column -> Names.key(column.name()).equals(Names.key(name)))
                .findFirst();
    }

    /** Reads a row for each resource, in the order of the index. It reports progress through {@link Workers}. */
    public List<Row> rows(Project project) {
        return Workers.inTurn("Reading rows", project.index().entries(type), entry -> row(project, entry.ref()));
    }

    public Row row(Project project, Ref ref) {
        Optional<EObject> resource = project.resolve(ref);
        return new Row(
                ref,
                resource.isPresent(),
                resource.isEmpty()
                        ? Collections.nCopies(columns.size(), TableCell.ABSENT)
                        : columns.stream()
                                .map(column -> cell(project, resource.get(), column))
                                .toList());
    }

    static TableCell cell(Project project, EObject resource, Column column) {
        Optional<EObject> found = column.holderIn(project, resource);
        if (found.isEmpty()) {
            return TableCell.ABSENT;
        }
        EObject holder = found.get();
        Optional<Object> value = value(project, holder, column);
        String text =
                value.map(held -> CellText.of(project.types(), column, held)).orElse("");
        EStructuralFeature feature = column.feature();
        if (!holder.eIsSet(feature)) {
            // A document always spells out a required value, even one that equals the default.
            boolean isSpelt = feature.isRequired() && !feature.isUnsettable() && value.isPresent();
            return new TableCell(
                    value, text, isSpelt ? TableCell.Origin.WRITTEN : TableCell.Origin.DEFAULT, Optional.empty());
        }
        return EcoreUtil.isAncestor(resource, holder)
                ? new TableCell(value, text, TableCell.Origin.WRITTEN, Optional.empty())
                : new TableCell(
                        value,
                        text,
                        TableCell.Origin.INHERITED,
                        Optional.of(Ref.to(EcoreUtil.getRootContainer(holder))));
    }

    private static Optional<Object> value(Project project, EObject holder, Column column) {
        List<Object> values = new ArrayList<>(1);
        for (Object value : ModelAnnotations.values(holder, column.feature())) {
            if (value instanceof EObject child && column.isKind()) {
                values.add(Kinds.keyOf(child));
            } else if (value instanceof EObject target && column.isLocalReference()) {
                values.add(LocalReferences.nameOf(target));
            } else if (value != null) {
                values.add(column.isReference() ? usualSpelling(project, Ref.to((EObject) value)) : value);
            }
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(column.isList() ? List.copyOf(values) : values.get(0));
    }

    private static Ref usualSpelling(Project project, Ref written) {
        return written.id().isPresent()
                ? written
                : project.index().find(written).map(Entry::preferredRef).orElse(written);
    }
}
