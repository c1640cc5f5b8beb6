package org.inlay.tables;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;

/** One field of a type, which may lie in a nested object or in a kind. The name of the resource is not a column. */
public final class Column {
    private static final Set<Class<?>> WHOLE = Set.of(int.class, Integer.class, long.class, Long.class);
    private static final Set<Class<?>> FRACTIONAL = Set.of(double.class, Double.class, float.class, Float.class);

    private final int index;
    private final String name;
    private final List<NestedObject> path;
    private final EStructuralFeature feature;
    private final Class<?> valueClass;
    private final boolean isLocalReference;
    private final List<String> kinds;

    Column(int index, String name, List<NestedObject> path, EStructuralFeature feature, ResourceTypes types) {
        this.index = index;
        this.name = name;
        this.path = List.copyOf(path);
        this.feature = feature;
        this.valueClass = Objects.requireNonNullElse(feature.getEType().getInstanceClass(), Object.class);
        this.isLocalReference = types.isLocal(feature);
        this.kinds = ModelAnnotations.hasKinds(feature)
                ? types.kindsOf((EClass) feature.getEType()).stream()
                        .map(Kinds::name)
                        .toList()
                : List.of();
    }

    /** Returns the position among the columns of the table, and so among the cells of a row. */
    public int index() {
        return index;
    }

    /** Returns the heading, such as {@code price} or {@code health.max}. It is unique in any letter case. */
    public String name() {
        return name;
    }

    public EStructuralFeature feature() {
        return feature;
    }

    /** Whether users may change the cells. Ids and the names of parts are changed only by refactorings. */
    public boolean isEditable() {
        return ModelAnnotations.role(feature)
                .map(role -> role.isFreeText() || role == ModelAnnotations.Role.FILE)
                .orElse(true);
    }

    /** Whether every resource must have a value, since the field and each object on the way to it are required. */
    public boolean isRequired() {
        return feature.isRequired()
                && path.stream()
                        .map(NestedObject::containment)
                        .allMatch(containment -> containment.isRequired() && !ModelAnnotations.hasKinds(containment));
    }

    public boolean isList() {
        return feature.isMany();
    }

    /** Whether the value, or each value of a list, is a {@link org.inlay.core.Ref}. */
    public boolean isReference() {
        return feature instanceof EReference && !isLocalReference && !isKind();
    }

    /** Whether the value, or each value of a list, is the name of a kind that the resource itself holds. */
    public boolean isKind() {
        return ModelAnnotations.isContainment(feature);
    }

    /** Whether the value, or each value of a list, is the name of an object in the same document. */
    public boolean isLocalReference() {
        return isLocalReference;
    }

    /** Whether the value, or each value of a list, is a {@link Number}. */
    public boolean isNumber() {
        return isWholeNumber() || FRACTIONAL.contains(valueClass);
    }

    public boolean isWholeNumber() {
        return WHOLE.contains(valueClass);
    }

    public boolean isFlag() {
        return valueClass == boolean.class || valueClass == Boolean.class;
    }

    public boolean isText() {
        return valueClass == String.class;
    }

    /** Returns the texts of an enumeration, a flag or the kinds, and nothing for any other column. */
    public List<String> choices() {
        if (feature.getEType() instanceof EEnum choices) {
            return Scalars.literals(choices);
        }
        return isFlag() ? List.of("false", "true") : kinds;
    }

    /** Returns the object that gives a resource its value, or empty if it lacks the nested object or the kind. */
    public Optional<EObject> holderIn(Project project, EObject resource) {
        Optional<EObject> holder = Optional.of(resource);
        for (int i = 0; i < path.size() && holder.isPresent(); i++) {
            holder = path.get(i)
                    .find(
                            project,
                            holder.get(),
                            i + 1 < path.size() ? path.get(i + 1).containment() : feature);
        }
        return holder;
    }

    List<NestedObject> path() {
        return path;
    }

    @Override
    public String toString() {
        return name;
    }
}
