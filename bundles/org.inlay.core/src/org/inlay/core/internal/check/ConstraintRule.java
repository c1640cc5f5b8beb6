package org.inlay.core.internal.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Constraints;
import org.inlay.core.Findings;
import org.inlay.core.Rule;
import org.inlay.core.internal.model.ModelAnnotations;

/** Reports the values that a document's metamodel does not allow. The reader reports a required key that is absent. */
public final class ConstraintRule implements Rule {
    private static final Map<EClass, List<EStructuralFeature>> OF_GENERATED_CLASSES = new ConcurrentHashMap<>();

    @Override
    public void check(EObject root, Findings findings) {
        Map<EClass, List<EStructuralFeature>> ofOtherClasses = new HashMap<>();
        for (EObject object : ModelAnnotations.objects(root)) {
            Map<EClass, List<EStructuralFeature>> known =
                    ModelAnnotations.isGenerated(object.eClass()) ? OF_GENERATED_CLASSES : ofOtherClasses;
            for (EStructuralFeature feature : known.computeIfAbsent(object.eClass(), ConstraintRule::constrained)) {
                // A number that is left out reaches the game as its default, so that must be in range too.
                if (object.eIsSet(feature) || !feature.isUnsettable() && !feature.isRequired() && !feature.isMany()) {
                    for (Object value : ModelAnnotations.values(object, feature)) {
                        Constraints.whyNot(findings.project(), feature, value)
                                .ifPresent(reason -> findings.error(object, feature, ruleFor(feature, value), reason));
                    }
                }
            }
        }
    }

    private static List<EStructuralFeature> constrained(EClass eClass) {
        return eClass.getEAllStructuralFeatures().stream()
                .filter(feature -> Constraints.min(feature).isPresent()
                        || Constraints.max(feature).isPresent()
                        || !Constraints.kinds(feature).isEmpty()
                        || feature.isRequired() && ModelAnnotations.isFromProject(feature))
                .toList();
    }

    private static String ruleFor(EStructuralFeature feature, Object value) {
        String own = EcoreUtil.getAnnotation(feature, ModelAnnotations.SOURCE, "rule");
        if (own != null && !ModelAnnotations.isFromProject(feature)) {
            return own;
        }
        return value instanceof Number ? "out-of-range" : value instanceof EObject ? "wrong-kind" : "missing-value";
    }
}
