package org.inlay.ui.internal.session;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.SnapshotDelta;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Proxies;

/**
 * Keeps the references in an undo history pointing at their targets. A rename rewrites only the saved files, so without
 * this an undo would restore the old name.
 */
final class UndoReferenceTracker {
    /** @param number the number of a part, which stays the same when the part is renamed */
    private record Target(Ref document, Optional<Object> number) {}

    /** The change that last rewrote each proxy. Histories share proxies, and a swap that is applied twice is undone. */
    private static final Map<EObject, Object> REWRITTEN = new WeakHashMap<>();

    private final Project project;
    private final Map<Ref, Target> targets = new HashMap<>();

    UndoReferenceTracker(Project project) {
        this.project = project;
    }

    /** Returns the targets of the stored references of an object and all its descendants. */
    static Stream<EObject> targetsIn(EObject root) {
        return ModelAnnotations.objects(root).stream()
                .flatMap(object -> object.eClass().getEAllReferences().stream()
                        .filter(reference -> !reference.isContainment() && ModelAnnotations.isStored(reference))
                        .<Object>flatMap(reference -> ModelAnnotations.values(object, reference).stream()))
                .filter(Objects::nonNull)
                .map(EObject.class::cast);
    }

    /** Records the target of each reference while it still resolves. */
    void remember(Stream<EObject> references) {
        references.filter(Ref::isResource).map(Ref::to).distinct().forEach(this::remember);
    }

    /** Rewrites the references whose targets were renamed. */
    void applyRenames(SnapshotDelta delta, Supplier<Stream<EObject>> references) {
        Map<Ref, Ref> renamed = new HashMap<>();
        targets.forEach((ref, target) -> Optional.of(target.document())
                .filter(delta.documents()::contains)
                .map(document -> delta.renames().getOrDefault(document, document))
                .map(document -> target.number()
                        .map(number -> Ref.part(ref.type(), document.name(), number))
                        .orElse(document))
                .flatMap(project::resolve)
                .filter(now -> !project.resolve(ref).equals(Optional.of(now))
                        || !Ref.to(now).documentName().equals(target.document().name()))
                .ifPresent(now -> renamed.put(ref, Ref.to(now))));
        if (!renamed.isEmpty()) {
            references
                    .get()
                    .filter(target -> target.eIsProxy() && Ref.isResource(target))
                    .forEach(proxy -> Optional.ofNullable(renamed.get(Ref.to(proxy)))
                            .filter(now -> REWRITTEN.put(proxy, delta) != delta)
                            .ifPresent(now -> ((InternalEObject) proxy).eSetProxyURI(Proxies.uriOf(now))));
            targets.keySet().removeAll(renamed.keySet());
            renamed.values().forEach(this::remember);
        }
    }

    private void remember(Ref ref) {
        if (!targets.containsKey(ref) && ref.id().isEmpty()) {
            project.resolve(ref).ifPresent(resource -> {
                Document document = (Document) resource.eResource();

                Optional<Object> number = resource == document.root()
                        ? Optional.empty()
                        : ModelAnnotations.value(resource, ModelAnnotations.Role.NUMBER);
                targets.put(ref, new Target(document.ref(), number));
            });
        }
    }
}
