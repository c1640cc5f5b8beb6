package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Project;
import org.inlay.core.Ref;

/**
 * One reference to a resource in a model.
 *
 * @param position the index within the feature's values
 * @param target the reference as written, in a freshly read document; otherwise the usual reference to the target
 */
public record ModelReference(EObject holder, EReference feature, int position, Ref target) {

    /** The stored references of an object and of all that it contains. */
    public static List<ModelReference> within(EObject root) {
        return ModelAnnotations.objects(root).stream()
                .flatMap(object -> of(object).stream())
                .toList();
    }

    /** The stored references of the object itself. */
    public static List<ModelReference> of(EObject holder) {
        List<ModelReference> references = new ArrayList<>();
        for (EReference feature : holder.eClass().getEAllReferences()) {
            if (!feature.isContainment() && ModelAnnotations.isStored(feature) && holder.eIsSet(feature)) {
                List<?> targets = ModelAnnotations.values(holder, feature);
                for (int i = 0; i < targets.size(); i++) {
                    if (targets.get(i) instanceof EObject target && Ref.isResource(target)) {
                        references.add(new ModelReference(holder, feature, i, Ref.to(target)));
                    }
                }
            }
        }
        return references;
    }

    /** Replaces each reference in a freshly read document with the function's result for it. */
    public static void rewriteAll(Project project, EObject root, UnaryOperator<Ref> spelling) {
        within(root).forEach(reference -> reference.setTarget(project, spelling.apply(reference.target)));
    }

    public void setTarget(Project project, Ref other) {
        if (!other.equals(target)) {
            List<Object> targets = new ArrayList<>(ModelAnnotations.values(holder, feature));
            targets.set(position, project.reference(other));
            holder.eSet(feature, feature.isMany() ? targets : targets.get(0));
        }
    }

    /** Returns the local id that the holder selects within the target, if it selects one. */
    public Optional<Integer> localId() {
        return localIdAttribute().map(holder::eGet).map(Integer.class::cast);
    }

    public void setLocalId(int value) {
        holder.eSet(localIdAttribute().orElseThrow(), value);
    }

    /** Returns a key that is equal for references at the same place in two versions of a document. */
    public String place() {
        return ModelAnnotations.pathOf(holder) + "/" + feature.getName() + "." + position;
    }

    /** Returns the attribute that selects a local id within the target, as a map's modifier does within a material. */
    private Optional<EAttribute> localIdAttribute() {
        return feature.getEContainingClass().getEAllAttributes().stream()
                .filter(attribute -> feature.getName()
                        .equals(EcoreUtil.getAnnotation(attribute, ModelAnnotations.SOURCE, "localIdOf")))
                .findFirst();
    }
}
