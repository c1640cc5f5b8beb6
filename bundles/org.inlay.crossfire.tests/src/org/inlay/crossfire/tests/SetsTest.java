package org.inlay.crossfire.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.Wedge;
import org.inlay.crossfire.sets.MaskReading;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Direction;
import org.inlay.testkit.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetsTest {
    private static final String RIVER = "14 15 16 25 26 27 36 37 38 47 48 58 26.211 26.311 48.211 48.311";

    @TempDir
    private Path root;

    @ParameterizedTest
    @ValueSource(strings = {"sovereign-0.3", "sovereign-0.6", "sovereign-main"})
    void aWallJoinsOnEveryEngineWhateverItsCornersHold(String engine) {
        CrossfireFixture fixture = CrossfireFixture.in(root, engine)
                .wall("wall")
                .pieces("wall", "55 AA")
                .pieces("river", RIVER);
        fixture.runImport("");
        Project project = fixture.data().open();
        for (int bits = 0; bits < 256; bits++) {
            assertThat(CrossfireFixture.drawAmong(project, "wall", "wall", new Joins(bits)))
                    .isEqualTo(CrossfireFixture.picture(
                            "wall_" + new Joins(bits).sides().maskCode() + ".111"));
        }
        assertThat(fixture.data().problems()).isEmpty();
        fixture.data().succeed("build");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sovereign-0.6", "sovereign-main"})
    void roadsAndRiversJoinInEightDirectionsAndTheGroundGetsTheirWedges(String engine) {
        CrossfireFixture fixture = CrossfireFixture.in(root, engine)
                .wall("road")
                .pieces("road", "05 0A 14 18 21 28 41 42 82 84")
                .pieces("river", RIVER)
                .pieces("branch", "135 137 157 357 125 125.211")
                .faces("grass.111");
        // Each wedge is one pixel of the top row.
        Stream.of(Wedge.values())
                .forEach(wedge -> fixture.face(
                        "river_" + wedge.diagonal().riverCode() + "." + wedge.part() + "11",
                        Pixels.of(32, 32, (x, y) -> x == wedge.ordinal() && y == 0 ? -1 : 0)));
        fixture.runImport("--ground grass");
        Project project = fixture.data().open();
        Set<String> seen = new HashSet<>();
        for (Joins around : IntStream.range(0, 256).mapToObj(Joins::new).toList()) {
            Joins counted = Joins.of(around.directions().stream()
                    .filter(direction -> direction.getValue() % 2 == 0
                            || !around.has(beside(direction, 1)) && !around.has(beside(direction, 7)))
                    .toArray(Direction[]::new));
            Map.of(
                            "road_" + counted.maskCode(),
                            "road",
                            "river_" + counted.riverCode(),
                            "river",
                            "branch_" + counted.riverCode(),
                            "river")
                    .forEach((piece, tile) -> {
                        if (fixture.tree().has(piece + ".base.111.png") && !piece.equals("branch_125")) {
                            assertThat(CrossfireFixture.drawAmong(project, tile, tile, around))
                                    .as("%s among %s", tile, around)
                                    .isEqualTo(CrossfireFixture.picture(piece + ".111"));
                            seen.add(piece);
                        }
                    });
            for (Wedge wedge : Wedge.values()) {
                Direction corner = Direction.get(wedge.name());
                assertThat(CrossfireFixture.drawAmong(project, "grass", "river", around)
                                        .argb(wedge.ordinal(), 0)
                                == -1)
                        .isEqualTo(
                                !around.has(corner) && around.has(beside(corner, 1)) && around.has(beside(corner, 7)));
            }
        }
        assertThat(seen).hasSize(26 + 16);
        assertThat(fixture.data().problems()).isEmpty();
        assertThat(fixture.runImport("").out()).startsWith("nothing to change");
        assertThat(fixture.run("import crossfire arch Data --ground moss").err())
                .contains("\"moss\" is neither a tile");
    }

    @ParameterizedTest
    @EnumSource(names = {"LAKE", "INVERTED", "SWAPPED"})
    void theObjectsPutAnIrregularSetRight(MaskReading reading) {
        CrossfireFixture fixture = CrossfireFixture.in(root).wall("odd").objects("odd", reading::meaningOf);
        assertThat(fixture.runImport("").err()).contains("the set odd is read as " + reading);
        assertThat(CrossfireFixture.drawAmong(fixture.data().open(), "odd", "odd", Joins.of(Direction.N)))
                .isEqualTo(CrossfireFixture.picture(reading == MaskReading.SWAPPED ? "odd_4.111" : "odd_E.111"));
        assertThat(CrossfireFixture.drawAmong(fixture.data().open(), "odd", "odd", Joins.NONE))
                .isEqualTo(CrossfireFixture.picture(reading == MaskReading.INVERTED ? "odd_F.111" : "odd_0.111"));
    }

    @Test
    void withoutObjectsTheEdgesDecideAndTheUsersChoiceIsKept() {
        CrossfireFixture fixture = CrossfireFixture.in(root);
        Function<Joins, Pixels> shores = shore -> Pixels.of(
                32,
                32,
                (x, y) -> shore.has(Direction.N) && y < 4
                                || shore.has(Direction.E) && x > 27
                                || shore.has(Direction.S) && y > 27
                                || shore.has(Direction.W) && x < 4
                        ? 0
                        : -1);
        Joins.WALL_PIECES.forEach(joins -> fixture.face("pond_" + joins.maskCode() + ".111", shores.apply(joins)));
        assertThat(fixture.runImport("").err()).contains("pond is read as inverted, which its pictures' edges suggest");
        assertThat(CrossfireFixture.drawAmong(fixture.data().open(), "pond", "pond", Joins.NONE))
                .isEqualTo(shores.apply(Joins.SIDES));
        fixture.runImport("--readings pond=named");
        assertThat(fixture.runImport("").err()).doesNotContain("warning");
        assertThat(CrossfireFixture.drawAmong(fixture.data().open(), "pond", "pond", Joins.NONE))
                .isEqualTo(shores.apply(Joins.NONE));
        assertThat(fixture.run("import crossfire arch Data --readings pnod=named")
                        .err())
                .contains("did you mean \"pond\"");
        assertThat(fixture.run("import crossfire arch Data --readings pond").err())
                .contains("write SET=READING");
    }

    @Test
    void serialNumbersAndLettersAreNoMasks() {
        CrossfireFixture fixture = CrossfireFixture.in(root)
                .pieces("cave", IntStream.range(0, 40).mapToObj(String::valueOf).collect(Collectors.joining(" ")))
                .pieces("rune", "A B C D E F")
                .pieces("step", "1 2 3 4 5 6 7 8 9 A B")
                .pieces("page", "01 02 03 04 05 06 07 08")
                .wall("dun")
                .pieces("dun", "10 11 12 13 14 18");
        fixture.runImport("");
        assertThat(fixture.data().succeed("list", "tile").out().lines()).hasSize(2);
        assertThat(fixture.data().read("Tiles/arch/dun.tile")).contains("layout: edges");
    }

    @Test
    void lintNamesEachFaultOnceAndASoundTreeHasNone() {
        CrossfireFixture fixture = CrossfireFixture.in(root)
                .wall("wall")
                .objects("wall", joins -> joins)
                .pieces("river", RIVER)
                .faces("long_enough.111");
        assertThat(fixture.run("lint crossfire arch --strict")).isEqualTo(new Outcome(0, "", "0 errors, 0 warnings\n"));
        assertThat(fixture.run("lint crossfire arch --max-name 10").out())
                .hasLineCount(1)
                .contains("long_enough.111 has more than 10", "[long-name]");

        fixture.pieces("branch", "513")
                .faces("fly.111", "fly.113", "Fly.111", "inn.111", "inn.311", "odd.1111")
                .text("a.arc", "Object a|face gone.111|animation lost|end")
                .text("b.arc", "|Object a|end")
                .text("c.face", "?")
                .tree()
                .replace("wall.arc", "wall_5.111", "wall_A.111")
                .replace("wall.arc", "Object wall_4\nface wall_F.111\nend\n", "")
                .delete("wall_F.base.111.png", "river_48.base.311.png")
                .write("logo.png", "");
        Outcome outcome = fixture.run("lint crossfire arch --format json");
        assertThat(outcome.status()).isOne();
        assertThat(outcome.json().items().stream()
                        .map(problem -> problem.get("file").text() + ":"
                                + problem.get("line").integer() + " "
                                + problem.get("rule").text()))
                .containsExactly(
                        "a.arc:2 missing-face",
                        "a.arc:3 missing-animation",
                        "b.arc:2 defined-twice",
                        "branch_513.base.111.png:1 river-order",
                        "c.face:1 syntax",
                        "fly.base.111.png:1 case-clash",
                        "fly.base.111.png:1 phase-gap",
                        "inn.base.111.png:1 part-gap",
                        "logo.png:1 malformed-name",
                        "odd.base.1111.png:1 malformed-name",
                        "river_14.base.111.png:1 missing-fill",
                        "wall.arc:17 suffix-mismatch",
                        "wall_0.base.111.png:1 missing-piece");
        assertThat(fixture.run("lint crossfire arch --format sarif")
                        .json()
                        .get("runs")
                        .get(0)
                        .get("results")
                        .items())
                .hasSize(13);
    }

    private static Direction beside(Direction direction, int steps) {
        return Direction.get((direction.getValue() + steps) % 8);
    }
}
