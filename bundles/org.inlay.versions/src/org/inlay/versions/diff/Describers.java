package org.inlay.versions.diff;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.exchange.Contributions;
import org.inlay.core.internal.model.ModelAnnotations;

/** The installed {@link Describer describers}, by the metamodel that each is for. */
final class Describers {
    private static final Map<String, Describer> BY_MODEL =
            Contributions.byKey("org.inlay.versions.describers", "model", Describer.class);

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
