package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Ref;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Merges in which the order of the steps could hide a dispute or a clash. */
class HiddenDisputeTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "rename, animation/fly, glide, animation/glide, main",
        "rename, animation/fly, glide, animation/glide, side",
        "move, animation/fly, Animations/air, animation/fly, main",
        "rename, sprite/bat@up, high, sprite/bat@high, main"
    })
    void whatIsDeletedAndRenamedIsAConflict(String command, String old, String argument, String now, String deleter) {
        boolean isOurs = deleter.equals("main");
        BranchedRepository repository = new BranchedRepository(
                        root, data -> data.succeed("rename", "sprite/bat@3", "up"))
                .on(deleter, data -> data.succeed("delete", old))
                .on(isOurs ? "side" : "main", data -> data.succeed(command, old, argument));
        repository.git("checkout", "main");
        for (String choice : List.of("--ours", "--theirs")) {
            repository.git("merge", "--no-commit", "side");
            assertThat(repository.data.run("merge").out()).contains("deleted it");
            assertThat(repository.data.run("merge").status()).isEqualTo(1);
            repository.finish(choice, "all");
            assertThat(repository
                            .data
                            .open()
                            .resolve(Ref.parse(now).orElseThrow())
                            .isEmpty())
                    .isEqualTo(choice.equals("--ours") == isOurs);
            repository.git("merge", "--abort");
            repository.data.delete(".inlay/merge");
        }
    }

    @Test
    void aChosenUseOfWhatWasDeletedBringsItBack() {
        String cave = "Tiles/cave.tile";
        BranchedRepository repository = new BranchedRepository(
                        root, data -> data.withAnimation("old", 2, "bat@2").withTile("cave", 1, "layers: [blank]"))
                .on("side", data -> data.replace(cave, "blank", "old"))
                .on("main", data -> data.replace(cave, "blank", "fly").succeed("delete", "animation/old"));
        repository.stop("merge", "side");
        assertThat(repository.data.run("merge").status()).isEqualTo(1);
        repository.finish("--theirs", "all");
        assertThat(repository.data.read(cave)).contains("[old]");
        assertThat(repository.data.has("Animations/old.anim")).isTrue();
    }

    @Test
    void aSpriteThatBothAddedMayTakeTheIdOfAnother() {
        BranchedRepository repository = new BranchedRepository(root)
                .on("side", data -> BranchedRepository.addSprite(data, 4, 0))
                .commit(data -> BranchedRepository.addSprite(data.withAnimation("mine", 2, "bat@4"), 5, 3))
                .on("main", data -> BranchedRepository.addSprite(data, 4, 3));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.firstColumnOf("mine")).isEqualTo(0);
    }
}
