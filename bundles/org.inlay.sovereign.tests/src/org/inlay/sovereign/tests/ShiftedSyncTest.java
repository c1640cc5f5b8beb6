package org.inlay.sovereign.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShiftedSyncTest {

    private TestProject folder;
    private FakeEngineEditor editor;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 8, 1)
                .withAnimation("spare", 1, "bat@0")
                .withAnimation("fly", 2, "bat@1, bat@2")
                .withAnimation("rest", 3, "bat@3")
                .withTile("odd", 1, "layers: [rest, rest]")
                .withTile("sea", 2, "layers: [rest]")
                .withTile("shore", 3, "N: sea, S: shore, layers: [fly]", "layers: [rest]")
                .replace("Tiles/shore.tile", "id: 3", "id: 3 # the coast")
                .write(
                        "Materials/sand.material",
                        "id: 2\nsubtypes:\n  - {modifier: 0, front: sea, top: sea}\n  - {modifier: 1, front: sea, top: shore}\n  - {modifier: 2, front: shore, top: shore}\n");
        folder.succeed("build");
        editor = new FakeEngineEditor(folder);
    }

    @Test
    void itAsksWhoseIdsToKeepAndChangesNothingMeanwhile() {
        editor.insert(TestProject.TILES, 1, FakeEngineEditor.plainTile(1));
        Map<String, String> before = folder.snapshot();
        Outcome outcome = folder.run("sync");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err())
                .contains("given the id 1 to a new tile", "tile/odd", "--keep-ids inlay", "--keep-ids engine");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void withOurIdsTheInsertedGoLastAndNoOtherDocumentChanges() {
        Map<String, String> before = documents();
        editor.insert(TestProject.ANIMATIONS, 1, FakeEngineEditor.still(8));
        editor.insert(TestProject.TILES, 1, FakeEngineEditor.plainTile(1));
        assertThat(folder.succeed("sync", "--keep-ids", "inlay").err().lines())
                .containsExactly(
                        "added animation/bat (id 4)", "added tile/bat (id 4)", "repaired the neighbours of tile/shore");
        assertThat(documents()).containsAllEntriesOf(before).hasSize(before.size() + 2);
        assertInStep();
    }

    @Test
    void withTheEnginesIdsTheDocumentsAreRenumberedAndTheNeighboursRepaired() {
        editor.insert(TestProject.TILES, 1, FakeEngineEditor.plainTile(1));
        String materials = folder.read(TestProject.MATERIALS);
        assertThat(folder.succeed("sync", "--keep-ids", "engine").out()).contains("tile/shore: id 3 becomes 4");
        assertThat(folder.read("Tiles/shore.tile")).contains("id: 4 # the coast", "N: sea, S: shore");
        assertThat(folder.read(TestProject.TILES)).contains("\"NorthTileSpriteId\":3", "\"SouthTileSpriteId\":4");
        assertThat(folder.read(TestProject.MATERIALS)).isEqualTo(materials);
        assertInStep();
    }

    @ParameterizedTest
    @CsvSource({"inlay,2,4", "engine,1,3"})
    void aDeleteAndAnAppendAreNotTakenForEdits(String keep, int flyId, int newId) {
        editor.delete(TestProject.ANIMATIONS, 1);
        editor.insert(TestProject.ANIMATIONS, 3, FakeEngineEditor.still(8));
        editor.change(TestProject.ANIMATIONS, 1, text -> text.replace("[2,3]", "[2,3,2]"));
        assertThat(folder.succeed("sync", "--keep-ids", keep).err())
                .contains("deleted animation/spare", "changed animation/fly");
        assertThat(folder.read("Animations/fly.anim")).contains("id: " + flyId, "[bat@1, bat@2, bat@1]");
        assertThat(folder.read("Animations/bat.anim")).contains("id: " + newId);
        assertThat(folder.has("Animations/spare.anim")).isFalse();
        assertInStep();
    }

    @Test
    void aNeighbourChosenAfterTheShiftIsInTheEnginesNumbering() {
        editor.delete(TestProject.TILES, 1);
        editor.change(
                TestProject.TILES, 2, text -> text.replaceFirst("\"EastTileSpriteId\":-1", "\"EastTileSpriteId\":1"));
        folder.succeed("sync", "--keep-ids", "inlay");
        assertThat(folder.read("Tiles/shore.tile")).contains("N: sea", "E: sea", "S: shore");
    }

    @Test
    void neighboursThatTheUserHasMendedAreNotShiftedTwice() {
        String shore = folder.read("Tiles/shore.tile");
        editor.insert(TestProject.TILES, 1, FakeEngineEditor.plainTile(1));
        editor.change(
                TestProject.TILES,
                4,
                text -> text.replace("SpriteId\":3", "SpriteId\":4").replace("SpriteId\":2", "SpriteId\":3"));
        assertThat(folder.succeed("sync", "--keep-ids", "inlay").err()).doesNotContain("repaired");
        assertThat(folder.read("Tiles/shore.tile")).isEqualTo(shore);
    }

    @Test
    void whatIsStillUsedAsANeighbourIsKept() {
        folder.replace("Tiles/shore.tile", "N: sea", "N: odd").succeed("build");
        editor.delete(TestProject.TILES, 1);
        assertThat(folder.succeed("sync", "--keep-ids", "engine").err())
                .contains("kept what the engine's editor deleted, since tile/odd is used by tile/shore");
        assertThat(folder.read("Tiles/odd.tile")).contains("id: 3");
        assertThat(folder.read("Tiles/shore.tile")).contains("id: 2", "N: odd");
        assertInStep();
    }

    @ParameterizedTest
    @CsvSource({"inlay,2", "engine,1"})
    void aRemovedSubtypeShiftsModifiers(String keep, int modifier) {
        folder.write("Maps/m.map", "size: 1x1\nlegend: [{symbol: a, material: sand, modifier: 2}]\n");
        editor.change(TestProject.MATERIALS, 2, text -> text.replaceFirst("\\{\"MaterialModifier\":1[^}]*\\},", ""));
        assertThat(folder.run("sync").err()).contains("removed the modifier 1 of material/sand");
        folder.succeed("sync", "--keep-ids", keep);
        assertThat(folder.read("Materials/sand.material"))
                .endsWith("top: sea}\n  - {modifier: " + modifier + ", front: shore, top: shore}\n");
        assertThat(folder.read("Maps/m.map")).contains("modifier: " + modifier);
        assertInStep();
    }

    @ParameterizedTest
    @CsvSource({"inlay,4,5", "engine,5,4"})
    void anIdThatBothSidesGaveOutGoesToTheChosenOne(String keep, int ours, int theirs) {
        folder.withAnimation("ours", 4, "bat@5");
        editor.insert(TestProject.ANIMATIONS, 4, FakeEngineEditor.still(8));
        editor.insert(TestProject.TILES, 4, FakeEngineEditor.plainTile(4));
        folder.succeed("sync", "--keep-ids", keep);
        assertThat(folder.read("Animations/ours.anim")).contains("id: " + ours);
        assertThat(folder.read("Animations/bat.anim")).contains("id: " + theirs);
        assertThat(folder.read("Tiles/bat.tile")).contains("[bat]");
        assertInStep();
    }

    @Test
    void whatTheBuildLoweredSurvivesAShiftButNotAnEdit() {
        folder.withAnimation("fly", 2, "bat@1, {sprite: bat@2, duration: 100ms}")
                .succeed("build");
        editor.delete(TestProject.ANIMATIONS, 1);
        editor.change(TestProject.ANIMATIONS, 1, text -> text.replace("[2,2,3]", "[2,2,3,3]"));
        Map<String, String> before = folder.snapshot();
        assertThat(folder.run("sync", "--keep-ids", "engine").err()).contains("would flatten");
        assertThat(folder.snapshot()).isEqualTo(before);

        editor.change(TestProject.ANIMATIONS, 1, text -> text.replace("[2,2,3,3]", "[2,2,3]"));
        folder.succeed("sync", "--keep-ids", "engine");
        assertThat(folder.read("Animations/fly.anim")).contains("id: 1", "duration: 100ms");
    }

    @Test
    void whatWasDeletedThereAndChangedHereIsAConflict() {
        editor.delete(TestProject.ANIMATIONS, 1);
        assertThat(folder.withAnimation("spare", 1, "bat@7")
                        .run("sync", "--keep-ids", "inlay")
                        .err())
                .contains("deleted in the engine's file, and changed in the documents");
        assertThat(folder.has("Animations/spare.anim")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void afterAnyInsertsTheEnginesIdsGiveItsOwnFilesBackButForTheNeighbours(long seed) {
        Random random = new Random(seed);
        Map<String, String> before = documents();
        editor.delete(TestProject.ANIMATIONS, 1);
        for (int i = 0; i < 4; i++) {
            editor.insert(TestProject.ANIMATIONS, 2 + random.nextInt(2 + i), FakeEngineEditor.still(5 + i));
            editor.insert(
                    TestProject.TILES,
                    1 + random.nextInt(4 + i),
                    FakeEngineEditor.plainTile(0).replace("0", "0" + ",0".repeat(i + 1)));
        }
        List<String> theirs = List.of(folder.read(TestProject.ANIMATIONS), folder.read(TestProject.MATERIALS));
        folder.succeed("sync", "--keep-ids", "engine");

        assertThat(List.of(folder.read(TestProject.ANIMATIONS), folder.read(TestProject.MATERIALS)))
                .isEqualTo(theirs);
        before.remove("Animations/spare.anim");
        before.forEach((path, text) -> assertThat(folder.read(path).replaceFirst("id: \\d+", ""))
                .isEqualTo(text.replaceFirst("id: \\d+", "")));
        assertInStep();
    }

    private void assertInStep() {
        assertThat(folder.problems()).isEmpty();
        assertThat(folder.succeed("build").out()).contains("nothing to change");
        assertThat(folder.succeed("sync").out()).contains("nothing to change");
    }

    private Map<String, String> documents() {
        Map<String, String> files = folder.snapshot();
        files.keySet().removeIf(path -> !path.matches(".*\\.(anim|tile|material)"));
        return files;
    }
}
