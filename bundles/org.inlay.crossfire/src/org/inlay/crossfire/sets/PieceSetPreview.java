package org.inlay.crossfire.sets;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.values.Size;

/** Draws a preview of how a set will join up, as a figure that uses all its pieces. */
public final class PieceSetPreview {
    private static final List<String> WALL_FIGURE =
            List.of("#####..#", "#.#.#...", "######.#", "#.#.#..#", "#####...", "..#.....", ".....###");
    private static final List<String> BEND_FIGURE =
            List.of("..###...", ".#...#..", "#.....#.", "#######.", "#.....#.", ".#...#..", "..###...");

    private PieceSetPreview() {}

    public static Pixels draw(PieceSet set, MaskReading reading) {
        Map<Joins, ArchFace> pieces = set.pieces(reading);
        List<List<String>> figures = Stream.of(WALL_FIGURE, BEND_FIGURE)
                .filter(figure -> figure == WALL_FIGURE
                        ? set.kind() != PieceSet.Kind.RIVER
                        : pieces.keySet().stream().anyMatch(Joins::hasCorner))
                .toList();
        List<String> rows = IntStream.range(0, WALL_FIGURE.size())
                .mapToObj(row -> figures.stream().map(figure -> figure.get(row)).collect(Collectors.joining(".")))
                .toList();
        int tile = pieces.values().stream()
                .mapToInt(face -> face.size().width())
                .min()
                .orElseThrow();
        Surface surface = new Surface(Math.max(1, rows.get(0).length()) * tile, rows.size() * tile);
        new Grid(new Size(tile, tile), rows.size(), rows.get(0).length())
                .cells()
                .forEach(cell -> {
                    Joins around = Joins.of(Direction.VALUES.stream()
                            .filter(direction -> isFilled(
                                    rows,
                                    cell.column() + Neighbourhood.east(direction),
                                    cell.row() - Neighbourhood.north(direction)))
                            .toArray(Direction[]::new));
                    Stream<ArchFace> faces = isFilled(rows, cell.column(), cell.row())
                            ? Stream.of(JoinRules.bestPiece(pieces, around))
                            : JoinRules.neededWedges(around).stream()
                                    .map(set.wedges()::get)
                                    .filter(Objects::nonNull);
                    faces.forEach(face -> surface.draw(
                            face.pixels(),
                            cell.column() * tile,
                            (cell.row() + 1) * tile - face.size().height()));
                });
        return surface.pixels();
    }

    private static boolean isFilled(List<String> rows, int column, int row) {
        return row >= 0
                && row < rows.size()
                && column >= 0
                && column < rows.get(row).length()
                && rows.get(row).charAt(column) == '#';
    }
}
