package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.versions.tests.BranchedRepository.FLY;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How {@code inlay merge} works with git: its operations, its index, and the user's own work. */
class MergeCommandTest {
    @TempDir
    Path root;

    private BranchedRepository withNeighbouringEdits() {
        return new BranchedRepository(root)
                .on("side", data -> data.replace(FLY, "bat@1", "bat@1, bat@2"))
                .on("main", data -> data.replace(FLY, "200ms", "90ms"));
    }

    private BranchedRepository withConflict() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.replace(FLY, "200ms", "50ms").replace(FLY, "bat@1", "bat@3"))
                .on("main", data -> data.replace(FLY, "200ms", "90ms"));
        repository.stop("merge", "side");
        return repository;
    }

    @Test
    void aMergeCanBeTriedAbortedAndCommitted() {
        BranchedRepository repository = withNeighbouringEdits();
        repository.stop("merge", "side");
        Map<String, String> stopped = repository.data.snapshot();
        assertThat(repository.data.succeed("merge", "--dry-run").out()).contains("would update " + FLY);
        assertThat(repository.data.snapshot()).isEqualTo(stopped);
        assertThat(repository.unmerged()).hasSize(1);

        repository.finish();
        repository.git("merge", "--abort");
        assertThat(repository.git("status", "--short")).isEmpty();

        repository.stop("merge", "side");
        repository.finish();
        repository.git("commit", "--no-edit");
        assertThat(repository.git("show", "HEAD:Data/" + FLY)).contains("90ms", "bat@2");
        assertThat(repository.finish()).contains("nothing to change");
    }

    @Test
    void aRebaseACherryPickAndASquashAreFinished() {
        BranchedRepository repository = withNeighbouringEdits();
        for (String command : List.of("cherry-pick side", "merge --squash side")) {
            repository.stop(command.split(" "));
            repository.finish();
            assertThat(repository.data.read(FLY)).contains("90ms", "bat@2");
            repository.git("reset", "--hard");
        }
        repository.stop("rebase", "main", "side");
        repository.finish();
        repository.git("-c", "core.editor=true", "rebase", "--continue");
        assertThat(repository.git("show", "side:Data/" + FLY)).contains("90ms", "bat@2");
        assertThat(repository.finish()).contains("nothing to change");
    }

    @Test
    void aCommittedDeletionCanBeAcceptedAfterARunHasPutItBack() {
        BranchedRepository repository = new BranchedRepository(root, data -> data.withSheet("owl", 1, 5))
                .on("side", data -> data.withTile("cave", 1, "layers: [fly]").withAnimation("mine", 2, "bat@3, owl@0"))
                .on("main", data -> data.succeed("delete", "animation/fly", "sprite/bat@3", "sheet/owl"));
        repository.git("merge", "--no-edit", "side");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        assertThat(repository.git("status", "--short")).contains(FLY, "bat.sprites", "owl.sprites", "owl.yaml");

        repository.data.succeed("merge", "--ours", "all");

        assertThat(repository.git("status", "--short")).isEmpty();
        assertThat(repository.data.succeed("merge").out()).contains("nothing to change");
    }

    @Test
    void aRevertIsFinished() {
        BranchedRepository repository = withNeighbouringEdits().commit(data -> data.replace(FLY, "bat@1", "bat@3"));
        repository.stop("revert", "HEAD~");
        repository.finish();
        assertThat(repository.data.read(FLY)).contains("200ms", "bat@3");
    }

    @Test
    void aStashIsFinishedWithItsUntrackedFiles() {
        BranchedRepository repository = new BranchedRepository(root);
        repository.data.replace(FLY, "bat@1", "bat@1, bat@2").withAnimation("mine", 2, "bat@3");
        repository.git("stash", "--include-untracked");
        repository.commit(data -> data.replace(FLY, "200ms", "90ms")
                .withAnimation("other", 2, "bat@0")
                .succeed("rename", "sheet/bat", "owl"));
        repository.stop("stash", "pop");
        repository.finish();
        assertThat(repository.data.read(FLY)).contains("90ms", "owl@2");
        assertThat(repository.data.read("Animations/mine.anim")).contains("id: 3", "owl@3");
    }

    @Test
    void aConflictStaysUnmergedUntilASideIsTaken() {
        BranchedRepository repository = withConflict();
        Outcome first = repository.data.run("merge");
        assertThat(first.status()).isEqualTo(1);
        assertThat(first.out()).contains("90ms", "50ms");
        assertThat(repository.unmerged()).containsExactly("Data/" + FLY);
        assertThat(repository.git("show", ":3:Data/" + FLY)).contains("50ms");
        assertThat(repository.data.read(FLY)).contains("90ms", "bat@3").doesNotContain("<<<");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        assertThat(repository.data.run("merge", "--ours", "tile/none").status()).isEqualTo(2);

        repository.data.replace(FLY, "bat@0", "bat@2");
        repository.finish("--theirs", first.out().replaceFirst("(?s).*conflict (\\w+):.*", "$1"));
        assertThat(repository.data.read(FLY)).contains("50ms", "[bat@2, bat@3]");
    }

    @Test
    void aChoiceIsForgottenWhenTheMergeIsAborted() {
        BranchedRepository repository = withConflict();
        repository.finish("--theirs", "all");
        repository.git("merge", "--abort");
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
    }

    @Test
    void aResolutionByHandIsKeptBeforeAndAfterItsCommit() {
        BranchedRepository repository = withConflict();
        repository.data.replace(FLY, "90ms", "70ms");
        String begun = repository.data.read(FLY);
        assertThat(repository.data.run("merge").out()).contains("still has conflict markers");
        assertThat(repository.data.read(FLY)).isEqualTo(begun);

        String resolved = repository.data.withAnimation("fly", 1, "bat@2").read(FLY);
        repository.finish();
        repository.git("commit", "--no-edit");
        repository.finish();
        assertThat(repository.data.read(FLY)).isEqualTo(resolved);
    }

    @Test
    void aFileOutsideTheProjectIsLeftAndNamed() {
        BranchedRepository repository = withNeighbouringEdits();
        repository.on("side", data -> repository.top.write("notes.txt", "a\n"));
        repository.on("main", data -> repository.top.write("notes.txt", "b\n"));
        repository.stop("merge", "side");
        Outcome outcome = repository.data.run("merge");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("../notes.txt: left unmerged");
        assertThat(repository.unmerged()).containsExactly("notes.txt");
    }

    @Test
    void lineEndsAndModesAreStagedAsGitWould() {
        BranchedRepository repository = withNeighbouringEdits();
        repository.git("update-index", "--chmod=+x", "Data/" + FLY);
        repository.git("commit", "--message", "Mode");
        repository.git("config", "core.autocrlf", "true");
        repository.git("rm", "-r", "--cached", ".");
        repository.git("reset", "--hard");
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read(FLY)).contains("90ms\r\n", "bat@2]\r\n");
        assertThat(repository.git("ls-files", "--stage", "--eol", "Data/" + FLY))
                .contains("100755", "i/lf");
    }

    @Test
    void aMergedImageGoesIntoGitLfs() {
        BranchedRepository repository = new BranchedRepository(
                        root,
                        data -> data.write(".gitattributes", data.read(".gitattributes") + "*.png filter=lfs -text\n"))
                .on("side", data -> paint(data, 0))
                .on("main", data -> paint(data, TestProject.CELL));
        repository.stop("merge", "side");
        repository.data.succeed("merge");
        Pixels merged = repository.data.pixels("Spritesheet/bat.png");
        assertThat(List.of(merged.argb(0, 0), merged.argb(TestProject.CELL, 0))).containsOnly(0xff123456);
        String hash = repository.git("show", ":Data/Spritesheet/bat.png").replaceFirst("(?s).*sha256:(\\w+).*", "$1");
        assertThat(repository.top.bytes(
                        ".git/lfs/objects/" + hash.substring(0, 2) + "/" + hash.substring(2, 4) + "/" + hash))
                .isEqualTo(repository.data.bytes("Spritesheet/bat.png"));
    }

    @Test
    void nothingIsWrittenWhileGitsIndexIsLocked() {
        BranchedRepository repository = withNeighbouringEdits();
        repository.stop("merge", "side");
        repository.top.write(".git/index.lock", "");
        assertThat(repository.data.run("merge").err()).contains("git's index");
        assertThat(repository.data.read(FLY)).contains("<<<<<<<");
    }

    private static void paint(TestProject data, int column) {
        Pixels old = data.pixels("Spritesheet/bat.png");
        data.write(
                "Spritesheet/bat.png",
                ImageFiles.encodePng(Pixels.of(
                        old.width(), old.height(), (x, y) -> x == column && y == 0 ? 0xff123456 : old.argb(x, y))));
    }

    @Test
    void trackedEngineFilesAreLeftToTheNextBuild() {
        BranchedRepository repository = new BranchedRepository(
                        root, data -> data.delete(".gitignore").succeed("build"))
                .on(
                        "side",
                        data -> data.replace(FLY, "bat@1", "bat@3")
                                .withTile("cave", 1, "layers: [fly]")
                                .withSheet("orc", 1, 1)
                                .succeed("build"));
        repository.on(
                "main",
                data -> data.replace(FLY, "200ms", "90ms")
                        .withSheet("elf", 1, 1)
                        .succeed("build", "--force"));
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").out())
                .contains(TestProject.ANIMATIONS + ": left unmerged, since a build writes it");
        repository.data.succeed("build");
        repository.git("add", "--all");
        assertThat(repository.finish()).contains("nothing to change");
    }

    @Test
    void whatIsPulledCountsAsPublished() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.withAnimation("pulled", 2, "bat@3"))
                .on("main", data -> data.withAnimation("mine", 2, "bat@2"));
        repository.git("update-ref", "refs/remotes/origin/main", "side");
        repository.git("merge", "--no-edit", "origin/main");
        assertThat(repository.finish("--format", "json")).contains("\"theirs\"", "animation/mine: id 2 becomes 3");
    }

    @Test
    void aConflictThatOnlyTheIndexRecordsIsResolved() {
        BranchedRepository repository = withNeighbouringEdits();
        repository.stop("cherry-pick", "--no-commit", "side");
        repository.finish();
        assertThat(repository.data.read(FLY)).contains("90ms", "bat@2");
    }

    @Test
    void aSideThatWasCheckedOutByHandStays() {
        BranchedRepository repository = withConflict();
        repository.git("checkout", "--theirs", "Data/" + FLY);
        repository.finish();
        assertThat(repository.data.read(FLY)).contains("50ms");
    }

    @Test
    void aConflictInTheSettingsLeavesTheProjectUsable() {
        BranchedRepository repository = new BranchedRepository(
                        root,
                        data -> data.write(
                                "inlay.yaml",
                                data.read("inlay.yaml").replaceAll("tileSize.*\n", "") + "tileSize: 32\n"))
                .on("side", data -> data.replace("inlay.yaml", "tileSize: 32", "tileSize: 16"))
                .on("main", data -> data.replace("inlay.yaml", "tileSize: 32", "tileSize: 64"));
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").out()).contains("tileSize: ours set it to 64, and theirs set it to 16");
        assertThat(repository.data.open().settings().tileSize()).isEqualTo(64);
        repository.finish("--theirs", "inlay.yaml");
        assertThat(repository.data.open().settings().tileSize()).isEqualTo(16);
    }

    @Test
    void aConflictInASheetsCompanionLeavesThatFileUnmerged() {
        String companion = "Spritesheet/bat.yaml";
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> data.replace(companion, "CC0-1.0", "MIT"))
                .on("main", data -> data.replace(companion, "CC0-1.0", "CC-BY-4.0"));
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        assertThat(repository.unmerged()).containsExactly("Data/" + companion);
        repository.finish("--theirs", "sheet/bat");
        assertThat(repository.data.read(companion)).contains("MIT");
    }

    @Test
    void aCellThatBothSidesPaintedIsChosenByItself() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> {
                    paint(data, 0);
                    paint(data, TestProject.CELL);
                })
                .on("main", data -> paint(data, 1));
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        assertThat(repository.unmerged()).containsExactly("Data/Spritesheet/bat.png");
        repository.finish("--theirs", "all");
        Pixels merged = repository.data.pixels("Spritesheet/bat.png");
        assertThat(List.of(merged.argb(0, 0), merged.argb(TestProject.CELL, 0))).containsOnly(0xff123456);
        assertThat(merged.argb(1, 0)).isEqualTo(TestProject.colourOf(0));
    }
}
