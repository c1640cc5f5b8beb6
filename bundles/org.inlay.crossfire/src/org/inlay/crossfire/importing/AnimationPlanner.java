package org.inlay.crossfire.importing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Names;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ServerTicks;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.crossfire.tree.FrameList;
import org.inlay.crossfire.tree.KeyLine;

/**
 * Decides which animations a tree gives: one for each frame list, one for each group of like-named faces that are in no
 * list, and the stills and joined pictures that objects and sets need.
 */
final class AnimationPlanner {
    private final TreeImportContext importContext;
    private final ArchTree tree;
    private final Map<CrossfireOrigin, AnimationPlan> animationPlans = new LinkedHashMap<>();
    private final Map<String, AnimationPlan> byFirstFace = new HashMap<>();
    private final Map<String, ArchObject> animatedUsers = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final JoinedFaces joined;

    AnimationPlanner(TreeImportContext importContext) {
        this.importContext = importContext;
        this.tree = importContext.tree();
        this.joined = new JoinedFaces(tree);
        addFrameLists();
        addUnlistedFaces();
    }

    /** Returns all plans. Those of frame lists come first, so that they keep their names. */
    Collection<AnimationPlan> all() {
        return animationPlans.values();
    }

    Collection<ArchFace> joinedFaces() {
        return joined.all();
    }

    /** Plans the animation that an archetype shows. Returns empty if the archetype names no face that the tree has. */
    Optional<AnimationPlan> planFor(List<ArchObject> parts) {
        List<Optional<AnimationPlan>> appearances =
                parts.stream().map(this::appearanceOf).toList();
        if (parts.stream().map(ArchObject::face).distinct().count() == 1
                || appearances.contains(Optional.<AnimationPlan>empty())) {
            return appearances.get(0).map(this::register);
        }
        ArchObject head = parts.get(0);
        return Optional.of(register(joined.joinPlans(
                head.name(),
                head.place().file(),
                appearances.stream().map(Optional::orElseThrow).toList(),
                parts.stream().map(ArchObject::offset).toList())));
    }

    /**
     * Plans the animation for a piece of a set. The piece moves if its object's animation, or its own further phases,
     * start with this face.
     */
    AnimationPlan planFor(ArchFace piece) {
        return register(Optional.ofNullable(animatedUsers.get(piece.name()))
                .flatMap(this::appearanceOf)
                .filter(animationPlan -> animationPlan.southFaces().get(0).equals(piece.name()))
                .or(() -> Optional.ofNullable(byFirstFace.get(piece.name())))
                .orElseGet(() -> stillPlan(piece)));
    }

    private Optional<AnimationPlan> appearanceOf(ArchObject object) {
        Optional<ArchFace> face = object.face().map(tree.faces()::get);
        boolean standsStill =
                object.number("is_animated").equals(Optional.of(0.0)) && !object.isTurnable() && face.isPresent();
        return object.animation()
                .filter(name -> !standsStill)
                .map(name -> animationPlans.get(new CrossfireOrigin(CrossfireOrigin.Kind.ANIMATION, name)))
                .or(() -> face.map(this::stillPlan));
    }

    private void addFrameLists() {
        Map<String, List<ArchObject>> users = tree.objects()
                .filter(object -> object.animation().isPresent())
                .collect(Collectors.groupingBy(object -> object.animation().orElseThrow()));
        tree.objects()
                .filter(object -> object.animation().isPresent()
                        && ServerTicks.frameTimeOf(object).isPresent())
                .forEach(object -> object.face().ifPresent(face -> animatedUsers.putIfAbsent(face, object)));
        for (FrameList list : tree.animations().values()) {
            List<ArchObject> own = users.getOrDefault(list.name(), List.of());
            boolean startsWithNoDirection = !list.faces().isEmpty()
                    && IntStream.range(0, list.faces().size())
                            .allMatch(i -> FaceName.parse(list.faces().get(i).text())
                                    .filter(face -> face.direction()
                                            == i
                                                    * CrossfireDirections.TURNABLE_RUNS
                                                    / list.faces().size())
                                    .isPresent());
            Optional<ArchObject> pacer = own.stream()
                    .filter(object -> ServerTicks.frameTimeOf(object).isPresent())
                    .min(Comparator.comparing(object -> !object.name().equals(list.name())));
            AnimationPlan.of(
                            list,
                            startsWithNoDirection || own.stream().anyMatch(ArchObject::isTurnable),
                            pacer,
                            tree.faces()::containsKey)
                    .ifPresentOrElse(
                            this::register,
                            () -> importContext.warn(
                                    list.place(),
                                    "empty-animation",
                                    "the animation " + list.name() + " has no face to show, so it is left out"));
        }
    }

