package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.bake.project.RecipeStarter;
import org.inlay.core.Project;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Git;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recipes with layers, a light and a palette. */
class LayerRecipeTest {
    private static final String RECIPE = "Models/robot.bake";
    private static final List<String> LAYERS = List.of("normals", "shadow", "tool", "tool_normals", "tool_shadow");

    private TestProject data;

    @BeforeEach
    void bakeOnce(@TempDir Path root) {
        data = TestProject.blank(root.resolve("Data"))
                .write("Models/robot.gltf", new TestProject(Samples.own("Data")).bytes("Models/robot.gltf"))
                .write(RECIPE, """
                        model: Models/robot.gltf
                        clips:
                          Default: {clip: walk, frames: 2}
                        layers:
                          tool: {meshes: [right shoulder]}
                        camera: {directions: 4}
                        license: CC0-1.0
                        light: {azimuth: 10, bands: 3}
                        output: {size: 32x32, pixelsPerUnit: 12, shadowLayer: true, normals: true}
                        """);
        data.succeed("bake");
    }

    @Test
    void eachLayerIsASheetAndAnAnimationThatLineUpWithTheBody() {
        assertThat(data.problems()).isEmpty();
        for (String layer : LAYERS) {
            assertThat(data.pixels("Spritesheet/robot_" + layer + ".png").isTransparent())
                    .isFalse();
            assertThat(withoutIds("Animations/robot_" + layer + ".anim").replace("robot_" + layer, "robot"))
                    .isEqualTo(withoutIds("Animations/robot.anim"));
        }
        Map<String, String> before = data.snapshot();
        data.succeed("bake", "bake/robot");
        assertThat(data.snapshot()).isEqualTo(before);
        data.succeed("build");
    }

