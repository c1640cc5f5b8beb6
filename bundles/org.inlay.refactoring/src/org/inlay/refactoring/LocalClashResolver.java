package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
import org.inlay.core.Usages;
import org.inlay.core.files.ExportLog;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.problems.Problem;

/**
 * Resolves the clashes of part numbers and of local ids within one document. Objects that share a value are called
 * rivals, and rival parts at the same place are twins. Each clash is either resolved completely, including all
 * references to the rivals, or left untouched so that {@code check} still reports it.
 */
final class LocalClashResolver {

    /**
     * A clash that was left as it is.
     *
     * @param advice the cause and the remedy; computed after the other clashes are resolved, since it names a free
     *     value
     */
    private record Undecided(List<EObject> rivals, Supplier<String> advice) {}

    private static final String WHICH_IS_MEANT = "which of them each reference means";

    private final Draft draft;
    private final Project project;
    private final Document document;
    private final IdBaseline published;
    private final IdClashResolver idClashes;
    private final DisputedReferences references;
    private final List<IdMove> moves;
    private final List<Problem> doubts;
    /** A line of the {@link ExportLog} for each renumbered part. */
    private final List<String> renumbered = new ArrayList<>();

    private final Map<EObject, EObject> copies = new IdentityHashMap<>();
    /** The edits for the clashes that can be settled. */
    private final List<Runnable> pendingEdits = new ArrayList<>();

    private int next;

    LocalClashResolver(
            Draft draft,
            Document document,
            IdBaseline published,
            IdClashResolver idClashes,
            List<IdMove> moves,
            List<Problem> doubts) {
        this.draft = draft;
        this.project = draft.project();
        this.document = document;
        this.published = published;
        this.idClashes = idClashes;
        this.references = new DisputedReferences(draft, document, published, idClashes);
        this.moves = moves;
        this.doubts = doubts;
    }

    /** Returns the lines for the {@link ExportLog}. */
    List<String> resolve() {
        List<EObject> saved = ModelAnnotations.objects(document.root());

        for (Role role : List.of(Role.NUMBER, Role.LOCAL_ID)) {
            TreeMap<Integer, List<EObject>> byValue = saved.stream()
                    .filter(object -> ModelAnnotations.value(object, role).isPresent())
                    .collect(Collectors.groupingBy(
                            object -> (Integer)
                                    ModelAnnotations.value(object, role).orElseThrow(),
                            TreeMap::new,
                            Collectors.toList()));
            List<List<EObject>> clashes = byValue.values().stream()
                    .filter(rivals -> rivals.size() > 1)
                    .toList();
            if (!clashes.isEmpty()) {
                EAttribute attribute = ModelAnnotations.attribute(
                                clashes.get(0).get(0).eClass(), role)
                        .orElseThrow();
                next = Math.max(
                        byValue.lastKey() + 1,
                        role == Role.NUMBER
                                ? (Integer) ModelAnnotations.value(document.root(), Role.NEXT_NUMBER)
                                        .orElse(0)
                                : project.snapshot().idLimits().givenOut(document.root(), attribute));
                List<Undecided> left = new ArrayList<>();
                pendingEdits.clear();
                clashes.forEach(rivals -> (role == Role.NUMBER
                                ? resolveNumber(rivals, attribute)
                                : resolveLocalId(rivals, attribute))
                        .ifPresent(left::add));
                if (left.stream().noneMatch(clash -> hasRepeatedKeys(clash.rivals()))) {
                    pendingEdits.forEach(Runnable::run);
                }

                left.forEach(clash -> doubts.add(Problem.error(
                        document.locate(clash.rivals().get(clash.rivals().size() - 1)),
                        ProjectRepair.UNDECIDED,
                        clash.advice().get())));
            }
        }
        return renumbered;
    }

