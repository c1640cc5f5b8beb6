package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.versions.tests.BranchedRepository.BAT;
import static org.inlay.versions.tests.BranchedRepository.FLY;
import static org.inlay.versions.tests.BranchedRepository.addSprite;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.Git;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code inlay merge} mends across documents. */
class MendingTest {
    private static final String MINE = "Animations/mine.anim";
    private static final String STONE = "Materials/stone.material";

    @TempDir
    Path root;

    private BranchedRepository withRenameAndNewUse() {
        return new BranchedRepository(root)
                .on("side", data -> data.withAnimation("mine", 2, "bat@3").withTile("cave", 1, "layers: [fly]"))
                .on("main", data -> {
                    data.withAnimation("other", 2, "bat@2").succeed("rename", "sheet/bat", "owl");
                    data.succeed("rename", "animation/fly", "glide");
                });
    }

    private BranchedRepository withOneNumberTakenTwice() {
        return new BranchedRepository(root)
                .on("side", data -> addSprite(data.withAnimation("mine", 2, "bat@4"), 4, 3))
                .on("main", data -> addSprite(data.withAnimation("other", 2, "bat@4"), 4, 1));
    }

    @Test
    void aCommittedMergeIsMendedAndLaterWorkStays() {
        BranchedRepository repository = withRenameAndNewUse();
        repository.git("merge", "--no-edit", "side");
        repository.data.withAnimation("later", 3, "owl@0").replace(MINE, "200ms", "70ms");
        repository.git("add", "--all");
        repository.git("commit", "--message", "Later");
        repository.data.replace("Tiles/cave.tile", "id: 1", "# Not staged.\nid: 1");

        assertThat(repository.data.succeed("merge").err()).contains("Tiles/cave.tile is not staged");
        assertThat(repository.data.read(MINE)).contains("id: 4", "70ms", "owl@3");
        assertThat(repository.data.read("Tiles/cave.tile")).contains("# Not staged.", "[glide]");
        assertThat(repository.data.read("Animations/other.anim")).contains("id: 2");
        repository.git("add", "--all");
        assertThat(repository.finish()).contains("nothing to change");
    }

    @Test
    void aRebaseThatDidNotStopIsMended() {
        BranchedRepository repository = withRenameAndNewUse();
        repository.git("rebase", "main", "side");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("id: 3", "owl@3");
    }

    @Test
    void aMergeThatWasTakenBackIsLeftAlone() {
        BranchedRepository repository = withRenameAndNewUse();
        repository.git("checkout", "side");
        repository.git("merge", "--no-edit", "main");
        repository.git("revert", "--no-edit", "-m", "1", "HEAD");
        assertThat(repository.finish()).contains("nothing to change");
    }

