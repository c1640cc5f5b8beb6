package org.inlay.sovereign.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdoptionTest {
    private static final String[] JSON = {
        TestProject.SPRITES, TestProject.ANIMATIONS, TestProject.TILES, TestProject.MATERIALS
    };

    @TempDir
    private Path scratch;

    @Test
    void theLpcFolderIsAdoptedUnchangedAndBuiltAgainByteForByte() {
        TestProject folder = shipped("lpc");
        Map<String, String> before = folder.snapshot();
        folder.succeed("init");
        assertThat(folder.snapshot()).containsAllEntriesOf(before);
        assertThat(folder.read("inlay.yaml")).contains("engine: sovereign-0.3");
        assertThat(folder.succeed("list", "tile").out().lines().map(line -> line.split(" ")[0]))
                .containsExactly("tile/water", "tile/grass", "tile/light_dirt", "tile/dark_dirt");

        folder.delete(JSON).succeed("build");
        assertThat(folder.snapshot()).containsAllEntriesOf(before);
    }

    @Test
    void theBlankG4FolderComesBackButForOneFinalNewline() {
        TestProject folder = shipped("blank-g4");
        Map<String, String> before = folder.snapshot();
        folder.succeed("init");
        folder.delete(JSON).succeed("build");
        before.compute(TestProject.SPRITES, (path, text) -> text.substring(0, text.length() - 1));
        assertThat(folder.snapshot()).containsAllEntriesOf(before);
    }

    @Test
    void theBrokenG5FolderIsAdoptedAndItsAdviceMendsIt() {
        TestProject folder = shipped("blank-g5-broken");
        String staleMaterials = folder.read(TestProject.MATERIALS);
        assertThat(folder.succeed("init").err())
                .contains(
                        "no sheet file has the Filename \"ui.png\"",
                        "if Spritesheet/ui_32x32.yaml is meant, rename it to Spritesheet/ui.yaml");
        assertThat(folder.read("inlay.yaml")).contains("engine: sovereign-main");
        assertThat(folder.run("build").status()).isEqualTo(1);

        folder.write("Spritesheet/ui.yaml", folder.bytes("Spritesheet/ui_32x32.yaml"))
                .delete("Spritesheet/ui_32x32.yaml")
                .succeed("build");
        assertThat(folder.read(TestProject.SPRITES))
                .contains("{\"Id\":2,\"SpritesheetName\":\"ui_32x32.png\",\"Row\":1,\"Column\":0}");
        assertThat(folder.read(TestProject.MATERIALS)).isEqualTo(staleMaterials);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sovereign-0.3", "sovereign-0.6", "sovereign-main"})
    void whatInlayBuildsItDetectsAndAdoptsAgain(String engine) {
        TestProject original = TestProject.blank(scratch.resolve("original"), engine)
                .withSheet("bat", 2, 1)
                .withSheet("gone", 1, 1)
                .withAnimation("fly", 1, "bat@1");
        original.delete("Spritesheet/gone.sprites", "Spritesheet/gone.yaml")
                .withTile("sky", 1, "N: sky, layers: [fly]", "layers: [blank]")
                .succeed("build", "--out", "../out");
        TestProject folder = new TestProject(scratch.resolve("out"));
        Map<String, String> built = folder.snapshot();
        assertThat(folder.succeed("init", "--format", "json")
                        .json()
                        .get("engine")
                        .text())
                .isEqualTo(engine);
        folder.succeed("check", "--strict");
        folder.succeed("build");
        assertThat(folder.snapshot()).containsAllEntriesOf(built);
    }

    @Test
    void oddRecordsAreKeptAndReported() {
        TestProject folder = engineFolder()
                .replace(
                        TestProject.SPRITES,
                        "]}",
                        ",{\"Id\":1,\"SpritesheetName\":\"blank.png\",\"Row\":0,\"Column\":0}]}")
                .replace(
                        TestProject.TILES,
                        "\"TileContexts\":[",
                        "\"TileContexts\":[{\"NorthTileSpriteId\":99,\"EastTileSpriteId\":-1,\"SouthTileSpriteId\":-1,\"WestTileSpriteId\":-1,\"AnimatedSpriteIds\":[0]},")
                .replace(TestProject.MATERIALS, "\"MaterialModifier\":0", "\"MaterialModifier\":5");
        Map<String, String> before = folder.snapshot();
        assertThat(folder.succeed("init").err()).contains("[shared-cell]", "[dangling-id]", "[modifier-position]");
        assertThat(folder.read("Tiles/blank.tile")).contains("N: tile#99");
        folder.delete(JSON).succeed("build");
        assertThat(folder.snapshot()).containsAllEntriesOf(before);
    }

    @Test
    void allFaultsOfAllFilesComeInOneRunAtTheirPlaces() {
        TestProject folder = engineFolder()
                .write(
                        TestProject.SPRITES,
                        "{\"Sprites\":[\n{\"Id\":0,\"SpritesheetName\":\"blank.png\",\"Row\":4},\n{\"Id\":0}]}")
                .replace(TestProject.ANIMATIONS, "200000", "0")
                .write(TestProject.TILES, "{\"TileSprites\":\n[,]}")
                .replace(TestProject.MATERIALS, "\"Blank\"", "7");
        assertThat(folder.problems())
                .map(line -> line.replaceAll(": error: .* ", " "))
                .containsExactly(
                        TestProject.ANIMATIONS + ":1:21 [frame-time]",
                        TestProject.SPRITES + ":2:1 [outside-grid]",
                        TestProject.SPRITES + ":3:1 [engine-ids]",
                        TestProject.TILES + ":2:2 [json-syntax]",
                        TestProject.MATERIALS + ":1:38 [json-value]");
        assertThat(folder.run("init").status()).isEqualTo(1);
        assertThat(folder.root().resolve(".inlay")).doesNotExist();
    }

    @Test
    void aG2FolderIsRefusedByName() {
        TestProject folder = new TestProject(scratch).write("Sprite/SpriteDefinitions.yaml", "Sprites: []");
        assertThat(folder.run("init").err()).contains("engine 0.1 or 0.2 (G2)");
        assertThat(folder.snapshot()).hasSize(1);
    }

    @Test
    void aFolderOfOtherThingsIsNotMadeAProject() {
        TestProject game = new TestProject(scratch).write("Data/readme.txt", "");
        assertThat(game.run("init").err()).contains("did you mean " + scratch.resolve("Data"));
        assertThat(game.snapshot()).hasSize(1);
    }

    private TestProject shipped(String name) {
        return TestProject.copyOf(Samples.external("sovereign/" + name + "/Data"), scratch);
    }

    private TestProject engineFolder() {
        TestProject.blank(scratch.resolve("project"), "sovereign-0.3").succeed("build", "--out", "../engine");
        return new TestProject(scratch.resolve("engine"));
    }
}
