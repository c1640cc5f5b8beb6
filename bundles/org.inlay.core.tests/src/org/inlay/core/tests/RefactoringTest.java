package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.FileMoves;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefactoringTest {

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withAnimation("fly", 1, "bat@0, BAT@1")
                .withAnimation("rest", 2, "bat@2")
                .withTile("sky", 1, "N: sky, layers: [fly]", "layers: [rest]")
                .write("Materials/air.material", "id: 2\nsubtypes:\n  - {modifier: 0, front: sky, top: blank}\n")
                .write("Notes/todo.note", "about: bat@0 # redraw\nsee: [todo]\n");
        folder.succeed("build");
    }

    @Test
    void usagesAreThoseOfEveryTypeNearestFirst() {
        assertThat(folder.succeed("usages", "sprite/bat@0").out().lines())
                .containsExactly(
                        "Animations/fly.anim:5:13: animation/fly uses sprite/bat@0",
                        "Notes/todo.note:1:8: note/todo uses sprite/bat@0");
        assertThat(folder.succeed("usages", "sprite#1", "--all", "--format", "json")
                        .json()
                        .items())
                .extracting(usage -> usage.get("ref").text() + " "
                        + usage.get("file").text() + ":" + usage.get("line").integer())
                .containsExactly(
                        "animation/fly Animations/fly.anim:5",
                        "note/todo Notes/todo.note:1",
                        "tile/sky Tiles/sky.tile:3",
                        "material/air Materials/air.material:3");
    }

    @Test
    void renamingASheetRenamesItsFilesAndKeepsEveryId() {
        String sprites = folder.read(TestProject.SPRITES);
        String animations = folder.read(TestProject.ANIMATIONS);
        byte[] image = folder.bytes("Spritesheet/bat.png");
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "pinned: [sprite/bat@2, tile#1] # the server's\n");

        folder.succeed("rename", "sheet/bat", "owl");
        folder.succeed("build");

        assertThat(folder.snapshot().keySet()).noneMatch(path -> path.contains("bat"));
        assertThat(folder.bytes("Spritesheet/owl.png")).isEqualTo(image);
        assertThat(folder.read("Notes/todo.note")).isEqualTo("about: owl@0 # redraw\nsee: [todo]\n");
        assertThat(folder.read("inlay.yaml")).endsWith("pinned: [sprite/owl@2, tile#1] # the server's\n");
        assertThat(folder.read(TestProject.SPRITES)).isEqualTo(sprites.replace("bat.png", "owl.png"));
        assertThat(folder.read(TestProject.ANIMATIONS)).isEqualTo(animations);
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void anImageThatAnotherSheetNamesKeepsItsName() {
        folder.write("Spritesheet/twin.yaml", folder.read("Spritesheet/bat.yaml"))
                .succeed("rename", "sheet/twin", "other");
        assertThat(folder.read("Spritesheet/other.yaml")).contains("bat.png");
        assertThat(folder.has("Spritesheet/bat.png")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cloud", "SKY", "empty", "010", "null"})
    void aTileFollowsItselfWhateverItsNameLooksLike(String name) {
        String tiles = folder.read(TestProject.TILES);
        folder.succeed("rename", "tile#1", name);
        folder.succeed("build");
        assertThat(folder.has("Tiles/" + name + ".tile")).isTrue();
        assertThat(folder.read(TestProject.TILES)).isEqualTo(tiles);
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aSpritesNameIsFollowedAndItsNumberStillHolds() {
        folder.succeed("rename", "sprite/bat@0", "up");
        folder.withAnimation("rest", 2, "bat@up, bat@0").succeed("rename", "sprite/bat@up", "high");
        assertThat(folder.read("Animations/rest.anim")).contains("[bat@high, bat@0]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rename  | animation/fly  | REST           | is taken
            rename  | animation/fly  | ../out         | a name is made of
            rename  | animation/fly  | ../fly         | a name is made of
            rename  | sheet/bat      | inlay-bat      | reserved
            rename  | sheet/bat      | stray          | stray.png exists already
            move    | sheet/bat      | Art            | must lie directly in Spritesheet/
            move    | sprite/bat@0   | Art            | has no file to move
            move    | tile/sky       | ../out         | will not do as a folder
            move    | tile/sky       | .inlay         | will not do as a folder
            move    | tile/sky       | /tmp           | will not do as a folder
            replace | tile/sky       | animation/fly  | only with another tile
            replace | tile/sky       | tile#1         | with itself
            replace | sheet/bat      | sheet/blank    | in the place of sprite/bat@1
            """)
    void whatWouldDoHarmIsRefused(String command, String ref, String argument, String reason) {
        folder.write("Spritesheet/stray.png", "somebody's");
        assertRefused(reason, command, ref, argument);
    }

    @Test
    void nothingIsRenamedOrReplacedBehindADocumentThatCannotBeRead() {
        folder.write("Tiles/half.tile", "id: 2\ncontexts: [{layers: [fly]\n");
        assertRefused("Tiles/half.tile, which cannot be read", "rename", "animation/fly", "soar");
        assertRefused("Tiles/half.tile, which cannot be read", "replace", "animation/fly", "animation/rest");
        folder.succeed("rename", "animation/rest", "sleep");
    }

    @Test
    void aReferenceThatCouldMeanTwoIsRefused() {
        folder.withAnimation("glide", 3, "bat@0").withAnimation("dive", 3, "bat@1");
        assertRefused("could mean any of", "delete", "animation#3");
        folder.write(
                "Animations/old/dive.anim", folder.read("Animations/dive.anim").replace("id: 3", "id: 4"));
        assertRefused("could mean any of", "delete", "animation#4");
    }

    @Test
    void aMovedDocumentKeepsItsBytesAndItsUsers() {
        String text = folder.read("Animations/fly.anim");
        folder.succeed("move", "animation/fly", "Animations/night life/");
        assertThat(folder.read("Animations/night life/fly.anim")).isEqualTo(text);
        assertThat(folder.has("Animations/fly.anim")).isFalse();
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aRefusedDeleteListsEveryUser() {
        IntStream.range(0, 7).forEach(i -> folder.write("Notes/n" + i + ".note", "about: bat@2\n"));
        assertThat(folder.run("delete", "sprite/bat@2", "--format", "json")
                        .json()
                        .get("problems")
                        .items())
                .extracting(problem -> problem.get("file").text())
                .hasSize(8)
                .contains("Animations/rest.anim", "Notes/n6.note");
    }

    @Test
    void resourcesThatUseEachOtherGoTogether() {
        folder.succeed("delete", "animation/fly", "tile/sky", "material/air");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void replacingLeavesTheOldResourceAsItIsAndUnused() {
        String sky = folder.read("Tiles/sky.tile");
        folder.succeed("replace", "tile/sky", "tile/blank");
        assertThat(folder.read("Materials/air.material")).contains("front: blank");
        assertThat(folder.read("Tiles/sky.tile")).isEqualTo(sky);
        assertThat(folder.succeed("list", "tile", "--unused").out()).contains("tile/sky");
    }

    @Test
    void anotherSheetsSpritesAreFoundByNameAndThenByCell() {
        folder.withSheet("owl", 2, 2).succeed("rename", "sprite/bat@2", "asleep");
        folder.succeed("rename", "sprite/owl@3", "asleep");
        folder.succeed("replace", "sheet/bat", "sheet/owl");
        assertThat(folder.read("Animations/fly.anim")).contains("[owl@0, owl@1]");
        assertThat(folder.read("Animations/rest.anim")).contains("[owl@asleep]");
    }

    @Test
    void aReplacementThatLacksWhatAUserPicksIsRefused() {
        folder.replace("Materials/air.material", "modifier: 0", "modifier: 1")
                .write("Maps/m.map", "size: 1x1\nlegend:\n  - {symbol: a, material: air, modifier: 1}\n");
        assertRefused("has no subtype with the modifier 1", "replace", "material/air", "material/blank");
    }

    @Test
    void aNavigatorsRenameOfAnyFileOfASheetRenamesThemAll() {
        for (String extension : List.of("png", "yaml", "sprites")) {
            assertThat(FileMoves.changesFor(
                                    folder.open(),
                                    Map.of("Spritesheet/bat." + extension, Optional.of("Spritesheet/owl." + extension)))
                            .paths())
                    .contains(
                            "Spritesheet/owl.png",
                            "Spritesheet/owl.yaml",
                            "Spritesheet/owl.sprites",
                            "Animations/fly.anim");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Spritesheet/bat.png  |                      | belongs to sheet/bat
            Spritesheet/bat.png  | Art/bat.png          | must lie directly
            Spritesheet/bat.yaml |                      | is used by
            Animations/fly.anim  |                      | is used by tile/sky
            Animations/fly.anim  | Animations/fly.txt   | must keep its extension
            Animations/fly.anim  | .old/fly.anim        | hidden folder
            ids.log              |                      | must stay
            """)
    void aNavigatorIsKeptFromBreakingTheProject(String path, String destination, String reason) {
        assertThatThrownBy(() -> FileMoves.changesFor(folder.open(), Map.of(path, Optional.ofNullable(destination))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
    }

    private void assertRefused(String reason, String command, String... arguments) {
        Map<String, String> before = folder.snapshot();
        Outcome outcome = folder.run(command, arguments);
        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.err()).contains(reason);
        assertThat(folder.snapshot()).isEqualTo(before);
    }
}
