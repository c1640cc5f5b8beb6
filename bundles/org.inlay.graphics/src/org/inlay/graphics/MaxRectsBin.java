package org.inlay.graphics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Packs one page by the maximal rectangles method: it tracks every maximal free rectangle, and puts each box into the
 * uppermost one in which it fits.
 */
final class MaxRectsBin {
    /** A rectangle to be placed, by its position in the caller's list. */
    record Box(int index, int width, int height) {
        long area() {
            return (long) width * height;
        }
    }

    /** A box with its top left corner. */
    record PlacedBox(Box box, int x, int y) {}

    private record Gap(int left, int top, int right, int bottom) {
        boolean contains(Gap other) {
            return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
        }
    }

    private final List<PlacedBox> placements = new ArrayList<>();
    private final List<Box> unplaced = new ArrayList<>();
    private final int minBoxWidth;
    private final int minBoxHeight;
    private Gap[] gaps;
    private int count = 1;

    /** Takes as many of the boxes as fit, in their order. */
    MaxRectsBin(int width, int height, List<Box> boxes) {
        minBoxWidth = boxes.stream().mapToInt(Box::width).min().orElse(1);
        minBoxHeight = boxes.stream().mapToInt(Box::height).min().orElse(1);
        gaps = new Gap[] {new Gap(0, 0, width, height)};
        boxes.forEach(this::place);
    }

    List<PlacedBox> placements() {
        return placements;
    }

    /** The boxes that did not fit. */
    List<Box> unplaced() {
        return unplaced;
    }

    long filledArea() {
        return placements.stream().mapToLong(spot -> spot.box.area()).sum();
    }

    int usedWidth() {
        return placements.stream()
                .mapToInt(spot -> spot.x + spot.box.width)
                .max()
                .orElse(0);
    }

    int usedHeight() {
        return placements.stream()
                .mapToInt(spot -> spot.y + spot.box.height)
                .max()
                .orElse(0);
    }

    private void place(Box box) {
        Gap best = null;
        for (int i = 0; i < count; i++) {
            Gap gap = gaps[i];
            if (gap.right - gap.left >= box.width
                    && gap.bottom - gap.top >= box.height
                    && (best == null || gap.top < best.top || gap.top == best.top && gap.left < best.left)) {
                best = gap;
            }
        }
        if (best == null) {
            unplaced.add(box);
        } else {
            placements.add(new PlacedBox(box, best.left, best.top));
            splitGapsAround(new Gap(best.left, best.top, best.left + box.width, best.top + box.height));
        }
    }

    /**
     * Splits the gaps that overlap a newly taken area. Only a gap that touches that area can contain one of the pieces,
     * so the other gaps need not be compared.
     */
    private void splitGapsAround(Gap taken) {
        List<Gap> remains = new ArrayList<>();
        List<Gap> touching = new ArrayList<>();
        for (int i = count - 1; i >= 0; i--) {
            Gap gap = gaps[i];
            if (gap.left > taken.right || gap.right < taken.left || gap.top > taken.bottom || gap.bottom < taken.top) {
                continue;
            }
            if (gap.left == taken.right
                    || gap.right == taken.left
                    || gap.top == taken.bottom
                    || gap.bottom == taken.top) {
                touching.add(gap);
            } else {
                gaps[i] = gaps[--count];
                addIfMaximal(remains, new Gap(gap.left, gap.top, taken.left, gap.bottom));
                addIfMaximal(remains, new Gap(taken.right, gap.top, gap.right, gap.bottom));
                addIfMaximal(remains, new Gap(gap.left, gap.top, gap.right, taken.top));
                addIfMaximal(remains, new Gap(gap.left, taken.bottom, gap.right, gap.bottom));
            }
        }
        if (count + remains.size() > gaps.length) {
            gaps = Arrays.copyOf(gaps, 2 * (count + remains.size()));
        }
        for (Gap gap : remains) {
            if (!isWithinAny(gap, touching)) {
                gaps[count++] = gap;
            }
        }
    }

    private void addIfMaximal(List<Gap> remains, Gap gap) {
        if (gap.right - gap.left >= minBoxWidth && gap.bottom - gap.top >= minBoxHeight && !isWithinAny(gap, remains)) {
            remains.removeIf(gap::contains);
            remains.add(gap);
        }
    }

    private static boolean isWithinAny(Gap gap, List<Gap> others) {
        for (Gap other : others) {
            if (other.contains(gap)) {
                return true;
            }
        }
        return false;
    }
}
