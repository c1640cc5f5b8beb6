package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.TerrainExplanation;
import org.inlay.sprites.edits.Reskin;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainTest {
    private TestProject folder;
    /** Animation {@code grass5} is the case of grass for mask 5. Grass lacks the two diagonals. */
    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root, "none")
                .withSheet("s", 1, 1)
                .withAnimation("x", 1, "s@0")
                .withAnimation("y", 2, "s@0");
        List<String> names = List.of("water", "dirt", "grass");
        for (int order = 1; order <= names.size(); order++) {
            String name = names.get(order - 1);
            StringBuilder text = new StringBuilder("id: " + order + "\norder: " + order + "\ncorners:\n");
            for (int mask : CornerTerrains.MASKS) {
                if (order < 3 || mask != 6 && mask != 9) {
                    folder.withAnimation(name + mask, order * 16 + mask, "s@0");
                    text.append("  - {");
                    IntStream.range(0, 4)
                            .filter(bit -> (mask >> bit & 1) == 1)
                            .forEach(bit ->
                                    text.append(CornerTerrains.CORNERS.get(bit).getName() + ": " + name + ", "));
                    text.append("layers: [" + name + mask + "]}\n");
                }
            }
            folder.write("Tiles/" + name + ".tile", text.toString());
        }
        folder.write(
                "Tiles/flowers.tile",
                "id: 4\ncountsAs: grass\ncorners:\n  - {nw: flowers, ne: flowers, sw: flowers, se: flowers, layers: [y]}\n");
    }

    @Test
    void terrainsStackByOrderAndNoAbsentOneShows() {
        assertThat(middle("w d", "g g")).isEqualTo("water15 dirt14 grass12");
        assertThat(middle("g d", "g g")).isEqualTo("dirt15 grass13");
        assertThat(middle("_ d", "g g")).isEqualTo("dirt14 grass12");
        assertThat(middle("g w", "w g")).isEqualTo("water15 grass1 grass8");
    }

    @Test
    void aDrawnMeetingIsUsedAlsoBelowAThirdTerrain() {
        folder.replace(
                "Tiles/water.tile",
                "corners:\n",
                "corners:\n  - {nw: water, ne: dirt, sw: dirt, se: dirt, layers: [x]}\n");
        assertThat(middle("w d", "d d")).isEqualTo("x");
        assertThat(middle("w d", "g g")).isEqualTo("x grass12");
    }

    @Test
    void aTileThatCountsAsAnotherLeavesItsEdgesToThat() {
        assertThat(middle("f g", "w w")).isEqualTo("water15 grass3");
        assertThat(middle("f g", "g g")).isEqualTo("y");
        assertThat(middle("g f", "g g")).isEqualTo("grass15");
    }

    @Test
    void theDualGridContinuesAtTheEdgeAndIsCutOffThere() {
        ResolvedMap map = map("2x2", "w d", "g g");
        ResolvedGrid grid = map.grids().findFirst().orElseThrow();
        assertThat(grid.size()).isEqualTo(new Size(3, 3));
        assertThat(grid.shift())
                .isEqualTo(new Pivot(-map.cell().width() / 2, -map.cell().height() / 2));
        assertThat(names(grid.at(0, 0))).isEqualTo("water15");
        assertThat(grid.surroundings(new Cell(1, 1)).orElseThrow().explain(SpriteEngine.NEUTRAL))
                .extracting(TerrainExplanation.Line::text)
                .contains("the corners are NW water, NE dirt, SW grass, SE grass", "grass draws its case {SW SE}");
        List<Integer> lefts = new ArrayList<>();
        new MapPainter(map, 0)
                .forEachPicture(map.bounds().expanded(99), (art, x, y, mode) -> lefts.add(Math.min(x, y)));
        assertThat(lefts).isNotEmpty().allMatch(left -> left >= 0);
    }

    @Test
    void variantsFollowTheirWeightsAndStayWhenTheMapChanges() {
        folder.replace("Tiles/grass.tile", "layers: [grass15]", "layers: [grass15], weight: 3, variants: [[x]]");
        List<String> row = firstRow(map("999x1", "g*999"));
        assertThat(Collections.frequency(row, "x")).isBetween(200, 300);
        assertThat(firstRow(map("999x2", "g*999", "w d"))).isEqualTo(row);
    }

    @Test
    void orderedContextTilesMeet() {
        folder.write(
                        "Tiles/dirt.tile",
                        "id: 2\norder: 1\ncontexts:\n  - {E: dirt, layers: [dirt1]}\n  - {W: dirt, layers: [dirt2]}\n  - {layers: [x]}\n")
                .write(
                        "Tiles/grass.tile",
                        "id: 3\norder: 2\ncontexts:\n  - {W: grass, layers: [grass1]}\n  - {layers: [y]}\n");
        ResolvedGrid grid = map("2x1", "d g").grids().findFirst().orElseThrow();
        assertThat(names(grid.at(0, 0))).isEqualTo("dirt1");
        assertThat(names(grid.at(1, 0))).isEqualTo("dirt1 y");
    }

    @Test
    void explainNamesTheCasesTheOrderAndWhatCountsAsWhat() {
        assertThat(folder.succeed(
                                "explain",
                                "tile/water",
                                "empty",
                                "empty",
                                "tile/flowers",
                                "empty",
                                "empty",
                                "empty",
                                "empty",
                                "empty")
                        .out())
                .contains("flowers counts as grass", "the order is water (1), grass (3)", "grass draws its case {NE}");
    }

    @Test
    void aCycleAndAMissingCaseAreProblems() {
        assertThat(folder.problems()).noneMatch(line -> line.contains(".tile"));
        folder.replace("Tiles/grass.tile", "order: 3", "countsAs: flowers")
                .replace("Tiles/dirt.tile", "  - {nw: dirt, layers: [dirt1]}\n", "");
        assertThat(String.join("\n", folder.problems())).contains("[counts-as-cycle]", "lacks 1 case: {NW}");
    }

    @Test
    void reskinCopiesCornersAndVariantsAndWritesLayersFirst() {
        folder.withSheet("snow", 1, 1).replace("Tiles/flowers.tile", "layers: [y]", "variants: [[x]], layers: [y]");
        Draft draft = folder.open().draft();
        Reskin.copy(
                draft, List.of(new Ref("tile", "flowers")), new Ref("sheet", "s"), List.of(new Ref("sheet", "snow")));
        draft.project().apply(draft.changes("Reskin"));
        assertThat(folder.read("Tiles/flowers_snow.tile"))
                .containsSubsequence("layers: [y_snow]", "variants:", "x_snow");
    }

    private static List<String> firstRow(ResolvedMap map) {
        ResolvedGrid grid = map.grids().findFirst().orElseThrow();
        return IntStream.range(0, 1000)
                .mapToObj(column -> names(grid.at(column, 0)))
                .toList();
    }

    private String middle(String... rows) {
        return names(map("2x2", rows).grids().findFirst().orElseThrow().at(1, 1));
    }

    private ResolvedMap map(String size, String... rows) {
        folder.write(
                "Maps/m.map",
                "size: " + size + "\nlegend:\n"
                        + Stream.of("water", "dirt", "grass", "flowers")
                                .map(name -> "  - {symbol: " + name.charAt(0) + ", tile: " + name + "}\n")
                                .collect(Collectors.joining())
                        + "layers:\n  - tiles:\n      name: Ground\n      rows: [" + String.join(", ", rows) + "]\n");
        Project project = folder.open();
        return new ResolvedMap(project, (BlockMap) project.get(new Ref("map", "m")));
    }

    private static String names(CellArt art) {
        return art.stack().stream().map(entry -> Ref.to(entry).name()).collect(Collectors.joining(" "));
    }

    @Test
    void aCornerTerrainContinuesBeneathAContextTileThatHasAnOrder() {
        folder.write("Tiles/dirt.tile", "id: 2\ncontexts:\n  - {layers: [x]}\n");
        assertThat(middle("w d", "w d")).isEqualTo("water5");
        folder.replace("Tiles/dirt.tile", "id: 2", "id: 2\norder: 2");
        assertThat(middle("w d", "w d")).isEqualTo("water15");
        assertThat(names(map("2x1", "w d").grids().toList().get(1).at(1, 0))).isEqualTo("x");
    }
}
