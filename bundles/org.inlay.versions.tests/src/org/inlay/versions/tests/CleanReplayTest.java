package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Git replays a new animation with no conflict, although the other side has renamed its sheet and taken its id. */
class CleanReplayTest {
    private static final String MINE = "Animations/mine.anim";

    private BranchedRepository repository;

    @BeforeEach
    void renameAndTakeTheId(@TempDir Path root) {
        repository = new BranchedRepository(root)
                .on("main", data -> data.withAnimation("other", 2, "bat@0").succeed("rename", "sheet/bat", "owl"));
        repository.git("checkout", "side");
        repository.data.withAnimation("mine", 2, "bat@3");
        repository.git("add", "--all");
    }

    @Test
    void aCherryPickIsMendedAlsoIfItsBranchIsGone() {
        repository.git("commit", "--message", "Mine");
        repository.git("checkout", "main");
        repository.git("cherry-pick", "side");
        repository.git("branch", "-D", "side");
        assertMended();
        repository.git("commit", "--message", "Mend");
        assertThat(repository.finish()).contains("nothing to change");
    }

    @Test
    void aSeriesOfCherryPicksIsMendedAsAWhole() {
        repository.git("commit", "--message", "Mine");
        repository.data.withAnimation("more", 3, "bat@2");
        Diffs.commit(repository.top, "More");
        repository.git("checkout", "main");
        repository.git("cherry-pick", "main..side");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("id: 4", "owl@3");
        assertThat(repository.data.read("Animations/more.anim")).contains("id: 3", "owl@2");
    }

    @Test
    void aCherryPickWithTwoPossibleSourcesNeedsItsCommit() {
        repository.git("commit", "--message", "Mine");

        repository.top.write("notes.txt", "a\n");
        repository.git("checkout", "-b", "third", "side~");
        Diffs.commit(repository.top, "Notes");
        repository.git("cherry-pick", "side");
        repository.git("checkout", "main");
        repository.git("cherry-pick", "side");
        assertThat(repository.data.succeed("merge").err()).contains("--from");
        assertThat(repository.data.run("merge", "--from", "third~").status()).isEqualTo(2);
        assertMended("--from", "side");
    }

    @Test
    void aRebaseIsMended() {
        repository.git("commit", "--message", "Mine");
        repository.git("rebase", "main");
        assertMended();
    }

    @Test
    void aRevertedRenameIsFollowed() {
        repository.git("reset", "--hard");
        repository
                .on("main", data -> data.succeed("rename", "sheet/owl", "crow"))
                .commit(data -> data.withAnimation("mine", 3, "crow@3"))
                .git("revert", "--no-edit", "HEAD~");
        assertMended();
    }

    @Test
    void aPoppedStashIsMendedOnceItIsNamed() {
        repository.git("stash");
        repository.git("checkout", "main");
        String id = repository.git("stash", "pop").replaceFirst("(?s).*Dropped.*\\((\\w+)\\).*", "$1");
        assertThat(repository.data.succeed("merge").err()).contains("git stash pop", "--from");
        assertThat(repository.data.succeed("merge", "--from", id).err()).doesNotContain("stash drop");
        assertMended("--from", id);
    }

    private void assertMended(String... arguments) {
        repository.finish(arguments);
        assertThat(repository.data.read(MINE)).contains("id: 3", "owl@3");
    }
}
