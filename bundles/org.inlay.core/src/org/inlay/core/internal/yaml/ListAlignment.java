package org.inlay.core.internal.yaml;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.yaml.Node;

/** Matches each item of a changed list with the item of the earlier list that it came from. */
final class ListAlignment {
    static final int NEW = -1;
    private static final long MAX_TABLE = 4_000_000;

    private ListAlignment() {}

    /**
     * Returns, for each current item, its index in the earlier list or {@link #NEW}. The indices rise. Equal items are
     * matched first. Between those, a removed item is matched with an added one, unless either has merely moved. If
     * more were removed than added, the removed item with the most entries in common is chosen.
     */
    static int[] of(List<Node> before, List<Node> now) {
        int[] origins = new int[now.size()];
        Arrays.fill(origins, NEW);
        matchEqual(before, now, origins);
        Set<Integer> kept = Arrays.stream(origins).boxed().collect(Collectors.toSet());
        List<Node> went = IntStream.range(0, before.size())
                .filter(i -> !kept.contains(i))
                .mapToObj(before::get)
                .toList();
        List<Node> came = IntStream.range(0, now.size())
                .filter(i -> origins[i] == NEW)
                .mapToObj(now::get)
                .toList();
        int next = 0;
        int surplus = went.size() - came.size();
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] != NEW) {
                next = origins[i] + 1;
            } else if (!contains(went, now.get(i))) {
                while (next < before.size() && !kept.contains(next) && contains(came, before.get(next))) {
                    next++;
                }
                if (next < before.size() && !kept.contains(next)) {
                    int last = next;
                    while (last - next < surplus && last + 1 < before.size() && !kept.contains(last + 1)) {
                        last++;
                    }
                    origins[i] = mostAlike(before, next, last, now.get(i));
                    surplus -= origins[i] - next;
                    next = origins[i] + 1;
                }
            }
        }
        return origins;
    }

    /**
     * Returns the index, from {@code first} to {@code last}, of the first item that shares most entries with the wanted
     * one.
     */
    private static int mostAlike(List<Node> items, int first, int last, Node wanted) {
        return IntStream.rangeClosed(first, last)
                .boxed()
                .max(Comparator.comparingLong(index -> sharedEntries(items.get(index), wanted)))
                .orElseThrow();
    }

    private static long sharedEntries(Node one, Node other) {
        return one instanceof Node.Mapping left && other instanceof Node.Mapping right
                ? left.pairs().stream()
                        .filter(pair -> right.pairs().stream()
                                .anyMatch(twin ->
                                        twin.name().equals(pair.name()) && Node.same(twin.value(), pair.value())))
                        .count()
                : 0;
    }

    private static boolean contains(List<Node> nodes, Node node) {
        return nodes.stream().anyMatch(other -> Node.same(other, node));
    }

    /** Matches equal items by the longest common subsequence, after setting aside the common prefix and suffix. */
    private static void matchEqual(List<Node> before, List<Node> now, int[] origins) {
        int start = 0;
        int beforeEnd = before.size();
        int nowEnd = now.size();
        while (start < beforeEnd && start < nowEnd && Node.same(before.get(start), now.get(start))) {
            origins[start] = start;
            start++;
        }
        while (start < beforeEnd && start < nowEnd && Node.same(before.get(beforeEnd - 1), now.get(nowEnd - 1))) {
            origins[--nowEnd] = --beforeEnd;
        }
        int rows = beforeEnd - start;
        int columns = nowEnd - start;
        if ((long) rows * columns > MAX_TABLE) {
            return;
        }
        int[][] common = new int[rows + 1][columns + 1];
        for (int i = rows - 1; i >= 0; i--) {
            for (int j = columns - 1; j >= 0; j--) {
                common[i][j] = Node.same(before.get(start + i), now.get(start + j))
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        for (int i = 0, j = 0; i < rows && j < columns; ) {
            if (common[i][j] == common[i + 1][j]) {
                i++;
            } else if (common[i][j] == common[i][j + 1]) {
                j++;
            } else {
                origins[start + j++] = start + i++;
            }
        }
    }
}
