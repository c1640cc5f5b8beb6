package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.edits.CellSizeGuesser;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sample project in {@code Data}. */
class SampleTest {
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root);
        // A checkout may hold the output of an older build.
        folder.snapshot().keySet().stream()
                .filter(path -> path.endsWith(".json"))
                .forEach(folder::delete);
    }

    @Test
    void itBuildsWithoutAWarningOrAChangeToItsSources() {
        Map<String, String> sources = folder.snapshot();
        folder.succeed("check", "--strict");
        folder.succeed("build");
        assertThat(folder.snapshot()).containsAllEntriesOf(sources).containsKey(TestProject.TILES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hero", "terrain", "water"})
    void theCellSizeOfItsSheetsIsGuessed(String name) {
        assertThat(CellSizeGuesser.guess(folder.pixels("Spritesheet/" + name + ".png"), 32))
                .isEqualTo(new Size(32, 32));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grass", "water"})
    void inEveryNeighbourhoodATerrainShowsSandJustWhereItEnds(String name) {
        Project project = folder.open();
        Tile tile = (Tile) project.get(new Ref("tile", name));
        SpritePainter painter = new SpritePainter(project);
        Pixels sand = painter.tile((Tile) project.get(new Ref("tile", "sand")), 0);
        int[][] border = {{16, 0}, {31, 0}, {31, 16}, {31, 31}, {16, 31}, {0, 31}, {0, 16}, {0, 0}};
        for (int mask = 0; mask < 256; mask++) {
            int joined = mask;
            IntPredicate isSame = direction -> (joined >> Math.floorMod(direction, 8) & 1) == 1;
            Map<Direction, Tile> around = Direction.VALUES.stream()
                    .filter(direction -> isSame.test(direction.getValue()))
                    .collect(Collectors.toMap(direction -> direction, direction -> tile));
            Pixels drawn = painter.tile(tile, new Neighbourhood(around, Set.of()), 0);
            for (int direction = 0; direction < 8; direction++) {
                boolean goesOn = isSame.test(direction)
                        && (direction % 2 == 0 || isSame.test(direction - 1) && isSame.test(direction + 1));
                int x = border[direction][0];
                int y = border[direction][1];
                assertThat(drawn.argb(x, y) != sand.argb(x, y))
                        .as("mask %d, direction %d", mask, direction)
                        .isEqualTo(goesOn);
            }
        }
    }
}
