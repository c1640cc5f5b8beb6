package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.repaint.PreviousImageCache;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepaintTest {

    private static final Ref SHEET = new Ref("sheet", "bat");

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everySpriteKeepsItsPictureAndIdHoweverTheCellsAreShuffled(long seed) {
        sheet("abcd", "efgh");
        folder.withAnimation("fly", 1, "bat@6, bat@0").succeed("rename", "sprite/bat@6", "up");
        Map<Integer, Pixels> before = pictures();
        List<String> cells = new ArrayList<>(List.of("abcdefgh_______".split("")));
        Collections.shuffle(cells, new Random(seed));
        paint(String.join("", cells).split("(?<=\\G.{5})"));

        folder.succeed("remap", "sheet/bat", "--old", "old.png");

        assertThat(pictures()).isEqualTo(before);
        assertThat(folder.read("Animations/fly.anim")).contains("[bat@6, bat@0]");
        assertThat(folder.read("Spritesheet/bat.sprites")).contains("6: up");
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ab  | abc  |
            ab  | aba  |
            aab | aab_ |
            ab  | ba   | moved moved
            ab  | ax   | edited
            a_  | ax_  | edited
            aa  | ax   | edited
            ab  | a_   | vanished
            abc | ac_  | vanished moved
            aab | baa  | identical moved
            ab  | _baa | identical
            """)
    void onlyWhatIsCertainIsAMove(String before, String after, String fates) {
        sheet(before);
        paint(after);
        List<JsonValue> sprites = folder.succeed("remap", "sheet/bat", "--old", "old.png", "--format", "json")
                .json()
                .get("sprites")
                .items();
        assertThat(sprites.stream().map(sprite -> sprite.get("fate").text()))
                .containsExactly(fates == null ? new String[0] : fates.split(" "));
        assertThat(sprites)
                .allMatch(sprite -> sprite.get("fate").text().equals("moved")
                        != sprite.get("to").toString().equals(sprite.get("from").toString()));
    }

    @Test
    void whatIsInDoubtIsListedAndCanBeSettledByHand() {
        sheet("aab");
        paint("b_aa");
        assertThat(folder.succeed("remap", "sheet/bat", "--old", "old.png", "--dry-run")
                        .out())
                .contains("identical sprite/bat@0 stays on row 0, column 0; its pixels are now at (0,2), (0,3)");
        folder.succeed("remap", "sheet/bat", "--old", "old.png", "--put", "0=0,2", "--put", "1=0,3");
        assertThat(folder.read("Spritesheet/bat.sprites")).contains("{number: 0, count: 2, id: 1, row: 0, column: 2}");
    }

    @Test
    void aSecondRunMovesNothingAgain() {
        sheet("abc");
        paint("bca");
        folder.succeed("remap", "sheet/bat", "--old", "old.png");
        Map<String, String> once = folder.snapshot();
        assertThat(folder.succeed("remap", "sheet/bat", "--old", "old.png").err())
                .contains("followed already");
        assertThat(folder.snapshot()).isEqualTo(once);
    }

    @Test
    void anOldImageThatIsNoneIsNamed() {
        sheet("a");
        Outcome outcome = folder.write("old.png", "text").run("remap", "sheet/bat", "--old", "old.png");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("cannot read old.png");
    }

    @Test
    void theCopyFollowsTouchUpsSoThatALaterMoveIsStillRecognised() {
        sheet("ab");
        assertThat(review()).isEmpty();
        paint("ax");
        assertThat(review()).isEmpty();
        folder.write("Spritesheet/bat.png", Arrays.copyOf(folder.bytes("Spritesheet/bat.png"), 50));
        assertThat(review()).isEmpty();
        paint("xa");
        assertThat(review().orElseThrow().moves())
                .containsEntry(new Ref("sprite", "bat@1"), new Cell(0, 0))
                .hasSize(2);
    }

    @Test
    void nothingIsOfferedOnceTheDocumentRecordsTheImage() {
        sheet("ab");
        review();
        paint("ba");
        folder.succeed("remap", "sheet/bat", "--old", "old.png");
        assertThat(review()).isEmpty();

        PreviousImageCache.prune(folder.open());
        assertThat(folder.root().resolve(".inlay/images").toFile().list()).hasSize(1);
    }

    @Test
    void anotherCellSizeKeepsTheGridOrThePixels() {
        sheet("ab");
        folder.succeed("recut", "sheet/bat", "8x8", "--anchor", "pixels");
        assertThat(folder.read("Spritesheet/bat.sprites"))
                .contains("cell: 8x8", "{number: 1, count: 1, id: 2, row: 0, column: 2}");
        assertThat(folder.read("Spritesheet/bat.yaml")).contains("SpriteWidth: 8");

        Outcome outside = folder.run("recut", "sheet/bat", "16x16", "--dry-run");
        assertThat(outside.status()).isEqualTo(1);
        assertThat(outside.err()).contains("sprite/bat@1", "[outside-grid]");
        assertThat(folder.run("recut", "sheet/bat", "0x8").err()).contains("no cell of 0x8 fits");
    }

    private Optional<Repaint> review() {
        return PreviousImageCache.findRepaint(folder.open(), SHEET);
    }

    private void sheet(String... rows) {
        paint(rows);
        folder.write("old.png", folder.bytes("Spritesheet/bat.png"))
                .write(
                        "Spritesheet/bat.yaml",
                        "Filename: bat.png\nSpriteWidth: 16\nSpriteHeight: 16\nLicense: CC0-1.0\n")
                .succeed("generate", "sheet/bat");
    }

    /**
     * A letter is a picture, and an underscore nothing. The hidden colour of its transparent corner differs with the
     * place.
     */
    private void paint(String... rows) {
        int size = TestProject.CELL;
        folder.write(
                "Spritesheet/bat.png",
                ImageFiles.encodePng(Pixels.of(rows[0].length() * size, rows.length * size, (x, y) -> {
                    char letter = rows[y / size].charAt(x / size);
                    return letter == '_' || x % size + y % size == 0 ? x : TestProject.colourOf(letter);
                })));
    }

    private Map<Integer, Pixels> pictures() {
        Project project = folder.open();
        return ((Sheet) project.get(SHEET))
                .getSprites().stream()
                        .collect(Collectors.toMap(
                                Sprite::getId,
                                sprite -> new SpritePainter(project)
                                        .sprite(sprite)
                                        .crop(1, 1, 8, 8)));
    }
}
