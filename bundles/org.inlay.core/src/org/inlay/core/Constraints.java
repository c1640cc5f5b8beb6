package org.inlay.core;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;

/**
 * Tells which values a metamodel allows for a feature, beyond those of the wrong data type: a number's {@code min} and
 * {@code max}, the {@code kind} of a reference's target, and whether a value is required.
 */
public final class Constraints {
    /** The key of the annotation that holds the lowest number allowed. */
    public static final String MIN = "min";

    /** The key of the annotation that holds the highest number allowed. */
    public static final String MAX = "max";

    /** The key of the annotation that lists the types and kinds to which a reference may lead. */
    public static final String KIND = "kind";

    private Constraints() {}

    public static Optional<BigDecimal> min(EStructuralFeature feature) {
        return detail(feature, MIN).flatMap(Constraints::decimal);
    }

    public static Optional<BigDecimal> max(EStructuralFeature feature) {
        return detail(feature, MAX).flatMap(Constraints::decimal);
    }

    /**
     * Returns the names of the types and kinds to which a reference is limited, or an empty list if it is not limited.
     */
    public static List<String> kinds(EStructuralFeature feature) {
        return detail(feature, KIND).map(names -> List.of(names.split("\\s+"))).orElse(List.of());
    }

    /**
     * Returns the names by which {@link #kinds} can match a type's resources: the type's own, then those of its kinds.
     */
    public static List<String> kindsOf(ResourceTypes types, ResourceType type) {
        return Stream.concat(
                        Stream.of(type.name()),
                        kindHolders(type.eClass())
                                .flatMap(holder -> types.kindsOf(holder.getEReferenceType()).stream())
                                .map(Kinds::name))
                .toList();
    }

    /**
     * Returns why a feature cannot have a value, such as "price must be at least 0, not -5", or empty if it can. A
     * reference that leads nowhere is allowed here, since that is a problem of its own.
     *
     * @param value one value or a list of them; null for none. A reference's target is a {@link Ref} or an object.
     */
    public static Optional<String> whyNot(Project project, EStructuralFeature feature, Object value) {
        if (feature.isRequired() && isEmpty(feature, value)) {
            return Optional.of(feature.getName() + " is required, and cannot be empty");
        }
        if (value instanceof List<?> values) {
            return values.stream()
                    .flatMap(one -> whyNot(project, feature, one).stream())
                    .findFirst();
        }
        if (value instanceof Number number) {
            return whyOutOfRange(feature, number);
        }
        List<String> kinds = kinds(feature);
        if (value == null
                || kinds.isEmpty()
                || !(feature instanceof EReference reference)
                || reference.isContainment()) {
            return Optional.empty();
        }
        Ref target = value instanceof Ref ref ? ref : Ref.to((EObject) value);
        return kinds.contains(target.type())
                ? Optional.empty()
                : project.resolve(target)
                        .map(Constraints::heldKinds)
                        .filter(held -> Collections.disjoint(held, kinds))
                        .map(held -> feature.getName() + " must be of the kind " + String.join(" or ", kinds) + ", but "
                                + target + " is of the kind " + (held.isEmpty() ? target.type() : held.get(0)));
    }

    /** Whether a reference may lead to some of the resources of a type. */
    public static boolean accepts(ResourceTypes types, EReference reference, ResourceType type) {
        return ModelAnnotations.accepts(reference, type.eClass())
                && (kinds(reference).isEmpty() || !Collections.disjoint(kinds(reference), kindsOf(types, type)));
    }

    /**
     * Returns the resources to which a reference may lead. If it is limited to a kind, the stream loads their
     * documents.
     */
    public static Stream<Entry> targets(Project project, EReference reference) {
        return project.types().all().stream()
                .filter(type -> accepts(project.types(), reference, type))
                .flatMap(type -> project.index().entries(type).stream())
                .filter(entry -> whyNot(project, reference, entry.ref()).isEmpty());
    }

