package org.inlay.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.inlay.core.DerivedId;
import org.inlay.core.Draft;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/**
 * Gives a new engine id to whatever shares its id with something published. References are by name, so this is the last
 * step of a merge, and the new ids follow all that the user has given out since.
 */
final class IdClashes {
    /** One holder of an id. */
    private record Claim(Ref owner, Optional<DerivedId> derived) {
        boolean isIn(List<Claim> claims) {
            return claims.stream()
                    .anyMatch(other -> other.owner.equals(owner)
                            && other.derived.map(DerivedId::label).equals(derived.map(DerivedId::label)));
        }
    }

    private IdClashes() {}

    /** @param retired the ids that the published side has used and no longer holds */
    static ChangeSet resolve(
            Project project, ThreeWay<Project> sides, Side published, Set<Ref> retired, Collection<String> mended) {
        Draft draft = project.draft();
        Map<Ref, Ref> pins = new HashMap<>();
        for (ResourceType type : project.types().all()) {
            List<Integer> clashing = project.index().idHolders(type).stream()
                    .flatMap(entry -> entry.id().stream().boxed())
                    .collect(Collectors.groupingBy(id -> id, TreeMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .filter(count -> count.getValue() > 1 || retired.contains(Ref.byId(type.name(), count.getKey())))
                    .map(Map.Entry::getKey)
                    .toList();
            if (clashing.isEmpty() || !project.target().usesIds()) {
                continue;
            }
            Map<Integer, List<Claim>> all = claims(project, type);
            ThreeWay<Map<Integer, List<Claim>>> before = sides.map(side -> claims(side, type));
            for (int id : clashing) {
                ThreeWay<List<Claim>> earlier = before.map(claims -> claims.getOrDefault(id, List.of()));
                boolean isRetired = retired.contains(Ref.byId(type.name(), id));
                for (Claim loser : losers(project, all.get(id), earlier, published, isRetired)) {
                    IdMove move = IdMove.toNextFree(draft, loser.owner(), loser.derived(), id);
                    mended.add(move.toString());
                    Ref pin = Ref.byId(type.name(), id);
                    if (!sides.on(published).settings().pinned().contains(pin)
                            && loser.derived().isEmpty()) {
                        pins.put(pin, Ref.byId(type.name(), move.to()));
                    }
                }
            }
        }
        draft.repin(pin -> Optional.of(pins.getOrDefault(pin, pin)));
        return draft.changes("Merge");
    }

    /** Returns the holders that must give up an id. There are none if the clash was not caused by the merge. */
    private static List<Claim> losers(
            Project project, List<Claim> claims, ThreeWay<List<Claim>> earlier, Side published, boolean isRetired) {
        // What both sides have added has been given the published side's id, which the other side may have used too.
        long rivals = earlier.on(published.other()).stream()
                .filter(claim -> !claim.isIn(earlier.on(published)) || claim.isIn(earlier.base()))
                .count();
        if (earlier.on(published).size() != (isRetired ? 0 : 1) || rivals > 1) {
            return List.of();
        }
        boolean isKeeperKnown = claims.stream().anyMatch(claim -> claim.isIn(earlier.on(published)));
        return claims.stream()
                .filter(claim ->
                        isKeeperKnown ? !claim.isIn(earlier.on(published)) : claim.isIn(earlier.on(published.other())))
                .filter(claim -> project.document(claim.owner())
                        .filter(PartNumbers::isSettled)
                        .isPresent())
                .toList();
    }

    private static Map<Integer, List<Claim>> claims(Project project, ResourceType wanted) {
        Map<Integer, List<Claim>> claims = new HashMap<>();
        project.types().find(wanted.name()).ifPresent(type -> {
            project.index()
                    .entries(type)
                    .forEach(entry -> entry.id()
                            .ifPresent(id -> claims.computeIfAbsent(id, key -> new ArrayList<>())
                                    .add(new Claim(entry.ref(), Optional.empty()))));
            project.index()
                    .derivedIds(type)
                    .forEach(derived -> claims.computeIfAbsent(derived.id(), key -> new ArrayList<>())
                            .add(new Claim(derived.owner(), Optional.of(derived))));
        });
        return claims;
    }
}
