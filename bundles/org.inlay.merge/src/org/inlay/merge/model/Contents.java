package org.inlay.merge.model;

import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Proxies;
import org.inlay.core.yaml.Node;

/** Turns objects into plain lists, maps and strings, which are equal if the objects mean the same. */
final class Contents {
    private final Map<EObject, Object> known = new IdentityHashMap<>();

    /** Returns the features that a document stores for an object. */
    static List<EStructuralFeature> features(EObject object) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .filter(feature -> ModelAnnotations.isAuthored(feature)
                        || Kinds.isUnknown(object) && feature == ModelAnnotations.unknownKindText(object.eClass()))
                .toList();
    }

    /** Whether a feature is written as a mapping, so that its order means nothing. */
    static boolean isKeyed(EStructuralFeature feature) {
        return feature instanceof EReference reference
                && ModelAnnotations.entryKey(reference).isPresent();
    }

    /** Returns the key or the kind of an entry of a keyed list. */
    static String keyOf(EObject entry) {
        return String.valueOf(ModelAnnotations.entryKey(entry.eContainmentFeature())
                .orElseThrow()
                .apply(entry));
    }

    /** Returns a feature's values, or none if it is not set. */
    static List<?> values(EObject object, EStructuralFeature feature) {
        return object.eIsSet(feature) ? ModelAnnotations.values(object, feature) : List.of();
    }

    static List<EObject> children(EObject object, EStructuralFeature containment) {
        return values(object, containment).stream()
                .filter(Objects::nonNull)
                .map(EObject.class::cast)
                .toList();
    }

    /** Returns the text of a value that is not contained. A reference gives its target's name. */
    static String textOf(EStructuralFeature feature, Object value) {
        if (value == null) {
            return "nothing";
        }
        if (value instanceof Node.Pair pair) {
            return pair.name() + ": " + of(pair.value());
        }
        if (feature instanceof EAttribute attribute) {
            return EcoreUtil.convertToString(attribute.getEAttributeType(), value);
        }
        EObject target = (EObject) value;
        return target.eIsProxy() && !Proxies.isLocal(target)
                ? Proxies.refOf(target).toString()
                : LocalNames.nameOf(target);
    }

    /** Returns what a value that is not contained is compared by. */
    static Object ofValue(EStructuralFeature feature, Object value) {
        return value == null ? Optional.empty() : textOf(feature, value);
    }

    static Object of(Node node) {
        if (node instanceof Node.Mapping mapping) {
            Map<String, Object> pairs = new TreeMap<>();
            mapping.pairs().forEach(pair -> pairs.put(String.valueOf(pair.name()), of(pair.value())));
            return pairs;
        }
        return node instanceof Node.Sequence sequence
                ? sequence.items().stream().map(Contents::of).toList()
                : String.valueOf(((Node.Scalar) node).text());
    }

    /** The result is cached, so the object must not change afterwards. */
    Object of(EObject object) {
        Object content = known.get(object);
        if (content == null) {
            Map<String, Object> fields =
                    new TreeMap<>(Map.of("", object.eClass().getName()));
            features(object).stream()
                    .filter(object::eIsSet)
                    .forEach(feature -> fields.put(feature.getName(), of(object, feature)));
            content = fields;
            known.put(object, content);
        }
        return content;
    }

    List<?> of(EObject object, EStructuralFeature feature) {
        if (!ModelAnnotations.isContainment(feature)) {
            return values(object, feature).stream()
                    .map(value -> ofValue(feature, value))
                    .toList();
        }
        Stream<EObject> children = children(object, feature).stream();
        return (isKeyed(feature) ? children.sorted(Comparator.comparing(Contents::keyOf)) : children)
                .map(this::of)
                .toList();
    }

    /** Returns the values in an object and in all that it contains, each with its field, apart from its own name. */
    static Set<String> leaves(EObject object) {
        EAttribute name = LocalNames.attribute(object.eContainmentFeature(), object.eClass())
                .orElse(null);
        Set<String> leaves = new HashSet<>();
        for (EObject each : ModelAnnotations.objects(object)) {
            for (EStructuralFeature feature : features(each)) {
                if (!ModelAnnotations.isContainment(feature) && (each != object || feature != name)) {
                    values(each, feature)
                            .forEach(value -> leaves.add(feature.getName() + "=" + textOf(feature, value)));
                }
            }
        }
        return leaves;
    }

    /** Returns the share of their {@link #leaves} that two objects have in common, from 0 to 1. */
    static double likeness(Set<String> one, Set<String> other) {
        long shared = one.stream().filter(other::contains).count();
        return shared == 0 ? 0 : 2.0 * shared / (one.size() + other.size());
    }
}
