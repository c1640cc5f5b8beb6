package org.inlay.core.output;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Workers;
import org.inlay.core.exchange.ExistingFiles;
import org.inlay.core.exchange.SharedFiles;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A folder that Inlay writes into, and that may hold other people's files too. A file is Inlay's if the folder's
 * manifest lists it and its hash still matches. Only such a file is replaced without a conflict, or deleted.
 *
 * <p>A file that already has the new bytes is no conflict, but Inlay did not write it. It is listed as found, so a
 * later output may replace it but never deletes it.
 */
public final class OutputFolder {
    private final Folder folder;
    private final OutputManifest manifest;
    private final ProjectInputs inputs;
    private final Optional<Project> project;

    /** Opens a folder for an output that does not come from a project. */
    public OutputFolder(Path root) {
        this(root, Optional.empty());
    }

    public OutputFolder(Path root, Project project) {
        this(root, Optional.of(project));
    }

    private OutputFolder(Path root, Optional<Project> project) {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw Refusal.badInput(root + " is not a folder");
        }
        this.folder = new Folder(root);
        this.manifest = new OutputManifest(folder);
        this.inputs = new ProjectInputs(project, folder.root());
        this.project = project;
    }

    /** Whether the named output wrote a file, and the file has not changed since. */
    public boolean isUnchangedOutput(String output, Path file) {
        return Optional.of(file)
                .filter(inside -> inside.startsWith(folder.root()))
                .map(folder::pathOf)
                .filter(manifest::lists)
                .flatMap(path -> folder.read(path).flatMap(content -> manifest.find(path, content)))
                .filter(entry -> entry.output().equals(output))
                .isPresent();
    }

    /**
     * Computes the changes that write the files, and that delete those which the same output wrote earlier but no
     * longer writes.
     *
     * @param output the output's name, which distinguishes its files from those of other outputs in the folder
     * @param files by relative path, with forward slashes
     */
    public PendingOutput prepare(String output, Map<String, byte[]> files) {
        return startUpdate(output, Optional.empty(), false).finish(files, true);
    }

    /** @param skipsConflicts whether the changes leave out the conflicting files, instead of replacing them */
    Update startUpdate(String output, Optional<SharedFiles> shared, boolean skipsConflicts) {
        return new Update(output, shared, skipsConflicts);
    }

    /** The changes of one output, as they are collected. */
    final class Update implements ExistingFiles {
        private final String output;
        private final boolean skipsConflicts;
        private final List<FileChange> backups = new ArrayList<>();
        private final List<FileChange> changes = new ArrayList<>();
        private final List<Problem> conflicts = new ArrayList<>();
        private final List<Problem> warnings = new ArrayList<>();
        private final List<OutputManifest.Entry> entries = new ArrayList<>();

        /** The paths that the output writes, both as given and in their letter case on disk. */
        private final Set<String> taken = new HashSet<>();

        private final Optional<SharedFiles> shared;
        private final VerifiedFiles verified;
        private final Map<String, OutputManifest.Entry> kept = new HashMap<>();

        private Update(String output, Optional<SharedFiles> shared, boolean skipsConflicts) {
            this.skipsConflicts = skipsConflicts;
            this.output = Wording.escapeControls(output);
            this.shared = shared;
            this.verified = new VerifiedFiles(project, folder, manifest, this.output);
        }

        @Override
        public boolean keep(Map<String, String> checksums) {
            List<OutputManifest.Entry> lines = new ArrayList<>();
            checksums.forEach(
                    (path, checksum) -> verified.find(checked(path), checksum).ifPresent(lines::add));
            if (lines.size() < checksums.size()) {
                return false;
            }
            lines.forEach(line -> kept.put(line.path(), line));
            return true;
        }

        @Override
        public Optional<byte[]> read(String path) {
            return folder.read(checked(path));
        }

        boolean keepsAny() {
            return !kept.isEmpty();
        }

        private boolean isShared(String path) {
            return shared.filter(files -> files.isShared(path)).isPresent();
        }

        private String checked(String path) {
            if (path.startsWith(Folder.STATE) || !Wording.escapeControls(path).equals(path)) {
                throw Refusal.badInput(Wording.quote(path) + " cannot be the path of an output's file");
            }
            try {
                folder.root().resolve(path);
                return path;
            } catch (InvalidPathException e) {
                throw Refusal.badInput(Wording.quote(path) + " cannot be a file's path on this system");
            }
        }

        private void compare(String path, byte[] content, String checksum) {
            String stored = folder.spelling(path);
            Optional<byte[]> before = folder.read(stored);
            Optional<OutputManifest.Entry> listed =
                    before.flatMap(old -> manifest.find(path, old).or(() -> manifest.find(stored, old)));
            boolean isWritten = listed.filter(entry -> !entry.output().equals(OutputManifest.FOUND))
                    .isPresent();
            taken.addAll(List.of(path, stored));
            if (before.isPresent() && listed.isEmpty() && isShared(path) && !isInput(stored)) {
                // The manifest keeps the hash of the exported bytes, so the rewritten file is never deleted.
                list(new OutputManifest.Entry(content, output, path), checksum);
                changes.add(new FileChange(
                        stored, before, Optional.of(shared.orElseThrow().merge(before.get(), content))));
                return;
            }
            if (!isWritten && FileChange.same(before, Optional.of(content))) {
                if (!isInput(stored)) {
                    list(new OutputManifest.Entry(content, OutputManifest.FOUND, path), checksum);
                }
                return;
            }
            if (!isWritten && before.isPresent() && (listed.isEmpty() || isInput(stored))) {
                conflict(stored, before.get());
                if (skipsConflicts) {
                    entries.addAll(manifest.entriesOf(path));
                    return;
                }
            }
            list(new OutputManifest.Entry(content, output, path), checksum);
            if (stored.equals(path) || listed.map(OutputManifest.Entry::path).equals(Optional.of(path))) {
                changes.add(new FileChange(stored, before, Optional.of(content)));
            } else {
                // The file system ignores letter case, and only the case of the file's name has changed.
                changes.add(new FileChange(stored, before, Optional.empty()));
                changes.add(new FileChange(path, Optional.empty(), Optional.of(content)));
            }
        }

        private void list(OutputManifest.Entry line, String checksum) {
            entries.add(line);
            verified.expect(line, checksum);
        }

        /**
         * @param isComplete false if errors have kept some files from being made, so that all earlier files must stay
         */
        PendingOutput finish(Map<String, byte[]> files, boolean isComplete) {
            for (String path : Workers.over("Comparing files", new TreeSet<>(files.keySet()))) {
                String checksum = ExistingFiles.checksum(files.get(path));
                if (!keep(Map.of(path, checksum))) {
                    compare(path, files.get(path), checksum);
                }
            }
            taken.addAll(kept.keySet());
            entries.addAll(kept.values());
            Map<Boolean, List<OutputManifest.Entry>> others = manifest.entries()
                    .filter(entry -> !taken.contains(entry.path())
                            && folder.exists(entry.path())
                            && !taken.contains(folder.spelling(entry.path())))
                    .collect(Collectors.partitioningBy(
                            entry -> isComplete && entry.output().equals(output)));
            entries.addAll(others.get(false));
            others.get(true).stream()
                    .map(OutputManifest.Entry::path)
                    .distinct()
                    .sorted()
                    .forEach(this::removeLeftover);
            changes.add(
                    entries.isEmpty()
                            ? FileChange.delete(folder, Folder.MANIFEST)
                            : FileChange.write(folder, Folder.MANIFEST, OutputManifest.write(entries)));
            // The backups come first, since nothing rolls back an output that is killed half-way.
            changes.addAll(0, backups);
            return new PendingOutput(
                    folder, new ChangeSet("Write " + output, changes), conflicts, warnings, verified::remember);
        }

        private void removeLeftover(String path) {
            Optional<byte[]> content = folder.read(path);
            if (isShared(path)
                    && content.flatMap(old -> manifest.find(path, old)).isEmpty()) {
                return;
            }
            Optional<String> reasonToKeep =
                    content.flatMap(old -> manifest.find(path, old)).isEmpty()
                            ? Optional.of("has been changed since Inlay wrote it")
                            : inputs.describe(folder.root().resolve(path)).map(role -> "is " + role);
            reasonToKeep.ifPresentOrElse(
                    reason -> warnings.add(Problem.warning(
                            Location.startOf(path),
                            PendingOutput.FOREIGN_FILE,
                            "this is no longer part of the output, but stays, because it " + reason)),
                    () -> changes.add(new FileChange(path, content, Optional.empty())));
        }

        private void conflict(String path, byte[] content) {
            String cause = inputs.describe(folder.root().resolve(path))
                    .map(role -> "this is " + role)
                    .orElse(
                            manifest.lists(path)
                                    ? "this has been changed since Inlay wrote it"
                                    : "Inlay has no record of writing this");
            conflicts.add(Problem.error(Location.startOf(path), PendingOutput.FOREIGN_FILE, cause));
            if (!skipsConflicts) {
                backups.add(
                        FileChange.write(folder, Names.unique(PendingOutput.BACKUPS + path, folder::exists), content));
            }
        }

        private boolean isInput(String path) {
            return inputs.describe(folder.root().resolve(path)).isPresent();
        }
    }
}
