package org.inlay.tables;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.plugins.Extensions;

/** Derives the columns of a type from its metamodel. */
final class ColumnFinder {
    /** Kinds that contain kinds multiply the columns, so objects that lie deeper than this have none. */
    private static final int MAX_DEPTH = 3;

    private final ResourceTypes types;
    private final ResourceType type;
    private final Collection<String> namedKeys;
    private final List<Inheritance> inheritances =
            Extensions.instances("org.inlay.tables.inheritance", Inheritance.class);
    private final Set<String> names = new HashSet<>(Set.of(TypeTable.NAME));
    private final List<Column> columns = new ArrayList<>();
    private final List<EStructuralFeature> omitted = new ArrayList<>();

    ColumnFinder(ResourceTypes types, ResourceType type, Collection<String> namedKeys) {
        this.namedKeys = namedKeys;
        this.types = types;
        this.type = type;
        addFields(type.eClass(), List.of(), "");
    }

    List<Column> columns() {
        return List.copyOf(columns);
    }

    /** Returns the features that no cell can hold, such as lists of objects. */
    List<EStructuralFeature> omitted() {
        return List.copyOf(omitted);
    }

    private void addFields(EClass eClass, List<NestedObject> path, String prefix) {
        Set<Inheritance> applied = new HashSet<>();
        for (EStructuralFeature feature : eClass.getEAllStructuralFeatures()) {
            if (!ModelAnnotations.isAuthored(feature) || isBookkeeping(feature) || Kinds.isQualifier(feature)) {
                continue;
            }
            if (feature instanceof EReference reference && reference.isContainment()) {
                Optional<Inheritance> inheritance = inheritances.stream()
                        .filter(each -> each.covers(reference))
                        .findFirst();
                if (inheritance.map(applied::add).orElse(true)) {
                    addNested(reference, inheritance, path, prefix);
                }
            } else {
                addColumn(feature, path, prefix);
            }
        }
    }

    private void addNested(
            EReference containment, Optional<Inheritance> inheritance, List<NestedObject> path, String prefix) {
        boolean isByKind = ModelAnnotations.isByKind(containment);
        if (containment.isMany() && !isByKind
                || path.size() == MAX_DEPTH
                || path.stream().anyMatch(step -> step.containment() == containment)) {
            omitted.add(containment);
            return;
        }
        boolean hasKinds = ModelAnnotations.hasKinds(containment);
        if (hasKinds) {
            addColumn(containment, path, prefix);
        }
        EClass declared = containment.getEReferenceType();
        for (EClass eClass : hasKinds ? types.kindsOf(declared) : List.of(declared)) {
            for (String key : keysOf(eClass)) {
                List<NestedObject> longer = new ArrayList<>(path);
                longer.add(new NestedObject(containment, eClass, key, inheritance));
                addFields(
                        eClass,
                        longer,
                        prefix + (isByKind ? "" : containment.getName() + ".") + (hasKinds ? key + "." : ""));
            }
        }
    }

    /** Returns the name of a kind, and then the keys of its objects that have a name of their own. */
    private Collection<String> keysOf(EClass kind) {
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        keys.add(Kinds.name(kind));
        for (String key : Kinds.qualifier(kind).isPresent() ? namedKeys : List.<String>of()) {
            if (Kinds.kindIn(key).equalsIgnoreCase(Kinds.name(kind))
                    && Kinds.qualifierIn(key)
                            .filter(name -> Kinds.whyNoQualifier(name).isEmpty()
                                    && !(kind.getEStructuralFeature(name) instanceof EReference held
                                            && held.isContainment()))
                            .isPresent()) {
                keys.add(Kinds.withKind(key, Kinds.name(kind)));
            }
        }
        return keys;
    }

    private void addColumn(EStructuralFeature feature, List<NestedObject> path, String prefix) {
        columns.add(new Column(columns.size(), freeName(prefix + feature.getName(), path), path, feature, types));
    }

    /**
     * A heading that is taken gets the name of what holds it in front, so a field {@code name} is {@code item.name}.
     */
    private String freeName(String wanted, List<NestedObject> path) {
        String owner = path.isEmpty() ? type.name() : path.get(0).containment().getName();
        String name = wanted;
        while (!names.add(Names.key(name))) {
            name = owner + "." + name;
        }
        return name;
    }

    private static boolean isBookkeeping(EStructuralFeature feature) {
        return ModelAnnotations.role(feature)
                .filter(role -> role == ModelAnnotations.Role.RECORD || role == ModelAnnotations.Role.NEXT_NUMBER)
                .isPresent();
    }
}
