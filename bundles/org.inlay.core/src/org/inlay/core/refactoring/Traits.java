package org.inlay.core.refactoring;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.Layout;
import org.inlay.core.internal.model.Layout.Role;
import org.inlay.core.internal.model.Pointer;

/** What a resource holds, in a form that can be compared between two projects that name things differently. */
final class Traits {

    private Traits() {}

    /** Where a part lies in its document: what operations record of it, such as a sprite's row and column, or else its number. */
    static List<Object> place(EObject part) {
        List<Object> recorded = part.eClass().getEAllAttributes().stream()
                .filter(attribute -> Layout.role(attribute).equals(Optional.of(Role.RECORD)))
                .<Object>map(attribute -> attribute.getName() + "=" + part.eGet(attribute))
                .toList();
        return recorded.isEmpty() ? Layout.value(part, Role.NUMBER).stream().toList() : recorded;
    }

    /** From 0, for two objects with nothing in common, to 1. */
    static double likeness(EObject one, EObject other) {
        Set<Object> ours = of(one);
        Set<Object> theirs = of(other);
        long shared = ours.stream().filter(theirs::contains).count();
        return ours.equals(theirs) ? 1 : (double) shared / (ours.size() + theirs.size() - shared);
    }

    private static Set<Object> of(EObject subject) {
        Document document = (Document) subject.eResource();
        Set<Object> traits = new HashSet<>();
        if (Layout.value(subject, Role.NUMBER).isPresent()) {
            // An engine knows a part's document only by the file that it names.
            traits.add(plain(Layout.value(document.root(), Role.FILE)
                    .map(file -> Names.stem(file.toString()))
                    .orElse(document.ref().name())));
            traits.add(place(subject));
            return traits;
        }
        // A name is a trait like any text, since adoption makes names from labels.
        traits.add(plain(document.ref().name()));
        for (EObject object : Layout.objects(subject)) {
            String path = EcoreUtil.getRelativeURIFragmentPath(subject, object);
            Stream<Object> attributes = object.eClass().getEAllAttributes().stream()
                    .filter(attribute ->
                            object.eIsSet(attribute) && Layout.role(attribute).isEmpty())
                    .map(attribute -> plain(String.valueOf(object.eGet(attribute))));
            Stream<Object> references = Pointer.of(object).stream()
                    .map(pointer -> pointer.feature().getName() + "=" + byId(document.project(), pointer.target()));
            Stream.concat(attributes, references).forEach(value -> traits.addAll(List.of(value, List.of(path, value))));
        }
        return traits;
    }

    private static Ref byId(Project project, Ref ref) {
        return project.index()
                .find(ref)
                .filter(entry -> entry.id().isPresent())
                .map(entry -> Ref.byId(ref.type(), entry.id().getAsInt()))
                .orElse(ref);
    }

    private static String plain(String text) {
        return Names.from(text).orElse(text);
    }
}
