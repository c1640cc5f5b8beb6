package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/** Collects the new ids of a {@link Renumbering}, and writes them into the documents and the id log. */
final class RenumberingPlan {

    /** Identifies one counter of local ids: a document, by its engine id, and an attribute. */
    private record LocalCounter(Ref document, String attribute) {}

    private final Project project;
    private final Draft draft;
    private final Map<ResourceType, Map<Integer, Integer>> ids = new LinkedHashMap<>();
    private final Map<LocalCounter, Map<Integer, Integer>> localIds = new LinkedHashMap<>();
    private final List<IdMove> moves = new ArrayList<>();

    RenumberingPlan(Project project) {
        this.project = project;
        this.draft = project.draft();
    }

    /**
     * Marks a type to be renumbered from its first id. Ids that are given to {@link #plan} get their planned values.
     */
    Map<Integer, Integer> restart(ResourceType type) {
        return ids.computeIfAbsent(type, key -> new HashMap<>());
    }

    void compactLocalIds(Ref document) {
        Ref byId = Ref.byId(
                document.type(),
                project.index().find(document).orElseThrow().id().getAsInt());
        for (EObject object : ModelAnnotations.objects(project.get(document))) {
            ModelAnnotations.attribute(object.eClass(), Role.LOCAL_ID)
                    .ifPresent(attribute ->
                            localIds.putIfAbsent(new LocalCounter(byId, attribute.getName()), new HashMap<>()));
        }
    }

    void plan(IdMove move) {
        ResourceType type = project.types().get(move.resource().type());
        Map<Integer, Integer> table = type.idAttribute().orElseThrow().getName().equals(move.attribute())
                ? restart(type)
                : localIds.computeIfAbsent(new LocalCounter(move.resource(), move.attribute()), key -> new HashMap<>());
        table.put(move.from(), move.to());
    }

    Renumbering apply(String label) {
        ids.forEach(this::renumber);
        localIds.forEach(this::renumber);
        updateReferencesById();
        List<Ref> released = new ArrayList<>();
        ids.forEach((type, table) -> IntStream.range(
                        type.firstId(), project.snapshot().idLimits().givenOut(type))
                .filter(id -> !table.containsKey(id))
                .forEach(id -> released.add(Ref.byId(type.name(), id))));
        ChangeSet changes = draft.changes(label);
        IdLog log = IdLog.read(project.folder().after(changes));
        return new Renumbering(
                RefactoringChecks.requireNoNewErrors(
                        project, changes.then(new ChangeSet(label, List.of(log.replacedBy(newCounters()))))),
                moves,
                released);
    }

    private void renumber(ResourceType type, Map<Integer, Integer> table) {
        EAttribute attribute = type.idAttribute().orElseThrow();
        List<Entry> entries = project.index().entries(type);
        append(
                table,
                type.firstId(),
                project.index().idHolders(type).stream().map(entry -> entry.id().getAsInt()));
        project.index().derivedIds(type).stream()
                .filter(derived -> table.get(derived.id()) != derived.id())
                .forEach(derived -> moves.add(derived.moveTo(draft, table.get(derived.id()))));
        for (Entry entry : entries) {
            int id = entry.id().getAsInt();
            if (table.get(id) != id) {
                draft.edit(entry.ref(), EObject.class).eSet(attribute, table.get(id));
                moves.add(new IdMove(entry.preferredRef(), attribute.getName(), id, table.get(id)));
            }
        }
    }

    private void renumber(LocalCounter local, Map<Integer, Integer> table) {
        project.resolve(local.document()).ifPresent(saved -> {
            List<EObject> holders = ModelAnnotations.objects(saved).stream()
                    .filter(object -> ModelAnnotations.attribute(object.eClass(), Role.LOCAL_ID)
                            .filter(attribute -> attribute.getName().equals(local.attribute()))
                            .isPresent())
                    .sorted(Comparator.comparingInt(RenumberingPlan::localId))
                    .toList();
            append(table, 0, holders.stream().map(RenumberingPlan::localId));
            holders.stream()
                    .filter(holder -> table.get(localId(holder)) != localId(holder))
                    .forEach(holder -> {
                        int to = table.get(localId(holder));
                        draft.copyOf(holder, EObject.class)
                                .eSet(holder.eClass().getEStructuralFeature(local.attribute()), to);
                        moves.add(new IdMove(Ref.to(saved), local.attribute(), localId(holder), to));
                    });
            if (table.entrySet().stream().anyMatch(move -> !move.getKey().equals(move.getValue()))) {
                updateLocalIdUsers(Ref.to(saved), table);
            }
        });
    }

