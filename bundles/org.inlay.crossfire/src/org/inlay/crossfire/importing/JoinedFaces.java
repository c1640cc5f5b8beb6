package org.inlay.crossfire.importing;

import java.util.Collection;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Cell;

/** Joins the faces of a multi-part object into one picture. */
final class JoinedFaces {
    private final ArchTree tree;
    private final Map<List<Object>, ArchFace> faces = new LinkedHashMap<>();

    JoinedFaces(ArchTree tree) {
        this.tree = tree;
    }

    Collection<ArchFace> all() {
        return faces.values();
    }

    /**
     * Joins the animation plans of the parts into one, which has the facings, frame count and speed of the first part.
     */
    AnimationPlan joinPlans(String name, String file, List<AnimationPlan> parts, List<Cell> offsets) {
        Map<Facing, List<String>> rows = new EnumMap<>(Facing.class);
        new TreeMap<>(parts.get(0).rows())
                .forEach((facing, heads) -> rows.put(
                        facing,
                        IntStream.range(0, heads.size())
                                .mapToObj(phase -> {
                                    List<ArchFace> shown = parts.stream()
                                            .map(part -> part.rows().getOrDefault(facing, part.southFaces()))
                                            .map(run -> tree.faces().get(run.get(phase % run.size())))
                                            .toList();
                                    // The slash prevents a clash, since no face of a tree has one in its name.
                                    return faces.computeIfAbsent(
                                                    List.of(
                                                            shown.stream()
                                                                    .map(ArchFace::name)
                                                                    .toList(),
                                                            offsets),
                                                    key -> new ArchFace(
                                                            name + "/" + CrossfireDirections.direction(facing) + "."
                                                                    + (phase + 1),
                                                            file,
                                                            draw(shown, offsets),
                                                            shown.get(0).sidecar()))
                                            .name();
                                })
                                .toList()));
        return new AnimationPlan(
                new CrossfireOrigin(CrossfireOrigin.Kind.JOINED, name),
                name,
                file,
                rows,
                parts.get(0).frameTime());
    }

    private Pixels draw(List<ArchFace> parts, List<Cell> offsets) {
        IntSummaryStatistics columns = offsets.stream().mapToInt(Cell::column).summaryStatistics();
        IntSummaryStatistics rows = offsets.stream().mapToInt(Cell::row).summaryStatistics();
        int tile = tree.tileSize();
        Surface whole = new Surface(
                (columns.getMax() - columns.getMin() + 1) * tile, (rows.getMax() - rows.getMin() + 1) * tile);
        for (int i = 0; i < parts.size(); i++) {
            Pixels pixels = parts.get(i).pixels();
            whole.draw(
                    pixels,
                    (offsets.get(i).column() - columns.getMin() + 1) * tile - pixels.width(),
                    (offsets.get(i).row() - rows.getMin() + 1) * tile - pixels.height());
        }
        return whole.pixels();
    }
}
