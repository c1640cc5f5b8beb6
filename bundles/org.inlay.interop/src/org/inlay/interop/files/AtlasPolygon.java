package org.inlay.interop.files;

import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Pivot;

/** The triangles of a picture in a polygon-packed atlas. The rest of its rectangle may belong to its neighbours. */
public final class AtlasPolygon {
    private static final int MAX_TRIANGLES = 1000;

    /** Each triangle is the x and y of its three corners, in pixels of the atlas page. */
    private final List<double[]> triangles;

    private AtlasPolygon(List<double[]> triangles) {
        this.triangles = triangles;
    }

    /** Reads the polygon of an entry of TexturePacker's {@code frames}, if it has one. */
    public static Optional<AtlasPolygon> of(DataNode entry) {
        List<DataNode> listed = entry.childrenOf("triangles");
        if (listed.isEmpty()) {
            return Optional.empty();
        }
        if (listed.size() > MAX_TRIANGLES) {
            throw entry.refusal("a picture has at most " + MAX_TRIANGLES + " triangles");
        }
        List<double[]> corners = entry.get("verticesUV").children().stream()
                .map(corner -> numbers(corner, 2))
                .toList();
        return Optional.of(new AtlasPolygon(listed.stream()
                .map(triangle -> DoubleStream.of(numbers(triangle, 3))
                        .flatMap(index -> {
                            if (index < 0 || index >= corners.size()) {
                                throw triangle.refusal("a triangle has the vertex " + (long) index + ", and there are "
                                        + corners.size());
                            }
                            return DoubleStream.of(corners.get((int) index));
                        })
                        .toArray())
                .toList()));
    }

    /** Keeps only the pixels whose centres lie in a triangle, as a graphics card would draw them. */
    Pixels cutOut(Pixels rectangle, Pivot corner) {
        BitSet inside = new BitSet(rectangle.area());
        for (int y = 0; y < rectangle.height(); y++) {
            for (double[] triangle : triangles) {
                DoubleSummaryStatistics span = crossings(triangle, corner.y() + y + 0.5);
                double from = Math.max(0, Math.ceil(span.getMin() - corner.x() - 0.5));
                double to = Math.min(rectangle.width() - 1, Math.floor(span.getMax() - corner.x() - 0.5));
                if (from <= to) {
                    inside.set(y * rectangle.width() + (int) from, y * rectangle.width() + (int) to + 1);
                }
            }
        }
        return Pixels.of(
                rectangle.width(),
                rectangle.height(),
                (x, y) -> inside.get(y * rectangle.width() + x) ? rectangle.argb(x, y) : 0);
    }

    /** Returns the range of x at which a triangle's edges cross a horizontal line. */
    private static DoubleSummaryStatistics crossings(double[] triangle, double y) {
        DoubleSummaryStatistics crossings = new DoubleSummaryStatistics();
        for (int from = 0; from < 6; from += 2) {
            int to = (from + 2) % 6;
            if (triangle[from + 1] <= y != triangle[to + 1] <= y) {
                crossings.accept(triangle[from]
                        + (y - triangle[from + 1])
                                * (triangle[to] - triangle[from])
                                / (triangle[to + 1] - triangle[from + 1]));
            }
        }
        return crossings;
    }

    private static double[] numbers(DataNode list, int count) {
        String[] words = list.text().split(",");
        if (words.length != count || !Stream.of(words).allMatch(word -> word.matches("-?\\d{1,6}(\\.\\d+)?"))) {
            throw list.refusal("a polygon needs " + count + " numbers here, not " + Wording.quote(list.text()));
        }
        return Stream.of(words).mapToDouble(Double::parseDouble).toArray();
    }
}
