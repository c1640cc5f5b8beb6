package org.inlay.versions.pictures;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Traces marks. Cells that touch share one outline, so that the lines hide little of the art. */
public final class MarkOutline {
    private MarkOutline() {}

    /** Returns the lines of the outline, each as an area without width or without height. */
    public static List<ImageArea> edgesOf(List<ImageArea> marks) {
        Set<ImageArea> edges = new LinkedHashSet<>();
        for (ImageArea mark : new LinkedHashSet<>(marks)) {
            for (ImageArea edge : List.of(
                    new ImageArea(mark.x(), mark.y(), mark.width(), 0),
                    new ImageArea(mark.x(), mark.bottom(), mark.width(), 0),
                    new ImageArea(mark.x(), mark.y(), 0, mark.height()),
                    new ImageArea(mark.right(), mark.y(), 0, mark.height()))) {
                if (!edges.remove(edge)) {
                    edges.add(edge);
                }
            }
        }
        return List.copyOf(edges);
    }
}
