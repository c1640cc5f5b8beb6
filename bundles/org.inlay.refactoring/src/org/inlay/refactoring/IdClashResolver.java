package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.DerivedId;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/** Decides which of the holders of one engine id keeps it, and gives the others new ids. */
final class IdClashResolver {

    /**
     * One holder of an id: a resource, or an object within a resource that has a derived id.
     *
     * @param entry names the claim in messages
     */
    private record Claim(Entry entry, EObject resource, Optional<DerivedId> derived) {
        EObject holder() {
            return derived.map(id -> id.holderIn(resource)).orElse(resource);
        }

        /** Returns the owning resource. A part is given by its number here, even if it has a name. */
        Ref owner() {
            return derived.map(DerivedId::owner).orElse(entry.ref());
        }
    }

    private final Project project;
    private final IdBaseline published;
    private final Set<Ref> kept;
    private final Map<ResourceType, IdHolders> holders = new HashMap<>();

    /** The resources and derived ids of one type by id, and the references that match more than one resource. */
    private record IdHolders(Map<Integer, List<Entry>> own, Map<Integer, List<DerivedId>> derived, Set<Ref> ambiguous) {
        static IdHolders of(Project project, ResourceType type) {
            List<Entry> entries = project.index().entries(type);
            Set<Ref> seen = new HashSet<>();
            return new IdHolders(
                    entries.stream()
                            .filter(entry -> entry.id().isPresent())
                            .collect(Collectors.groupingBy(entry -> entry.id().getAsInt())),
                    project.index().derivedIds(type).stream().collect(Collectors.groupingBy(DerivedId::id)),
                    entries.stream()
                            .map(entry -> entry.ref().key())
                            .filter(ref -> !seen.add(ref))
                            .collect(Collectors.toSet()));
        }

        int count(int id) {
            return own.getOrDefault(id, List.of()).size()
                    + derived.getOrDefault(id, List.of()).size();
        }
    }

    /** @param kept the resources that the user wants to keep their ids; a document includes its parts */
    IdClashResolver(Project project, IdBaseline published, Set<Ref> kept) {
        this.project = project;
        this.published = published;
        this.kept = kept;
    }

    void resolve(ResourceType type, Draft draft, List<IdMove> moves, List<Problem> doubts) {
        IdHolders all = holdersOf(type);
        List<Integer> clashing = Stream.concat(all.own().keySet().stream(), all.derived().keySet().stream())
                .filter(id -> all.count(id) > 1)
                .distinct()
                .sorted()
                .toList();
        Set<Ref> unwritable = all.ambiguous().stream()
                .filter(ref ->
                        LocalClashResolver.hasRepeatedKeys(resources(type, ref).toList()))
                .map(project.types()::documentOf)
                .collect(Collectors.toSet());
        for (int id : clashing) {
            List<Claim> claims = claimsTo(type, id);
            // A part whose number is still in dispute is left as it is.
            List<Claim> movable = claims.stream()
                    .filter(claim -> !all.ambiguous().contains(claim.owner().key())
                            && !unwritable.contains(
                                    project.types().documentOf(claim.owner()).key()))
                    .toList();
            if (claims.size() < all.count(id) || movable.isEmpty()) {
                continue; // a document must be corrected first
            }
            Ref byId = Ref.byId(type.name(), id);
            Optional<Claim> keeper = chosen(claims)
                    .or(() -> published.has(byId) ? publishedClaim(byId, claims) : Optional.of(claims.get(0)));
            if (keeper.isEmpty()) {
                doubts.add(undecided(byId, claims));
            } else {
                movable.stream()
                        .filter(claim -> claim != keeper.get())
                        .forEach(loser -> moves.add(IdMove.toNextFree(draft, loser.owner(), loser.derived(), id)));
            }
        }
    }

    /** Whether it is possible to tell if a document has been published. */
    boolean isDecidable(EObject root) {
        return published.coversType(((Document) root.eResource()).type())
                && (published.named(Ref.to(root)).isPresent()
                        || published.withIdOf(root).isEmpty()
                        || publishedClaimOf(root).isPresent());
    }

    /** The published version of a document. */
    Optional<EObject> original(EObject root) {
        return published
                .named(Ref.to(root))
                .or(() -> published
                        .withIdOf(root)
                        .filter(original ->
                                publishedClaimOf(root).map(Claim::holder).equals(Optional.of(root))));
    }

    /** Returns the published claim to a document's id. The user's choice counts only if the baseline cannot decide. */
    private Optional<Claim> publishedClaimOf(EObject root) {
        ResourceType type = ((Document) root.eResource()).type();
        int id = (Integer) ModelAnnotations.value(root, Role.ID).orElseThrow();
        List<Claim> claims = claimsTo(type, id);
        return claims.size() == 1
                ? Optional.of(claims.get(0))
                : publishedClaim(Ref.byId(type.name(), id), claims).or(() -> chosen(claims));
    }

    /** Returns the claim that the user has chosen to keep, if there is exactly one. */
    private Optional<Claim> chosen(List<Claim> claims) {
        return only(
                claims,
                claim -> kept.contains(claim.owner())
                        || kept.contains(Ref.to(claim.resource()))
                        || kept.contains(project.types().documentOf(claim.owner())));
    }

