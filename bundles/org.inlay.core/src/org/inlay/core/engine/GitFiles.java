package org.inlay.core.engine;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.ids.IdLog;

/**
 * The {@code .gitattributes} and {@code .gitignore} of a new project. They make git merge {@code ids.log} line by line,
 * and ignore the build's output.
 *
 * @param changes create the files that do not exist yet
 * @param advice the lines that the user should add to an existing file, since Inlay does not change one
 */
record GitFiles(ChangeSet changes, List<String> advice) {
    /** @param files the project's files after its first build */
    static GitFiles of(Folder folder, EngineTarget target, Set<String> files) {
        List<String> ignored = target.outputPatterns().isEmpty()
                ? files.stream()
                        .filter(target::isOutput)
                        .map(path -> "/" + path)
                        .toList()
                : target.outputPatterns();
        List<FileChange> changes = new ArrayList<>();
        List<String> advice = new ArrayList<>();
        new TreeMap<>(Map.of(
                        ".gitattributes",
                        target.usesIds() ? List.of(IdLog.FILE + " merge=union") : List.<String>of(),
                        ".gitignore",
                        ignored))
                .forEach((path, lines) -> {
                    Optional<byte[]> existing = folder.read(path);
                    List<String> missing = new ArrayList<>(lines);
                    existing.ifPresent(bytes -> missing.removeAll(
                            new String(bytes, StandardCharsets.UTF_8).lines().toList()));
                    if (!missing.isEmpty() && existing.isPresent()) {
                        advice.add("Add "
                                + missing.stream().map(line -> '"' + line + '"').collect(Collectors.joining(", "))
                                + " to " + path + ", so that branches merge cleanly.");
                    } else if (!missing.isEmpty()) {
                        changes.add(FileChange.write(
                                folder, path, (String.join("\n", missing) + "\n").getBytes(StandardCharsets.UTF_8)));
                    }
                });
        return new GitFiles(new ChangeSet("Prepare for git", changes), advice);
    }
}
