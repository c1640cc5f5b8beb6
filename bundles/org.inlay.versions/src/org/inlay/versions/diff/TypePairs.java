package org.inlay.versions.diff;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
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

    /**
     * Returns the later version of an element. A removed one is returned itself or, if another has taken over its name,
     * as a copy with a name of its own.
     */
    ENamedElement later(ENamedElement element) {
        return later.getOrDefault(element, element);
    }

    private void pair(ENamedElement old, ENamedElement now) {
        later.put(old, now);
        Map<ENamedElement, ENamedElement> matches = matcher.match(TypeMatcher.members(old), TypeMatcher.members(now));
        matches.forEach(this::pair);
        Set<String> names =
                matches.values().stream().map(ENamedElement::getName).collect(Collectors.toSet());
        TypeMatcher.members(old).stream()
                .filter(member -> !matches.containsKey(member) && names.contains(member.getName()))
                .forEach(member -> later.put(member, markedAsRemoved(member)));
    }

    private static ENamedElement markedAsRemoved(ENamedElement element) {
        ENamedElement copy = EcoreUtil.copy(element);
        copy.setName(TypeMatcher.nameOfRemoved(element));
        if (copy instanceof EEnumLiteral literal) {
            literal.setLiteral(null);
        }
        return copy;
    }
}