    /** Resolves a clash of part numbers. Twins are the same part, made on both branches, so only one is kept. */
    private Optional<Undecided> resolveNumber(List<EObject> rivals, EAttribute attribute) {
        Ref disputed = byNumber(rivals.get(0));
        Optional<EObject> known = publishedPart(rivals, attribute);
        Optional<EObject> original = known.flatMap(published::withIdOf);
        EObject keeper = known.orElse(rivals.get(0));
        Map<Boolean, List<EObject>> byPlace = rivals.stream()
                .filter(rival -> rival != keeper)
                .collect(Collectors.partitioningBy(
                        rival -> ResourceSimilarity.place(rival).equals(ResourceSimilarity.place(keeper))));
        List<EObject> losers = byPlace.get(false);
        if (losers.isEmpty()) {
            return mergeTwins(keeper, byPlace.get(true));
        }
        boolean isPair = rivals.size() == 2;
        DisputedReferences.Attribution attribution = references.attribute(new DisputedReferences.Dispute(
                disputed.toString(),
                reference -> reference.target().key().equals(disputed.key()),
                reference -> true,
                original.filter(any -> isPair)));
        List<EAttribute> values = rivals.stream()
                .flatMap(LocalClashResolver::valuesByNumber)
                .distinct()
                .toList();
        List<String> unsure = values.stream()
                .filter(value -> !isPair
                        || !published.hasNames()
                        || original.isEmpty()
                        || rivals.stream().noneMatch(rival -> isSame(rival, original.get(), value)))
                .map(EAttribute::getName)
                .toList();
        if (!attribution.doubts().isEmpty() || !unsure.isEmpty()) {
            doubts.addAll(attribution.doubts());
            return undecided(
                    rivals,
                    attribute,
                    unsure.isEmpty() ? WHICH_IS_MEANT : "which of them has which " + String.join(" and ", unsure),
                    isPair && (!published.hasNames() || known.isEmpty()));
        }
        pendingEdits.add(() -> {
            byPlace.get(true).forEach(twin -> drop(twin, keeper));
            values.stream()
                    .filter(value -> !isSame(keeper, original.orElseThrow(), value))
                    .forEach(value -> {
                        assign(copyOf(keeper), value, losers.get(0));
                        assign(copyOf(losers.get(0)), value, keeper);
                    });
            attribution
                    .moving()
                    .forEach(reference -> reference.setTarget(
                            project, Ref.part(disputed.type(), document.ref().name(), next)));
            for (EObject loser : losers) {
                ExportLog.renumbering(
                                document.path(), (Integer) loser.eGet(attribute), next, ResourceSimilarity.place(loser))
                        .ifPresent(renumbered::add);
                renumber(loser, attribute, disputed);
            }
        });
        return Optional.empty();
    }

    /**
     * Returns the rival whose engine id is published for a part of this document. If several are, the place decides.
     */
    private Optional<EObject> publishedPart(List<EObject> rivals, EAttribute number) {
        List<EObject> related = rivals.stream()
                .filter(rival -> published
                        .withIdOf(rival)
                        .filter(original -> ResourceSimilarity.shareDocument(rival, original)
                                && (!published.hasNames() || isSame(rival, original, number)))
                        .isPresent())
                .toList();
        List<EObject> alike = related.stream()
                .filter(rival -> ResourceSimilarity.areAlike(
                        rival, published.withIdOf(rival).orElseThrow()))
                .toList();
        List<EObject> best = alike.isEmpty() ? related : alike;
        return best.stream().map(ResourceSimilarity::place).distinct().count() == 1
                ? Optional.of(best.get(0))
                : Optional.empty();
    }

