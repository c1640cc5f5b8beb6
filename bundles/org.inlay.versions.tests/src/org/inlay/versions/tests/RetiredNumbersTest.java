package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.testkit.Git;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A number that the published side has given out and deleted again does not return in a merge. */
class RetiredNumbersTest {
    private static final String MINE = "Animations/mine.anim";
    private static final String STONE = "Materials/stone.material";

    @TempDir
    Path root;

    private BranchedRepository withRetiredSprite() {
        return new BranchedRepository(root)
                .on("side", data -> BranchedRepository.addSprite(data.withAnimation("mine", 2, "bat@4"), 4, 3))
                .on("main", data -> BranchedRepository.addSprite(data, 4, 1))
                .commit(data -> data.succeed("delete", "sprite/bat@4"));
    }

    @Test
    void aSpriteNumberStaysRetired() {
        BranchedRepository repository = withRetiredSprite();
        Git.attempt(repository.top, "merge", "--no-edit", "side");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("bat@5");
        assertThat(repository.firstColumnOf("mine")).isEqualTo(3);
        assertThat(repository.data.read(BranchedRepository.BAT)).doesNotContain("number: 4");
    }

    @Test
    void aSpriteNumberStaysRetiredInARebase() {
        BranchedRepository repository = withRetiredSprite();
        Git.attempt(repository.top, "rebase", "main", "side");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("bat@5");
    }

    @Test
    void nothingMovesIfTheSideThatKeptItsSpriteIsPublished() {
        BranchedRepository repository = withRetiredSprite();
        Git.attempt(repository.top, "merge", "--no-edit", "side");
        repository.finish("--published", "theirs");
        assertThat(repository.data.read(MINE)).contains("bat@4");
    }

    @Test
    void aModifierStaysRetired() {
        String stone = "id: 2\nlabel: Stone\nsubtypes:\n  - {modifier: 0, front: blank, top: blank}\n";
        String added = "  - {modifier: 1, front: %s, top: blank}\n";
        String map = "size: 1x1\nlegend:\n  - {symbol: s, material: stone, modifier: 1}\nlevels:\n  - blocks: [s]\n";
        BranchedRepository repository = new BranchedRepository(
                        root, data -> data.withTile("a", 1, "layers: [fly]").write(STONE, stone))
                .on(
                        "side",
                        data -> data.write(STONE, stone + added.formatted("a")).write("Maps/inn.map", map))
                .on("main", data -> data.write(STONE, stone + added.formatted("blank")))
                .commit(data -> data.write(STONE, stone));
        repository.git("merge", "--no-edit", "side");
        repository.finish();
        assertThat(repository.data.read(STONE))
                .contains("modifier: 2, front: a")
                .doesNotContain("modifier: 1");
        assertThat(repository.data.read("Maps/inn.map")).contains("modifier: 2");
    }

    @Test
    void aCommittedMergeIsMendedAroundALaterSpriteUnlessItIsPushed() {
        BranchedRepository repository = withRetiredSprite();
        Git.attempt(repository.top, "merge", "--no-commit", "--strategy-option=theirs", "side");
        repository.git("commit", "--no-edit");
        repository.commit(data -> BranchedRepository.addSprite(data.withAnimation("later", 3, "bat@5"), 5, 2));

        repository.git("update-ref", "refs/remotes/origin/main", "HEAD");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("bat@4");

        repository.git("update-ref", "-d", "refs/remotes/origin/main");
        repository.finish();
        assertThat(repository.data.read(MINE)).contains("bat@6");
        assertThat(List.of(repository.firstColumnOf("mine"), repository.firstColumnOf("later")))
                .containsExactly(3, 2);
    }
}
