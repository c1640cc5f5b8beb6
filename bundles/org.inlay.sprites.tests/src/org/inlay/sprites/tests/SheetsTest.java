package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.edits.CellSizeGuesser;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetsTest {
    private static final Ref BAT = new Ref("sheet", "bat");

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 2, 2);
    }

    @Test
    void aGrownImageGetsSpritesOnlyOnItsNewCells() {
        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(3, 2)))
                .succeed("generate", "sheet/bat");
        assertThat(folder.read("Spritesheet/bat.sprites")).endsWith("""
                sprites:
                  runs:
                    - {number: 0, count: 2, id: 1, row: 0, column: 0}
                    - {number: 2, count: 2, id: 3, row: 1, column: 0}
                    - {number: 4, count: 1, id: 5, row: 0, column: 2}
                    - {number: 5, count: 1, id: 6, row: 1, column: 2}
                """);
        assertThat(folder.succeed("generate", "sheet/bat").out()).isEqualTo("nothing to change\n");
    }

    @Test
    void theNumberOfADeletedSpriteIsNotGivenToAnother() {
        Project project = folder.open();
        project.apply(ResourceEdits.delete(project, List.of(new Ref("sprite", "bat@3"))));
        project.apply(SheetEdits.generate(project, BAT));
        assertThat(project.index().find(new Ref("sprite", "bat@3"))).isEmpty();
        assertThat(project.index()
                        .find(new Ref("sprite", "bat@4"))
                        .orElseThrow()
                        .id())
                .hasValue(5);
    }

    @Test
    void aSpritesPivotOverridesItsSheets() {
        Project project = folder.open();
        Draft draft = project.draft();
        draft.edit(BAT, Sheet.class).setPivot(new Pivot(8, 15));
        draft.edit(new Ref("sprite", "bat@1"), Sprite.class).setPivot(new Pivot(0, 0));
        project.apply(draft.changes("Pivots"));
        assertThat(((Sheet) project.get(BAT)).getSprites().subList(0, 2))
                .map(sprite -> Sheets.pivotOf(sprite).orElseThrow())
                .containsExactly(new Pivot(8, 15), new Pivot(0, 0));
    }

    @Test
    void stillsAreNamedAfterTheirSprites() {
        Project project = folder.withAnimation("bat_1", 1, "bat@0").open();
        project.apply(
                SheetEdits.createStills(project, List.of(new Ref("sprite", "bat@1"), new Ref("sprite", "bat@2"))));
        assertThat(folder.read("Animations/bat_1_2.anim")).contains("id: 2", "[bat@1]");
        assertThat(folder.read("Animations/bat_2.anim")).contains("id: 3", "[bat@2]");
    }

    @ParameterizedTest
    @CsvSource({"32, 48, 3, 4", "16, 16, 8, 1", "24, 32, 6, 2", "64, 64, 3, 4"})
    void theCellSizeIsGuessedFromTheGapsInTheArt(int width, int height, int columns, int rows) {
        Pixels image = Pixels.of(
                width * columns,
                height * rows,
                (x, y) -> Math.abs(x % width - width / 2) < width / 3 && y % height > 2 ? 0xFF000000 : 0);
        assertThat(CellSizeGuesser.guess(image, 32)).isEqualTo(new Size(width, height));
    }

    @Test
    void artWithoutGapsIsTakenForTiles() {
        assertThat(CellSizeGuesser.guess(TestProject.image(6, 4), 32)).isEqualTo(new Size(32, 32));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bat",
                "bee",
                "eyeball",
                "ghost",
                "lpc_atlas_1",
                "lpc_atlas_4",
                "man_eater_flower",
                "pumpking",
                "slime",
                "small_worm",
                "snake"
            })
    void theGuessIsRightOnRealSheets(String name) {
        TestProject lpc = new TestProject(Samples.external("sovereign/lpc/Data"));
        Size guess = CellSizeGuesser.guess(lpc.pixels("Spritesheet/" + name + ".png"), 32);
        assertThat(lpc.read("Spritesheet/" + name + ".yaml").lines().map(String::strip))
                .contains("SpriteWidth: " + guess.width(), "SpriteHeight: " + guess.height());
    }

    @ParameterizedTest
    @CsvSource({
        "200ms, 200000, 200ms",
        "199999us, 199999, 199999us",
        "1.5S, 1500000, 1500ms",
        "2000 ms, 2000000, 2s",
        "18446744073709551615us, -1, 18446744073709551615us"
    })
    void aTimeKeepsEveryMicrosecond(String written, long micros, String printed) {
        assertThat(Micros.parse(written)).isEqualTo(new Micros(micros)).hasToString(printed);
    }
}
