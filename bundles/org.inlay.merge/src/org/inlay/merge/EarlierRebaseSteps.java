package org.inlay.merge;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.Likeness;

/**
 * Carries the results of the earlier steps of a rebase, or of a series of cherry-picks, into the current step. An
 * earlier step may have renamed or renumbered the branch's own documents and parts. The replayed commit and its parent
 * still have the old names and numbers, which mean something else on our side, so both get the new ones.
 */
final class EarlierRebaseSteps {
    /** The likeness from which an object on our side counts as one that an earlier step has brought there. */
    private static final double ENOUGH = 0.6;

    private EarlierRebaseSteps() {}

    /** @param ancestor the last version that the branch shares with our side */
    static ThreeWay<Project> follow(ThreeWay<Project> sides, Project ancestor) {
        ThreeWay<Project> named = followNames(sides, ancestor);
        DocumentMatches branch = DocumentMatches.between(ancestor, named.base());
        DocumentMatches toOurs = DocumentMatches.between(named.base(), named.ours());
        DocumentMatches toTheirs = DocumentMatches.between(named.base(), named.theirs());
        ThreeWay<PartEdits> edits = named.map(PartEdits::new);
        branch.later().forEach((ref, base) -> {
            ThreeWay<Document> versions = new ThreeWay<>(
                    base,
                    toOurs.later().get(base.ref()),
                    toTheirs.later()
                            .getOrDefault(
                                    base.ref(),
                                    named.theirs().document(base.ref()).orElse(null)));
            if (versions.stream().allMatch(document -> document != null && PartNumbers.isSettled(document))) {
                for (Role role : List.of(Role.NUMBER, Role.LOCAL_ID)) {
                    followNumbers(
                            versions,
                            PartNumbers.byValue(ancestor.document(ref).orElseThrow(), role)
                                    .keySet(),
                            role,
                            edits);
                }
            }
        });
        return edits.map(PartEdits::apply);
    }

    private static ThreeWay<Project> followNames(ThreeWay<Project> sides, Project ancestor) {
        BulkRelocation base = new BulkRelocation(sides.base());
        BulkRelocation theirs = new BulkRelocation(sides.theirs());
        for (Document own : DocumentMatches.documents(sides.base(), MergeFiles.changedPaths(ancestor, sides.base()))) {
            Pattern separated = Pattern.compile(Pattern.quote(own.ref().name()) + "_\\d+");
            Optional<Document> namesake = sides.ours().document(own.ref());
            if (namesake.isEmpty() || ancestor.index().find(own.ref()).isPresent()) {
                continue;
            }
            sides.ours().types().find(own.ref().type()).stream()
                    .flatMap(type -> sides.ours().index().entries(type).stream())
                    .map(Entry::ref)
                    .filter(ref -> separated.matcher(ref.name()).matches()
                            && sides.base().index().find(ref).isEmpty())
                    .flatMap(ref -> sides.ours().document(ref).stream())
                    .filter(other -> Likeness.of(own.root(), other.root())
                                    > Likeness.of(own.root(), namesake.get().root())
                            || DocumentMatches.haveSameFile(own, other)
                                    && !DocumentMatches.haveSameFile(own, namesake.get()))
                    .findFirst()
                    .ifPresent(other -> {
                        move(base, own, other);
                        sides.theirs().document(own.ref()).ifPresent(later -> move(theirs, later, other));
                    });
        }
        return new ThreeWay<>(base.apply(), sides.ours(), theirs.apply());
    }

    private static void move(BulkRelocation relocations, Document document, Document target) {
        relocations.move(document, target.path());
        document.namedFile().ifPresent(from -> target.namedFile().ifPresent(to -> relocations.move(from, to)));
    }

    /** @param shared the numbers that the document had before the branch began */
    private static void followNumbers(
            ThreeWay<Document> versions, Set<Integer> shared, Role role, ThreeWay<PartEdits> edits) {
        ThreeWay<SortedMap<Integer, EObject>> objects = versions.map(document -> PartNumbers.byValue(document, role));
        objects.stream().forEach(all -> all.keySet().removeAll(shared));
        Map<Integer, Integer> moves = new TreeMap<>();
        objects.base().forEach((value, object) -> {
            ToDoubleFunction<Integer> likeness = other -> Likeness.place(object).isEmpty()
                    ? Likeness.of(object, objects.ours().get(other))
                    : Likeness.areTwins(object, objects.ours().get(other)) ? 1 : 0;
            objects.ours().keySet().stream()
                    .filter(other -> !moves.containsValue(other) && likeness.applyAsDouble(other) >= ENOUGH)
                    .max(Comparator.comparingDouble(likeness).thenComparing(value::equals))
                    .ifPresent(other -> moves.put(value, other));
        });
        moves.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
        int next = versions.stream()
                .mapToInt(document -> PartNumbers.limit(document, role))
                .max()
                .orElseThrow();
        for (int taken : List.copyOf(moves.values())) {
            if (!moves.containsKey(taken)
                    && (objects.base().containsKey(taken) || objects.theirs().containsKey(taken))) {
                moves.put(taken, next++);
            }
        }
        moves.forEach((from, to) -> {
            Optional.ofNullable(objects.base().get(from))
                    .ifPresent(object -> edits.base().renumber(object, role, to));
            Optional.ofNullable(objects.theirs().get(from))
                    .ifPresent(object -> edits.theirs().renumber(object, role, to));
        });
    }
}
