package org.inlay.core.refactoring;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.internal.FileIndex;
import org.inlay.core.internal.model.Layout;
import org.inlay.core.internal.model.Layout.Role;
import org.inlay.core.internal.model.Pointer;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/**
 * Settles the clashes within one document: of its parts' numbers, and of its local ids. Other documents refer to
 * these, so each reference must be given to one of the rivals. One that the published version of its document has too
 * means the published rival; any other was written on the branch that did not know of it.
 */
final class LocalClashes {

    /** How to tell the references to a disputed value, in our documents and in the published ones, and how to change one. */
    private record Dispute(
            String subject, Predicate<Pointer> ours, Predicate<Pointer> theirs, Consumer<Pointer> follow) {}

    private final Draft draft;
    private final Project project;
    private final Document document;
    private final Published published;
    private final IdClashes claims;
    private final List<IdMove> moves;
    private final List<Problem> doubts;

    LocalClashes(
            Draft draft,
            Document document,
            Published published,
            IdClashes claims,
            List<IdMove> moves,
            List<Problem> doubts) {
        this.draft = draft;
        this.project = draft.project();
        this.document = document;
        this.published = published;
        this.claims = claims;
        this.moves = moves;
        this.doubts = doubts;
    }

    void settle() {
        List<EObject> saved = Layout.objects(document.root());
        List<EObject> copied = Layout.objects(draft.editFile(document.path()));
        Map<EObject, EObject> copies = new IdentityHashMap<>();
        IntStream.range(0, saved.size()).forEach(i -> copies.put(saved.get(i), copied.get(i)));
        for (Role role : List.of(Role.NUMBER, Role.LOCAL_ID)) {
            TreeMap<Integer, List<EObject>> byValue = saved.stream()
                    .filter(object -> Layout.value(object, role).isPresent())
                    .collect(Collectors.groupingBy(
                            object -> (Integer) Layout.value(object, role).orElseThrow(),
                            TreeMap::new,
                            Collectors.toList()));
            int next = byValue.isEmpty()
                    ? 0
                    : Math.max(
                            byValue.lastKey() + 1,
                            givenOut(byValue.lastEntry().getValue().get(0), role));
            for (List<EObject> rivals : byValue.values()) {
                if (rivals.size() > 1) {
                    next = role == Role.NUMBER
                            ? settleNumber(rivals, copies, next)
                            : settleLocalId(rivals, copies, next);
                }
            }
        }
    }

    private int givenOut(EObject holder, Role role) {
        return role == Role.NUMBER
                ? (Integer) Layout.value(document.root(), Role.NEXT_NUMBER).orElse(0)
                : project.loggedLimit(
                        document.root(), Layout.attribute(holder.eClass(), role).orElseThrow());
    }

    /** Two parts at one place are the same part, made on both branches, so one is dropped. Gives the next free number. */
    private int settleNumber(List<EObject> rivals, Map<EObject, EObject> copies, int first) {
        EAttribute attribute =
                Layout.attribute(rivals.get(0).eClass(), Role.NUMBER).orElseThrow();
        int number = (Integer) rivals.get(0).eGet(attribute);
        Ref disputed = Ref.part(Ref.to(rivals.get(0)).type(), document.ref().name(), number);
        Optional<EObject> known = rivals.stream()
                .filter(rival -> published
                        .withIdOf(rival)
                        .filter(original -> Traits.likeness(rival, original) == 1)
                        .isPresent())
                .findFirst();
        Optional<EObject> original = known.flatMap(published::withIdOf);
        EObject keeper = known.orElse(rivals.get(0));
        int next = first;
        for (EObject loser : rivals.stream().filter(rival -> rival != keeper).toList()) {
            if (Traits.place(loser).equals(Traits.place(keeper))) {
                merge(disputed, copies.get(loser), copies.get(keeper));
                continue;
            }
            Ref renumbered = Ref.part(disputed.type(), document.ref().name(), next);
            copies.get(loser).eSet(attribute, next);
            moves.add(new IdMove(disputed, attribute.getName(), number, next++));
            share(disputed, copies.get(keeper), copies.get(loser), original.filter(any -> published.hasNames()));
            attribute(
                    new Dispute(
                            disputed.toString(),
                            pointer -> FileIndex.key(pointer.target()).equals(FileIndex.key(disputed)),
                            pointer -> leadsTo(pointer, original),
                            pointer -> pointer.pointAt(project, renumbered)),
                    original.isPresent() && rivals.size() == 2,
                    renumbered.toString());
        }
        return next;
    }

