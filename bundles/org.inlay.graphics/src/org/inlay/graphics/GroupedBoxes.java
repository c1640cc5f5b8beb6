package org.inlay.graphics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.graphics.MaxRectsBin.Box;

/**
 * The boxes that wait for a page of an atlas. Those of a group go onto one page, unless no page can hold them all. A
 * box that several groups share may go onto several pages.
 */
final class GroupedBoxes {
    private static final Comparator<Box> TALLEST_FIRST =
            Comparator.comparingInt(Box::height).thenComparingInt(Box::width).reversed();
    private final List<Box> boxes;
    private final int room;
    private final List<Set<Box>> groups = new ArrayList<>();
    private final Set<Box> placed = new HashSet<>();
    /** @param room the side of a page */
    GroupedBoxes(List<Box> boxes, List<List<Box>> groups, int room) {
        this.boxes = boxes;
        this.room = room;
        groups.stream()
                .map(LinkedHashSet::new)
                .distinct()
                .filter(group -> group.size() > 1)
                .forEach(this.groups::add);
    }

    boolean isEmpty() {
        return groups.isEmpty() && placed.size() == boxes.size();
    }
    /** Fills the next page. @param packer fills a page without regard to groups */
    MaxRectsBin takePage(Function<List<Box>, MaxRectsBin> packer) {
        Set<Box> grouped = union(groups);
        List<Box> waiting = boxes.stream()
                .filter(box -> grouped.contains(box) || !placed.contains(box))
                .toList();
        MaxRectsBin bin = Optional.of(waiting)
                .filter(all -> groups.isEmpty() || area(all) <= (long) room * room)
                .map(packer)
                .filter(whole -> groups.isEmpty() || whole.unplaced().isEmpty())
                .orElseGet(this::fillByGroups);
        Set<Box> onPage =
                bin.placements().stream().map(MaxRectsBin.PlacedBox::box).collect(Collectors.toSet());
        placed.addAll(onPage);
        groups.removeIf(onPage::containsAll);
        return bin;
    }
    /** Takes as many of the first groups as fit, and fills the gaps with boxes of no group. */
    private MaxRectsBin fillByGroups() {
        while (!groups.isEmpty() && !fit(1)) {
            groups.remove(0);
        }
        int count = Math.min(1, groups.size());
        int tooMany = groups.size() + 1;
        while (tooMany - count > 1) {
            int middle = (count + tooMany) / 2;
            if (fit(middle)) {
                count = middle;
            } else {
                tooMany = middle;
            }
        }
        Set<Box> grouped = union(groups);
        return new MaxRectsBin(
                room,
                room,
                Stream.concat(
                                boxesOfFirst(count).stream(),
                                boxes.stream()
                                        .filter(box -> !grouped.contains(box) && !placed.contains(box))
                                        .sorted(TALLEST_FIRST))
                        .toList());
    }

    private boolean fit(int count) {
        List<Box> first = boxesOfFirst(count);
        return area(first) <= (long) room * room
                && new MaxRectsBin(room, room, first).unplaced().isEmpty();
    }

    private List<Box> boxesOfFirst(int count) {
        return union(groups.subList(0, count)).stream().sorted(TALLEST_FIRST).toList();
    }

    private static Set<Box> union(List<Set<Box>> sets) {
        return sets.stream().flatMap(Set::stream).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static long area(List<Box> some) {
        return some.stream().mapToLong(Box::area).sum();
    }
}
