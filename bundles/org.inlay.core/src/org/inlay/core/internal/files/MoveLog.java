package org.inlay.core.internal.files;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;

/** The latest moves of documents, in {@code .inlay/moves}. Through it, every process on a folder learns of a rename. */
public final class MoveLog {
    private static final String NAME = "moves";
    private static final int MOVES_KEPT = 100;

    /**
     * Each line is an old path, a tab and a new path. The newest comes first. Where moves that were made at once take
     * each other's paths, a further tab leads to the {@link RenameRecord} that they created (+) or deleted (-).
     */
    private final List<String> lines;

    private MoveLog(List<String> lines) {
        this.lines = lines;
    }

    public static MoveLog read(Folder folder) {
        return new MoveLog(folder.read(Folder.STATE + "/" + NAME).stream()
                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                .toList());
    }

    /** @param moves the new path of each old one */
    public static void record(Folder folder, Map<String, String> moves, List<FileChange> changes) {
        String evidence = changes.stream()
                .filter(change -> change.path().startsWith(RenameRecord.FOLDER + "/"))
                .findFirst()
                .filter(change -> moves.values().stream().anyMatch(moves::containsKey))
                .map(change -> (change.after().isPresent() ? "\t+" : "\t-") + change.path())
                .orElse("");
        String text = Stream.concat(
                        moves.entrySet().stream().map(move -> move.getKey() + "\t" + move.getValue() + evidence),
                        read(folder).lines.stream().limit(MOVES_KEPT))
                .collect(Collectors.joining("\n"));
        new Journal(folder.root()).writeCacheFile(NAME, List.of(StandardCharsets.UTF_8.encode(text)));
    }

    /**
     * Returns the other paths that a file has had, nearest move first. A move counts both ways, since git or an undo
     * can reverse it.
     */
    public List<String> otherPathsOf(String path) {
        List<String> paths = new ArrayList<>(List.of(path));
        for (int next = 0; next < paths.size(); next++) {
            for (String line : lines) {
                List<String> ends = Stream.of(line.split("\t")).limit(2).toList();
                if (ends.contains(paths.get(next))) {
                    ends.stream().filter(end -> !paths.contains(end)).forEach(paths::add);
                }
            }
        }
        return paths.subList(1, paths.size());
    }

    /**
     * Returns the moves between two states of the folder in which documents took each other's paths. The files do not
     * show such a move, since no path need have come or gone.
     */
    public Map<String, String> exchangesBetween(Set<String> earlierFiles, Set<String> files) {
        Map<String, String> moves = new HashMap<>();
        for (String line : lines) {
            String[] fields = line.split("\t");
            if (fields.length == 3 && !fields[2].isEmpty()) {
                String evidence = fields[2].substring(1);
                if (files.contains(evidence) != earlierFiles.contains(evidence)) {
                    boolean isForwards = files.contains(evidence) == fields[2].startsWith("+");
                    moves.putIfAbsent(fields[isForwards ? 0 : 1], fields[isForwards ? 1 : 0]);
                }
            }
        }
        return moves;
    }
}
