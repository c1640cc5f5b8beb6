package org.inlay.versions.diff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.plugins.Extensions;

/** The installed {@link Describer describers}, by the metamodel that each is for. */
final class Describers {
    private static final Map<String, Describer> BY_MODEL = new HashMap<>();

    static {
        Extensions.forEach(
                "org.inlay.versions.describers",
                element -> BY_MODEL.putIfAbsent(
                        Extensions.required(element, "model"), Extensions.create(element, "class", Describer.class)));
    }

    private Describers() {}

    static Describer of(EObject object) {
        return of(object.eClass().getEPackage());
    }

    static Describer of(EStructuralFeature feature) {
        return of(feature.getEContainingClass().getEPackage());
    }

    /** Returns the features of an object that the derived comparison covers. */
    static List<EStructuralFeature> comparedFeatures(EObject object) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .filter(feature -> ModelAnnotations.isAuthored(feature)
                        && !of(feature).ignores(feature)
                        && !ModelAnnotations.role(feature).equals(Optional.of(ModelAnnotations.Role.NEXT_NUMBER)))
                .toList();
    }

    private static Describer of(EPackage model) {
        return BY_MODEL.getOrDefault(model.getNsURI(), Describer.NONE);
    }
}
