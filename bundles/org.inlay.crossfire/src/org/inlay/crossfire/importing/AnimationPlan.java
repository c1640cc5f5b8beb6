package org.inlay.crossfire.importing;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ServerTicks;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.FrameList;
import org.inlay.crossfire.tree.KeyLine;
import org.inlay.sprites.Animations;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Micros;

/**
 * The plan for one animation that the import will create.
 *
 * @param name the preferred name of the animation
 * @param file the file of the tree that it comes from
 * @param rows the face names for each facing
 */
record AnimationPlan(
        CrossfireOrigin origin, String name, String file, Map<Facing, List<String>> rows, Micros frameTime) {
    static AnimationPlan of(CrossfireOrigin origin, String name, String file, List<String> faces) {
        return new AnimationPlan(origin, name, file, Map.of(Facing.SOUTH, faces), Animations.DEFAULT_FRAME_TIME);
    }

    List<String> southFaces() {
        return rows.get(Facing.SOUTH);
    }

    /**
     * Cuts a frame list into its runs, as the server does. Runs that no facing shows are kept in the origin's notes,
     * for the export.
     *
     * @param user the archetype that gives the animation its speed
     * @return empty if the list has no face for south
     */
    static Optional<AnimationPlan> of(
            FrameList list, boolean isTurnable, Optional<ArchObject> user, Predicate<String> exists) {
        List<String> faces = list.faces().stream().map(KeyLine::text).toList();
        int runs = isTurnable && list.facings() == 1 && faces.size() % CrossfireDirections.TURNABLE_RUNS == 0
                ? CrossfireDirections.TURNABLE_RUNS
                : list.facings();
        int length = Math.max(1, faces.size() / runs);
        // Only a turnable object has nine runs, so a list that declares nine facings shows its first run.
        ToIntFunction<Facing> run = facing -> list.facings() == CrossfireDirections.TURNABLE_RUNS
                ? 0
                : CrossfireDirections.runFor(runs, CrossfireDirections.direction(facing));
        int first = Facing.VALUES.stream().mapToInt(run).min().orElseThrow();
        int last = Facing.VALUES.stream().mapToInt(run).max().orElseThrow();
        Map<Facing, List<String>> rows = new EnumMap<>(Facing.class);
        for (Facing facing : Facing.VALUES) {
            int direction = CrossfireDirections.direction(facing);
            Facing fallback = direction % 2 == 1 ? Facing.SOUTH : direction < 5 ? Facing.EAST : Facing.WEST;
            if (facing == Facing.SOUTH
                    || first < last && (direction % 2 == 1 || run.applyAsInt(facing) != run.applyAsInt(fallback))) {
                rows.put(
                        facing,
                        faces.stream()
                                .skip((long) run.applyAsInt(facing) * length)
                                .limit(length)
                                .filter(exists)
                                .toList());
            }
        }
        rows.values().removeIf(List::isEmpty);
        List<String> notes = new ArrayList<>(List.of("file " + list.place().file()));
        if (runs > 1) {
            notes.add(runs == list.facings() ? "facings " + runs : "turnable");
        }
        faces.stream().limit((long) first * length).forEach(face -> notes.add("before " + face));
        faces.stream().skip((last + 1L) * length).forEach(face -> notes.add("after " + face));
        return Optional.of(new AnimationPlan(
                        new CrossfireOrigin(CrossfireOrigin.Kind.ANIMATION, list.name(), notes),
                        list.name(),
                        list.place().file(),
                        rows,
                        user.flatMap(ServerTicks::frameTimeOf).orElse(Animations.DEFAULT_FRAME_TIME)))
                .filter(animationPlan -> rows.containsKey(Facing.SOUTH));
    }

    /**
     * Plans an animation from faces of one stem and part, given in phase order, with a row for each direction in their
     * names.
     */
    static AnimationPlan of(String name, String file, List<String> faces) {
        SortedMap<Integer, List<String>> byDirection = faces.stream()
                .collect(Collectors.groupingBy(
                        face -> FaceName.parse(face).orElseThrow().direction(), TreeMap::new, Collectors.toList()));
        Map<Facing, List<String>> rows = new EnumMap<>(Facing.class);
        if (byDirection.keySet().equals(Set.of(0, 1))) {
            Stream.of(CrossfireDirections.TwoWayOrientation.values())
                    .forEach(turn -> rows.put(turn.facing(), byDirection.get(turn.ordinal())));
        } else if (byDirection.size() > 1) {
            byDirection.forEach((direction, run) ->
                    CrossfireDirections.facing(direction).ifPresent(facing -> rows.put(facing, run)));
        }
        rows.putIfAbsent(
                Facing.SOUTH,
                byDirection.getOrDefault(
                        CrossfireDirections.direction(Facing.EAST), byDirection.get(byDirection.firstKey())));
        FaceName first = FaceName.parse(faces.get(0)).orElseThrow();
        return new AnimationPlan(
                new CrossfireOrigin(
                        CrossfireOrigin.Kind.FACES, new FaceName(first.stem(), first.part(), 1, 1).toString()),
                name,
                file,
                rows,
                Animations.DEFAULT_FRAME_TIME);
    }
}
