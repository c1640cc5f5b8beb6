package org.inlay.core.internal.model;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.yaml.Node.Style;

/** Reads those of the {@link ModelAnnotations} that say under which key, and in which style, a feature is written. */
public final class YamlAnnotations {
    private YamlAnnotations() {}

    static String yamlKey(EStructuralFeature feature) {
        return Objects.requireNonNullElse(ModelAnnotations.detail(feature, "companion"), feature.getName());
    }

    static boolean isInCompanion(EStructuralFeature feature) {
        return ModelAnnotations.detail(feature, "companion") != null;
    }

    /** Whether writing the feature with no value differs from omitting it. */
    static boolean holdsNull(EStructuralFeature feature) {
        return feature.isUnsettable()
                && !feature.isMany()
                && (feature.getEType().getInstanceClass() == String.class
                        || ModelAnnotations.isTrue(feature, "nullable")
                        || feature instanceof EReference reference && !reference.isContainment());
    }

    /** Whether a keyed list may hold keys that differ only in letter case. */
    static boolean hasExactKeys(EStructuralFeature feature) {
        return ModelAnnotations.keyOf(feature)
                .filter(key -> ModelAnnotations.isTrue(key, "exact"))
                .isPresent();
    }

    /** Whether a keyed list's entries, or the name of a kind, are written directly among the owner's keys. */
    public static boolean isInline(EStructuralFeature feature) {
        return ModelAnnotations.isTrue(feature, "inline");
    }

    static Style style(EModelElement element) {
        return ModelAnnotations.isTrue(element, "flow") ? Style.FLOW : Style.BLOCK;
    }

    /** Returns the first of the class's shorthand features that accepts the text. */
    static Optional<EStructuralFeature> shorthandFor(EClass eClass, String text) {
        for (EStructuralFeature feature : ModelAnnotations.shorthand(eClass)) {
            if (!(feature.getEType() instanceof EEnum choices)
                    || Scalars.literal(choices, text).isPresent()) {
                return Optional.of(feature);
            }
        }
        return Optional.empty();
    }
}
