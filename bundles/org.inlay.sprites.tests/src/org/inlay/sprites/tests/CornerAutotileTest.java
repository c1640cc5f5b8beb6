package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.edits.AutotileLayout;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CornerAutotileTest {
    private static final int CELL = 16;

    @TempDir
    private Path scratch;

    private TestProject folder;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"), "none").withSheet("atlas", 8, 8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet/atlas", "Data/Spritesheet/atlas.png"})
    void anLpcBlockOfASheetUsesItsSpritesInPlace(String source) {
        String sheet = folder.read("Spritesheet/atlas.yaml");
        succeed(source, "--name", "grass", "--layout", "lpc", "--region", "16,32,48,96");
        assertThat(folder.snapshot().keySet()).noneMatch(path -> path.startsWith("Spritesheet/grass"));
        assertThat(folder.read("Spritesheet/atlas.yaml")).isEqualTo(sheet);
        assertThat(shown("grass"))
                .hasSize(15)
                .containsAllEntriesOf(Map.of(
                        "se",
                        List.of(33),
                        "sw se",
                        List.of(34),
                        "nw ne sw",
                        List.of(18),
                        "nw sw se",
                        List.of(26),
                        "nw ne sw se",
                        List.of(42),
                        "nw se",
                        List.of(51, 33),
                        "ne sw",
                        List.of(49, 35)));
        CornerCase full = tile("grass").getCorners().stream()
                .filter(each -> !each.getVariants().isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(cornersOf(full)).isEqualTo("nw ne sw se");
        assertThat(full.getWeight()).isEqualTo(6);
        assertThat(full.getVariants())
                .map(variant -> cellsOf(variant.getLayers()))
                .containsExactly(List.of(57), List.of(58), List.of(59));
        assertThat(folder.snapshot().keySet())
                .filteredOn(path -> path.startsWith("Animations/grass/"))
                .hasSize(16);
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aDualGridSetIsRecognisedByItsEmptyTileAndEachCaseCoversItsCorners() {
        List<String> art =
                List.of("...##...", "#..#####", "#..#####", ".######.", ".######.", ".....##.", ".....##.", "...##...");
        new TestProject(scratch)
                .write(
                        "sand.png",
                        ImageFiles.encodePng(Pixels.of(
                                4 * CELL, 4 * CELL, (x, y) -> art.get(y / 8).charAt(x / 8) == '#' ? 0xFFCCAA66 : 0)));
        succeed("sand.png");
        Project project = folder.open();
        assertThat(((Tile) project.get(new Ref("tile", "sand"))).getCorners())
                .hasSize(15)
                .allSatisfy(each -> {
                    Pixels picture = new SpritePainter(project).layers(each.getLayers(), 0);
                    assertThat(IntStream.range(0, 4)
                                    .filter(corner -> picture.alpha(corner % 2 * 8, corner / 2 * 8) > 0)
                                    .mapToObj(List.of("nw", "ne", "sw", "se")::get)
                                    .collect(Collectors.joining(" ")))
                            .isEqualTo(cornersOf(each));
                });
    }

    @Test
    void eachNewCornerTerrainLiesOverTheEarlierOnes() {
        succeed("sheet/atlas", "--name", "water", "--region", "0,0,48,96");
        succeed("sheet/atlas", "--name", "dirt", "--layout", "corners", "--region", "64,0,64,64");
        assertThat(tile("dirt").getOrder()).isEqualTo(tile("water").getOrder() + 1);
    }

    @Test
    void aRegionOfAnOutsideImageIsCopiedAlone() {
        new TestProject(scratch).write("land.png", ImageFiles.encodePng(TestProject.image(8, 8)));
        succeed("land.png", "--region", "16,16,64,64");
        assertThat(folder.pixels("Spritesheet/land.png"))
                .isEqualTo(TestProject.image(8, 8).crop(16, 16, 64, 64));
        assertThat(tile("land").getContexts()).hasSize(16);
    }

    @Test
    void cellsWithoutSpritesGetThem() {
        folder.write("Spritesheet/bare.png", ImageFiles.encodePng(TestProject.image(3, 6)))
                .write("Spritesheet/bare.yaml", "Filename: bare.png\nSpriteWidth: 16\nSpriteHeight: 16\n");
        succeed("sheet/bare");
        Project project = folder.open();
        assertThat(((Sheet) project.get(new Ref("sheet", "bare"))).getSprites()).hasSize(16);
        assertThat(folder.problems()).noneMatch(line -> line.contains("error"));
    }

    @Test
    void equalPicturesShareAnAnimationUntilARedrawPartsThem() {
        new TestProject(scratch)
                .write("flat.png", ImageFiles.encodePng(Pixels.of(4 * CELL, 4 * CELL, (x, y) -> 0xFF336699)));
        succeed("flat.png");
        assertThat(folder.snapshot().keySet())
                .filteredOn(path -> path.startsWith("Animations/flat/"))
                .hasSize(1);
        Project project = folder.open();
        Draft draft = project.draft();
        Pixels art = TestProject.image(4, 4);
        new Autotile(art, AutotileLayout.EDGES, CELL)
                .redraw(draft, new Ref("tile", "flat"), "rich", ImageFiles.encodePng(art));
        project.apply(draft.changes("Redraw"));
        assertThat(tile("flat").getContexts())
                .map(context -> cellsOf(context.getLayers()))
                .hasSize(16)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            big.png                                            | too large for one terrain
            sheet/atlas --region 8,0,48,96                     | its X and Y must be multiples of 16
            sheet/atlas --region 0,0,24,48                     | would be 8 pixels, but the cells of sheet/atlas are 16x16
            sheet/atlas --region 96,0,48,96                    | does not lie within the image, which is 128x128
            sheet/atlas --region 0,0,48                        | write X,Y,WIDTH,HEIGHT
            sheet/atlas --region 0,0,64,64 --layout lpc        | the layout lpc is 3 by 6 square tiles
            sheet/atlas --region 0,0,48,96 --against tile/blank | cannot be against one tile
            sheet/atlsa                                        | did you mean
            """)
    void aWrongSourceIsRefusedWithItsCause(String arguments, String reason) {
        new TestProject(scratch).write("big.png", ImageFiles.encodePng(Pixels.of(1024, 1024, (x, y) -> 0xFF336699)));
        Map<String, String> before = folder.snapshot();
        Outcome outcome = run(arguments.split(" "));
        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.err()).contains(reason);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    private Outcome run(String... arguments) {
        return Outcome.of(
                scratch,
                Stream.concat(
                                Stream.of("import", "autotile", arguments[0], "Data", "--license", "CC0-1.0"),
                                Stream.of(arguments).skip(1))
                        .toArray(String[]::new));
    }

    private void succeed(String... arguments) {
        Outcome outcome = run(arguments);
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    private Tile tile(String name) {
        return (Tile) folder.open().get(new Ref("tile", name));
    }

    private Map<String, List<Integer>> shown(String name) {
        return tile(name).getCorners().stream()
                .collect(Collectors.toMap(CornerAutotileTest::cornersOf, each -> cellsOf(each.getLayers())));
    }

    private static String cornersOf(CornerCase each) {
        return Stream.of("nw", "ne", "sw", "se")
                .filter(corner -> each.eGet(each.eClass().getEStructuralFeature(corner)) != null)
                .collect(Collectors.joining(" "));
    }

    /** The cell of each layer's sprite, counted in rows of eight. */
    private static List<Integer> cellsOf(List<Layer> layers) {
        return layers.stream()
                .map(layer -> layer.getAnimation()
                        .getPhases()
                        .get(0)
                        .getRows()
                        .get(0)
                        .getFrames()
                        .get(0)
                        .getSprite())
                .map(sprite -> sprite.getRow() * 8 + sprite.getColumn())
                .toList();
    }

    @Test
    void theOldestEngineRefusesACornerSetAndSaysHowToUpgrade() {
        TestProject old =
                TestProject.blank(scratch.resolve("Old"), "sovereign-0.3").withSheet("atlas", 3, 6);
        Outcome outcome = Outcome.of(scratch, "import", "autotile", "sheet/atlas", "Old", "--layout", "lpc");
        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.err())
                .contains("a corner set needs diagonal neighbours", "inlay build --engine sovereign-0.6");
        assertThat(old.snapshot().keySet()).noneMatch(path -> path.startsWith("Tiles/atlas"));
    }
}
