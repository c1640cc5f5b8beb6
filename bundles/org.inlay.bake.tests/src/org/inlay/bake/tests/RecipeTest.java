package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Git;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeTest {
    private static final String RECIPE = "Models/robot.bake";
    private TestProject data;

    @BeforeEach
    void bakeOnce(@TempDir Path root) {
        data = TestProject.blank(root.resolve("Data"))
                .write("Models/robot.gltf", new TestProject(Samples.own("Data")).bytes("Models/robot.gltf"))
                .write(
                        RECIPE,
                        "# mine\nmodel: Models/robot.gltf\nclips:\n  Default: {clip: idle, frames: 2}\n  Moving: {clip: walk, frames: 3}\noutput: {size: 32x32}\nlicense: CC0-1.0\n");
        assertThat(data.problems()).singleElement().asString().contains("has not been baked yet", "[stale-bake]");
        data.succeed("bake");
    }

    @Test
    void theEngineGetsEveryFacingOfBothPhases() {
        data.succeed("build");

        assertThat(data.problems()).isEmpty();
        assertThat(data.read(RECIPE)).startsWith("# mine\n");
        JsonValue phases = JsonValue.parse(data.read(TestProject.ANIMATIONS))
                .get("AnimatedSprites")
                .get(1)
                .get("Phases");
        assertThat(phases.get("Default").get("Faces").members())
                .hasSize(8)
                .allSatisfy((facing, frames) ->
                        assertThat(frames.get("SpriteIds").items()).hasSize(2));
        assertThat(phases.get("Moving").get("Faces").members())
                .hasSize(8)
                .allSatisfy((facing, frames) ->
                        assertThat(frames.get("SpriteIds").items()).hasSize(3));
    }

    @Test
    void aRecipeIsNotOfferedAsUnused() {
        assertThat(data.succeed("list", "bake").out()).contains("bake/robot");
        assertThat(data.succeed("list", "--unused").out()).doesNotContain("bake/robot");
    }

    @Test
    void theBakesOfTwoBranchesMergeWithNoConflict() {
        Git.git(data, "init", "--initial-branch=main");
        bakeAndCommit();
        Git.git(data, "checkout", "-b", "side");
        data.replace(RECIPE, "frames: 3", "frames: 4").replace(RECIPE, "32x32", "32x32, shadow: true");
        bakeAndCommit();
        Git.git(data, "checkout", "main");
        data.replace(RECIPE, "clip: idle", "clip: walk");
        bakeAndCommit();
        assertThat(Git.attempt(data, "merge", "side")).contains("CONFLICT");

        data.succeed("merge");
        assertThat(data.problems()).singleElement().asString().contains("[stale-bake]");
        data.succeed("bake");
        assertThat(data.problems()).isEmpty();
        assertThat(data.read(RECIPE)).contains("walk, frames: 2", "frames: 4", "shadow: true");
    }

    private void bakeAndCommit() {
        data.succeed("bake");
        Git.git(data, "add", "--all");
        Git.git(data, "commit", "--message", "Bake");
    }

    /** The sample's recipe has only fields of the first format, among them an outline and a shadow. */
    @Test
    void aRecipeOfTheFirstFormatStaysBakedAndBakesTheSamePixels(@TempDir Path root) {
        TestProject sample = TestProject.copyOf(Samples.own("Data"), root.resolve("Sample"));
        Pixels stored = sample.pixels("Spritesheet/robot.png");
        String recipe = sample.read(RECIPE);
        sample.succeed("bake", "bake/robot");
        assertThat(sample.pixels("Spritesheet/robot.png")).isEqualTo(stored);
        assertThat(sample.read(RECIPE)).isEqualTo(recipe);
    }

    @Test
    void bakingAgainChangesNothing() {
        Map<String, String> before = data.snapshot();
        data.succeed("bake", "bake/robot");

        assertThat(data.snapshot()).isEqualTo(before);
    }

    @Test
    void anotherSizeAndLengthKeepEveryIdAndUser() {
        data.succeed("rename", "animation/robot", "guard");
        data.withAnimation("poster", 2, "robot@39").withTile("statue", 1, "layers: [guard]");
        List<String> before = data.succeed("list").out().lines().toList();
        data.replace(RECIPE, "frames: 3", "frames: 2")
                .replace(RECIPE, "idle, frames: 2", "idle, frames: 4")
                .replace(RECIPE, "32x32", "48x40")
                .succeed("bake");

        assertThat(data.succeed("list").out().lines().map(line -> line.replaceAll("\\s+", " ")))
                .containsAll(before.stream()
                        .map(line -> line.replaceAll("\\s+", " "))
                        .toList())
                .hasSize(before.size() + 16);
        assertThat(data.problems()).noneMatch(problem -> problem.contains("error"));
        data.succeed("render", "animation/poster", "--out", "poster.png");
        assertThat(data.pixels("poster.png").isTransparent()).isFalse();
    }

    @Test
    void aChangedModelMarksItStaleButOtherLineEndsDoNot() {
        data.replace("Models/robot.gltf", "\n", "\r\n");
        assertThat(data.problems()).isEmpty();

        data.replace("Models/robot.gltf", "0.62", "0.9");
        assertThat(data.problems())
                .singleElement()
                .asString()
                .startsWith(RECIPE)
                .endsWith("[stale-bake]");

        data.succeed("bake");
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void aSheetThatWasPaintedOnNeedsForce() {
        Pixels painted = data.pixels("Spritesheet/robot.png").mirrored();
        data.write("Spritesheet/robot.png", ImageFiles.encodePng(painted));

        assertThat(data.run("bake", "bake/robot").err())
                .contains("Spritesheet/robot.png has been changed since it was baked");
        assertThat(data.pixels("Spritesheet/robot.png")).isEqualTo(painted);
        data.succeed("bake", "bake/robot", "--force");
        assertThat(data.pixels("Spritesheet/robot.png")).isEqualTo(painted.mirrored());
    }

    @Test
    void aCopyOfARecipeBakesIntoASheetOfItsOwn() {
        byte[] original = data.bytes("Spritesheet/robot.png");
        data.write("Models/giant.bake", data.read(RECIPE).replace("32x32", "64x64"))
                .succeed("bake");

        assertThat(data.bytes("Spritesheet/robot.png")).isEqualTo(original);
        assertThat(data.read("Animations/giant.anim")).contains("giant@");
    }

    @ParameterizedTest
    @CsvSource({
        "clip: walk, clip: fly, unknown-clip",
        "frames: 3, frames: 0, bad-value",
        "32x32, 4x4, bad-value",
        "model: Models/, model: ../, bad-model",
        "Default:, Idle:, bad-value"
    })
    void aWrongRecipeIsAProblemThatHoldsUpOnlyItsBake(String old, String wrong, String rule) {
        Map<String, String> before = data.replace(RECIPE, old, wrong).snapshot();

        assertThat(data.problems())
                .anyMatch(problem ->
                        problem.startsWith(RECIPE) && problem.contains("error") && problem.endsWith("[" + rule + "]"));
        assertThat(data.run("bake").status()).isEqualTo(1);
        assertThat(data.snapshot()).isEqualTo(before);
        data.run("build");
        assertThat(data.read(TestProject.SPRITES)).contains("robot.png");
    }

    @Test
    void crossfireGetsItAsEightFacings() {
        assertThat(Outcome.of(data.root().getParent(), "export", "crossfire", "Data", "arch")
                        .status())
                .isZero();

        assertThat(new TestProject(data.root().resolveSibling("arch"))
                        .snapshot().keySet().stream()
                                .filter(file -> file.matches(".*/robot\\.base\\.[1x][1-8]1\\.png")))
                .hasSize(8);
    }

    @Test
    void aOneShotPlaysOnceAndALaterBakeKeepsTheArtistsWork() {
        String file = "Animations/robot.anim";
        data.replace(RECIPE, "frames: 3}", "frames: 3, loop: false}").succeed("bake");
        data.replace(file, "mode: once", "mode: once\n    next: Default")
                .replace(file, "robot@18]", "{sprite: robot@18, events: [step]}]")
                .replace(RECIPE, "32x32", "24x24")
                .succeed("bake");
        assertThat(data.read(file)).contains("mode: once", "next: Default", "events: [step]");
        data.replace(RECIPE, "frames: 3, loop: false", "frames: 3").succeed("bake");
        assertThat(data.read(file)).doesNotContain("once", "next").contains("events: [step]");
        assertThat(data.replace(RECIPE, "frames: 3", "frames: 2").run("bake").err())
                .contains("events, boxes or points would be lost");
    }

    @Test
    void theHashesOfTwoBakesWithDifferentLayoutsRaiseNoConflict() {
        Git.git(data, "init", "--initial-branch=main");
        bakeAndCommit();
        Git.git(data, "checkout", "-b", "side");
        data.replace(RECIPE, "frames: 3", "frames: 4");
        bakeAndCommit();
        Git.git(data, "checkout", "main");
        data.replace(RECIPE, "32x32", "40x40");
        bakeAndCommit();
        Git.attempt(data, "merge", "side");
        assertThat(data.run("merge").out()).contains("conflict").doesNotContain("hash");
        data.succeed("merge", "--theirs", "all");
        assertThat(data.problems()).anyMatch(problem -> problem.contains("[stale-bake]"));
        data.succeed("bake");
        assertThat(data.problems()).isEmpty();
    }
}
