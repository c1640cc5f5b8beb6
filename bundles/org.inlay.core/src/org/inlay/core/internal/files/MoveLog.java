package org.inlay.core.internal.files;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.files.Folder;

/** The latest moves of documents, in {@code .inlay/moves}. Through it, every process on a folder learns of a rename. */
public final class MoveLog {
    private static final String NAME = "moves";
    private static final int MOVES_KEPT = 100;

    /** Each line is an old path, a tab and a new path. The newest comes first. */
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
    public static void record(Folder folder, Map<String, String> moves) {
        String text = Stream.concat(
                        moves.entrySet().stream().map(move -> move.getKey() + "\t" + move.getValue()),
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
                List<String> ends = List.of(line.split("\t"));
                if (ends.contains(paths.get(next))) {
                    ends.stream().filter(end -> !paths.contains(end)).forEach(paths::add);
                }
            }
        }
        return paths.subList(1, paths.size());
    }
}
