package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.edits.AutotileLayout;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutotileTest {
    /** The source quarter, as column and row, for each quarter of a tile and each way in which its neighbours match. */
    private static final int[][][] QUARTERS = {
        {{2, 4}, {2, 0}, {2, 2}, {0, 4}, {0, 2}},
        {{1, 4}, {3, 0}, {1, 2}, {3, 4}, {3, 2}},
        {{2, 3}, {2, 1}, {2, 5}, {0, 3}, {0, 5}},
        {{1, 3}, {3, 1}, {1, 5}, {3, 3}, {3, 5}}
    };
    /** For each quarter, the directions of its vertical, horizontal and diagonal neighbour. */
    private static final int[][] AROUND = {{0, 6, 7}, {0, 2, 1}, {4, 6, 5}, {4, 2, 3}};

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"", "tile/blank"})
    void aRedrawnTerrainKeepsItsIdsAndShowsWhatANewOneWould(String against) {
        TestProject folder = TestProject.blank(scratch.resolve("Data"));
        Optional<Ref> border = Ref.parse(against);
        Autotile still = new Autotile(TestProject.image(4, 6), AutotileLayout.A2, 32);
        Autotile moving = new Autotile(TestProject.image(12, 6), AutotileLayout.A1, 32);
        Project project = folder.open();
        Draft first = project.draft();
        Ref pond = still.create(first, new Autotile.Request("pond", new byte[0], border, "Studio", "CC0-1.0"));
        moving.create(first, new Autotile.Request("sea", new byte[0], border, "", ""));
        project.apply(first.changes("Create"));
        String tile = folder.read("Tiles/pond.tile");
        int animations = project.snapshot().idLimits().givenOut(project.types().get("animation"));

        Draft second = project.draft();
        moving.redraw(second, pond, "lake", new byte[0]);
        project.apply(second.changes("Redraw"));

        assertThat(folder.read("Tiles/pond.tile")).isEqualTo(tile);
        assertThat(project.snapshot().idLimits().givenOut(project.types().get("animation")))
                .isEqualTo(animations);
        assertThat(folder.read("Spritesheet/lake.yaml")).contains("Studio", "CC0-1.0");
        assertThat(folder.pixels("Spritesheet/lake.png")).isEqualTo(folder.pixels("Spritesheet/sea.png"));
        assertThat(Terrains.cases(Coverage.BLOB))
                .allSatisfy(mask -> assertThat(folder.read("Animations/pond/pond_" + mask + ".anim")
                                .replaceFirst("id: \\d+", ""))
                        .isEqualTo(folder.read("Animations/sea/sea_" + mask + ".anim")
                                .replaceFirst("id: \\d+", "")
                                .replace("sea@", "lake@")));
        assertThatThrownBy(() -> moving.redraw(project.draft(), new Ref("tile", "blank"), "lake", new byte[0]))
                .hasMessageContaining("tile/blank does not have the cases");
    }

    @ParameterizedTest
    @CsvSource({
        "sovereign-0.6, false, 47",
        "sovereign-main, false, 47",
        "sovereign-0.6, true, 88",
        "sovereign-main, true, 106"
    })
    void theEngineDrawsTheRightQuartersOfAnA2BlockInEveryNeighbourhood(
            String engine, boolean against, int mostContexts) {
        Pixels block = TestProject.image(4, 6);
        List<Pixels> drawn = drawnByTheEngine(engine, ImageFiles.encodePng(block), against);
        assertThat(drawn)
                .containsExactlyElementsOf(IntStream.range(0, 256)
                        .mapToObj(mask -> fromQuarters(block, mask))
                        .toList());
        assertThat(JsonValue.parse(new TestProject(scratch.resolve("out")).read(TestProject.TILES))
                        .get("TileSprites")
                        .get(1)
                        .get("TileContexts")
                        .items()
                        .size())
                .isBetween(47, mostContexts);
        assertThat(((Tile) new TestProject(scratch.resolve("Data")).open().get(new Ref("tile", "land"))).getContexts())
                .hasSize(47);
    }

    @ParameterizedTest
    @CsvSource({"sovereign-0.6, false", "sovereign-main, false", "sovereign-0.6, true", "sovereign-main, true"})
    void realAutotilesShowWaterOnJustTheSidesWhereTheyEnd(String engine, boolean against) {
        TestProject samples = new TestProject(Samples.external("interop/autotile"));
        Pixels block = samples.pixels("grassrpgmaker.png");
        assertThat(drawnByTheEngine(engine, samples.bytes("grassrpgmaker.png"), against))
                .containsExactlyElementsOf(IntStream.range(0, 256)
                        .mapToObj(mask -> fromQuarters(block, mask))
                        .toList());

        scratch = scratch.resolve("blob");
        List<Pixels> drawn = drawnByTheEngine(engine, samples.bytes("grass4x4plusout.png"), against);
        assertThat(Set.copyOf(drawn)).hasSize(47);
        int[][] middles = {{8, 0}, {15, 8}, {8, 15}, {0, 8}};
        for (int mask = 0; mask < 256; mask++) {
            for (int side = 0; side < 4; side++) {
                int argb = drawn.get(mask).argb(middles[side][0], middles[side][1]);
                int green = argb >> 8 & 0xFF;
                assertThat(green > (argb & 0xFF) + 40 && green > (argb >> 16 & 0xFF) + 40)
                        .as("grass at side %d of mask %d", side, mask)
                        .isEqualTo((mask >> 2 * side & 1) == 1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "sovereign-0.6, 12, 4, 47, 33",
        "sovereign-0.6, 11, 5, 47, 12",
        "sovereign-main, 7, 7, 47, 32",
        "sovereign-0.3, 4, 4, 16, 6"
    })
    void eachWholeTileLayoutIsRecognisedAndHasEveryCase(String engine, int columns, int rows, int cases, int fullCell) {
        List<Pixels> drawn = drawnByTheEngine(engine, ImageFiles.encodePng(TestProject.image(columns, rows)), true);
        assertThat(Set.copyOf(drawn)).hasSize(cases);
        assertThat(drawn.get(255).argb(0, 0)).isEqualTo(TestProject.colourOf(fullCell));
    }

    @Test
    void a1WaterPlaysItsBlocksThereAndBack() {
        TestProject folder =
                imported("sovereign-0.6", ImageFiles.encodePng(TestProject.image(12, 6)), "--layout", "a1");
        assertThat(folder.read("Animations/land/land_0.anim")).contains("[land@36, land@84, land@132, land@84]");
        assertThat(folder.pixels("Spritesheet/land.png").argb(0, 7 * 32)).isEqualTo(TestProject.colourOf(2 * 12 + 4));
    }

    @Test
    void aMissingCaseAndAForeignNeighbourAreReported() {
        TestProject folder =
                imported("sovereign-0.6", ImageFiles.encodePng(TestProject.image(4, 4)), "--against", "tile#0");
        folder.replace(
                "Tiles/land.tile", "  - N: blank\n    layers: [land_84]\n", "  - N: empty\n    layers: [land_84]\n");
        assertThat(folder.problems())
                .satisfiesExactly(
                        line -> assertThat(line).endsWith("the edges layout lacks 1 context: {N} [missing-case]"),
                        line -> assertThat(line).endsWith("can ask for no other neighbour [against]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sovereign-0.6 | 5 | 1 | 80x16 fits no layout; with tiles of 32 pixels it would be 384x128 (godot), 352x160 (tilesetter)
            sovereign-0.3 | 2 | 3 | upgrade the project first with "inlay build --engine sovereign-0.6"
            sovereign-0.6 | 28 | 28 | fits wang and edges; say which
            """)
    void whatCannotBeImportedIsRefusedWithTheWayOut(String engine, int columns, int rows, String reason) {
        TestProject folder = TestProject.blank(scratch.resolve("Data"), engine);
        Map<String, String> before = folder.snapshot();
        new TestProject(scratch).write("land.png", ImageFiles.encodePng(TestProject.image(columns, rows)));
        Outcome outcome = Outcome.of(scratch, "import", "autotile", "land.png", "Data");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(reason);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    private TestProject imported(String engine, byte[] image, String... options) {
        TestProject folder = TestProject.blank(scratch.resolve("Data"), engine);
        new TestProject(scratch).write("land.png", image);
        Outcome outcome = Outcome.of(
                scratch,
                Stream.concat(
                                Stream.of("import", "autotile", "land.png", "Data", "--license", "CC0-1.0"),
                                Stream.of(options))
                        .toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        folder.succeed("check", "--strict");
        return folder;
    }

    /**
     * The picture for each mask of neighbours that go on. It comes from the built files, adopted afresh, so that only
     * the engine's own order is at work; and the project's own preview must agree with it.
     */
    private List<Pixels> drawnByTheEngine(String engine, byte[] image, boolean against) {
        TestProject folder = against ? imported(engine, image, "--against", "tile/blank") : imported(engine, image);
        folder.succeed("build", "--out", "../out");
        TestProject built = new TestProject(scratch.resolve("out"));
        built.succeed("init");
        List<Pixels> drawn = drawn(built.open());
        assertThat(drawn(folder.open())).isEqualTo(drawn);
        return drawn;
    }

    private static List<Pixels> drawn(Project project) {
        Tile tile = (Tile) project.get(Ref.byId("tile", 1));
        return IntStream.range(0, 256)
                .mapToObj(mask -> Direction.VALUES.stream()
                        .collect(Collectors.toMap(direction -> direction, direction ->
                                (Tile) project.get(Ref.byId("tile", mask >> direction.getValue() & 1)))))
                .map(around -> new SpritePainter(project).tile(tile, new Neighbourhood(around, Set.of()), 0))
                .toList();
    }

    private static Pixels fromQuarters(Pixels block, int mask) {
        int half = block.width() / 4;
        return Pixels.of(2 * half, 2 * half, (x, y) -> {
            int quarter = y / half * 2 + x / half;
            int[] same = IntStream.of(AROUND[quarter])
                    .map(direction -> mask >> direction & 1)
                    .toArray();
            int[] source =
                    QUARTERS[quarter][same[0] + same[1] == 2 ? 1 - same[2] : same[1] == 1 ? 2 : same[0] == 1 ? 3 : 4];
            return block.argb(source[0] * half + x % half, source[1] * half + y % half);
        });
    }
}
