package org.inlay.ui.internal.form;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.inlay.core.internal.model.ModelAnnotations;

/** Keeps right the attributes marked {@code sibling}, each of which holds the key of an entry in its owner's list. */
final class SiblingKeys {
    private SiblingKeys() {}

    /**
     * Redirects what names an entry. Call it before the entry's key changes, or with null before the entry is removed.
     */
    static void redirect(EObject entry, Object newKey) {
        if (!FormEdits.isInList(entry)) {
            return;
        }
        ModelAnnotations.keyOf(entry.eContainmentFeature())
                .map(entry::eGet)
                .map(key -> Names.key(key.toString()))
                .ifPresent(key -> {
                    for (Object value : ModelAnnotations.values(entry.eContainer(), entry.eContainmentFeature())) {
                        EObject sibling = (EObject) value;
                        sibling.eClass().getEAllAttributes().stream()
                                .filter(attribute -> "true"
                                        .equals(EcoreUtil.getAnnotation(attribute, ModelAnnotations.SOURCE, "sibling")))
                                .filter(attribute -> sibling.eGet(attribute) instanceof String name
                                        && Names.key(name).equals(key))
                                .forEach(attribute -> sibling.eSet(attribute, newKey));
                    }
                });
    }
}
