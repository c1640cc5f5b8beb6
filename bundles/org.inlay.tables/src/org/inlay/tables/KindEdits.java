package org.inlay.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Changes which kinds a containment holds, for the cells that name them. */
final class KindEdits {
    private KindEdits() {}

    /**
     * Makes a containment hold just the named kinds. An object that it holds already keeps its values.
     *
     * @throws Refusal if a name is that of no kind
     */
    static void set(Project project, Ref row, EObject owner, Column column, List<?> names) {
        EReference containment = (EReference) column.feature();
        List<EObject> objects = new ArrayList<>();
        for (Object item : names) {
            String name = (String) item;
            Kinds.qualifierIn(name).flatMap(Kinds::whyNoQualifier).ifPresent(reason -> {
                throw Refusal.badInput(Wording.quote(name) + " cannot be read: " + reason);
            });
            objects.add(ModelAnnotations.values(owner, containment).stream()
                    .filter(Objects::nonNull)
                    .map(EObject.class::cast)
                    .filter(held -> Kinds.keyOf(held).equalsIgnoreCase(name))
                    .findFirst()
                    .orElseGet(() -> {
                        EObject added = DefaultInstances.of(project, kind(project, column, name), row);
                        Kinds.qualify(added, name);
                        return added;
                    }));
        }
        owner.eSet(containment, containment.isMany() ? objects : objects.get(0));
    }

    private static EClass kind(Project project, Column column, String name) {
        return Kinds.find(project.types(), ((EReference) column.feature()).getEReferenceType(), Kinds.kindIn(name))
                .filter(kind -> Kinds.qualifierIn(name).isEmpty()
                        || Kinds.qualifier(kind).isPresent())
                .orElseThrow(() -> Refusal.badInput(Wording.quote(name) + " cannot be read: expected one of "
                        + String.join(", ", column.choices())));
    }
}
