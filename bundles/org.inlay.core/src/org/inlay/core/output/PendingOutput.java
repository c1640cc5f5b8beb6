package org.inlay.core.output;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * An output that is ready to be written.
 *
 * @param changes relative to the folder; they include a backup of each conflicting file
 * @param conflicts a problem for each file in the way that Inlay did not write, or that has been changed since
 * @param warnings a problem for each file that stays although it is no longer part of the output
 * @param inProject what the exporter records in the project, which is written first
 * @param afterWriting notes in the project's cache that the files are up to date
 */
public record PendingOutput(
        Folder folder,
        ChangeSet changes,
        List<Problem> conflicts,
        List<Problem> warnings,
        ProjectChanges inProject,
        Runnable afterWriting) {
    /** Changes, and the project's folder to which they are relative. */
    public record ProjectChanges(Folder folder, ChangeSet changes) {}

    /** Where, in an output folder, a forced write keeps the files that it replaces. */
    public static final String BACKUPS = ".inlay-backup/";

    /** The rule id of the conflicts and the warnings. */
    public static final String FOREIGN_FILE = "foreign-file";

    PendingOutput(
            Folder folder, ChangeSet changes, List<Problem> conflicts, List<Problem> warnings, Runnable afterWriting) {
        this(
                folder,
                changes,
                conflicts,
                warnings,
                new ProjectChanges(folder, new ChangeSet("", List.of())),
                afterWriting);
    }

    PendingOutput after(Folder project, ChangeSet recorded) {
        return new PendingOutput(
                folder, changes, conflicts, warnings, new ProjectChanges(project, recorded), afterWriting);
    }

    /**
     * Prepares a single file under a name that the user gave. It overwrites any existing file, and writes no manifest.
     *
     * @throws Refusal if the file is a project's own, or the source of an import
     */
    public static PendingOutput toFile(Project project, Path file, byte[] content) {
        if (Files.exists(file)) {
            new ProjectInputs(Optional.of(project), file.getParent())
                    .describe(file)
                    .ifPresent(role -> {
                        throw Refusal.of(file + " is " + role + ", so it is not overwritten; choose another name");
                    });
        }
        Folder folder = new Folder(file.getParent());
        FileChange write =
                FileChange.write(folder, folder.spelling(file.getFileName().toString()), content);
        return new PendingOutput(
                folder, new ChangeSet("Write " + file, List.of(write)), List.of(), List.of(), () -> {});
    }

    /** @throws Refusal that names the conflicting files, if there are any */
    public void requireNoConflicts() {
        if (!conflicts.isEmpty()) {
            throw Refusal.of(
                    "nothing was written, because " + Wording.count(conflicts.size(), "file") + " in " + folder.root()
                            + " would be lost; choose another folder, or add --force, which keeps a backup",
                    conflicts);
        }
    }

    /**
     * Writes all the files, or none, and leaves no journal or lock among them.
     *
     * @param force whether the conflicting files may be replaced
     * @throws Refusal if there are conflicts without force, a file is no longer as it was read, or one cannot be
     *     written
     */
    public void write(boolean force) {
        if (!force) {
            requireNoConflicts();
        }
        inProject.changes.apply(inProject.folder);
        if (!changes.isEmpty()) {
            Journal.applyOutside(folder.root(), changes.changes());
        }
        afterWriting.run();
    }
}
