package org.inlay.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.LocalReferences;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.Likeness;

/**
 * Finds what one side has deleted and the other has begun to use: a document, a part, a local id or a file. It also
 * finds what the other has renamed or moved. Each is a conflict, and is put back unless the user chooses the deletion.
 */
final class DeletedInUse {
    private final ThreeWay<Project> sides;
    private final Project current;
    private final MergeLog log;
    private final Set<String> changed;
    private final Set<Object> seen = new HashSet<>();
    private Project merged;

    private DeletedInUse(ThreeWay<Project> sides, Project merged, Project current, MergeLog log) {
        this.sides = sides;
        this.merged = merged;
        this.current = current;
        this.log = log;
        this.changed = MergeFiles.changedPaths(sides);
    }

    static Project restore(ThreeWay<Project> sides, Project merged, Project current, MergeLog log) {
        DeletedInUse search = new DeletedInUse(sides, merged, current, log);
        log.renamedAndDeleted().forEach((target, deed) -> {
            if (search.merged.index().find(target).isEmpty()) {
                search.restore(deed, side -> side.resolve(target), () -> true);
            }
        });
        Project before;
        do { // what is put back may use further things that were deleted with it
            before = search.merged;
            search.restoreAll(before);
        } while (before != search.merged);
        return search.merged;
    }

    private void restoreAll(Project version) {
        for (Document user : DocumentMatches.documents(version, changed)) {
            for (ModelReference reference : ModelReference.within(user.root())) {
                Ref target = reference.target();
                if (merged.index().find(target).isEmpty()) {
                    restore(
                            "uses it in " + user.ref(),
                            side -> side.resolve(target),
                            () -> isUsedByMerge(user) || isUsedOnDisk(target, any -> true));
                } else if (reference.localId().isPresent()) {
                    int id = reference.localId().get();
                    if (withLocalId(merged, target, id).isEmpty()) {
                        restore(
                                "uses it in " + user.ref(),
                                side -> withLocalId(side, target, id),
                                () -> isUsedByMerge(user)
                                        || isUsedOnDisk(
                                                target, use -> use.localId().equals(reference.localId())));
                    }
                }
            }
        }
        version.settings().pinned().stream()
                .filter(pin -> merged.index().find(pin).isEmpty())
                .forEach(pin -> restore(
                        "uses it in " + Settings.FILE,
                        side -> side.resolve(pin),
                        () -> isUsedOnDisk(pin, any -> true)));
        changed.stream()
                .filter(path -> !merged.folder().exists(path)
                        && !merged.index().usersOfFile(path).isEmpty())
                .forEach(this::restoreFile);
    }

    private static Optional<EObject> withLocalId(Project project, Ref document, int id) {
        return project.document(document)
                .map(found -> PartNumbers.byValue(found, Role.LOCAL_ID).get(id));
    }

    private void restore(String deed, Function<Project, Optional<EObject>> finder, BooleanSupplier isWanted) {
        ThreeWay<Optional<EObject>> versions = sides.map(finder);
        if (versions.base().isEmpty()
                || versions.ours().isPresent() == versions.theirs().isPresent()) {
            return;
        }
        Side keeper = versions.ours().isPresent() ? Side.OURS : Side.THEIRS;
        EObject object = versions.on(keeper).orElseThrow();
        if (!seen.add(object) || !isWanted.getAsBoolean()) {
            return;
        }
        Document document = (Document) object.eResource();
        boolean isWhole = merged.index().find(document.ref()).isEmpty();
        String place = isWhole ? "" : LocalReferences.describe(object);
        String id = isWhole ? Conflict.WHOLE_FILE : "deleted/" + ModelAnnotations.pathOf(object);
        if (keeps(document.path(), document.ref(), Conflict.between(id, place, keeper, deed, "deleted it"), keeper)) {
            if (isWhole) {
                restoreFiles(document);
            } else {
                restorePart(document, object);
            }
        }
    }

    private boolean keeps(String path, Ref document, Conflict conflict, Side keeper) {
        seen.add(document.toString());
        return log.ask(new MergeConflict(MergeLog.keyOf(path, conflict.id()), path, Optional.of(document), conflict))
                        .orElse(keeper)
                == keeper;
    }

