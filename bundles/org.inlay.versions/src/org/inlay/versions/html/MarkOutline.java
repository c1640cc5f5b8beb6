package org.inlay.versions.html;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.inlay.versions.pictures.ImageArea;

/** Traces marks as an SVG path. Cells that touch share one outline, so that the lines hide little of the art. */
final class MarkOutline {
    private MarkOutline() {}

    static String pathOf(List<ImageArea> marks) {
        Set<String> edges = new LinkedHashSet<>();
        for (ImageArea mark : new LinkedHashSet<>(marks)) {
            for (String edge : List.of(
                    "M" + mark.x() + " " + mark.y() + "h" + mark.width(),
                    "M" + mark.x() + " " + mark.bottom() + "h" + mark.width(),
                    "M" + mark.x() + " " + mark.y() + "v" + mark.height(),
                    "M" + mark.right() + " " + mark.y() + "v" + mark.height())) {
                if (!edges.remove(edge)) {
                    edges.add(edge);
                }
            }
        }
        return String.join("", edges);
    }
}
