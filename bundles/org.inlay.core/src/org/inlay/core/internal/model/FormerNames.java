package org.inlay.core.internal.model;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Reads the annotation {@code formerNames}: the names under which documents may still hold a feature, a literal or a
 * class.
 */
public final class FormerNames {
    private FormerNames() {}

    /** Returns an element's former names, the oldest first. */
    public static List<String> of(EModelElement element) {
        String names = EcoreUtil.getAnnotation(element, ModelAnnotations.SOURCE, "formerNames");
        return names == null || names.isBlank()
                ? List.of()
                : List.of(names.strip().split("\\s+"));
    }

    /** Returns the first of the elements that once had a name, in any letter case. */
    public static <T extends EModelElement> Optional<T> find(List<T> elements, String name) {
        for (T element : elements) {
            for (String former : of(element)) {
                if (former.equalsIgnoreCase(name)) {
                    return Optional.of(element);
                }
            }
        }
        return Optional.empty();
    }
}
