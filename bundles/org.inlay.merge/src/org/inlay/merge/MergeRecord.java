package org.inlay.merge;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.model.Side;

/**
 * What an earlier run has done to the files for the same merge. It is kept in {@code .inlay/merge}, and written with
 * them.
 *
 * @param choices the side that was taken, by the key of the conflict
 * @param open the keys of the conflicts that were left
 */
record MergeRecord(Side published, Map<String, Side> choices, Set<String> open) {
    private static final String FILE = Folder.STATE + "/merge";
    private static final String OPEN = "OPEN";

    /** A merge that was aborted and started again has no record. */
    static Optional<MergeRecord> read(Folder folder, GitMerge merge) {
        List<String> lines = new String(folder.read(FILE).orElse(new byte[0]), StandardCharsets.UTF_8)
                .lines()
                .toList();
        if (lines.size() < 3
                || !lines.get(0).equals(merge.key())
                || merge.isUnderWay() && !lines.get(1).equals(Long.toString(merge.started()))) {
            return Optional.empty();
        }
        MergeRecord found = new MergeRecord(sideOf(lines.get(2)), new HashMap<>(), new HashSet<>());
        for (String line : lines.subList(3, lines.size())) {
            String key = line.substring(line.indexOf(' ') + 1);
            if (line.startsWith(OPEN)) {
                found.open.add(key);
            } else {
                found.choices.put(key, sideOf(line));
            }
        }
        return Optional.of(found);
    }

    FileChange write(Folder folder, GitMerge merge) {
        String text = Stream.of(
                        Stream.of(merge.key(), Long.toString(merge.started()), published.name()),
                        new TreeMap<>(choices)
                                .entrySet().stream()
                                        .map(choice -> choice.getValue().name() + " " + choice.getKey()),
                        open.stream().sorted().map(key -> OPEN + " " + key))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n", "", "\n"));
        return FileChange.write(folder, FILE, text.getBytes(StandardCharsets.UTF_8));
    }

    private static Side sideOf(String line) {
        return line.startsWith(Side.THEIRS.name()) ? Side.THEIRS : Side.OURS;
    }
}
