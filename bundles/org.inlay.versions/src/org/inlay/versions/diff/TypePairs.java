package org.inlay.versions.diff;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EPackage;
import org.inlay.core.Project;
import org.inlay.versions.types.TypeMatcher;

/** The later version of each class, field and choice of a project's own metamodels. */
final class TypePairs {
    private final Map<ENamedElement, ENamedElement> later = new HashMap<>();

    private final TypeMatcher matcher;

    TypePairs(Project before, Project after) {
        matcher = new TypeMatcher(before, after);
        for (EPackage old : before.types().metamodels()) {
            after.types().metamodels().stream()
                    .filter(now -> now != old && Objects.equals(now.getNsURI(), old.getNsURI()))
                    .findFirst()
                    .ifPresent(now -> pair(old, now));
        }
    }

    /** Returns the later version of an element, or the element itself if it has none. */
    ENamedElement later(ENamedElement element) {
        return later.getOrDefault(element, element);
    }

    private void pair(ENamedElement old, ENamedElement now) {
        later.put(old, now);
        matcher.match(TypeMatcher.members(old), TypeMatcher.members(now)).forEach(this::pair);
    }
}
