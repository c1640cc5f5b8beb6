package org.inlay.core.files;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.files.MoveLog;
import org.inlay.core.problems.Refusal;

/**
 * Changes to files that happen together or not at all. Every operation computes one without writing; the caller
 * shows it, or applies it.
 *
 * @param label what the changes do, such as "Delete animation/bat_fly"
 * @param changes at most one for each path; those that change nothing are dropped
 * @param moves the new path of each document that is renamed or moved, by its old path. Editors follow these.
 */
public record ChangeSet(String label, List<FileChange> changes, Map<String, String> moves) {
    public ChangeSet {
        changes = changes.stream()
                .filter(change -> !FileChange.same(change.before(), change.after()))
                .toList();
        if (changes.stream().map(FileChange::path).distinct().count() < changes.size()) {
            throw new IllegalArgumentException(label + " changes a file twice");
        }
    }

    public ChangeSet(String label, List<FileChange> changes) {
        this(label, changes, Map.of());
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    public List<String> paths() {
        return changes.stream().map(FileChange::path).toList();
    }

    /** Combines these changes with the next ones, which must have been computed on the result of these. */
    public ChangeSet then(ChangeSet next) {
        Map<String, FileChange> merged = new LinkedHashMap<>();
        Stream.concat(changes.stream(), next.changes.stream())
                .forEach(change -> merged.merge(
                        change.path(),
                        change,
                        (first, last) -> new FileChange(first.path(), first.before(), last.after())));
        Map<String, String> allMoves = new HashMap<>(next.moves);
        moves.values().forEach(allMoves::remove);
        moves.forEach((from, to) -> allMoves.put(from, next.moves.getOrDefault(to, to)));
        return new ChangeSet(label, List.copyOf(merged.values()), allMoves);
    }

    public ChangeSet inverse() {
        return new ChangeSet(
                label,
                changes.stream().map(FileChange::inverse).toList(),
                moves.keySet().stream().collect(Collectors.toMap(moves::get, from -> from)));
    }

    /**
     * Writes all the changes, or none.
     *
     * @throws Refusal if a file is no longer as it was read, or cannot be written
     */
    public void apply(Folder folder) {
        if (!moves.isEmpty()) {
            MoveLog.record(folder, moves, changes); // first, so that a process that sees the move finds its record
            folder.inTurn(() -> {
                ChangeSet logged = ExportLog.withRenames(folder, this);
                new Journal(folder.root()).apply(logged.changes);
                return logged;
            });
        } else if (!isEmpty()) {
            new Journal(folder.root()).apply(changes);
        }
    }
}
