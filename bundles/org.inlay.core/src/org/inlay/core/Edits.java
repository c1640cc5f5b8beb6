package org.inlay.core;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.FileIndex;
import org.inlay.core.internal.model.Layout;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The operations that work for every resource type. Each computes a change set from the saved files. */
public final class Edits {
    private static final int USERS_SHOWN = 5;
    private static final Pattern PART_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_-]*");

    private Edits() {}

    /** A new resource, as its type's starter fills it. */
    public static ChangeSet create(Project project, ResourceType type, String name) {
        EObject root = EcoreUtil.create(type.eClass());
        type.starter().ifPresent(starter -> starter.fill(project, name, root));
        Draft draft = project.draft();
        return draft.changes("Create " + draft.create(type, name, root));
    }

    /** A copy of a document with new ids and its own copy of each file that it names. It refers to itself where the original did. */
    public static ChangeSet duplicate(Project project, Ref original, String name) {
        Draft draft = project.draft();
        EObject root = draft.copy(original, name);
        Document source = project.document(original).orElseThrow();
        for (EObject object : Layout.objects(root)) {
            project.types()
                    .of(object.eClass())
                    .ifPresent(type -> type.idAttribute().ifPresent(id -> object.eSet(id, draft.takeId(type))));
            Layout.attribute(object.eClass(), Layout.Role.FILE)
                    .filter(object::eIsSet)
                    .ifPresent(file -> {
                        String old = (String) object.eGet(file);
                        String renamed = name + (old.contains(".") ? old.substring(old.lastIndexOf('.')) : "");
                        if (project.folder().exists(source.sibling(renamed))) {
                            throw Refusal.of(source.sibling(renamed) + " exists already");
                        }
                        project.folder()
                                .read(source.sibling(old))
                                .ifPresent(bytes -> draft.write(source.sibling(renamed), bytes));
                        object.eSet(file, renamed);
                    });
        }
        respell(project, root, ref -> {
            if (!FileIndex.key(project.types().documentOf(ref)).equals(FileIndex.key(source.ref()))) {
                return ref;
            }
            return ref.type().equals(original.type())
                    ? new Ref(ref.type(), name)
                    : Ref.part(ref.type(), name, ref.partName());
        });
        return draft.changes("Duplicate " + source.ref());
    }

    /**
     * Deletes resources and retires their ids. Files that they name, such as images, stay.
     *
     * @throws Refusal if one is in use by anything that is not deleted with it
     */
    public static ChangeSet delete(Project project, List<Ref> refs) {
        whyNotDelete(project, refs).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        Draft draft = project.draft();
        refs.stream()
                .filter(ref -> project.types().documentOf(ref).equals(ref)
                        || !refs.contains(project.types().documentOf(ref)))
                .forEach(draft::delete);
        return draft.changes("Delete " + Wording.some(refs, 3));
    }

    public static Optional<String> whyNotDelete(Project project, List<Ref> refs) {
        Set<Ref> going = Set.copyOf(refs);
        return refs.stream()
                .flatMap(ref -> whyUsed(project, ref, going).or(() -> unreadableUser(project, ref, going)).stream())
                .findFirst();
    }

    /** Whether nothing but itself needs a resource. */
    public static boolean isUnused(Project project, Ref ref) {
        return whyUsed(project, ref, Set.of(ref)).isEmpty();
    }

    /** Names a part, or with an empty name makes it go by its number again. References to its old name follow. */
    public static ChangeSet namePart(Project project, Ref ref, String name) {
        whyNotName(project, ref, name).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        Draft draft = project.draft();
        EObject part = draft.edit(ref, EObject.class);
        Entry entry = project.index().find(ref).orElseThrow();
        part.eSet(Layout.attribute(part.eClass(), Layout.Role.NAME).orElseThrow(), name.isEmpty() ? null : name);
        Ref renamed =
                name.isEmpty() ? entry.ref() : Ref.part(ref.type(), entry.ref().documentName(), name);
        Predicate<Ref> isOldName = written ->
                entry.alias().isPresent() && FileIndex.key(written).equals(FileIndex.key(entry.preferredRef()));
        project.index().usagesOf(ref).stream()
                .filter(usage -> isOldName.test(usage.target()))
                .map(Usage::user)
                .distinct()
                .forEach(user -> respell(
                        project,
                        draft.edit(user, EObject.class),
                        written -> isOldName.test(written) ? renamed : written));
        return draft.changes("Name " + entry.ref());
    }

    public static Optional<String> whyNotName(Project project, Ref ref, String name) {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        if (!isPartName(name)) {
            return Optional.of("a name starts with a letter, and is made of letters, digits, _ and -");
        }
        Entry entry = project.index().find(ref).orElseThrow(() -> Refusal.badInput("there is no " + ref));
        return project.index()
                .find(Ref.part(ref.type(), entry.ref().documentName(), name))
                .filter(other -> !other.equals(entry))
                .map(other -> other.ref() + " has that name");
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
            return Optional.of(ref + " is used by " + Wording.some(users, USERS_SHOWN));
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
                .or(() -> project.types().all().stream()
                        .map(type -> Ref.byId(type.name(), 0))
                        .filter(isWithin)
                        .map(zero -> ref + " is kept because the engine falls back on " + zero)
                        .findFirst());
    }

    /** A document that does not parse has no references in the index, so its text is searched for the name. */
    private static Optional<String> unreadableUser(Project project, Ref ref, Set<Ref> going) {
        String name = Names.key(project.types().documentOf(ref).name());
        return project.types().all().stream()
                .filter(type -> !type.isPart())
                .flatMap(type -> project.index().entries(type).stream())
                .filter(entry -> !going.contains(entry.ref())
                        && !project.index().readErrors(entry.ref()).isEmpty())
                .filter(entry -> project.folder()
                        .read(entry.file())
                        .filter(bytes -> Names.key(new String(bytes, StandardCharsets.UTF_8).replace("\0", ""))
                                .contains(name))
                        .isPresent())
                .map(entry ->
                        ref + " may be used by " + entry.file() + ", which cannot be read; correct that file first")
                .findFirst();
    }

    /** Replaces references in a freshly read document, where all of them are still proxies spelt as in the file. */
    private static void respell(Project project, EObject root, UnaryOperator<Ref> spelling) {
        for (EObject object : Layout.objects(root)) {
            for (EReference reference : object.eClass().getEAllReferences()) {
                if (!reference.isContainment() && Layout.isStored(reference) && object.eIsSet(reference)) {
                    List<EObject> targets = Layout.values(object, reference).stream()
                            .map(target -> project.reference(spelling.apply(Ref.to((EObject) target))))
                            .toList();
                    object.eSet(reference, reference.isMany() ? targets : targets.get(0));
                }
            }
        }
    }
}
