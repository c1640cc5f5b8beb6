package org.inlay.sprites.edits;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.values.Size;

/**
 * The standard ways of laying out a terrain's pictures in one image. Cases are masks, as in {@link Terrains} or, for a
 * corner set, in {@link CornerTerrains}.
 */
public enum AutotileLayout {
    GODOT("godot", "47-tile blob, Godot", Coverage.BLOB, 12, 4),
    TILESETTER("tilesetter", "47-tile blob, Tilesetter", Coverage.BLOB, 11, 5),
    WANG("wang", "47-tile blob, Wang", Coverage.BLOB, 7, 7),
    EDGES("edges", "16 edges", Coverage.EDGES, 4, 4),
    A2("a2", "RPG Maker A2 block", Coverage.BLOB, 2, 3),
    /** Three A2 blocks side by side, as frames. */
    A1("a1", "RPG Maker A1 water", Coverage.BLOB, 6, 3),
    /** The corner set of a dual grid. */
    CORNERS("corners", "16 corners, dual grid", null, 4, 4),
    /** A corner set that lacks the two diagonal cases, and has variants of the full case in its bottom row. */
    LPC("lpc", "LPC terrain block", null, 3, 6);

    /** The case of each cell, row by row; -1 where a cell is unused. */
    private static final Map<AutotileLayout, String> CASES =
            Map.of(GODOT, """
                    16 20 84 80 213  92 116  87 28 125 124 112
                    17 21 85 81  29 127 253 113 31 119  -1 245
                     1  5 69 65  23 223 247 209 95 255 221 241
                     0  4 68 64 117  71 197  93  7 199 215 193""", TILESETTER, """
                    28 124 112 16 20 116  92  80  84 221  -1
                    31 255 241 17 23 247 223 209 215 119  -1
                     7 199 193  1 29 253 127 113 125  93 117
                     4  68  64  0  5 197  71  65  69  87 213
                    -1  -1  -1 -1 21 245  95  81  85  -1  -1""", WANG, """
                     0   4  92 124 116  80   0
                    16  20  87 223 241  21  64
                    29 117  85  71 221 125 112
                    31 253 113  28 127 247 209
                    23 199 213  95 255 245  81
                     5  84  93 119 215 193  17
                     0   1   7 197  69  68  65""", EDGES, """
                    16 20 84 80
                    17 21 85 81
                     1  5 69 65
                     0  4 68 64""", CORNERS, """
                     4 10 13 12
                     9 14 15  7
                     2  3 11  5
                    -1  8  6  1""", LPC, """
                    -1  7 11
                    -1 13 14
                     8 12  4
                    10 15  5
                     2  3  1
                    15 15 15""");

    private final String id;
    private final String label;
    private final Coverage coverage;
    private final int columns;
    private final int rows;

    AutotileLayout(String id, String label, Coverage coverage, int columns, int rows) {
        this.id = id;
        this.label = label;
        this.coverage = coverage;
        this.columns = columns;
        this.rows = rows;
    }

    /** @throws Refusal if there is no such layout */
    public static AutotileLayout named(String id) {
        return Stream.of(values())
                .filter(layout -> layout.id.equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("there is no layout " + Wording.quote(id) + "; the layouts are "
                        + Stream.of(values()).map(layout -> layout.id).collect(Collectors.joining(", "))));
    }

    /**
     * Infers the layout from an image's size. If several fit, takes the one whose tiles have the project's size, or
     * else the one whose tiles are a multiple of 8 pixels. Four by four tiles are a corner set if the bottom left one
     * is empty.
     *
     * @throws Refusal if no layout fits, listing the sizes that would; if the choice is ambiguous; or if the tiles
     *     would be more than twice the project's size, as those of a whole atlas are
     */
    public static AutotileLayout recognise(Pixels image, int tileSize) {
        List<AutotileLayout> fitting = Stream.of(values())
                .filter(layout -> layout != CORNERS && layout.fits(image))
                .map(layout -> layout == EDGES && hasEmptyBottomLeft(image) ? CORNERS : layout)
                .toList();
        String described = "an image of " + new Size(image.width(), image.height());
        if (fitting.isEmpty()) {
            throw Refusal.of(described + " fits no layout; with tiles of " + tileSize + " pixels it would be "
                    + Stream.of(values())
                            .map(layout -> layout.sizeFor(tileSize) + " (" + layout.id + ")")
                            .collect(Collectors.joining(", ")));
        }
        if (fitting.stream().allMatch(layout -> layout.tileSize(image) > 2 * tileSize)) {
            throw Refusal.of(described + " is too large for one terrain with tiles of " + tileSize
                    + " pixels; choose a region of it, or say which layout it has");
        }
        return Stream.<IntPredicate>of(size -> true, size -> size == tileSize, size -> size % 8 == 0)
                .map(likely -> fitting.stream()
                        .filter(layout -> likely.test(layout.tileSize(image)))
                        .toList())
                .filter(left -> left.size() == 1)
                .map(left -> left.get(0))
                .findFirst()
                .orElseThrow(() -> Refusal.of("the image fits "
                        + fitting.stream().map(layout -> layout.id).collect(Collectors.joining(" and "))
                        + "; say which layout it has"));
    }

    private static boolean hasEmptyBottomLeft(Pixels image) {
        int size = CORNERS.tileSize(image);
        return image.crop(0, image.height() - size, size, size).isTransparent();
    }

    public String label() {
        return label;
    }

    /** The cases that the layout's contexts cover. Empty for a corner set, which has no contexts. */
    public Optional<Coverage> coverage() {
        return Optional.ofNullable(coverage);
    }

    public boolean isCornerSet() {
        return coverage == null;
    }

    /** Why an image cannot have this layout, if it cannot. */
    public Optional<String> whyNotFit(Pixels image, int tileSize) {
        return fits(image)
                ? Optional.empty()
                : Optional.of("the layout " + id + " is " + columns + " by " + rows + " square tiles"
                        + (isComposed() ? " of an even size" : "") + ", such as " + sizeFor(tileSize)
                        + " pixels, but the image is " + new Size(image.width(), image.height()));
    }

    public int tileSize(Pixels image) {
        return image.width() / columns;
    }

    /** Whether the tiles are put together from quarters, rather than found whole in the image. */
    public boolean isComposed() {
        return !CASES.containsKey(this);
    }

    /** The blocks of a composed layout in the order in which they play. */
    List<Integer> blockSequence() {
        return this == A1 ? List.of(0, 1, 2, 1) : List.of(0);
    }

    /**
     * The numbers of a case's cells in reading order, in a layout that is not composed. All but the first are variants.
     */
    List<Integer> cellsOf(int mask) {
        String[] cases = CASES.get(this).strip().split("\\s+");
        return IntStream.range(0, cases.length)
                .filter(cell -> Integer.parseInt(cases[cell]) == mask)
                .boxed()
                .toList();
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    private boolean fits(Pixels image) {
        int size = tileSize(image);
        return size * columns == image.width() && size * rows == image.height() && (!isComposed() || size % 2 == 0);
    }

    private Size sizeFor(int tileSize) {
        return new Size(columns * tileSize, rows * tileSize);
    }
}