    private void updateLocalIdUsers(Ref document, Map<Integer, Integer> table) {
        project.index().usagesOf(document).stream()
                .map(usage -> usage.location().file())
                .distinct()
                .flatMap(file -> ModelReference.within(draft.editFile(file)).stream())
                .filter(reference ->
                        Usages.documentOf(project, reference.target()).equals(Optional.of(document)))
                .forEach(reference -> reference.localId().map(table::get).ifPresent(reference::setLocalId));
    }

    /** Updates the references by id. Refuses if an unresolved id would start to resolve to another resource. */
    private void updateReferencesById() {
        List<Usage> usages = project.index().usagesById();
        List<Problem> captured = Stream.concat(
                        usages.stream(),
                        project.settings().pinned().stream()
                                .map(pin -> new Usage(pin, pin, Location.startOf(Settings.FILE))))
                .filter(usage -> wouldStartToResolve(usage.target()))
                .map(usage -> Problem.error(
                        usage.location(),
                        "dangling-id",
                        usage.target() + " leads nowhere, and would come to mean another "
                                + usage.target().type() + "; remove it, or name what is meant"))
                .toList();
        if (!captured.isEmpty()) {
            throw Refusal.of("no id was changed, because that would change what a reference means", captured);
        }
        usages.stream()
                .map(usage -> usage.location().file())
                .distinct()
                .forEach(file -> ModelReference.rewriteAll(project, draft.editFile(file), this::moved));
        draft.repin(pin -> Optional.of(moved(pin)));
    }

    private boolean wouldStartToResolve(Ref ref) {
        Map<Integer, Integer> table = tableOf(ref);
        return ref.id().isPresent()
                && !table.containsKey(ref.id().getAsInt())
                && table.containsValue(ref.id().getAsInt());
    }

    private Ref moved(Ref ref) {
        return ref.id().isEmpty()
                ? ref
                : Ref.byId(
                        ref.type(),
                        tableOf(ref).getOrDefault(ref.id().getAsInt(), ref.id().getAsInt()));
    }

    private Map<Integer, Integer> tableOf(Ref ref) {
        return project.types().find(ref.type()).map(ids::get).orElse(Map.of());
    }

    /**
     * A counter of local ids is named after its document's id, so it is renamed with that id, and dropped if the id is
     * released.
     */
    private Map<String, BitSet> newCounters() {
        Map<String, BitSet> old = IdLog.read(project.folder()).givenOut();
        ids.forEach((type, table) -> old.put(type.name(), range(type.firstId(), table)));
        localIds.forEach(
                (local, table) -> old.put(IdLog.counter(local.document(), local.attribute()), range(0, table)));
        Map<String, BitSet> counters = new HashMap<>();
        old.forEach((counter, values) -> {
            String[] steps = counter.split("/", 2);
            Optional<Ref> document = Ref.parse(steps[0])
                    .filter(ref -> steps.length == 2 && ref.id().isPresent());
            if (document.isEmpty()
                    || project.types()
                            .find(document.get().type())
                            .filter(ids::containsKey)
                            .isEmpty()) {
                counters.put(counter, values);
            } else if (tableOf(document.get()).containsKey(document.get().id().getAsInt())) {
                counters.put(IdLog.counter(moved(document.get()), steps[1]), values);
            }
        });
        return counters;
    }

    /** Maps each id that the table lacks to the next value after the table's highest. */
    private static void append(Map<Integer, Integer> table, int first, Stream<Integer> inUse) {
        int next = Math.max(first, range(first, table).length());
        for (int id : inUse.filter(id -> !table.containsKey(id)).toList()) {
            table.put(id, next++);
        }
    }

    private static BitSet range(int first, Map<Integer, Integer> table) {
        BitSet range = new BitSet();
        table.values().stream().max(Integer::compare).ifPresent(last -> range.set(first, last + 1));
        return range;
    }

    private static int localId(EObject holder) {
        return (Integer) ModelAnnotations.value(holder, Role.LOCAL_ID).orElseThrow();
    }
}
