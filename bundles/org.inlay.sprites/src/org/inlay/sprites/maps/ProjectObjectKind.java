package org.inlay.sprites.maps;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.LocalReferences;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.ObjectKind;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.Property;

/** Stands for every kind of map object that a project declares. Such an object is a rectangle with fields. */
final class ProjectObjectKind implements ObjectKind {
    /** Gives every field that has a value, defaults included, since a game does not know them. */
    @Override
    public List<Property> asProperties(Project project, ObjectShape shape) {
        return fieldsOf(shape);
    }

    private static List<Property> fieldsOf(EObject object) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .filter(field -> object.eGet(field) != null)
                .map(field -> valueOf(field.getName(), field, object.eGet(field)))
                .toList();
    }

    private static Property valueOf(String name, EStructuralFeature field, Object value) {
        if (value instanceof List<?> values) {
            return property(
                    name,
                    PropertyType.MEMBERS,
                    IntStream.range(0, values.size())
                            .mapToObj(index -> valueOf(Integer.toString(index), field, values.get(index)))
                            .toList());
        }
        if (field instanceof EReference reference && value instanceof EObject target) {
            if (reference.isContainment()) {
                return property(name, PropertyType.MEMBERS, fieldsOf(target));
            }
            return Ref.isResource(target)
                    ? property(name, PropertyType.REF, target)
                    : property(name, PropertyType.TEXT, LocalReferences.nameOf(target));
        }
        if (value instanceof Number number) {
            return value instanceof Integer || value instanceof Long
                    ? property(name, PropertyType.INTEGER, number.longValue())
                    : property(name, PropertyType.NUMBER, Double.valueOf(number.toString()));
        }
        return value instanceof Boolean
                ? property(name, PropertyType.FLAG, value)
                : property(name, PropertyType.TEXT, value.toString());
    }

    private static Property property(String name, PropertyType type, Object value) {
        Property property = type.create(name);
        property.eSet(type.feature(), value);
        return property;
    }
}