    @Test
    void idsOutlastRenamesAndALayerThatIsSwitchedOffForAWhile() {
        data.succeed("rename", "animation/robot_tool", "claw");
        data.succeed("rename", "sheet/robot_shadow", "blot");
        String before = data.succeed("list").out();
        Pixels normals = data.pixels("Spritesheet/robot_tool_normals.png");
        data.replace(RECIPE, "tool: {meshes", "hand: {meshes").succeed("bake");
        assertThat(data.read(RECIPE)).contains("hand_normals").doesNotContain(" tool");
        data.replace(RECIPE, ", normals: true", ", normals: false").succeed("bake");
        data.replace(RECIPE, "normals: false", "normals: true").succeed("bake");
        assertThat(data.succeed("list").out()).isEqualTo(before);
        assertThat(data.pixels("Spritesheet/robot_tool_normals.png")).isEqualTo(normals);
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void aLayerThatWasPaintedOnNeedsForce() {
        String image = "Spritesheet/robot_tool.png";
        data.write(image, ImageFiles.encodePng(data.pixels(image).mirrored()));
        data.replace(RECIPE, "tool: {meshes", "hand: {meshes");
        assertThat(data.run("bake").err()).contains(image + " has been changed since it was baked");
        data.succeed("bake", "--force");
    }

    @Test
    void aCopyOfARecipeBakesIntoLayersOfItsOwn() {
        byte[] original = data.bytes("Spritesheet/robot_tool.png");
        data.write("Models/giant.bake", data.read(RECIPE).replace("32x32", "64x64"))
                .succeed("bake");
        assertThat(data.bytes("Spritesheet/robot_tool.png")).isEqualTo(original);
        assertThat(data.read("Animations/giant_tool.anim")).contains("giant_tool@");
    }

    @ParameterizedTest
    @CsvSource({
        "'bands: 3', 'bands: 2', 'clip: walk', 'clip: idle'",
        "'tool: {meshes', 'hand: {meshes', 'bands: 3', 'bands: 2'",
        "'bands: 3', 'bands: 2', 'tool: {meshes', 'hand: {meshes'",
        "'frames: 2', 'frames: 3', 'bands: 3', 'bands: 2'",
        "'camera:', 'hide: [head]\ncamera:', 'bands: 3', 'bands: 2'",
        "'layers:\n  tool', 'layers:\n  cap: {meshes: [head]}\n  tool', 'layers:\n  tool', 'layers:\n  boot: {meshes: [left leg]}\n  tool'"
    })
    void theLayersOfTwoBranchesMergeWithNoConflict(String theirsOld, String theirs, String oursOld, String ours) {
        Git.git(data, "init", "--initial-branch=main");
        bakeAndCommit();
        String ids = data.read("Animations/robot_tool.anim").lines().findFirst().orElseThrow();
        Git.git(data, "checkout", "-b", "side");
        data.replace(RECIPE, theirsOld, theirs);
        bakeAndCommit();
        Git.git(data, "checkout", "main");
        data.replace(RECIPE, oursOld, ours);
        bakeAndCommit();
        Git.attempt(data, "merge", "side");
        data.succeed("merge");
        assertThat(data.problems()).singleElement().asString().contains("[stale-bake]");
        data.succeed("bake");
        assertThat(data.problems()).isEmpty();
        assertThat(data.read("Animations/robot_tool.anim")).startsWith(ids);
        assertThat(data.snapshot().keySet()).noneMatch(path -> path.matches(".*(hand|tool_?2).*"));
    }

    @ParameterizedTest
    @CsvSource({
        "'[right shoulder]', '[wing]', unknown-mesh, wing",
        "'camera:', 'hide: [wing]\ncamera:', unknown-mesh, wing",
        "'tool: {meshes', 'shadow: {meshes', bad-value, choose another name",
        "'shoulder]}', 'shoulder], over: [cap]}', bad-value, layers that come before it",
        "'bands: 3', 'bands: 1', bad-value, from 2 to 8 bands",
        "'normals: true', 'paletteFile: gone.gpl', bad-value, no file gone.gpl",
        "'normals: true', 'paletteFile: ../up.gpl', bad-value, up.gpl",
        "'pixelsPerUnit: 12', 'pivot: \"16,24\"', bad-value, needs a fixed scale"
    })
    void aWrongValueIsAProblemAndNothingIsBaked(String old, String wrong, String rule, String words) {
        Map<String, String> before = data.replace(RECIPE, old, wrong).snapshot();
        assertThat(data.problems()).anyMatch(problem -> problem.contains(words) && problem.endsWith("[" + rule + "]"));
        assertThat(data.run("bake").status()).isEqualTo(1);
        assertThat(data.snapshot()).isEqualTo(before);
    }

    @Test
    void aChangedPaletteFileMakesTheRecipeStale() {
        data.write("Models/two.hex", "102030\nf0e0d0\n")
                .replace(RECIPE, "normals: true", "paletteFile: Models/two.hex")
                .succeed("bake");
        assertThat(data.problems()).isEmpty();
        assertThat(data.write("Models/two.hex", "102030\nffffff\n").problems())
                .singleElement()
                .asString()
                .contains("[stale-bake]");
        data.succeed("bake");
        assertThat(ArtDirectionTest.colours(data.pixels("Spritesheet/robot.png")))
                .containsOnly(0x102030, 0xFFFFFF);
    }

    @Test
    void aNewRecipeHasThePresetsValuesAndNotItsName() {
        Project project = data.open();
        RecipeStarter.fromModel(project, "fresh", data.root().resolve("Models/robot.gltf"))
                .apply(project.folder());
        assertThat(data.read("Models/fresh.bake"))
                .contains("ambient:", "outlineWidth: 1")
                .doesNotContainIgnoringCase("smooth");
    }

    @Test
    void aNewRecipeStandsInThePlainestOfSeveralIdleClips() {
        Project project = data.open();
        RecipeStarter.fromModel(project, "knight", Samples.external("gltf/Knight.glb"))
                .apply(project.folder());
        assertThat(data.read("Models/knight.bake")).contains("Default: Idle\n");
    }

    private String withoutIds(String path) {
        return data.read(path).replaceAll("id: \\d+", "");
    }

    private void bakeAndCommit() {
        data.succeed("bake");
        Git.git(data, "add", "--all");
        Git.git(data, "commit", "--message", "Bake");
    }
}