    /** Whether a use may be missing on disk only because its document is put back, or has a conflict. */
    private boolean isUsedByMerge(Document user) {
        return seen.contains(user.ref().toString())
                || log.hasChoiceIn(user.path())
                || log.open().stream().anyMatch(conflict -> conflict.document().equals(Optional.of(user.ref())));
    }

    /**
     * Whether the files on disk still use a target, since the user may have settled the conflict by removing the use.
     * Any unknown part counts as the target, since its document may have another name on disk.
     */
    private boolean isUsedOnDisk(Ref target, Predicate<ModelReference> isUse) {
        Predicate<Ref> isTarget = ref -> ref.key().equals(target.key())
                || !target.partName().isEmpty()
                        && ref.type().equals(target.type())
                        && current.index().find(ref).isEmpty();
        return current.settings().pinned().stream().anyMatch(isTarget)
                || !current.index().unreadable().isEmpty()
                || DocumentMatches.documents(current, MergeFiles.changedPaths(sides.base(), current)).stream()
                        .flatMap(document -> ModelReference.within(document.root()).stream())
                        .anyMatch(reference -> isTarget.test(reference.target()) && isUse.test(reference));
    }

    private void restoreFiles(Document document) {
        Project side = document.project();
        Map<String, Optional<byte[]>> files = new HashMap<>();
        Stream.concat(
                        FileMerge.filesOf(side, document.path()).stream(),
                        changed.stream()
                                .filter(path -> !merged.folder().exists(path)
                                        && side.index().usersOfFile(path).stream()
                                                .anyMatch(user -> user.ref().equals(document.ref()))))
                .forEach(path -> files.put(path, side.folder().read(path)));
        merged = MergeFiles.with(merged, files);
    }

    /** Puts a part into the list that has one of its siblings, or else into the first list that can hold it. */
    private void restorePart(Document document, EObject part) {
        if (!merged.document(document.ref()).orElseThrow().isReadable()) {
            return;
        }
        Draft draft = merged.draft();
        EObject root = draft.editFile(document.path());
        EObject missing = part;
        Optional<EObject> holder = holderOf(missing, root);
        while (holder.isEmpty()) {
            missing = missing.eContainer();
            holder = holderOf(missing, root);
        }
        EcoreUtil.Copier copier = new EcoreUtil.Copier(false);
        EObject copy = copier.copy(missing);
        copier.copyReferences();
        EStructuralFeature list = holder.get()
                .eClass()
                .getEStructuralFeature(missing.eContainmentFeature().getName());
        List<Object> values = new ArrayList<>(ModelAnnotations.values(holder.get(), list));
        values.add(
                Math.min(
                        values.size(),
                        ModelAnnotations.values(missing.eContainer(), missing.eContainmentFeature())
                                .indexOf(missing)),
                copy);
        holder.get().eSet(list, list.isMany() ? values : copy);
        merged = MergeFiles.after(merged, draft.changes("Restore"));
    }

    private static Optional<EObject> holderOf(EObject part, EObject root) {
        EObject container = part.eContainer();
        return container.eContainer() == null
                ? Optional.of(root)
                : ModelAnnotations.objects(root).stream()
                        .filter(object -> object.eClass() == container.eClass())
                        .max(Comparator.comparingDouble(object -> Likeness.of(object, container)));
    }

    private void restoreFile(String path) {
        ThreeWay<Optional<byte[]>> files = MergeFiles.of(sides, path);
        Side keeper = files.ours().isPresent() ? Side.OURS : Side.THEIRS;
        Ref user = merged.index().usersOfFile(path).get(0).ref();
        Conflict conflict = Conflict.between(Conflict.WHOLE_FILE, "", keeper, "uses it in " + user, "deleted it");
        if (files.on(keeper).isPresent()
                && files.base().isPresent()
                && seen.add(path)
                && keeps(path, user, conflict, keeper)) {
            merged = MergeFiles.with(merged, Map.of(path, files.on(keeper)));
        }
    }
}
