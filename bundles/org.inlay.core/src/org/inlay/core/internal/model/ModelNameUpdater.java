package org.inlay.core.internal.model;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.yaml.Node;

/**
 * Updates a model that is in use to match a newly read one, if only names have changed: the targets of references, the
 * names of parts and the names of files. Every object keeps its identity and its list position, so the model's undo
 * history stays valid.
 */
public final class ModelNameUpdater {
    private static final Set<ModelAnnotations.Role> NAMES =
            Set.of(ModelAnnotations.Role.NAME, ModelAnnotations.Role.FILE);

    private final Deque<Runnable> rollback = new ArrayDeque<>();

    private final ResourceTypes types;

    private ModelNameUpdater(ResourceTypes types) {
        this.types = types;
    }

    /** Returns false, and leaves the earlier model as it was, if the two differ in more than names. */
    public static boolean apply(ResourceTypes types, ResourceType type, EObject earlier, EObject fresh) {
        ModelNameUpdater updater = new ModelNameUpdater(types);
        boolean isSame = updater.copyNames(fresh, earlier)
                && Stream.of(false, true)
                        .map(companion -> new ModelWriter(
                                new ModelFile(types, type.codecs(), "", companion), (holder, target) -> Ref.to(target)))
                        .allMatch(writer -> Node.same(writer.root(earlier), writer.root(fresh)));
        if (!isSame) {
            updater.rollback.forEach(Runnable::run);
        }
        return isSame;
    }

    private boolean copyNames(EObject from, EObject to) {
        return from.eClass() == to.eClass()
                && from.eClass().getEAllStructuralFeatures().stream()
                        .filter(ModelAnnotations::isStored)
                        .allMatch(feature -> copyNames(from, to, feature));
    }

    private boolean copyNames(EObject from, EObject to, EStructuralFeature feature) {
        if (!(feature instanceof EReference reference)) {
            if (!feature.isMany()
                    && !Objects.equals(from.eGet(feature), to.eGet(feature))
                    && ModelAnnotations.role(feature).filter(NAMES::contains).isPresent()) {
                copy(from, to, feature);
            }
            return true;
        }
        List<EObject> theirs = objects(from, reference);
        List<EObject> ours = objects(to, reference);
        if (theirs.size() != ours.size()) {
            return false;
        }
        if (reference.isContainment()) {
            return IntStream.range(0, ours.size()).allMatch(i -> copyNames(theirs.get(i), ours.get(i)));
        }
        if (!ours.isEmpty() && !types.isLocal(reference)) {
            copy(from, to, feature);
        }
        return true;
    }

    /** Returns a reference's values. Keyed entries are sorted by key, since a file may have them in any order. */
    private static List<EObject> objects(EObject owner, EReference reference) {
        Stream<EObject> objects = ModelAnnotations.values(owner, reference).stream()
                .filter(Objects::nonNull)
                .map(EObject.class::cast);
        Optional<Function<EObject, Object>> key = ModelAnnotations.entryKey(reference);
        return key.isEmpty()
                ? objects.toList()
                : objects.sorted(Comparator.comparing(key.get().andThen(String::valueOf)))
                        .toList();
    }

    private void copy(EObject from, EObject to, EStructuralFeature feature) {
        rollback.push(setter(to, to, feature));
        setter(from, to, feature).run();
    }

    /** Returns an action that sets the feature of {@code to} to the value that {@code from} has now. */
    private static Runnable setter(EObject from, EObject to, EStructuralFeature feature) {
        if (!from.eIsSet(feature)) {
            return () -> to.eUnset(feature);
        }
        Object value =
                feature.isMany() ? List.copyOf(ModelAnnotations.values(from, feature)) : from.eGet(feature, false);
        return () -> to.eSet(feature, value);
    }
}