    /** Returns the claim that is the published holder of the id, or empty if that cannot be determined. */
    private Optional<Claim> publishedClaim(Ref byId, List<Claim> claims) {
        Optional<DerivedId> derived = published.derivedId(byId);
        if (derived.isPresent()) {
            return sameDerivedId(derived.get(), claims);
        }
        return published.byId(byId).flatMap(original -> {
            List<Claim> possible = possibleOrigins(original, claims);
            if (possible.stream().anyMatch(claim -> claim.derived().isPresent())) {
                return only(possible, any -> true);
            }
            return published
                    .match(possible.stream().map(Claim::resource).toList(), original)
                    .flatMap(match -> only(possible, claim -> claim.resource() == match));
        });
    }

    private List<Claim> possibleOrigins(EObject original, List<Claim> claims) {
        List<Claim> own =
                claims.stream().filter(claim -> claim.derived().isEmpty()).toList();
        if (published.hasNames() || own.size() == claims.size()) {
            return own;
        }
        List<EObject> origins =
                published.originsOf(original, claims.stream().map(Claim::holder).toList());
        return claims.stream().filter(claim -> origins.contains(claim.holder())).toList();
    }

    /**
     * Finds the claim that matches a published derived id. Its owner is matched by name or, after a rename, by the
     * owner's own id and content.
     */
    private Optional<Claim> sameDerivedId(DerivedId theirs, List<Claim> claims) {
        List<Claim> derived =
                claims.stream().filter(claim -> claim.derived().isPresent()).toList();
        List<Claim> namesakes = derived.stream()
                .filter(claim -> claim.owner().key().equals(theirs.owner().key()))
                .toList();
        List<Claim> owned = !namesakes.isEmpty()
                ? namesakes
                : published.named(theirs.owner()).stream()
                        .flatMap(owner -> published
                                .match(
                                        derived.stream()
                                                .map(Claim::resource)
                                                .filter(resource -> ModelAnnotations.value(resource, Role.ID)
                                                        .equals(ModelAnnotations.value(owner, Role.ID)))
                                                .distinct()
                                                .toList(),
                                        owner)
                                .stream())
                        .flatMap(match -> derived.stream().filter(claim -> claim.resource() == match))
                        .toList();
        return only(
                owned,
                claim -> owned.size() == 1
                        || claim.derived().orElseThrow().label().equals(theirs.label()));
    }

    private Problem undecided(Ref byId, List<Claim> claims) {
        boolean hasOneOwner = claims.stream().map(Claim::owner).distinct().count() < claims.size();
        return Problem.error(
                claims.get(0).entry().location(),
                ProjectRepair.UNDECIDED,
                "the " + (published.isAuthoritative() ? "published " : "last built ") + byId + " could be any of "
                        + Wording.shortList(
                                claims.stream()
                                        .map(claim -> claim.entry().ref())
                                        .toList(),
                                5)
                        + (hasOneOwner
                                ? "; delete the id of the one that is not published, and fix again"
                                : "; say which with --keep")
                        + (published.hasNames() ? "" : ", or give --published a checkout of the published project"));
    }

    /** Returns the claims to an id, resources before derived ids. Claims in unreadable documents are left out. */
    private List<Claim> claimsTo(ResourceType type, int id) {
        IdHolders all = holdersOf(type);
        Set<EObject> seen = new HashSet<>();
        List<Claim> claims = new ArrayList<>();
        for (Entry entry : all.own().getOrDefault(id, List.of())) {
            resources(type, entry.ref())
                    .filter(resource ->
                            ModelAnnotations.value(resource, Role.ID).equals(Optional.of(id)) && seen.add(resource))
                    .findFirst()
                    .ifPresent(resource -> claims.add(new Claim(entry, resource, Optional.empty())));
        }
        for (DerivedId derived : all.derived().getOrDefault(id, List.of())) {
            resources(type, derived.owner())
                    .filter(resource -> ModelAnnotations.objects(resource).stream()
                            .anyMatch(object -> ModelAnnotations.value(object, Role.DERIVED_ID)
                                    .equals(Optional.of(id))))
                    .findFirst()
                    .ifPresent(resource -> claims.add(new Claim(derived.entry(), resource, Optional.of(derived))));
        }
        return claims;
    }

    /** Returns the resource that a reference names, or all the parts that share the number in the reference. */
    private Stream<EObject> resources(ResourceType type, Ref ref) {
        return project.resolve(ref).stream()
                .flatMap(found -> type.isPart() && holdersOf(type).ambiguous().contains(ref.key())
                        ? found.eContainer().eContents().stream()
                                .filter(part -> ModelAnnotations.value(part, Role.NUMBER)
                                        .equals(ModelAnnotations.value(found, Role.NUMBER)))
                        : Stream.of(found));
    }

    private IdHolders holdersOf(ResourceType type) {
        return holders.computeIfAbsent(type, key -> IdHolders.of(project, type));
    }

    private static Optional<Claim> only(List<Claim> claims, Predicate<Claim> test) {
        List<Claim> passing = claims.stream().filter(test).toList();
        return passing.size() == 1 ? Optional.of(passing.get(0)) : Optional.empty();
    }
}
