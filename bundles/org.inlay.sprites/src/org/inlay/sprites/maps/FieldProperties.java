package org.inlay.sprites.maps;

import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.LocalReferences;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Property;

/** Turns the fields of an object into custom properties, for the kinds of map object that other tools do not know. */
public final class FieldProperties {

    private final BiPredicate<EObject, EStructuralFeature> isGiven;

    /** @param isGiven tells which fields of an object, or of one within it, become properties */
    public FieldProperties(BiPredicate<EObject, EStructuralFeature> isGiven) {
        this.isGiven = isGiven;
    }

    /** Returns a property for each given field, whose name is the field's after a prefix. */
    public List<Property> of(EObject object, String prefix) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .filter(field -> isGiven.test(object, field))
                .map(field -> valueOf(prefix + field.getName(), field, object.eGet(field)))
                .toList();
    }

    private Property valueOf(String name, EStructuralFeature field, Object value) {
        if (value instanceof List<?> values) {
            return PropertyType.MEMBERS.create(
                    name,
                    IntStream.range(0, values.size())
                            .mapToObj(index -> valueOf(Integer.toString(index), field, values.get(index)))
                            .toList());
        }
        if (field instanceof EReference reference) {
            if (reference.isContainment() && value instanceof EObject held) {
                return PropertyType.MEMBERS.create(name, of(held, ""));
            }
            return value instanceof EObject target && !Ref.isResource(target)
                    ? PropertyType.TEXT.create(name, LocalReferences.nameOf(target))
                    : PropertyType.REF.create(name, value);
        }
        if (value instanceof Number number) {
            return value instanceof Integer || value instanceof Long
                    ? PropertyType.INTEGER.create(name, number.longValue())
                    : PropertyType.NUMBER.create(name, Double.valueOf(number.toString()));
        }
        return value instanceof Boolean
                ? PropertyType.FLAG.create(name, value)
                : PropertyType.TEXT.create(name, Objects.toString(value, ""));
    }
}
