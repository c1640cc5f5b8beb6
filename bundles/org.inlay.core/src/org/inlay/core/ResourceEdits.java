package org.inlay.core;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The operations that work for every resource type. Each computes a change set from the saved files. */
public final class ResourceEdits {
    private static final int USERS_SHOWN = 5;
    private static final Pattern PART_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]*");

    private ResourceEdits() {}

    /** Creates a resource. The type's {@link Starter} fills it; without one it gets the minimal valid content. */
    public static ChangeSet create(Project project, ResourceType type, String name) {
        Draft draft = project.draft();
        return draft.changes("Create " + create(draft, type, name));
    }

    /** Creates a resource, as one step of a larger operation. */
    public static Ref create(Draft draft, ResourceType type, String name) {
        Project project = draft.project();
        EObject root = type.starter().isPresent()
                ? EcoreUtil.create(type.eClass())
                : DefaultInstances.of(project, type.eClass(), new Ref(type.name(), name));
        type.starter().ifPresent(starter -> PluginGuard.run(starter, () -> starter.fill(project, name, root)));
        return draft.create(type, name, root);
    }

    /**
     * Copies a document, with new ids and its own copy of each file that it names. Where the original refers to itself,
     * the copy refers to the copy.
     */
    public static ChangeSet duplicate(Project project, Ref original, String name) {
        Draft draft = project.draft();
        EObject root = draft.copy(original, name);
        Map<String, String> copiedFiles = new HashMap<>();
        Document source = project.document(original).orElseThrow();
        for (EObject object : ModelAnnotations.objects(root)) {
            draft.giveId(object);
            object.eClass().getEAllStructuralFeatures().stream()
                    .filter(feature -> !ModelAnnotations.isDuplicated(feature))
                    .forEach(object::eUnset);
            DerivedId.attributeOf(object)
                    .ifPresent(id -> draft.giveId(
                            object,
                            id,
                            project.types()
                                    .of(DerivedId.ownerOf(project.types(), object)
                                            .eClass())
                                    .orElseThrow()));
            ModelAnnotations.attribute(object.eClass(), ModelAnnotations.Role.FILE)
                    .filter(object::eIsSet)
                    .ifPresent(file -> {
                        String old = (String) object.eGet(file);
                        String extension = old.contains(".") ? old.substring(old.lastIndexOf('.')) : "";
                        String renamed = copiedFiles.computeIfAbsent(
                                old,
                                first -> Names.unique(name, stem -> copiedFiles.containsValue(stem + extension))
                                        + extension);
                        if (project.folder().exists(source.sibling(renamed))) {
                            throw Refusal.of(source.sibling(renamed) + " exists already");
                        }
                        project.folder()
                                .read(source.sibling(old))
                                .ifPresent(bytes -> draft.write(source.sibling(renamed), bytes));
                        object.eSet(file, renamed);
                    });
        }
        ModelReference.rewriteAll(project, root, ref -> afterRename(project, ref, source.ref(), name));
        return draft.changes("Duplicate " + source.ref());
    }

    /**
     * Deletes resources and retires their ids. Files that they name, such as images, stay.
     *
     * @throws Refusal that lists the users, if a resource is used by anything that is not deleted with it
     */
    public static ChangeSet delete(Project project, List<Ref> refs) {
        Draft draft = project.draft();
        delete(draft, refs);
        return draft.changes("Delete " + Wording.shortList(refs, 3));
    }

    /** Deletes resources and retires their ids, as one step of a larger operation. */
    public static void delete(Draft draft, List<Ref> refs) {
        Project project = draft.project();
        Set<Ref> going = new LinkedHashSet<>(refs);
        whyNotDelete(project, refs).ifPresent(reason -> {
            throw Refusal.of(
                    reason,
                    refs.stream()
                            .flatMap(ref -> Usages.direct(project, ref).stream())
                            .filter(usage -> !going.contains(usage.user()))
                            .map(usage -> Problem.error(
                                    usage.location(), Usages.IN_USE, usage.user() + " uses " + usage.target()))
                            .toList());
        });
        for (Ref ref : Workers.over("Deleting", going)) {
            Ref document = project.types().documentOf(ref);
            if (document.equals(ref) || !going.contains(document)) {
                draft.delete(ref);
            }
        }
    }

    public static Optional<String> whyNotDelete(Project project, List<Ref> refs) {
        Set<Ref> going = Set.copyOf(refs);
        List<Entry> unreadable = project.index().unreadable();
        return refs.stream()
                .flatMap(ref ->
                        whyUsed(project, ref, going)
                                .or(() -> Usages.whyUncertain(project, ref, unreadable, going))
                                .stream())
                .findFirst();
    }

    /** Returns why a resource cannot be deleted even if all resources in {@code going} are, or empty if it can. */
    public static Optional<String> whyNotDelete(Project project, Ref ref, Set<Ref> going) {
        return whyUsed(project, ref, going).or(() -> Usages.whyUncertain(project, ref, going));
    }

    /**
     * Returns a reference as it must be written after a document is renamed. Only references by name to that document
     * or its parts change.
     */
    public static Ref afterRename(Project project, Ref ref, Ref document, String name) {
        if (!project.types().documentOf(ref).key().equals(document.key())) {
            return ref;
        }
        return ref.type().equals(document.type())
                ? new Ref(ref.type(), name)
                : Ref.part(ref.type(), name, ref.partName());
    }

    /** Whether a resource is needed by nothing except itself. */
    public static boolean isUnused(Project project, Ref ref) {
        return !ModelAnnotations.isShipped(project.types().get(ref.type()).eClass())
                && whyUsed(project, ref, Set.of(ref)).isEmpty();
    }

    /**
     * Names a part, and updates the references to its old name. An empty name makes the part go by its number again.
     */
    public static ChangeSet namePart(Project project, Ref ref, String name) {
        return nameParts(project, Map.of(ref, name))
                .changes("Name " + project.index().find(ref).orElseThrow().ref());
    }

    /** Returns a draft in which parts have new names, each of which must be free now. */
    public static Draft nameParts(Project project, Map<Ref, String> names) {
        Draft draft = project.draft();
        Map<Ref, Ref> byOldName = new LinkedHashMap<>();
        names.forEach((ref, name) -> {
            Refusal.throwIfPresent(whyNotName(project, ref, name));
            EObject part = draft.edit(ref, EObject.class);
            Entry entry = project.index().find(ref).orElseThrow();
            ModelAnnotations.set(part, ModelAnnotations.Role.NAME, name.isEmpty() ? null : name);
            if (entry.alias().isPresent()) {
                byOldName.put(
                        entry.preferredRef().key(),
                        name.isEmpty()
                                ? entry.ref()
                                : Ref.part(ref.type(), entry.ref().documentName(), name));
            }
        });
        Usages.respell(
                draft,
                byOldName.keySet(),
                usage -> byOldName.containsKey(usage.target().key()),
                written -> byOldName.getOrDefault(written.key(), written));
        return draft;
    }

    public static Optional<String> whyNotName(Project project, Ref ref, String name) {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        if (!isPartName(name)) {
            return whyNotPartName(name);
        }
        Entry entry = project.index().find(ref).orElseThrow(() -> Refusal.badInput("there is no " + ref));
        return project.index()
                .find(Ref.part(ref.type(), entry.ref().documentName(), name))
                .filter(other -> !other.equals(entry))
                .map(other -> other.ref() + " has that name");
    }

    /** Returns why no part may have this name, or empty if one may. */
    public static Optional<String> whyNotPartName(String name) {
        return isPartName(name)
                ? Optional.empty()
                : Optional.of("a name starts with a letter, and is made of letters, digits, _, . and -");
    }

    /** Whether a part may have this name: it must not look like a number or hold an {@code @}. */
    public static boolean isPartName(String name) {
        return PART_NAME.matcher(name).matches();
    }

    private static Optional<String> whyUsed(Project project, Ref ref, Set<Ref> going) {
        Index index = project.index();
        SortedSet<String> users = index.usagesOf(ref).stream()
                .map(Usage::user)
                .filter(user -> !going.contains(user))
                .map(Ref::toString)
                .collect(Collectors.toCollection(TreeSet::new));
        if (!users.isEmpty()) {
            return Optional.of(ref + " is used by " + Wording.shortList(users, USERS_SHOWN));
        }
        Optional<Ref> self = index.find(ref).map(Entry::ref);
        Predicate<Ref> isWithin = other -> self.isPresent()
                && index.find(other)
                        .filter(entry -> entry.ref().equals(self.get())
                                || project.types().documentOf(entry.ref()).equals(self.get()))
                        .isPresent();
        return project.settings().pinned().stream()
                .filter(isWithin)
                .map(pinned -> ref + " is kept because " + Settings.FILE + " pins " + pinned)
                .findFirst()
                .or(() -> Usages.fallbacks(project)
                        .filter(isWithin)
                        .map(zero -> ref + " is kept because the engine falls back on " + zero)
                        .findFirst());
    }
}
