package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.Relocation;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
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

    /** How a file operation goes wrong. */
    enum Fault {
        /** It fails, and those after it work. */
        ONCE,
        /** It fails and so do all after it, those that would roll back included. */
        FROM_THEN_ON,
        KILL
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aFaultAtAnyOperationOfARenameLeavesTheProjectWhollyOldOrWhollyNew(Fault fault) {
        TestProject project =
                TestProject.blank(root.resolve("Game")).withSheet("bat", 2, 1).withAnimation("fly", 1, "bat@0");
        Map<String, String> old = project.snapshot();
        ChangeSet rename = Relocation.rename(project.open(), new Ref("sheet", "bat"), "owl");
        ChangeSet whole =
                rename.then(Relocation.move(project.open().after(rename), List.of(new Ref("animation", "fly")), "New"));
        AtomicInteger operations = new AtomicInteger();
        new Journal(project.root(), file -> operations.incrementAndGet()).apply(whole.changes());
        Map<String, String> renamed = project.snapshot();
        assertThat(operations.get()).isGreaterThan(2 * whole.changes().size());

        // The last operation only tidies up. Two more fall away, since the first run has made New/ and Renames/.
        int happened = 0;
        for (int failing = 0; failing < operations.get(); failing++) {
            if (project.snapshot().equals(renamed)) {
                project.open().apply(whole.inverse());
            }
            try {
                new Journal(project.root(), faulty(fault, failing)).apply(whole.changes());
                assertThat(project.snapshot()).isEqualTo(renamed);
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageContainingAll("cannot write", "No space left");
                if (fault == Fault.FROM_THEN_ON) {
                    project.open();
                }
                assertThat(project.snapshot())
                        .as("after a failure at operation %d", failing)
                        .isEqualTo(old);
            } catch (Killed killed) {
                project.open();
                assertThat(project.snapshot())
                        .as("after a kill at operation %d", failing)
                        .isIn(old, renamed);
            }
            happened += project.snapshot().equals(renamed) ? 1 : 0;
        }
        assertThat(happened).isBetween(1, 3);
    }

    @Test
    void aFileThatAnotherProgramHoldsForAMomentIsTriedAgain() {
        Map<Path, Integer> attempts = new HashMap<>();
        new Journal(folder.root(), file -> {
                    if ((file.endsWith("a") || file.endsWith("gone")) && attempts.merge(file, 1, Integer::sum) < 3) {
                        throw file.endsWith("a")
                                ? new AccessDeniedException("a")
                                : new FileSystemException("gone", null, "it is being used by another process");
                    }
                })
                .apply(changes);

        assertThat(folder.snapshot()).isEqualTo(Map.of("a", "A", "sub dir/new", ""));
    }

    @Test
    void aFileThatStaysHeldStopsAll() {
        Journal journal = new Journal(folder.root(), file -> {
            if (file.endsWith("gone")) {
                throw new AccessDeniedException("gone");
            }
        });

        assertThatThrownBy(() -> journal.apply(changes)).hasMessageContaining("cannot write gone");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aRenameOfLetterCaseAloneIsWholeOrUndoneWhereCaseIsIgnored(Fault fault) throws IOException {
        Optional<byte[]> art = Optional.of(new byte[] {'x'});
        List<FileChange> rename = List.of(
                new FileChange("Art/Boss", Optional.empty(), art), new FileChange("art/boss", art, Optional.empty()));
        Set<Set<String>> outcomes = new HashSet<>();
        for (int failing = 0; failing < 12; failing++) {
            try (FileSystem disk = Jimfs.newFileSystem(Configuration.osX())) {
                TestProject data = new TestProject(disk.getPath("/Data")).write("art/boss", "x");
                Journal journal = new Journal(data.root(), faulty(fault, failing));
                Throwable failure = catchThrowable(() -> journal.apply(rename));
                new Journal(data.root()).recover();

                assertThat(data.snapshot().values()).as("after %s", failure).containsExactly("x");
                outcomes.add(data.snapshot().keySet());
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(Set.of("art/boss"), Set.of("Art/Boss"));
    }

    @Test
    void aReadOnlyFileStopsAll() {
        assertThat(folder.root().resolve("gone").toFile().setWritable(false, false))
                .isTrue();
        assertThatThrownBy(() -> new Journal(folder.root()).apply(changes))
                .hasMessage("gone is read-only; nothing was written");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void anEditMadeAfterAKillIsKept() {
        Journal journal = new Journal(folder.root(), file -> {
            if (file.endsWith("sub dir")) {
                throw new Killed();
            }
        });
        assertThatThrownBy(() -> journal.apply(changes)).isInstanceOf(Killed.class);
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

    private static Journal.Observer faulty(Fault fault, int failing) {
        AtomicInteger count = new AtomicInteger();
        return file -> {
            int operation = count.getAndIncrement();
            if (operation == failing && fault == Fault.KILL) {
                throw new Killed();
            }
            if (operation == failing || operation > failing && fault == Fault.FROM_THEN_ON) {
                throw new IOException("No space left on device");
            }
        };
    }
}