    /**
     * Adds the faces that are in no frame list. If objects show several faces of one group, those are variants and not
     * phases.
     */
    private void addUnlistedFaces() {
        Set<String> listed = tree.animations().values().stream()
                .flatMap(list -> list.faces().stream())
                .map(KeyLine::text)
                .collect(Collectors.toSet());
        Set<String> shown =
                tree.objects().flatMap(object -> object.face().stream()).collect(Collectors.toSet());
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (ArchFace face : tree.faces().values()) {
            if (!listed.contains(face.name())) {
                FaceName.parse(face.name())
                        .ifPresentOrElse(
                                name -> groups.computeIfAbsent(
                                                name.stem() + "." + name.part(), key -> new ArrayList<>())
                                        .add(face.name()),
                                () -> register(stillPlan(face)));
            }
        }
        for (List<String> group : groups.values()) {
            ArchFace first = tree.faces().get(group.get(0));
            if (group.size() == 1 || group.stream().filter(shown::contains).count() > 1) {
                group.forEach(face -> register(stillPlan(tree.faces().get(face))));
            } else {
                AnimationPlan animationPlan = register(AnimationPlan.of(nameFor(first), first.file(), group));
                byFirstFace.put(animationPlan.southFaces().get(0), animationPlan);
            }
        }
        groups.values()
                .forEach(group -> joinSquare(
                        FaceName.parse(group.get(0)).orElseThrow(),
                        face -> tree.faces().containsKey(face) && !listed.contains(face) && !shown.contains(face)));
    }

    /** Joins parts that no object uses. Their grid is known only if there are four or nine of them. */
    private void joinSquare(FaceName first, Predicate<String> isLoose) {
        List<FaceName> parts = IntStream.rangeClosed(1, FaceName.MAX_DIGIT)
                .mapToObj(first::withPart)
                .takeWhile(part -> isLoose.test(part.toString()))
                .toList();
        if (first.part() == 1 && (parts.size() == 4 || parts.size() == 9)) {
            List<AnimationPlan> appearances = parts.stream()
                    .map(part -> byFirstFace.getOrDefault(
                            part.toString(), stillPlan(tree.faces().get(part.toString()))))
                    .toList();
            register(joined.joinPlans(
                    first.stem() + "_whole",
                    appearances.get(0).file(),
                    appearances,
                    parts.stream()
                            .map(part -> part.cellIn(parts.size() == 4 ? 2 : 3))
                            .toList()));
        }
    }

    private AnimationPlan stillPlan(ArchFace face) {
        CrossfireOrigin origin = new CrossfireOrigin(CrossfireOrigin.Kind.FACE, face.name());
        return animationPlans.containsKey(origin)
                ? animationPlans.get(origin)
                : AnimationPlan.of(origin, nameFor(face), face.file(), List.of(face.name()));
    }

    /** Returns the face's stem or, if that is taken, its whole name with the digits. */
    private String nameFor(ArchFace face) {
        String stem = FaceName.stemOf(face.name());
        return names.contains(Names.key(stem)) ? face.name().replace('.', '_') : stem;
    }

    private AnimationPlan register(AnimationPlan animationPlan) {
        names.add(Names.key(animationPlan.name()));
        return animationPlans.computeIfAbsent(animationPlan.origin().identity(), first -> animationPlan);
    }
}
