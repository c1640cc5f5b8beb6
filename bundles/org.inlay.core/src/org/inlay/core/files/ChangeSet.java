package org.inlay.core.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.problems.Refusal;

/**
 * Changes to files that happen together or not at all. Every operation computes one without writing; the caller
 * shows it, or applies it.
 *
 * @param label what the changes do, such as "Delete animation/bat_fly"
 * @param changes at most one for each path; those that change nothing are dropped
 */
public record ChangeSet(String label, List<FileChange> changes) {
    public ChangeSet {
        changes = changes.stream()
                .filter(change -> !FileChange.same(change.before(), change.after()))
                .toList();
        if (changes.stream().map(FileChange::path).distinct().count() < changes.size()) {
            throw new IllegalArgumentException(label + " changes a file twice");
        }
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    public List<String> paths() {
        return changes.stream().map(FileChange::path).toList();
    }

    /** These changes followed by others, which were computed on the folder as these leave it. */
    public ChangeSet then(ChangeSet next) {
        Map<String, FileChange> merged = new LinkedHashMap<>();
        Stream.concat(changes.stream(), next.changes.stream())
                .forEach(change -> merged.merge(
                        change.path(),
                        change,
                        (first, last) -> new FileChange(first.path(), first.before(), last.after())));
        return new ChangeSet(label, List.copyOf(merged.values()));
    }

    public ChangeSet inverse() {
        return new ChangeSet(label, changes.stream().map(FileChange::inverse).toList());
    }

    /**
     * Writes all the changes, or none.
     *
     * @throws Refusal if a file is no longer as it was read, or cannot be written
     */
    public void apply(Folder folder) {
        if (!isEmpty()) {
            new Journal(folder.root()).apply(changes);
        }
    }
}