    private Optional<Undecided> resolveLocalId(List<EObject> rivals, EAttribute attribute) {
        if (rivals.stream().allMatch(rival -> EcoreUtil.equals(rival, rivals.get(0)))) {
            // Both branches added the same object.
            pendingEdits.add(() -> rivals.stream().skip(1).map(this::copyOf).forEach(EcoreUtil::remove));
            return Optional.empty();
        }
        Optional<Object> value = ModelAnnotations.value(rivals.get(0), Role.LOCAL_ID);
        Optional<EObject> original = idClashes.original(document.root());
        Optional<EObject> taken = original.stream()
                .flatMap(root -> ModelAnnotations.objects(root).stream())
                .filter(object ->
                        ModelAnnotations.value(object, Role.LOCAL_ID).equals(value) && !published.isPlaceholder(object))
                .findFirst();
        Optional<EObject> known = taken.flatMap(object -> published.match(rivals, object));
        boolean isPair = rivals.size() == 2;
        Predicate<ModelReference> picksIt =
                reference -> reference.localId().map(Object.class::cast).equals(value);
        DisputedReferences.Attribution attribution = references.attribute(new DisputedReferences.Dispute(
                "the " + attribute.getName() + " " + value.orElseThrow() + " of " + document.ref(),
                picksIt.and(reference ->
                        Usages.documentOf(project, reference.target()).equals(Optional.of(document.ref()))),
                picksIt,
                original.filter(any -> known.isPresent() && isPair)));
        boolean isKeeperUnknown = taken.isPresent() && known.isEmpty();
        if (isKeeperUnknown || !attribution.doubts().isEmpty()) {
            doubts.addAll(attribution.doubts());
            return undecided(
                    rivals,
                    attribute,
                    isKeeperUnknown ? "which of them is published" : WHICH_IS_MEANT,
                    isPair && (!published.hasNames() || taken.isEmpty()));
        }
        pendingEdits.add(() -> {
            attribution.moving().forEach(reference -> reference.setLocalId(next));
            rivals.stream()
                    .filter(rival -> rival != known.orElse(rivals.get(0)))
                    .forEach(loser -> renumber(loser, attribute, document.ref()));
        });
        return Optional.empty();
    }

    private void renumber(EObject loser, EAttribute attribute, Ref shown) {
        copyOf(loser).eSet(attribute, next);
        moves.add(new IdMove(shown, attribute.getName(), (Integer) loser.eGet(attribute), next++));
    }

    /** @param checkoutHelps whether a checkout of the published project could decide the clash */
    private Optional<Undecided> undecided(
            List<EObject> rivals, EAttribute attribute, String unknown, boolean checkoutHelps) {
        return Optional.of(new Undecided(
                rivals,
                () -> "the " + attribute.getName() + " " + rivals.get(0).eGet(attribute) + " of " + document.ref()
                        + " is still taken more than once, since it cannot be told " + unknown + "; "
                        + (checkoutHelps
                                ? "give --published a checkout of the published branch from before the merge, or "
                                : "")
                        + "by hand give what is not published the " + attribute.getName() + " "
                        + rivals.stream()
                                .skip(1)
                                .map(rival -> Integer.toString(next++))
                                .collect(Collectors.joining(" or "))
                        + ", here and wherever it is meant, and fix again"));
    }

    /**
     * Merges twins into one part, unless they disagree on a user's value. Of two derived ids, the published one stays.
     */
    private Optional<Undecided> mergeTwins(EObject keeper, List<EObject> twins) {
        List<EObject> all = Stream.concat(Stream.of(keeper), twins.stream()).toList();
        Map<EAttribute, List<EObject>> givers = new LinkedHashMap<>();
        all.forEach(twin -> valuesByNumber(twin)
                .forEach(value ->
                        givers.computeIfAbsent(value, key -> new ArrayList<>()).add(twin)));
        List<String> disputed = givers.keySet().stream()
                .filter(value -> !isDerivedId(value)
                        && givers.get(value).stream()
                                        .map(twin -> twin.eGet(value))
                                        .distinct()
                                        .count()
                                > 1)
                .map(EAttribute::getName)
                .toList();
        if (!disputed.isEmpty()) {
            return Optional.of(new Undecided(
                    all,
                    () -> "both branches made " + byNumber(keeper) + ", but each gave it another "
                            + String.join(" and ", disputed) + "; delete one of the two values, and fix again"));
        }
        pendingEdits.add(() -> {
            givers.forEach((value, having) -> {
                EObject chosen = having.stream()
                        .filter(twin -> isDerivedId(value) && hasPublishedDerivedId(twin))
                        .findFirst()
                        .orElse(having.get(0));
                assign(copyOf(keeper), value, chosen);
                having.forEach(twin -> noteMove(twin, chosen, value));
            });
            twins.forEach(twin -> drop(twin, keeper));
        });
        return Optional.empty();
    }

