package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapsTest {
    private static final String LEGEND =
            "legend:\n  - {symbol: r, material: rock}\n  - {symbol: w, tile: wall}\n  - {symbol: t, animation: tree}\n";

    @TempDir
    private Path scratch;

    private TestProject folder;

    /**
     * Animation {@code aN} is cell N of the sheet. A top is 0, or 1 beside a covered one; a front is 2, or 3 under
     * another.
     */
    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .withSheet("s", 8, 1)
                .withSheet("tall", 1, 2);
        IntStream.range(0, 8).forEach(cell -> folder.withAnimation("a" + cell, cell + 1, "s@" + cell));
        folder.replace("Spritesheet/tall.yaml", "SpriteHeight: 16", "SpriteHeight: 32")
                .write("Spritesheet/tall.sprites", "sprites: {runs: [{number: 0, id: 9, row: 0, column: 0}]}")
                .withAnimation("tree", 9, "tall@0");
        folder.withTile("top", 1, "W: dark, layers: [a1]", "layers: [a0]")
                .withTile("side", 2, "N: side, layers: [a3]", "layers: [a2]");
        folder.withTile("dark", 3, "layers: [a4]").withTile("wall", 4, "E: wall, layers: [a6]", "layers: [a5]");
        folder.write(
                "Materials/rock.material",
                "id: 2\nsubtypes: [{modifier: 0, top: top, front: side, obscuredTop: dark}]");
    }

    @Test
    void facesSeeTheirNeighboursAsInTheEngine() {
        assertThat(rendered("size: 3x1\n" + LEGEND + "levels:\n  - blocks: [rrr]\n  - blocks: [r__]\n"))
                .containsExactly("0..", "210", "322");
    }

    @Test
    void overlaysJoinWithinTheirLayerAndTallArtReachesUp() {
        assertThat(rendered(
                        "size: 3x2\n" + LEGEND + "levels:\n  - overlays:\n      - [ww_, ___]\n      - [___, __t]\n"))
                .containsExactly("650", "..1");
    }

    @Test
    void anyPartOfThePictureIsDrawnAsInTheWhole() {
        Project project = folder.write(
                        "Maps/m.map",
                        "size: 3x3\n" + LEGEND
                                + "levels:\n  - blocks: [rrr, r_r, rrr]\n    overlays: [[t_w, _tw, tt_]]\n  - blocks: [_r_, ___, r__]\n")
                .open();
        MapPainter painter = new MapPainter(new ResolvedMap(project, (BlockMap) project.get(new Ref("map", "m"))), 0);
        Pixels whole = painter.draw(painter.bounds());
        Random random = new Random(5);
        for (int i = 0; i < 60; i++) {
            int left = random.nextInt(whole.width() - 9);
            int top = random.nextInt(whole.height() - 9);
            assertThat(painter.draw(new PixelArea(left, painter.bounds().y() + top, 9, 9)))
                    .isEqualTo(whole.crop(left, top, 9, 9));
        }
    }

    @Test
    void aMapInFormatOneKeepsItsTextUntilItIsChanged() {
        String text =
                "size: 3x2\nlegend:\n  - {symbol: '#', material: rock} # hard\n  - {symbol: w, tile: wall}\nlevels:\n  - blocks:\n      - '###' # north\n      - '#__'\n    overlays: [[_w_, ___]]\n";
        List<String> before = rendered(text);
        folder.succeed("build");
        folder.succeed("rename", "map/m", "n");
        assertThat(folder.read("Maps/n.map")).isEqualTo(text);
        assertThat(folder.read("inlay.yaml")).contains("format: 1");

        folder.succeed("rename", "tile/wall", "fence");
        assertThat(folder.read("Maps/n.map"))
                .contains("layers:", "rock*3", "_ w", "# north", "# hard")
                .doesNotContain("levels");
        assertThat(folder.read("inlay.yaml")).contains("format: 2");
        assertThat(rendered(folder.read("Maps/n.map"))).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2x1 | {symbol: r, material: rock}              | [rrr]  | row 1 of the layer "Blocks" has 3 cells
            3x1 | {symbol: r, material: rock}              | [r, r] | has 2 rows
            3x1 | {symbol: r, material: rock}              | [rxr]  | has "x", which the legend does not give a material
            3x1 | {symbol: r, tile: wall}                  | [r__]  | does not give a material
            3x1 | {symbol: r, material: rock, modifier: 4} | [rrr]  | has no subtype with the modifier 4
            3x1 | {symbol: r2, material: rock}             | [___]  | a symbol is made of letters
            3x1 | {symbol: r, material: rok}               | [rrr]  | did you mean "rock"?
            """)
    void aFaultyMapIsReportedAndDoesNotHoldUpTheEngine(String size, String swatch, String rows, String message) {
        folder.write("Maps/m.map", "size: " + size + "\nlegend: [" + swatch + "]\nlevels: [{blocks: " + rows + "}]\n");
        Outcome outcome = folder.run("build");
        assertThat(outcome.err().lines())
                .singleElement()
                .asString()
                .startsWith("Maps/m.map:")
                .contains(message);
        assertThat(folder.read(TestProject.MATERIALS)).contains("rock");
        assertThat(folder.run("render", "map/m", "--out", "../m.png").status()).isEqualTo(1);
    }

    /** The picture, as the number of the sheet's cell that shows in each of its own. */
    private List<String> rendered(String map) {
        folder.write("Maps/m.map", map).succeed("render", "map/m", "--out", "../m.png");
        Pixels picture = new TestProject(scratch).pixels("m.png");
        List<Integer> colours =
                IntStream.range(0, 8).mapToObj(TestProject::colourOf).toList();
        return IntStream.range(0, picture.height() / 16)
                .mapToObj(row -> IntStream.range(0, picture.width() / 16)
                        .mapToObj(column ->
                                "" + ".01234567".charAt(1 + colours.indexOf(picture.argb(column * 16, row * 16))))
                        .collect(Collectors.joining()))
                .toList();
    }

    @Test
    void oneNumberIsTheSizeOfASquare() {
        folder.write(
                "Maps/yard.map", "size: 3\nlayers:\n  - objects: {name: Things, objects: [{number: 1, size: 12.5}]}\n");

        BlockMap map = (BlockMap)
                Project.open(folder.root()).resolve(new Ref("map", "yard")).orElseThrow();

        assertThat(map.getSize()).isEqualTo(new Size(3, 3));
        assertThat(((ObjectLayer) map.getLayers().get(0)).getObjects().get(0).getSize())
                .isEqualTo(new ShapeSize(12.5, 12.5));
        assertThat(PixelArea.parse("4,8 16")).isEqualTo(new PixelArea(4, 8, 16, 16));
        assertThatThrownBy(() -> Size.parse("16x")).hasMessageContaining("one number for a square");
    }
}
