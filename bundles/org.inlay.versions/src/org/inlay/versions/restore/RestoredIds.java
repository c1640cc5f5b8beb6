package org.inlay.versions.restore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.DerivedId;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.problems.Refusal;

/**
 * Gives ids to a restored document. What exists today keeps today's id. What comes back takes its old id, which was
 * retired for it, unless that id may have meant something else since.
 */
final class RestoredIds {
    /** An engine id that an object holds. The key is equal for the same holder in two versions of a document. */
    private record Slot(EObject holder, EAttribute attribute, ResourceType type, List<Object> key) {
        Optional<Ref> id() {
            return holder.eIsSet(attribute)
                    ? Optional.of(Ref.byId(type.name(), (Integer) holder.eGet(attribute)))
                    : Optional.empty();
        }
    }

    private final Project today;
    private final Optional<Document> current;
    private final boolean isRenumbered;

    RestoredIds(Project earlier, Project today, Optional<Document> current) {
        this.today = today;
        this.current = current;
        this.isRenumbered = !IdLog.read(earlier.folder())
                .renumberings()
                .equals(IdLog.read(today.folder()).renumberings());
    }

    /** Whether ids have been compacted or renumbered since, so that an old id says nothing about today's. */
    boolean isRenumbered() {
        return isRenumbered;
    }

    void assign(EObject root) {
        Draft fresh = today.draft();
        requireLocalIdsValid(root);
        List<Slot> slots = slotsOf(root);
        Set<Ref> others = heldByOthers(slots);
        Map<List<Object>, Ref> todays = new HashMap<>();
        current.ifPresent(document -> slotsOf(document.root())
                .forEach(slot ->
                        slot.id().filter(id -> !others.contains(id)).ifPresent(id -> todays.put(slot.key(), id))));
        Set<Ref> kept = new HashSet<>(todays.values());
        Set<Ref> taken = new HashSet<>(others);
        // These come first, so that an id stays with its holder even if the holder's key has changed.
        List<Slot> open = slots.stream()
                .filter(slot -> isRenumbered
                        || slot.id().filter(kept::contains).filter(taken::add).isEmpty())
                .toList();
        for (Slot slot : open) {
            Optional.ofNullable(todays.get(slot.key()))
                    .filter(taken::add)
                    .or(() -> slot.id().filter(id -> !isRenumbered && taken.add(id)))
                    .ifPresentOrElse(
                            id -> slot.holder().eSet(slot.attribute(), id.id().orElseThrow()),
                            () -> fresh.giveId(slot.holder(), slot.attribute(), slot.type()));
        }
        current.ifPresent(document -> retireNumbers(root, document.root()));
    }

    private Set<Ref> heldByOthers(List<Slot> slots) {
        Optional<Ref> own = current.map(Document::ref);
        Set<Ref> held = new HashSet<>();
        slots.stream()
                .map(Slot::type)
                .distinct()
                .forEach(type -> today.index().idHolders(type).stream()
                        .filter(entry -> !today.index()
                                .inFile(entry.file())
                                .map(Entry::ref)
                                .equals(own))
                        .forEach(entry -> entry.id().ifPresent(id -> held.add(Ref.byId(type.name(), id)))));
        return held;
    }

    private List<Slot> slotsOf(EObject root) {
        List<Slot> slots = new ArrayList<>();
        for (EObject object : ModelAnnotations.objects(root)) {
            today.types()
                    .of(object.eClass())
                    .ifPresent(type -> type.idAttribute()
                            .ifPresent(id -> slots.add(new Slot(object, id, type, List.of(type, numberOf(object))))));
            DerivedId.attributeOf(object).ifPresent(id -> {
                EObject owner = DerivedId.ownerOf(today.types(), object);
                ResourceType type = today.types().of(owner.eClass()).orElseThrow();
                slots.add(new Slot(object, id, type, List.of(type, numberOf(owner), DerivedId.labelOf(object))));
            });
        }
        return slots;
    }

    /** Keeps the numbers of the parts that have been added since from being given out again. */
    private static void retireNumbers(EObject root, EObject todays) {
        int limit = numberLimit(todays);
        ModelAnnotations.attribute(root.eClass(), Role.NEXT_NUMBER)
                .filter(next -> limit > numberLimit(root))
                .ifPresent(next -> root.eSet(next, limit));
    }

    private static int numberLimit(EObject root) {
        return ModelAnnotations.objects(root).stream()
                .mapToInt(object -> numberOf(object) + 1)
                .reduce((Integer) ModelAnnotations.value(root, Role.NEXT_NUMBER).orElse(0), Math::max);
    }

    private static int numberOf(EObject object) {
        return (Integer) ModelAnnotations.value(object, Role.NUMBER).orElse(-1);
    }

    /** Nothing records what a local id became in a renumbering. Only a first one, 0, is taken to have stayed. */
    private void requireLocalIdsValid(EObject root) {
        Stream<Object> held = ModelAnnotations.objects(root).stream()
                .flatMap(object -> ModelAnnotations.value(object, Role.LOCAL_ID).stream());
        Stream<Integer> selected =
                ModelReference.within(root).stream().flatMap(reference -> reference.localId().stream());
        if (isRenumbered && Stream.concat(held, selected).anyMatch(id -> !id.equals(0))) {
            throw Refusal.of(
                    "ids have been renumbered since that version, so its modifiers may mean something else today;"
                            + " choose a version from after the renumbering");
        }
    }
}
