package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.problems.Refusal;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
    @TempDir
    private Path root;

    private TestProject folder;
    private List<FileChange> changes;
    private Map<String, String> before;

    /** Ends the work as a kill would: no handler runs. */
    private static final class Killed extends Error {
        private static final long serialVersionUID = 1L;
    }

    @BeforeEach
    void start() {
        folder = new TestProject(root.resolve("Data")).write("a", "old a").write("gone", "old");
        Folder files = new Folder(folder.root());
        changes = List.of(
                FileChange.write(files, "a", new byte[] {'A'}),
                FileChange.delete(files, "gone"),
                FileChange.write(files, "sub dir/new", new byte[0]));
        before = folder.snapshot();
    }

    @Test
    void theInverseRestoresEveryByte() {
        ChangeSet set = new ChangeSet("Test", changes);
        set.apply(new Folder(folder.root()));
        assertThat(folder.snapshot()).isEqualTo(Map.of("a", "A", "sub dir/new", ""));
        set.inverse().apply(new Folder(folder.root()));
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void aFailureAtAnyOperationChangesNothing(int failing) {
        AtomicInteger count = new AtomicInteger();
        Journal journal = new Journal(folder.root(), file -> {
            if (count.getAndIncrement() == failing) {
                throw new IOException("No space left on device");
            }
        });
        assertThatThrownBy(() -> journal.apply(changes))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("No space left");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void theNextRunRollsBackAfterAKill(int fatal) {
        kill(fatal);
        new Journal(folder.root()).recover();
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void anEditMadeAfterAKillIsKept() {
        kill(8);
        folder.write("a", "by hand");
        new Journal(folder.root()).recover();
        assertThat(folder.snapshot()).isEqualTo(Map.of("a", "by hand", "gone", "old"));
    }

    @Test
    void aFileThatChangedSinceItWasReadStopsAll() {
        Map<String, String> edited = folder.write("gone", "newer").snapshot();
        assertThatThrownBy(() -> new Journal(folder.root()).apply(changes))
                .hasMessage("gone has changed since it was read; nothing was written");
        assertThat(folder.snapshot()).isEqualTo(edited);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside/x", "link/x"})
    void nothingIsWrittenOutsideTheFolder(String path) throws IOException {
        Path outside = Files.createDirectory(root.resolve("outside"));
        Files.createSymbolicLink(folder.root().resolve("link"), outside);
        assertThatThrownBy(() -> new Journal(folder.root())
                        .apply(List.of(new FileChange(path, Optional.empty(), Optional.of(new byte[1])))))
                .hasMessageContaining("lies outside");
        assertThat(outside).isEmptyDirectory();
    }

    private void kill(int fatal) {
        AtomicInteger count = new AtomicInteger();
        Journal journal = new Journal(folder.root(), file -> {
            if (count.getAndIncrement() == fatal) {
                throw new Killed();
            }
        });
        assertThatThrownBy(() -> journal.apply(changes)).isInstanceOf(Killed.class);
    }
}
