package org.inlay.core.internal.model;

import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Reads the annotations by which a class says more about a feature that it inherits than the feature itself does. */
public final class FeatureInClass {
    private FeatureInClass() {}

    /** Whether a feature must be set in the objects of a class, which may name an optional one as {@code required}. */
    public static boolean isRequired(EClass eClass, EStructuralFeature feature) {
        return feature.isRequired()
                || feature.getName().equals(EcoreUtil.getAnnotation(eClass, ModelAnnotations.SOURCE, "required"));
    }

    /**
     * Returns the project format that a feature needs, or null for the first. A class states the format of the features
     * that it has come to inherit, and lists them as {@code inFormat}.
     */
    static String format(EClass eClass, EStructuralFeature feature) {
        String inherited = EcoreUtil.getAnnotation(eClass, ModelAnnotations.SOURCE, "inFormat");
        boolean isListed = inherited != null && List.of(inherited.split(" ")).contains(feature.getName());
        return EcoreUtil.getAnnotation(isListed ? eClass : feature, ModelAnnotations.SOURCE, "format");
    }
}
