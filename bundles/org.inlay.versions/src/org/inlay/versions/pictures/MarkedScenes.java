package org.inlay.versions.pictures;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.inlay.graphics.Pixels;

/**
 * Two versions of a {@link Scene}, and the areas that have changed. A small scene is shown whole. A large one is shown
 * as close-ups of its changes.
 */
public final class MarkedScenes {
    private static final int CLOSE_UP_SIDE = 512;
    private static final int MARGIN = 96;
    private static final int MAX_CLOSE_UPS = 6;

    /** A picture with more marks gets one around them all. */
    private static final int MAX_MARKS = 8192;

    private record Mark(ImageArea area, boolean isBefore, boolean isAfter) {}

    private static final class CloseUp {
        private final Set<Mark> marks = new LinkedHashSet<>();
        private ImageArea box;

        CloseUp(ImageArea first) {
            box = first;
        }

        void add(Mark mark) {
            box = box.union(mark.area());
            if (marks.size() <= MAX_MARKS) {
                marks.add(mark);
            }
        }

        Collection<Mark> shownMarks() {
            return marks.size() > MAX_MARKS ? List.of(new Mark(box, true, true)) : marks;
        }
    }

    private final Sides<Scene> scenes;
    private final ImageArea bounds;
    private final boolean isSmall;
    private final List<CloseUp> closeUps = new ArrayList<>();

    /** The box around the changes that no close-up shows, for each square of a coarse grid. */
    private final Map<List<Integer>, ImageArea> elsewhere = new LinkedHashMap<>();

    public MarkedScenes(Sides<Scene> scenes) {
        this.scenes = scenes;
        this.bounds =
                scenes.stream().map(Scene::bounds).reduce(ImageArea::union).orElseThrow();
        this.isSmall = PairCollector.reductionFor(bounds, 2) == 1;
    }

    /** Marks an area on both sides. */
    public void mark(ImageArea area) {
        add(area, true, true);
    }

    /** Marks something on each side where it lies there. */
    public void mark(Sides<ImageArea> places) {
        places.before().ifPresent(area -> add(area, true, false));
        places.after().ifPresent(area -> add(area, false, true));
    }

    /** Marks each cell of a grid in which two images differ. */
    public void markCells(Pixels before, Pixels after, int cellWidth, int cellHeight) {
        for (int y = 0; y < bounds.bottom(); y += cellHeight) {
            for (int x = 0; x < bounds.right(); x += cellWidth) {
                ImageArea cell = new ImageArea(
                        x, y, Math.min(cellWidth, bounds.right() - x), Math.min(cellHeight, bounds.bottom() - y));
                if (differ(before, after, cell)) {
                    mark(cell);
                }
            }
        }
    }

    /** @param titleOf names a close-up by the area of its changes */
    public void addTo(PairCollector collector, Function<ImageArea, String> titleOf) {
        if (isSmall || closeUps.isEmpty() || !elsewhere.isEmpty()) {
            List<Mark> marks = new ArrayList<>();
            closeUps.forEach(closeUp -> marks.addAll(closeUp.shownMarks()));
            elsewhere.values().forEach(area -> marks.add(new Mark(area, true, true)));
            collector.add(pair("", bounds, marks));
        }
        if (!isSmall) {
            for (CloseUp closeUp : closeUps) {
                collector.add(pair(
                        titleOf.apply(closeUp.box),
                        closeUp.box.expanded(MARGIN).intersection(bounds).orElseThrow(),
                        closeUp.shownMarks()));
            }
        }
        if (!elsewhere.isEmpty()) {
            collector.note("Only the first " + MAX_CLOSE_UPS + " places that changed have a close-up.");
        }
    }

    private void add(ImageArea given, boolean isBefore, boolean isAfter) {
        Optional<ImageArea> visible = given.intersection(bounds);
        if (visible.isEmpty()) {
            return;
        }
        ImageArea area = visible.get();
        for (CloseUp closeUp : closeUps) {
            ImageArea grown = closeUp.box.union(area);
            if (isSmall || grown.equals(closeUp.box) || Math.max(grown.width(), grown.height()) <= CLOSE_UP_SIDE) {
                closeUp.add(new Mark(area, isBefore, isAfter));
                return;
            }
        }
        if (closeUps.size() < MAX_CLOSE_UPS) {
            CloseUp closeUp = new CloseUp(area);
            closeUp.add(new Mark(area, isBefore, isAfter));
            closeUps.add(closeUp);
        } else {
            int side = Math.max(bounds.width(), bounds.height()) / 32;
            elsewhere.merge(List.of(area.x() / side, area.y() / side), area, ImageArea::union);
        }
    }

    private PicturePair pair(String title, ImageArea shown, Collection<Mark> marks) {
        int factor = PairCollector.reductionFor(shown, 2);
        ImageArea area = shown.reduced(factor);
        BiFunction<Scene, Predicate<Mark>, Picture> draw = (scene, isOnSide) -> Picture.still(
                scene.draw(area, factor),
                marks.stream()
                        .filter(isOnSide)
                        .map(mark -> mark.area().reduced(factor).moved(-area.x(), -area.y()))
                        .distinct()
                        .toList());
        return new PicturePair(
                title,
                scenes.before().map(scene -> draw.apply(scene, Mark::isBefore)),
                scenes.after().map(scene -> draw.apply(scene, Mark::isAfter)),
                factor);
    }

    private static boolean differ(Pixels one, Pixels other, ImageArea cell) {
        for (int y = cell.y(); y < cell.bottom(); y++) {
            for (int x = cell.x(); x < cell.right(); x++) {
                if (seen(one, x, y) != seen(other, x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int seen(Pixels image, int x, int y) {
        return x < image.width() && y < image.height() && image.alpha(x, y) > 0 ? image.argb(x, y) : 0;
    }
}