    private int settleLocalId(List<EObject> rivals, Map<EObject, EObject> copies, int first) {
        EAttribute attribute =
                Layout.attribute(rivals.get(0).eClass(), Role.LOCAL_ID).orElseThrow();
        Optional<Object> value = Layout.value(rivals.get(0), Role.LOCAL_ID);
        Optional<EObject> original = claims.original(document.root());
        Optional<EObject> known = original.stream()
                .flatMap(root -> Layout.objects(root).stream())
                .filter(object -> Layout.value(object, Role.LOCAL_ID).equals(value))
                .findFirst()
                .flatMap(object -> published.match(rivals, object));
        int next = first;
        for (EObject loser : rivals.stream()
                .filter(rival -> rival != known.orElse(rivals.get(0)))
                .toList()) {
            int fresh = next++;
            copies.get(loser).eSet(attribute, fresh);
            moves.add(new IdMove(document.ref(), attribute.getName(), (Integer) value.orElseThrow(), fresh));
            Predicate<Pointer> picksIt =
                    pointer -> pointer.localId().map(Object.class::cast).equals(value);
            attribute(
                    new Dispute(
                            "the " + attribute.getName() + " " + value.orElseThrow() + " of " + document.ref(),
                            picksIt.and(pointer ->
                                    Usages.holder(project, pointer.target()).equals(Optional.of(document.ref()))),
                            picksIt.and(pointer -> leadsTo(pointer, original)),
                            pointer -> pointer.pickLocalId(fresh)),
                    known.isPresent() && rivals.size() == 2,
                    Integer.toString(fresh));
        }
        return next;
    }

    /** Moves the references that mean the loser. Where that cannot be told, they stay and are reported. */
    private void attribute(Dispute dispute, boolean keeperIsPublished, String alternative) {
        for (Ref user : project.index().usagesOf(document.ref()).stream()
                .map(Usage::user)
                .distinct()
                .toList()) {
            Optional<EObject> saved = project.resolve(user);
            List<Pointer> ours = saved.isEmpty()
                    ? List.of()
                    : Pointer.within(draft.edit(user, EObject.class)).stream()
                            .filter(dispute.ours())
                            .toList();
            if (ours.isEmpty()) {
                continue;
            }
            if (!keeperIsPublished || !claims.isDecidable(saved.get())) {
                Document text = (Document) saved.get().eResource();
                ours.forEach(pointer -> doubts.add(Problem.warning(
                        text.locate(EcoreUtil.getEObject(saved.get(), Layout.pathOf(pointer.holder()))),
                        Repair.UNDECIDED,
                        "this still means " + dispute.subject() + ", but its author may have meant what is now "
                                + alternative)));
                continue;
            }
            Set<String> theirs = claims.original(saved.get()).stream()
                    .flatMap(original -> Pointer.within(original).stream())
                    .filter(dispute.theirs())
                    .map(Pointer::place)
                    .collect(Collectors.toSet());
            if (theirs.size() < ours.size()) {
                ours.stream()
                        .filter(pointer -> !theirs.contains(pointer.place()))
                        .forEach(dispute.follow());
            }
        }
    }

    private void merge(Ref part, EObject loser, EObject keeper) {
        ownValues(loser)
                .filter(attribute -> !keeper.eIsSet(attribute))
                .forEach(attribute -> keeper.eSet(attribute, loser.eGet(attribute)));
        Layout.attribute(loser.eClass(), Role.ID)
                .filter(id -> !loser.eGet(id).equals(keeper.eGet(id)))
                .ifPresent(id ->
                        moves.add(new IdMove(part, id.getName(), (Integer) loser.eGet(id), (Integer) keeper.eGet(id))));
        EcoreUtil.remove(loser);
    }

    /** A text may give names and the like by number, which does not say whose they are. The published documents do. */
    private void share(Ref disputed, EObject keeper, EObject loser, Optional<EObject> original) {
        for (EAttribute attribute :
                Stream.concat(ownValues(keeper), ownValues(loser)).distinct().toList()) {
            Object ours = keeper.eGet(attribute);
            Object theirs = loser.eGet(attribute);
            if (original.isEmpty()) {
                doubts.add(Problem.warning(
                        Location.startOf(document.path()),
                        Repair.UNDECIDED,
                        "check that the " + attribute.getName() + " given for " + disputed
                                + " is now with the right one"));
            } else if (Objects.equals(theirs, original.get().eGet(attribute))) {
                assign(keeper, attribute, theirs);
                assign(loser, attribute, ours);
            }
        }
    }

    private static void assign(EObject part, EAttribute attribute, Object value) {
        if (value == null) {
            part.eUnset(attribute);
        } else {
            part.eSet(attribute, value);
        }
    }

    /** What a user, and no operation, has said of a part. */
    private static Stream<EAttribute> ownValues(EObject part) {
        return part.eClass().getEAllAttributes().stream()
                .filter(attribute -> part.eIsSet(attribute)
                        && Layout.role(attribute).map(Role.NAME::equals).orElse(true));
    }

    private static boolean leadsTo(Pointer pointer, Optional<EObject> target) {
        return target.isPresent()
                && ((Document) pointer.holder().eResource())
                        .project()
                        .resolve(pointer.target())
                        .equals(target);
    }
}
