package org.inlay.sovereign.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildTest {
    @TempDir
    private Path scratch;

    private TestProject folder;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@0")
                .withAnimation("rest", 2, "bat@1");
        folder.succeed("build");
    }

    @Test
    void aNameIsEscapedAsTheEngineEscapesIt() {
        folder.replace("Materials/blank.material", "Blank", "\"é中🦇 \\t\\\\\\\"\\x01\\x7F&'+<>`/\"");
        folder.succeed("build");

        assertThat(folder.read(TestProject.MATERIALS))
                .contains(
                        "\"\\u00E9\\u4E2D\\uD83E\\uDD87 \\t\\\\\\u0022\\u0001\\u007F\\u0026\\u0027\\u002B\\u003C\\u003E\\u0060/\"");
    }

    @Test
    void aDocumentDeletedByHandLeavesATransparentPlaceholderAndShiftsNoId() {
        folder.delete("Animations/fly.anim").succeed("build");
        assertThat(southOf(1)).containsExactly(3);
        assertThat(southOf(2)).containsExactly(2);
        assertThat(folder.read(TestProject.SPRITES))
                .endsWith("{\"Id\":3,\"SpritesheetName\":\"inlay-blank.png\",\"Row\":0,\"Column\":0}]}");
        assertThat(folder.pixels("Spritesheet/inlay-blank.png").isTransparent()).isTrue();
        assertThat(folder.read("ids.log")).doesNotContain("sprite 3");

        folder.withAnimation("fly", 1, "bat@0").succeed("build");
        assertThat(folder.snapshot().keySet()).noneMatch(path -> path.contains("inlay-"));
    }

    @Test
    void aRemovedSubtypeShiftsNoModifier() {
        String subtypes = IntStream.range(0, 3)
                .mapToObj(i -> "  - {modifier: " + i + ", front: blank, top: blank}\n")
                .collect(Collectors.joining());
        folder.write("Materials/rock.material", "id: 2\nsubtypes:\n" + subtypes).succeed("build");
        folder.write("Materials/rock.material", "id: 2\nsubtypes: [{modifier: 1, front: blank, top: blank}]\n")
                .succeed("build", "--out", "../out");
        TestProject out = new TestProject(scratch.resolve("out"));
        assertThat(JsonValue.parse(out.read(TestProject.MATERIALS))
                        .get("Materials")
                        .get(1)
                        .get("MaterialSubtypes")
                        .items())
                .map(subtype -> subtype.get("MaterialModifier") + ":" + subtype.get("TopFaceTileSpriteId"))
                .containsExactly("0:1", "1:0", "2:1");
        assertThat(out.pixels("Spritesheet/inlay-blank.png").isTransparent()).isTrue();
    }

    @Test
    void anErrorLeavesEveryEngineFileAsItWas() {
        Map<String, String> before = folder.withSheet("owl", 1, 1)
                .withAnimation("fly", 1, "nothing@0")
                .snapshot();
        assertThat(folder.run("build").err())
                .contains("no sheet named \"nothing\"", "left as they were, because of 1 error");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void anotherProgramsEditStopsTheBuildUntilItIsForced() {
        String edited = folder.replace(TestProject.ANIMATIONS, "[2]", "[2,1]").read(TestProject.ANIMATIONS);
        Outcome stopped = folder.run("build");
        assertThat(stopped.status()).isEqualTo(1);
        assertThat(stopped.err())
                .contains("animation#2 was changed by another program", "[2,1]", "inlay sync", "--force");
        assertThat(folder.problems()).singleElement().asString().endsWith("[engine-file-edited]");

        assertThat(folder.succeed("build", "--force").out()).contains(".inlay/backup/" + TestProject.ANIMATIONS);
        assertThat(southOf(2)).containsExactly(2);
        assertThat(folder.read(".inlay/backup/" + TestProject.ANIMATIONS)).isEqualTo(edited);
    }

    @Test
    void reformattedFilesAndMergeLeftoversAreOverwritten() {
        folder.replace(TestProject.SPRITES, ",", ",\n  ")
                .write(TestProject.TILES, "<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs\n")
                .withSheet("owl", 1, 1)
                .succeed("build");
        assertThat(folder.read(TestProject.SPRITES) + folder.read(TestProject.TILES))
                .doesNotContain("\n")
                .contains("owl.png");
    }

    @Test
    void brokenJsonIsNotOverwrittenUnasked() {
        assertThat(folder.write(TestProject.TILES, "{\"TileSprites\":[")
                        .run("build")
                        .err())
                .contains(TestProject.TILES + ":1:17: error: not valid JSON");
        assertThat(folder.read(TestProject.TILES)).isEqualTo("{\"TileSprites\":[");
    }

    @Test
    void anOutputFolderHoldsOnlyWhatTheEngineLoads() {
        folder.write("Spritesheet/sketch.png", "not a sheet").succeed("build", "--out", "../out");
        TestProject out = new TestProject(scratch.resolve("out"));
        assertThat(out.root().toFile().list())
                .containsExactlyInAnyOrder(".inlay-files", "Sprite", "Spritesheet", "World");
        assertThat(out.root().resolve("Spritesheet").toFile().list())
                .containsExactlyInAnyOrder("bat.png", "bat.yaml", "blank.png", "blank.yaml");

        out.write("thesis.txt", "mine");
        assertThat(folder.run("build", "--out", "../out").err()).contains("thesis.txt");
    }

    @Test
    void convertingNamesTheContextsThatNowLose() {
        folder.withTile("sky", 1, "N: empty, layers: [fly]", "SE: sky, layers: [rest]", "layers: [blank]");
        assertThat(folder.succeed("build", "--engine", "sovereign-main").err())
                .contains(
                        "Tiles/sky.tile:4:5: warning: where both match, context 0 is now drawn in place of context 1");
        assertThat(folder.read("inlay.yaml")).contains("engine: sovereign-main");
        assertThat(folder.read(TestProject.TILES))
                .contains("\"EastTileSpriteId\":-3", "\"ObscuredAnimatedSpriteIds\":[1]");

        assertThat(folder.run("build", "--engine", "sovereign-0.3").err())
                .contains("has no diagonal neighbours", "cannot ask for a neighbour to be empty");
        assertThat(folder.read("inlay.yaml")).contains("engine: sovereign-main");
    }

    @Test
    void convertingToG5FoldsObscuredTopsIntoLayersAndPrintsTheTable() {
        folder.withTile("top", 1, "layers: [fly]").withTile("dark", 2, "layers: [rest]");
        folder.write(
                "Materials/rock.material",
                "id: 2\nsubtypes:\n  - {modifier: 0, front: blank, top: top, obscuredTop: dark}\n  - {modifier: 1, front: dark, top: top}\n");
        Outcome outcome = folder.succeed("build", "--engine", "sovereign-main");
        assertThat(outcome.out()).endsWith("material,modifier,front_tile_id,top_tile_id\n1,0,0,0\n2,0,0,1\n2,1,2,1\n");
        assertThat(outcome.err())
                .contains("Materials/rock.material:4:5: warning: when covered, this now shows tile/dark");
        assertThat(folder.read(TestProject.TILES))
                .contains("\"AnimatedSpriteIds\":[1],\"ObscuredAnimatedSpriteIds\":[2]");

        assertThat(folder.delete(TestProject.MATERIALS)
                        .succeed("build", "--engine", "sovereign-0.6")
                        .err())
                .contains("has no obscured layers");
        assertThat(folder.read(TestProject.MATERIALS)).contains("\"ObscuredTopFaceTileSpriteId\":2");
    }

    private List<Integer> southOf(int animation) {
        return JsonValue.parse(folder.read(TestProject.ANIMATIONS))
                .get("AnimatedSprites")
                .get(animation)
                .get("Phases")
                .get("Default")
                .get("Faces")
                .get("South")
                .get("SpriteIds")
                .integers();
    }
}