    private void drop(EObject twin, EObject keeper) {
        ModelAnnotations.attribute(twin.eClass(), Role.ID).ifPresent(id -> noteMove(twin, keeper, id));
        EcoreUtil.remove(copyOf(twin));
    }

    private void noteMove(EObject twin, EObject keeper, EAttribute id) {
        if (!isSame(twin, keeper, id)) {
            moves.add(new IdMove(byNumber(keeper), id.getName(), (Integer) twin.eGet(id), (Integer) keeper.eGet(id)));
        }
    }

    /**
     * Copies the document into the draft only at the first edit, since the draft rewrites every document that it
     * copies.
     */
    private EObject copyOf(EObject object) {
        if (copies.isEmpty()) {
            List<EObject> saved = ModelAnnotations.objects(document.root());
            List<EObject> copied = ModelAnnotations.objects(draft.editFile(document.path()));
            IntStream.range(0, saved.size()).forEach(i -> copies.put(saved.get(i), copied.get(i)));
        }
        return copies.get(object);
    }

    private Ref byNumber(EObject part) {
        return Ref.part(
                Ref.to(part).type(),
                document.ref().name(),
                ModelAnnotations.value(part, Role.NUMBER).orElseThrow());
    }

    /**
     * Whether the text gives a value twice under the rivals' number. Such a text cannot be edited until that is
     * resolved.
     */
    static boolean hasRepeatedKeys(List<EObject> rivals) {
        Set<EAttribute> seen = new HashSet<>();
        return rivals.stream()
                .filter(rival -> ModelAnnotations.value(rival, Role.NUMBER).isPresent())
                .flatMap(LocalClashResolver::valuesByNumber)
                .anyMatch(value -> !seen.add(value));
    }

    private boolean hasPublishedDerivedId(EObject part) {
        Ref byId = Ref.byId(Ref.to(part).type(), (Integer)
                ModelAnnotations.value(part, Role.DERIVED_ID).orElseThrow());
        return published.hasNames()
                ? published
                        .derivedId(byId)
                        .filter(derived -> derived.owner().equals(byNumber(part)))
                        .isPresent()
                : published
                        .byId(byId)
                        .filter(record ->
                                !published.originsOf(record, List.of(part)).isEmpty())
                        .isPresent();
    }

    /**
     * Returns the attributes that the text may give under a part's number, where it is unclear which rival owns them.
     */
    private static Stream<EAttribute> valuesByNumber(EObject part) {
        return part.eClass().getEAllAttributes().stream()
                .filter(attribute -> part.eIsSet(attribute)
                        && (isDerivedId(attribute)
                                || ModelAnnotations.role(attribute)
                                        .map(Role.NAME::equals)
                                        .orElse(true)));
    }

    private static boolean isDerivedId(EAttribute attribute) {
        return ModelAnnotations.role(attribute).equals(Optional.of(Role.DERIVED_ID));
    }

    private static boolean isSame(EObject one, EObject other, EAttribute attribute) {
        return one.eIsSet(attribute) == other.eIsSet(attribute)
                && Objects.equals(one.eGet(attribute), other.eGet(attribute));
    }

    private static void assign(EObject part, EAttribute attribute, EObject source) {
        if (source.eIsSet(attribute)) {
            part.eSet(attribute, source.eGet(attribute));
        } else {
            part.eUnset(attribute);
        }
    }
}
