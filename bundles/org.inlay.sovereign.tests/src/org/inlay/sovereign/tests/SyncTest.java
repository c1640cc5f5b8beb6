package org.inlay.sovereign.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyncTest {
    private static final String FLY = "Animations/fly.anim";

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withAnimation("fly", 1, "bat@0, bat@1")
                .withAnimation("rest", 2, "bat@2");
        folder.succeed("build");
    }

    @Test
    void anEditIsTakenAndCommentsStay() {
        String before = folder.replace(FLY, "bat@1]", "BAT@1] # flap").read(FLY);
        String theirs =
                folder.replace(TestProject.ANIMATIONS, "[1,2]", "[1,2,3]").read(TestProject.ANIMATIONS);
        folder.succeed("sync");
        assertThat(folder.read(FLY)).isEqualTo(before.replace("BAT@1]", "BAT@1, bat@2]"));
        folder.succeed("build");
        assertThat(folder.read(TestProject.ANIMATIONS)).isEqualTo(theirs);
    }

    @Test
    void editsOnBothSidesToDifferentRecordsMerge() {
        folder.replace(TestProject.ANIMATIONS, "[1,2]", "[2,1]")
                .withAnimation("rest", 2, "bat@0")
                .succeed("sync");
        folder.succeed("build");
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("[2,1]", "[1]");
    }

    @Test
    void appendedRecordsOfEveryKindGetDocuments() {
        folder.write("Spritesheet/owl.png", folder.bytes("Spritesheet/bat.png"))
                .write(
                        "Spritesheet/owl.yaml",
                        folder.read("Spritesheet/bat.yaml").replace("bat", "owl"));
        append(TestProject.SPRITES, "{\"Id\":4,\"SpritesheetName\":\"owl.png\",\"Row\":0,\"Column\":1}");
        append(TestProject.ANIMATIONS, still(3, 4));
        append(TestProject.TILES, "{\"Id\":1,\"TileContexts\":[{\"AnimatedSpriteIds\":[3]}]}");
        append(
                TestProject.MATERIALS,
                "{\"Id\":2,\"MaterialName\":\"Night Sky\",\"MaterialSubtypes\":[{\"TopFaceTileSpriteId\":1}]}");
        assertThat(folder.succeed("sync").err().lines())
                .containsExactly(
                        "added sprite/owl@0 (id 4)",
                        "added animation/night_sky (id 3)",
                        "added tile/night_sky (id 1)",
                        "added material/night_sky (id 2)");
        folder.succeed("check", "--strict");
        assertThat(folder.read("Animations/night_sky.anim")).contains("[owl@0]");
    }

    @Test
    void aTileKeepsItsOwnOrderOfContexts() {
        folder.withTile("sky", 1, "layers: [fly]", "N: sky, layers: [rest]").succeed("build");
        String before = folder.read("Tiles/sky.tile");
        folder.replace(TestProject.TILES, "[2]", "[2,1]")
                .replace(TestProject.MATERIALS, "\"SideFaceTileSpriteId\":0", "\"SideFaceTileSpriteId\":1")
                .succeed("sync");
        assertThat(folder.read("Tiles/sky.tile")).isEqualTo(before.replace("[rest]", "[rest, fly]"));
        assertThat(folder.read("Materials/blank.material")).contains("front: sky, top: blank}");
    }

    @Test
    void anAppendAfterTheBuildsOwnPlaceholderRetiresIt() {
        folder.delete(FLY).succeed("build");
        append(TestProject.SPRITES, "{\"Id\":5,\"SpritesheetName\":\"bat.png\",\"Row\":0,\"Column\":0}");
        String theirs = folder.read(TestProject.SPRITES);
        folder.succeed("sync");
        assertThat(folder.succeed("build").err()).doesNotContain("id-gap");
        assertThat(folder.read(TestProject.SPRITES)).isEqualTo(theirs);
    }

    @Test
    void theSameRecordChangedOnBothSidesIsLeft() {
        folder.replace(TestProject.ANIMATIONS, "[1,2]", "[2,1]").withAnimation("fly", 1, "bat@0");
        assertRefused("animation/fly was changed in the engine's file, and changed in the documents");
    }

    @Test
    void anIdTakenOnBothSidesStopsEverything() {
        append(TestProject.ANIMATIONS, still(3, 0));
        append(TestProject.TILES, "{\"Id\":1,\"TileContexts\":[{\"AnimatedSpriteIds\":[3]}]}");
        folder.withAnimation("ours", 3, "bat@1");
        assertRefused("given the id 3 to a new animation, and in the documents it is that of animation/ours");
    }

    @Test
    void loweredDurationsAreNotFlattened() {
        folder.withAnimation("fly", 1, "bat@0, {sprite: bat@1, duration: 100ms}")
                .succeed("build");
        folder.replace(TestProject.ANIMATIONS, "[1,1,2]", "[1,1,3]");
        assertRefused("would flatten");
    }

    @Test
    void anExpandedTileIsNotFlattened() {
        folder.withTile(
                        "shore",
                        1,
                        "N: blank, layers: [fly]",
                        "NE: blank, NW: blank, layers: [rest]",
                        "layers: [blank]")
                .replace("Tiles/shore.tile", "contexts:", "against: blank\ncontexts:")
                .succeed("build");
        folder.replace(TestProject.TILES, "[2]", "[2,2]");
        assertRefused("contexts that the build expands");
    }

    @Test
    void anInsertionInTheMiddleIsNotMistakenForEdits() {
        folder.replace(TestProject.ANIMATIONS, "{\"Id\":2,", still(2, 0) + ",{\"Id\":3,");
        assertRefused("given the id 2 to a new animation");
    }

    @Test
    void withoutALastBuildOnlyAppendsAreTaken() {
        String before = folder.delete(".inlay/build/" + TestProject.ANIMATIONS)
                .replace(TestProject.ANIMATIONS, "[1,2]", "[2,1]")
                .read(FLY);
        append(TestProject.ANIMATIONS, still(3, 2));
        Outcome outcome = folder.run("sync");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("added animation/bat (id 3)", "animation/fly differs from the documents");
        assertThat(folder.read(FLY)).isEqualTo(before);
    }

    private void assertRefused(String reason) {
        Map<String, String> before = folder.snapshot();
        Outcome outcome = folder.run("sync");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(reason);
        assertThat(folder.run("build").status()).isEqualTo(1);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    private void append(String path, String record) {
        String text = folder.read(path);
        folder.write(path, text.substring(0, text.length() - 2) + "," + record + "]}");
    }

    private static String still(int id, int sprite) {
        return "{\"Id\":" + id
                + ",\"Phases\":{\"Default\":{\"AnimationTimestep\":1,\"Faces\":{\"South\":{\"SpriteIds\":[" + sprite
                + "]}}}}}";
    }

    @Test
    void aPingPongIsBuiltAsFramesAndSurvivesASync() {
        pingPong("bat@1").succeed("build");
        folder.replace(TestProject.ANIMATIONS, "[1,2,3,2]", "[3,2,1,2]").succeed("sync");
        assertThat(folder.read(FLY)).contains("mode: ping-pong", "[bat@2, bat@1, bat@0]");
        folder.succeed("build");
        String before = folder.read(FLY);
        assertThat(folder.replace(TestProject.ANIMATIONS, "[3,2,1,2]", "[3,2,1]")
                        .run("sync")
                        .toString())
                .contains("goes back and forth");
        assertThat(folder.read(FLY)).isEqualTo(before);
    }

    @Test
    void markersSurviveASyncOrStopIt() {
        pingPong("{sprite: bat@1, events: [flap]}").succeed("build");
        folder.replace(TestProject.ANIMATIONS, "123000", "124000").succeed("sync");
        assertThat(folder.read(FLY)).contains("124ms", "events: [flap]");
        folder.succeed("build");
        assertThat(folder.replace(TestProject.ANIMATIONS, "[1,2,3,2]", "[1,2]")
                        .run("sync")
                        .toString())
                .contains("events, boxes or points");
        assertThat(folder.read(FLY)).contains("events: [flap]");
    }

    @Test
    void onceIsAProblemOnlyInAPhaseThatTheEnginePlays() {
        pingPong("bat@1")
                .replace(FLY, "ping-pong", "once")
                .write(FLY, folder.read(FLY) + "  Attack: {id: 3, frameTime: 1s, mode: once, South: [bat@0]}\n");
        assertThat(folder.problems())
                .filteredOn(line -> line.contains("cannot play a phase once"))
                .singleElement()
                .asString()
                .contains("\"Default\"");
    }

    private TestProject pingPong(String middle) {
        return folder.write(
                FLY,
                "id: 1\nphases:\n  Default:\n    frameTime: 123ms\n    mode: ping-pong\n    South: [bat@0, " + middle
                        + ", bat@2]\n");
    }
}
