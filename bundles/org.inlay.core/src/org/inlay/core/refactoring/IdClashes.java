package org.inlay.core.refactoring;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.FurtherId;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/** Settles which of the resources with one engine id keeps it, and gives the others new ones. */
final class IdClashes {

    private final Project project;
    private final Published published;
    private final Set<Ref> kept;

    /** @param kept those that the user wants to keep their ids; a document stands for its parts too */
    IdClashes(Project project, Published published, Set<Ref> kept) {
        this.project = project;
        this.published = published;
        this.kept = kept;
    }

    void settle(ResourceType type, Draft draft, List<IdMove> moves, List<Problem> doubts) {

        Map<Integer, List<Entry>> byId = project.index().entries(type).stream()
                .filter(entry -> entry.id().isPresent())
                .collect(Collectors.groupingBy(entry -> entry.id().getAsInt(), TreeMap::new, Collectors.toList()));
        FurtherId.all(project, type).stream()
                .filter(further -> project.resolve(further.owner()).isPresent())
                .collect(Collectors.groupingBy(FurtherId::id, TreeMap::new, Collectors.toList()))
                .forEach((id, further) -> {
                    List<EObject> rivals = resolve(byId.getOrDefault(id, List.of()));
                    Optional<FurtherId> keeper = rivals.size() + further.size() == 1
                            ? further.stream().findFirst()
                            : keeper(type, further, rivals);
                    further.stream()
                            .filter(loser -> loser != keeper.orElse(null))
                            .forEach(loser -> moves.add(loser.moveTo(draft, draft.takeId(type))));
                    if (keeper.isPresent()) {
                        rivals.forEach(loser -> moves.add(move(draft, type, loser)));
                        byId.remove(id);
                    }
                });
        byId.forEach((id, entries) -> {
            List<EObject> rivals = entries.size() > 1 ? resolve(entries) : List.of();
            if (rivals.size() < 2 || rivals.size() < entries.size()) {
                return; // no clash, or one with a document that must be mended first
            }
            Optional<EObject> keeper = keeper(rivals);
            if (keeper.isEmpty()
                    && published.isBinding()
                    && published.withIdOf(rivals.get(0)).isPresent()) {
                doubts.add(Problem.error(
                        entries.get(0).location(),
                        Repair.UNDECIDED,
                        "the published " + Ref.byId(type.name(), id) + " could be any of "
                                + Wording.some(entries.stream().map(Entry::ref).toList(), 5)
                                + "; say which with --keep"));
                return;
            }
            rivals.stream()
                    .filter(rival -> rival != keeper.orElse(rivals.get(0)))
                    .forEach(loser -> moves.add(move(draft, type, loser)));
        });
    }

    private static IdMove move(Draft draft, ResourceType type, EObject loser) {
        EAttribute attribute = type.idAttribute().orElseThrow();
        int fresh = draft.takeId(type);
        draft.edit(Ref.to(loser), EObject.class).eSet(attribute, fresh);
        return new IdMove(Ref.to(loser), attribute.getName(), (Integer) loser.eGet(attribute), fresh);
    }

    /** The further id that stays: one that is named or published, or else the first, unless a resource has that id too. */
    private Optional<FurtherId> keeper(ResourceType type, List<FurtherId> further, List<EObject> rivals) {
        List<EObject> holders =
                further.stream().map(id -> id.holderIn(project.get(id.owner()))).toList();
        return chosen(rivals).isPresent()
                ? Optional.empty()
                : further.stream()
                        .filter(id -> kept.contains(id.owner())
                                || kept.contains(project.types().documentOf(id.owner())))
                        .findFirst()
                        .or(() -> further.stream()
                                .filter(id -> published.has(type, id))
                                .findFirst())
                        .or(() -> published
                                .byId(Ref.byId(type.name(), further.get(0).id()))
                                .filter(original -> !published.hasNames())
                                .flatMap(original -> published.match(
                                        Stream.concat(rivals.stream(), holders.stream())
                                                .toList(),
                                        original))
                                .filter(holders::contains)
                                .map(holder -> further.get(holders.indexOf(holder))))
                        .or(() -> further.stream().findFirst().filter(first -> rivals.isEmpty()));
    }

    /** The rival that the user has named, if one alone is. */
    Optional<EObject> chosen(List<EObject> rivals) {
        List<EObject> named = rivals.stream()
                .filter(rival -> kept.contains(Ref.to(rival))
                        || kept.contains(project.types().documentOf(Ref.to(rival))))
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    /** Whether it can be told if a document is published. */
    boolean isDecidable(EObject root) {
        List<EObject> rivals = rivalsOf(root);
        return published.knows(((Document) root.eResource()).type())
                && (published.hasNames()
                        || rivals.size() == 1
                        || published.withIdOf(root).isEmpty()
                        || keeper(rivals).isPresent());
    }

    /** The published version of a document. */
    Optional<EObject> original(EObject root) {
        return published
                .named(Ref.to(root))
                .or(() -> published
                        .withIdOf(root)
                        .filter(original -> keeper(rivalsOf(root)).equals(Optional.of(root))));
    }

    private Optional<EObject> keeper(List<EObject> rivals) {
        return chosen(rivals)
                .or(() -> rivals.stream()
                        .findFirst()
                        .flatMap(published::withIdOf)
                        .flatMap(original -> published.match(rivals, original)));
    }

    private List<EObject> rivalsOf(EObject root) {
        Document document = (Document) root.eResource();
        OptionalInt id = project.index().find(document.ref()).orElseThrow().id();
        return id.isEmpty()
                ? List.of(root)
                : resolve(project.index().entries(document.type()).stream()
                        .filter(entry -> entry.id().equals(id))
                        .toList());
    }

    private List<EObject> resolve(List<Entry> entries) {
        return entries.stream()
                .flatMap(entry -> project.resolve(entry.ref()).stream())
                .distinct()
                .toList();
    }
}
