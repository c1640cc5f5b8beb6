package org.inlay.interop.merging;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.LocalReferences;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Reals;

/**
 * Merges the fields and custom properties of a map, a layer, an object, a sheet or a sprite three-way, each by itself.
 * The base holds a hash of each one that is set, spelt {@code at=1f0c33ab,size=9a04e1c2}.
 */
record FieldMerge(ImportMergeBase base, ReferenceKeys keys) {
    private static final EReference PROPERTIES = SpritesPackage.Literals.PROPERTY_OWNER__PROPERTIES;

    static Map<String, String> parse(String entry) {
        return Stream.of(entry.split(","))
                .map(field -> field.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, second) -> first));
    }

    static String format(Map<String, String> hashes) {
        return hashes.entrySet().stream().map(Object::toString).collect(Collectors.joining(","));
    }
    /** Returns the hashes of an owner's properties, and of those among the features that are set. */
    Map<String, String> hashes(PropertyOwner owner, List<? extends EStructuralFeature> features) {
        Map<String, String> hashes = new LinkedHashMap<>();
        features.stream()
                .filter(owner::eIsSet)
                .forEach(feature ->
                        hashes.put(feature.getName(), ImportMergeBase.hash(text(owner.eGet(feature, false), feature))));
        owner.getProperties()
                .forEach(property ->
                        hashes.put(keyOf(property.getName()), ImportMergeBase.hash(text(property, PROPERTIES))));
        return hashes;
    }
    /**
     * Merges, and records the source's values under a key.
     *
     * @param formerKey under which the last import recorded them
     */
    void merge(
            String key,
            String formerKey,
            String subject,
            PropertyOwner own,
            PropertyOwner given,
            List<? extends EStructuralFeature> features) {
        base.record(key, format(hashes(given, features)));
        merge(parse(base.baseEntries().getOrDefault(formerKey, "")), subject, own, given, features);
    }
    /** @param subject follows the name of a field in a message, such as " of the object 3" */
    void merge(
            Map<String, String> was,
            String subject,
            PropertyOwner own,
            PropertyOwner given,
            List<? extends EStructuralFeature> features) {
        Map<String, String> ours = hashes(own, features);
        Map<String, String> theirs = hashes(given, features);
        if (theirs.equals(was) || theirs.equals(ours)) {
            return;
        }
        BiPredicate<String, String> takes = (key, thing) -> base.shouldTakeSource(
                thing + subject,
                Optional.of(was.getOrDefault(key, ImportMergeBase.NONE)),
                ours.getOrDefault(key, ImportMergeBase.NONE),
                theirs.getOrDefault(key, ImportMergeBase.NONE));
        features.stream()
                .filter(feature -> takes.test(feature.getName(), "the field " + Wording.quote(feature.getName())))
                .forEach(feature -> take(own, given, feature));
        Stream.concat(given.getProperties().stream(), own.getProperties().stream())
                .map(Property::getName)
                .distinct()
                .toList()
                .stream()
                .filter(name -> takes.test(keyOf(name), "the property " + Wording.quote(name)))
                .forEach(name -> takeProperty(own.getProperties(), given.getProperties(), name));
    }
    /** Copies the features and properties to a new owner. */
    static void copy(PropertyOwner own, PropertyOwner given, List<? extends EStructuralFeature> features) {
        features.forEach(feature -> take(own, given, feature));
        take(own, given, PROPERTIES);
    }

    private static void take(EObject own, EObject given, EStructuralFeature feature) {
        Object value = given.eGet(feature, false);
        if (!given.eIsSet(feature)) {
            own.eUnset(feature);
        } else if (feature instanceof EReference reference && reference.isContainment()) {
            own.eSet(
                    feature,
                    value instanceof List<?> list
                            ? list.stream().map(item -> copyOf((EObject) item)).toList()
                            : copyOf((EObject) value));
        } else {
            own.eSet(feature, value);
        }
    }

    private static void takeProperty(List<Property> own, List<Property> given, String name) {
        int at = IntStream.range(0, own.size())
                .filter(index -> name.equals(own.get(index).getName()))
                .findFirst()
                .orElse(own.size());
        own.removeIf(property -> name.equals(property.getName()));
        given.stream()
                .filter(property -> name.equals(property.getName()))
                .findFirst()
                .ifPresent(property -> own.add(at, (Property) copyOf(property)));
    }

    private static EObject copyOf(EObject original) {
        EcoreUtil.Copier copier = new EcoreUtil.Copier(false);
        EObject copy = copier.copy(original);
        copier.copyReferences();
        return copy;
    }

    private static String keyOf(String propertyName) {
        return ImportMergeBase.hash(propertyName);
    }
    /** Spells a value so that no other has the same text. */
    private String text(Object value, EStructuralFeature feature) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> text(item, feature)).toList().toString();
        }
        if (value instanceof EObject object) {
            return ((EReference) feature).isContainment()
                    ? object.eClass().getName()
                            + object.eClass().getEAllStructuralFeatures().stream()
                                    .filter(object::eIsSet)
                                    .map(inner -> inner.getName() + text(object.eGet(inner, false), inner))
                                    .toList()
                    : Ref.isResource(object)
                            ? keys.keyOf(Ref.to(object))
                            : text(LocalReferences.nameOf(object), feature);
        }
        String text = value instanceof Double number ? Reals.format(number) : String.valueOf(value);
        return text.length() + ":" + text;
    }
}