    /** Returns what is wrong with a feature's constraints themselves, as a phrase that follows the feature's name. */
    public static Optional<String> whyInvalid(ResourceTypes types, EStructuralFeature feature) {
        for (String key : List.of(MIN, MAX)) {
            Optional<String> bound = detail(feature, key);
            if (bound.isPresent() && !(feature.getEType().getDefaultValue() instanceof Number)) {
                return Optional.of("has a " + key + ", but is not a number");
            }
            if (bound.isPresent() && decimal(bound.get()).isEmpty()) {
                return Optional.of("has the " + key + " " + Wording.quote(bound.get()) + ", which is not a number");
            }
            if (bound.isPresent()
                    && feature.getEType().getDefaultValue() instanceof Integer
                    && decimal(bound.get()).get().abs().doubleValue() > Integer.MAX_VALUE) {
                return Optional.of("has a " + key + " that does not fit in 32 bits");
            }
        }
        if (min(feature)
                .flatMap(min -> max(feature).filter(max -> max.compareTo(min) < 0))
                .isPresent()) {
            return Optional.of("has a min that is above its max");
        }
        List<String> known = types.all().stream()
                .filter(type -> feature instanceof EReference reference
                        && !reference.isContainment()
                        && ModelAnnotations.accepts(reference, type.eClass()))
                .flatMap(type -> kindsOf(types, type).stream())
                .toList();
        return kinds(feature).stream()
                .filter(kind -> !known.contains(kind))
                .findFirst()
                .map(kind -> "is limited to the kind " + Wording.quote(kind) + ", which nothing that it refers to has"
                        + Wording.didYouMean(kind, known));
    }

    /** In a plug-in's type, empty text counts as a value. The plug-in's own rules may say otherwise. */
    private static boolean isEmpty(EStructuralFeature feature, Object value) {
        return value == null
                || value instanceof List<?> values && values.isEmpty()
                || value instanceof String text && text.isBlank() && ModelAnnotations.isFromProject(feature);
    }

    private static Optional<String> whyOutOfRange(EStructuralFeature feature, Number number) {
        Optional<BigDecimal> min = min(feature);
        Optional<BigDecimal> max = max(feature);
        // Through its text, the float 0.1 equals the bound 0.1. NaN and the infinities are in no range.
        Optional<BigDecimal> exact = decimal(number.toString());
        if (min.stream().allMatch(bound -> exact.isPresent() && exact.get().compareTo(bound) >= 0)
                && max.stream()
                        .allMatch(bound -> exact.isPresent() && exact.get().compareTo(bound) <= 0)) {
            return Optional.empty();
        }
        String range = min.isEmpty()
                ? "at most " + max.get()
                : max.map(most -> "from " + min.get() + " to " + most).orElse("at least " + min.get());
        return Optional.of(feature.getName() + " must be " + range + ", not " + number);
    }

    private static Stream<EReference> kindHolders(EClass eClass) {
        return eClass.getEAllContainments().stream()
                .filter(holder -> !holder.isMany() && ModelAnnotations.hasKinds(holder));
    }

    private static List<String> heldKinds(EObject resource) {
        return kindHolders(resource.eClass())
                .flatMap(holder -> Stream.ofNullable((EObject) resource.eGet(holder)))
                .map(Kinds::nameOf)
                .toList();
    }

    private static Optional<String> detail(EStructuralFeature feature, String key) {
        return Optional.ofNullable(EcoreUtil.getAnnotation(feature, ModelAnnotations.SOURCE, key))
                .map(String::strip)
                .filter(text -> !text.isEmpty());
    }

    /** The exponent is limited, since rounding a number such as 1e999999999 would take minutes. */
    private static Optional<BigDecimal> decimal(String text) {
        return text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?")
                ? Optional.of(new BigDecimal(text))
                : Optional.empty();
    }
}
