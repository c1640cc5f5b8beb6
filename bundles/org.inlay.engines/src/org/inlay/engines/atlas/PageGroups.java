package org.inlay.engines.atlas;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.inlay.graphics.Atlas;

/**
 * Divides documents into groups that are packed separately. A group with too many pixels is halved by the next bit of a
 * hash of each document's home. A change to one document therefore changes only its own group, which may split or join
 * a neighbour, and the groups depend on no earlier export.
 */
final class PageGroups {
    /**
     * A group's last page is seldom full, so groups of one page would give many small pages. Areas are also counted
     * before trimming.
     */
    private static final int PAGES_PER_GROUP = 2;

    /** The documents that share a home, and so must share a group. */
    private record Family(String home, long bits, long area) {}

    private final long mostArea;
    private final Map<String, Long> groupOfHome = new HashMap<>();

    private PageGroups(Atlas.Options options) {
        this.mostArea = (long) PAGES_PER_GROUP * options.maxSize() * options.maxSize();
    }

    /** Returns the groups by number, each in the order of the documents. The first has the number 0. */
    static SortedMap<Long, List<DocumentPictures>> of(List<DocumentPictures> documents, Atlas.Options options) {
        PageGroups groups = new PageGroups(options);
        groups.divide(
                documents.stream().collect(Collectors.groupingBy(DocumentPictures::home)).values().stream()
                        .map(PageGroups::family)
                        .toList(),
                0,
                1);
        return documents.stream()
                .collect(Collectors.groupingBy(
                        document -> groups.groupOfHome.get(document.home()), TreeMap::new, Collectors.toList()));
    }

    private static Family family(List<DocumentPictures> documents) {
        Map<Integer, Long> areas = new HashMap<>();
        documents.forEach(document -> areas.putAll(document.areas()));
        return new Family(
                documents.get(0).home(),
                documents.get(0).homeBits(),
                areas.values().stream().mapToLong(Long::longValue).sum());
    }

    /**
     * @param bit the next bit to divide by, which is above all those of the number. It is negative once the bits have
     *     run out.
     */
    private void divide(List<Family> families, long number, long bit) {
        if (families.size() < 2
                || bit < 0
                || families.stream().mapToLong(Family::area).sum() <= mostArea) {
            families.forEach(family -> groupOfHome.put(family.home, number));
            return;
        }
        Map<Boolean, List<Family>> hasBit =
                families.stream().collect(Collectors.partitioningBy(family -> (family.bits & bit) != 0));
        divide(hasBit.get(false), number, bit << 1);
        divide(hasBit.get(true), hasBit.get(false).isEmpty() ? number : number | bit, bit << 1);
    }
}