    @Test
    void anEditFollowsARenameAndAMove() {
        BranchedRepository repository = new BranchedRepository(root)
                .on(
                        "side",
                        data -> data.replace(FLY, "200ms", "50ms").succeed("move", "animation/fly", "Animations/air"))
                .on("main", data -> data.replace(FLY, "bat@1", "bat@3").succeed("rename", "animation/fly", "glide"));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read("Animations/air/glide.anim")).contains("50ms", "bat@3");
    }

    @Test
    void theUsesFollowTheChosenOfTwoNames() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.succeed("rename", "animation/fly", "flap"))
                .on(
                        "main",
                        data -> data.withTile("cave", 1, "layers: [fly]").succeed("rename", "animation/fly", "glide"));
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        repository.finish("--theirs", "all");
        assertThat(repository.data.read("Tiles/cave.tile")).contains("[flap]");
        assertThat(repository.data.has("Animations/glide.anim")).isFalse();
    }

    @Test
    void theMainBranchKeepsItsNumbersInEitherDirection() {
        BranchedRepository repository = withOneNumberTakenTwice();
        for (List<String> branches : List.of(List.of("main", "side"), List.of("side", "main"))) {
            repository.git("checkout", branches.get(0));
            repository.stop("merge", branches.get(1));
            repository.finish();
            assertThat(repository.data.read("Animations/other.anim")).contains("id: 2", "bat@4");
            assertThat(repository.data.read(MINE)).contains("id: 3", "bat@5");
            assertThat(List.of(repository.firstColumnOf("other"), repository.firstColumnOf("mine")))
                    .containsExactly(1, 3);
            repository.git("merge", "--abort");
        }
    }

    @Test
    void aCloneThatTakesTheOtherSideForPublishedChangesNothing() {
        BranchedRepository repository = withOneNumberTakenTwice();
        repository.stop("merge", "side");
        repository.finish("--published", "theirs");
        assertThat(repository.data.read(MINE)).contains("id: 2", "bat@4");
        repository.git("commit", "--no-edit");
        repository.data.delete(".inlay/merge");
        assertThat(repository.finish()).contains("nothing to change");
    }

    @Test
    void theLaterStepsOfARebaseFollowTheEarlierOnes() {
        BranchedRepository repository = withOneNumberTakenTwice()
                .on("main", data -> data.withAnimation("twice", 3, "bat@0"))
                .on("side", data -> data.withAnimation("twice", 3, "bat@1, bat@2"));
        repository.commit(data -> addSprite(
                data.withAnimation("again", 4, "bat@4")
                        .withAnimation("third", 5, "bat@5")
                        .replace("Animations/twice.anim", "200ms", "30ms"),
                5,
                0));
        repository.stop("rebase", "main");
        for (int step = 1; step <= 3; step++) {
            repository.finish();
            Git.attempt(repository.top, "-c", "core.editor=true", "rebase", "--continue");
        }
        assertThat(repository.git("status")).contains("On branch side", "nothing to commit");
        assertThat(repository.finish()).contains("nothing to change");
        assertThat(Stream.of("other", "mine", "again", "third").map(repository::firstColumnOf))
                .containsExactly(1, 3, 3, 0);
        assertThat(repository.data.read("Animations/twice.anim")).contains("200ms");
        assertThat(repository.data.read("Animations/twice_2.anim")).contains("30ms");
    }

    @Test
    void theSameSpriteBecomesOne() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> addSprite(data.withAnimation("mine", 2, "bat@4"), 4, 3))
                .on("main", data -> data.succeed("generate", "sheet/bat"));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("bat@7");
        assertThat(repository.data.read(BAT)).isEqualTo(repository.git("show", "main:Data/" + BAT));
    }

    @Test
    void twoSheetsOfOneNameBothStay() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.withSheet("orc", 3, 1).withAnimation("mine", 2, "orc@2"))
                .on("main", data -> data.withSheet("orc", 1, 2));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("orc_2@2");
        assertThat(repository.data.pixels("Spritesheet/orc_2.png")).isEqualTo(TestProject.image(3, 1));
        assertThat(repository.data.pixels("Spritesheet/orc.png")).isEqualTo(TestProject.image(1, 2));
    }

    @Test
    void aModifierAndAnObjectNumberMoveWithTheirUses() {
        String map =
                "size: 1x1\nlayers:\n  - objects:\n      name: Things\n      objects:\n        - {number: 1, at: '0,0', point: {}}\n";
        BiConsumer<TestProject, String> work = (data, name) -> data.write(
                        STONE, data.read(STONE) + "  - {modifier: 1, front: " + name + ", top: blank}\n")
                .write("Maps/inn.map", map + "        - {number: 2, class: " + name + ", at: '1,1', point: {}}\n")
                .write(
                        "Maps/" + name + ".map",
                        "size: 1x1\nproperties:\n  door: {ref: map-object/inn@2}\nlegend:\n  - {symbol: s, material: stone, modifier: 1}\nlevels:\n  - blocks: [s]\n");
        BranchedRepository repository = new BranchedRepository(
                        root,
                        data -> data.withTile("a", 1, "layers: [fly]")
                                .withTile("b", 2, "layers: [fly]")
                                .write("Maps/inn.map", map)
                                .write(
                                        STONE,
                                        "id: 2\nlabel: Stone\nsubtypes:\n  - {modifier: 0, front: blank, top: blank}\n"))
                .on("side", data -> work.accept(data, "b"))
                .on("main", data -> work.accept(data, "a"));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read(STONE)).contains("modifier: 1, front: a", "modifier: 2, front: b");
        assertThat(repository.data.read("Maps/a.map")).contains("modifier: 1", "inn@2");
        assertThat(repository.data.read("Maps/b.map")).contains("modifier: 2", "inn@3");
        assertThat(repository.data.read("ids.log")).contains("material#2/modifier 0-2");
    }

    @Test
    void aUseFollowsASpritesNewName() {
        BranchedRepository repository = new BranchedRepository(
                        root, data -> data.succeed("rename", "sprite/bat@2", "up"))
                .on("side", data -> data.withAnimation("mine", 2, "bat@up").succeed("rename", "sprite/bat@3", "high"))
                .on("main", data -> data.succeed("rename", "sprite/bat@up", "high"));
        Git.attempt(repository.top, "merge", "--no-commit", "side");
        repository.finish();
        assertThat(repository.firstColumnOf("mine")).isEqualTo(2);
        assertThat(repository.data.read(BAT)).contains("3: high_2");
    }

    @Test
    void whatIsDeletedAndNewlyUsedIsAConflict() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.withTile("cave", 1, "layers: [fly]").withAnimation("mine", 2, "bat@3"))
                .on("main", data -> data.succeed("delete", "animation/fly", "sprite/bat@3"));
        repository.git("merge", "--no-commit", "side");
        Outcome outcome = repository.data.run("merge");
        assertThat(outcome.out()).contains("uses it in tile/cave", "uses it in animation/mine");
        assertThat(repository.unmerged()).containsOnly("Data/" + FLY, "Data/" + BAT);
        assertThat(repository.data.problems()).noneMatch(problem -> problem.contains("error"));

        assertThat(repository.data.run("merge", "--theirs", "sheet/bat").status())
                .isEqualTo(1);
        repository.data.succeed("merge", "--ours", "animation/fly");
        repository.data.succeed("merge");
        assertThat(repository.data.has(FLY)).isFalse();
        assertThat(repository.firstColumnOf("mine")).isEqualTo(3);
    }

    @Test
    void typesAndSettingsMergeAndValuesFollowARenamedField() {
        BiConsumer<TestProject, String> addField = (data, name) -> data.replace(
                        StateMachineType.MODEL,
                        "name=\"like\" eType=\"#//Machine\"/>\n",
                        "name=\"like\" eType=\"#//Machine\"/>\n    <eStructuralFeatures xsi:type=\"ecore:EReference\" name=\""
                                + name + "\"\n        eType=\"#//Machine\"/>\n")
                .write("inlay.yaml", data.read("inlay.yaml") + "pinned: [" + name + "/blank]\n");
        BranchedRepository repository = new BranchedRepository(root, StateMachineType::addTo)
                .on(
                        "side",
                        data -> addField.accept(
                                data.write("Machines/gate.machine", "states:\n  up: {time: 7}\n")
                                        .replace(StateMachineType.DOOR, "time: 3", "time: 4"),
                                "tile"))
                .on("main", data -> {
                    data.succeed("change-type", "State.time", "--rename", "seconds");
                    addField.accept(data, "animation");
                });
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read("Machines/gate.machine")).contains("seconds: 7");
        assertThat(repository.data.read(StateMachineType.DOOR)).contains("seconds: 4");
        assertThat(repository.data.read(StateMachineType.MODEL)).contains("\"tile\"", "\"animation\"");
        assertThat(repository.data.read("inlay.yaml")).contains("pinned: [animation/blank, tile/blank]");
    }

    @Test
    void twoNewLayersOfOneNameBothStay() {
        String map =
                "size: 1x1\nlegend:\n  - {symbol: bat, sheet: bat}\nlayers:\n  - tiles:\n      name: Ground\n      rows: [bat0]\n";
        String roof = "  - tiles:\n      name: Roof\n      rows: [bat%d]\n";
        BranchedRepository repository = new BranchedRepository(root, data -> data.write("Maps/inn.map", map))
                .on("side", data -> data.write("Maps/inn.map", map + roof.formatted(2)))
                .on("main", data -> data.write("Maps/inn.map", map + roof.formatted(1)));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read("Maps/inn.map"))
                .containsPattern("name: Roof\\s+rows:\\W+bat1")
                .containsPattern("name: Roof 2\\s+rows:\\W+bat2");
    }

    @Test
    void aNewNameAvoidsTheUsersOwnFile() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.withAnimation("mine", 2, "bat@3"))
                .on("main", data -> data.withAnimation("mine", 2, "bat@2"));
        repository.data.withAnimation("mine_2", 3, "bat@1");
        repository.stop("merge", "side");
        repository.finish();
        assertThat(Stream.of("mine", "mine_2", "mine_3").map(repository::firstColumnOf))
                .containsExactly(2, 1, 3);
    }

    @Test
    void aDocumentThatWasEditedWhileItHadANumberTwiceIsMended() {
        String layer = "  - objects:\n      name: %s\n      objects:\n        - {number: %d, at: '0,0', point: {}}\n";
        String added = "        - {number: 3, class: %s, at: '1,1', point: {}}\n";
        String first = "size: 1x1\nlayers:\n" + layer.formatted("A", 1);
        String second = layer.formatted("B", 2);
        BranchedRepository repository = new BranchedRepository(root, data -> data.write("Maps/inn.map", first + second))
                .on("side", data -> data.write("Maps/inn.map", first + added.formatted("door") + second))
                .on("main", data -> data.write("Maps/inn.map", first + second + added.formatted("bed")));
        repository.git("merge", "--no-edit", "side");
        repository.data.replace("Maps/inn.map", "door, at: '1,1'", "door, at: '2,2'");
        repository.git("commit", "--all", "--message", "Later");
        repository.finish();
        assertThat(repository.data.read("Maps/inn.map"))
                .contains("number: 3, class: bed")
                .containsPattern("number: 4, class: door, at: \\W2,2");
    }

    @Test
    void aDeletedDocumentThatTheOtherSideChangedStaysUntilTheUserDecides() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.replace(FLY, "200ms", "50ms"))
                .on("main", data -> data.succeed("delete", "animation/fly"));
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").out()).contains("ours deleted it");
        assertThat(repository.data.read(FLY)).contains("50ms");
        repository.finish("--ours", FLY);
        assertThat(repository.data.has(FLY)).isFalse();
    }

    @Test
    void aCommittedDeletionOfWhatIsNewlyUsedIsAConflictUntilTheUserDecides() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.withTile("cave", 1, "layers: [fly]"))
                .on("main", data -> data.succeed("delete", "animation/fly"));
        repository.git("merge", "--no-edit", "side");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        repository.finish("--theirs", "all");
        assertThat(repository.git("status", "--short")).contains("A  Data/" + FLY);
    }

    @Test
    void anEditThatGitPutsIntoASimilarNewDocumentIsAConflictWithTheDeletion() {
        String phases =
                "  Idle:\n    frameTime: 1s\n    South: [bat@2]\n  Rest:\n    frameTime: 2s\n    South: [bat@3]\n";
        BranchedRepository repository = new BranchedRepository(root, data -> data.write(FLY, data.read(FLY) + phases))
                .on("side", data -> data.replace(FLY, "2s", "9s"))
                .on(
                        "main",
                        data -> data.write(MINE, data.read(FLY).replace("id: 1", "id: 2"))
                                .delete(FLY));
        repository.git("merge", "--no-commit", "side");
        assertThat(repository.data.read(MINE)).contains("9s");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        assertThat(repository.data.read(MINE)).contains("2s");
        assertThat(repository.data.read(FLY)).contains("9s");
    }

    @Test
    void aRepaintFollowsARenamedSheet() {
        byte[] painted = ImageFiles.encodePng(TestProject.image(4, 3));
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.write("Spritesheet/bat.png", painted))
                .on("main", data -> data.succeed("rename", "sheet/bat", "owl"));
        Git.attempt(repository.top, "-c", "merge.renames=false", "merge", "--no-commit", "side");
        repository.finish();
        assertThat(repository.data.bytes("Spritesheet/owl.png")).isEqualTo(painted);
        assertThat(repository.data.has("Spritesheet/bat.png")).isFalse();
    }

    @Test
    void aSheetThatWasResolvedByHandGivesItsNumberToTheUses() {
        BranchedRepository repository = withOneNumberTakenTwice();
        repository.stop("merge", "side");
        repository.git("checkout", "--ours", "Data/" + BAT);
        addSprite(repository.data, 9, 3);
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("bat@9");
        assertThat(repository.data.read("Animations/other.anim")).contains("bat@4");
    }

    @Test
    void anIdThatThePublishedSideHasRetiredIsNotUsedAgain() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.withAnimation("mine", 2, "bat@3").withAnimation("kept", 3, "bat@0"))
                .on(
                        "main",
                        data -> data.withAnimation("gone", 2, "bat@2")
                                .write("ids.log", data.read("ids.log") + "animation 2\n"))
                .commit(data -> data.write("ids.log", data.read("ids.log") + "animation 3\n")
                        .succeed("delete", "animation/gone"));
        repository.git("merge", "--no-edit", "side");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("id: 4");
        assertThat(repository.data.read("Animations/kept.anim")).contains("id: 3");
    }
}
