package org.inlay.sprites.internal;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/**
 * Chooses the part of a sheet or a map that its thumbnail shows. Shrunk as a whole, a large one would be specks or one
 * flat colour.
 */
final class ThumbnailCrop {
    /** The longest side, in pixels, of a sheet that is shown whole. */
    private static final int SHEET_SIDE = 96;

    /** The longest side of a map's excerpt in pixels. */
    private static final int MAP_SIDE = 128;

    /** The fewest cells that an excerpt of a map shows on a side. A map of twice as many is shown whole. */
    private static final int MAP_CELLS = 16;

    /** How far a channel may be from the ground's for the colour to count as a variant of it. */
    private static final int GROUND_TOLERANCE = 20;

    private static final int RIM = 2;

    private interface PixelTest {
        boolean test(int x, int y);
    }

    private ThumbnailCrop() {}

    /** Returns the first figure of a sheet of figures, or the first few cells of a sheet of tiles. */
    static Pixels ofSheet(Pixels image, Size cell) {
        int width = Math.min(cell.width(), image.width());
        int height = Math.min(cell.height(), image.height());
        if (Math.max(image.width(), image.height()) <= SHEET_SIDE || width <= 0 || height <= 0) {
            return image;
        }
        for (int top = 0; top + height <= image.height(); top += height) {
            for (int left = 0; left + width <= image.width(); left += width) {
                Pixels first = image.crop(left, top, width, height);
                Optional<PixelArea> figure = boundsOf(first, (x, y) -> first.alpha(x, y) > 0);
                if (figure.filter(area -> area.x() > 0 && area.right() < width).isPresent()) {
                    return first.crop(
                            figure.get().x(),
                            figure.get().y(),
                            figure.get().width(),
                            figure.get().height());
                } else if (figure.isPresent()) {
                    int across = Math.min(image.width(), Math.max(1, SHEET_SIDE / width) * width);
                    int down = Math.min(image.height(), Math.max(1, SHEET_SIDE / height) * height);
                    return image.crop(
                            Math.min(left, image.width() - across), Math.min(top, image.height() - down), across, down);
                }
            }
        }
        return image;
    }

    /** Returns the square of a map around all that stands out from its commonest ground. */
    static Pixels ofMap(ResolvedMap map) {
        PixelArea whole = map.bounds();
        int cell = Math.max(map.cell().width(), map.cell().height());
        int longest = Math.max(whole.width(), whole.height());
        if (longest <= 2 * MAP_CELLS * cell) {
            return MapPainter.overview(map, MAP_SIDE);
        }
        // With at most a pixel for each cell, the texture of the ground does not stand out.
        Pixels plan = MapPainter.overview(map, Math.min(MAP_SIDE, longest / cell));
        int ground = commonestColour(plan);
        PixelArea found = boundsOf(plan, (x, y) -> !isOnRim(plan, x, y) && differs(plan.argb(x, y), ground))
                .orElse(new PixelArea(plan.width() / 2, plan.height() / 2, 1, 1));
        double scale = longest / (double) Math.max(plan.width(), plan.height());
        int side = Math.max(MAP_CELLS * cell, (int) ((Math.max(found.width(), found.height()) + 2) * scale));
        int width = Math.min(side, whole.width());
        int height = Math.min(side, whole.height());
        int left = start((found.x() + found.width() / 2.0) * scale, width, whole.width());
        int top = start((found.y() + found.height() / 2.0) * scale, height, whole.height());
        int factor = 1;
        while (Math.max(width, height) / factor > MAP_SIDE) {
            factor *= 2;
        }
        return new MapPainter(map, 0)
                .reducedBy(factor)
                .draw(new PixelArea(whole.x() + left, whole.y() + top, width, height).reduced(factor));
    }

    /** Returns where a span starts that lies around a middle, as nearly as a total length allows. */
    private static int start(double middle, int length, int total) {
        return Math.max(0, Math.min(total - length, (int) middle - length / 2));
    }

    /** The rim says nothing of where the content is, since the ground's edges and front faces lie there. */
    private static boolean isOnRim(Pixels plan, int x, int y) {
        return Math.min(x, y) < RIM || x >= plan.width() - RIM || y >= plan.height() - RIM;
    }

    private static int commonestColour(Pixels pixels) {
        Map<Integer, Long> counts = IntStream.range(0, pixels.area())
                .mapToObj(index -> pixels.argb(index % pixels.width(), index / pixels.width()))
                .collect(Collectors.groupingBy(colour -> colour, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static boolean differs(int one, int other) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            if (Math.abs((one >>> shift & 0xFF) - (other >>> shift & 0xFF)) > GROUND_TOLERANCE) {
                return true;
            }
        }
        return false;
    }

    /** Returns the smallest area that holds all pixels that pass a test, or empty if none does. */
    private static Optional<PixelArea> boundsOf(Pixels pixels, PixelTest wanted) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                if (wanted.test(x, y)) {
                    columns.accept(x);
                    rows.accept(y);
                }
            }
        }
        return rows.getCount() == 0
                ? Optional.empty()
                : Optional.of(new PixelArea(
                        columns.getMin(),
                        rows.getMin(),
                        columns.getMax() - columns.getMin() + 1,
                        rows.getMax() - rows.getMin() + 1));
    }
}
