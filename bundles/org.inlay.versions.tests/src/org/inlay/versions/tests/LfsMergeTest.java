package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.inlay.core.files.Folder;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.inlay.versions.ProjectRepository;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Merges an image whose commits hold pointers. As with the real Git LFS, git leaves its markers in the pointer. */
class LfsMergeTest {
    private static final String IMAGE = "Spritesheet/bat.png";

    private BranchedRepository repository;
    private String theirObject;

    @BeforeEach
    void paintOnBothSides(@TempDir Path root) {
        repository = new BranchedRepository(root);
        byte[] start = repository.data.bytes(IMAGE);
        repository.data.write(".gitattributes", repository.data.read(".gitattributes") + "*.png filter=lfs\n");
        commitPointer();
        repository.git("checkout", "-B", "side");
        Diffs.repaint(repository.data.write(IMAGE, start), IMAGE, 0);
        theirObject = commitPointer();
        repository.git("checkout", "main");
        Diffs.repaint(repository.data.write(IMAGE, start), IMAGE, 1);
        commitPointer();
        repository.stop("merge", "side");
    }

    @Test
    void theMarkedPointerIsNoVersionOfTheImage() {
        repository.data.succeed("merge");
        assertBothCellsArePainted();
    }

    @Test
    void whatIsNotFetchedIsNamedWithTheCommandThatFetchesIt() {
        byte[] object = repository.top.bytes(theirObject);
        repository.top.delete(theirObject);
        Outcome refused = repository.data.run("merge", "--theirs", "all");
        assertThat(refused.err())
                .contains(
                        IMAGE,
                        "git lfs fetch origin ",
                        repository.git("rev-parse", "side").strip());
        assertThat(repository.unmerged()).containsExactly("Data/" + IMAGE);
        repository.top.write(theirObject, object);
        repository.data.succeed("merge");
        assertBothCellsArePainted();
    }

    private void assertBothCellsArePainted() {
        Pixels merged = repository.data.pixels(IMAGE);
        assertThat(List.of(merged.argb(0, 0), merged.argb(TestProject.CELL, 0)))
                .containsExactly(TestProject.colourOf(0) ^ 0xFF, TestProject.colourOf(1) ^ 0xFF);
    }

    /** Returns the path of the object in the store. */
    private String commitPointer() {
        try (ProjectRepository git = ProjectRepository.open(new Folder(repository.data.root()))) {
            repository.data.write(IMAGE, git.storeInLfs(repository.data.bytes(IMAGE)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Diffs.commit(repository.top, "Paint");
        return repository.data.read(IMAGE).replaceFirst("(?s).*sha256:((..)(..)\\w+).*", ".git/lfs/objects/$2/$3/$1");
    }
}
