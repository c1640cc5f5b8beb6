package org.inlay.core.internal.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;

/**
 * The features that one of a document's two files holds for an object, and the keys that name them. They are the same
 * for all objects of a class within one containment.
 */
final class StoredFeatures {
    /** @param key the attribute that is written as the object's own key, or null */
    private record Place(EClass eClass, EAttribute key, boolean companion) {}

    /** Serves one reader or writer. A project's class may change, so only the generated ones are kept for longer. */
    static final class Cache {
        private final Map<Place, StoredFeatures> ofOtherClasses = new HashMap<>();

        StoredFeatures of(EObject object, boolean companion) {
            EReference container = object.eContainmentFeature();
            EAttribute key =
                    container == null ? null : ModelAnnotations.keyOf(container).orElse(null);
            return (ModelAnnotations.isGenerated(object.eClass()) ? OF_GENERATED_CLASSES : ofOtherClasses)
                    .computeIfAbsent(new Place(object.eClass(), key, companion), StoredFeatures::new);
        }
    }

    private static final Map<Place, StoredFeatures> OF_GENERATED_CLASSES = new ConcurrentHashMap<>();

    private final List<EStructuralFeature> all;
    private final List<EStructuralFeature> expected;

    /** The features for the keys as Inlay spells them, which nearly all keys are. */
    private final Map<String, EStructuralFeature> byUsualKey = new HashMap<>();

    private StoredFeatures(Place place) {
        all = place.eClass().getEAllStructuralFeatures().stream()
                .filter(feature -> feature != place.key()
                        && !Kinds.isQualifier(feature)
                        && ModelAnnotations.isStored(feature)
                        && !ModelAnnotations.isImplied(feature)
                        && YamlAnnotations.isInCompanion(feature) == place.companion())
                .sorted(Comparator.comparing(feature -> ModelAnnotations.isTrue(feature, "last")))
                .toList();
        expected = all.stream()
                .filter(feature -> isInlineKind(feature) || FeatureInClass.isRequired(place.eClass(), feature))
                .toList();
        all.stream()
                .flatMap(feature -> fixedKeys(feature).stream())
                .forEach(key -> findWithoutKinds(key).ifPresent(feature -> byUsualKey.put(key, feature)));
    }

    /** Whether the name of a feature's kind is written directly among the owner's keys. */
    static boolean isInlineKind(EStructuralFeature feature) {
        return YamlAnnotations.isInline(feature)
                && ModelAnnotations.keyOf(feature).isEmpty();
    }

    /** The features in the order of the metamodel, except for those marked as last. */
    List<EStructuralFeature> all() {
        return all;
    }

    /** The features whose absence matters: the required ones, and the {@link #isInlineKind inline kinds}. */
    List<EStructuralFeature> expected() {
        return expected;
    }

    /** Returns the feature that reads a key. A feature with kinds gets a key only if no other accepts it. */
    Optional<EStructuralFeature> find(String key, KindReader kinds) {
        EStructuralFeature usual = byUsualKey.get(key);
        if (usual != null) {
            return Optional.of(usual);
        }
        return findWithoutKinds(key)
                .or(() -> all.stream()
                        .filter(feature -> isInlineKind(feature) ? kinds.isKind(feature, key) : accepts(feature, key))
                        .findFirst());
    }

    /** Returns the feature that a key named in an earlier version of the metamodel. */
    Optional<EStructuralFeature> findFormer(String key) {
        return FormerNames.find(all, key).filter(former -> !YamlAnnotations.isInline(former));
    }

    /** Returns the keys that the features read, other than those that users make up. */
    List<String> keys(KindReader kinds) {
        return all.stream()
                .flatMap(feature -> (isInlineKind(feature) ? kinds.names(feature) : fixedKeys(feature)).stream())
                .toList();
    }

    private Optional<EStructuralFeature> findWithoutKinds(String key) {
        for (EStructuralFeature feature : all) {
            if (!ModelAnnotations.hasKinds(feature) && !isInlineKind(feature) && accepts(feature, key)) {
                return Optional.of(feature);
            }
        }
        return Optional.empty();
    }

    private static boolean accepts(EStructuralFeature feature, String key) {
        if (YamlAnnotations.isInline(feature)) {
            return keyChoices(feature)
                    .map(choices -> Scalars.literal(choices, key).isPresent())
                    .orElse(true);
        }
        String spelling = YamlAnnotations.yamlKey(feature);
        return YamlAnnotations.isInCompanion(feature) ? spelling.equals(key) : spelling.equalsIgnoreCase(key);
    }

    private static List<String> fixedKeys(EStructuralFeature feature) {
        return YamlAnnotations.isInline(feature)
                ? keyChoices(feature).map(Scalars::literals).orElse(List.of())
                : List.of(YamlAnnotations.yamlKey(feature));
    }

    /** The enumeration from which a keyed list takes its keys, if it has one. */
    private static Optional<EEnum> keyChoices(EStructuralFeature feature) {
        return ModelAnnotations.keyOf(feature)
                .map(EAttribute::getEType)
                .filter(EEnum.class::isInstance)
                .map(EEnum.class::cast);
    }
}
