package org.inlay.merge;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.files.Folder;
import org.inlay.merge.git.GitIndex;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/** Tells whether a file on disk is still as git left it. Git keeps no record of that, so its merge is repeated here. */
final class GitOutput {
    private final ThreeWay<Project> sides;
    private final GitIndex index;
    private final Folder disk;

    /** What git makes of each file that it merges with no conflict. */
    private final Map<String, Optional<byte[]>> clean = new HashMap<>();

    GitOutput(ThreeWay<Project> sides, GitIndex index, Folder disk) {
        this.sides = sides;
        this.index = index;
        this.disk = disk;
        Set<String> paths = MergeFiles.changedPaths(sides);
        for (String path : paths) {
            ThreeWay<Optional<byte[]>> files = MergeFiles.of(sides, path);
            Optional<Side> only = MergeFiles.onlyChange(files);
            if (only.isPresent()) {
                clean.put(path, files.on(only.get()));
            } else {
                MergeFiles.byLines(files).ifPresent(text -> clean.put(path, Optional.of(text)));
            }
        }
        for (String path : paths) {
            for (Side side : Side.values()) {
                if (has(sides.base(), path) && !has(sides.on(side), path) && !clean.containsKey(path)) {
                    followRename(path, side, paths);
                } else if (!has(sides.base(), path) && has(sides.on(side), path) && !disk.exists(path)) {
                    followFolderRename(path, side);
                }
            }
        }
    }

    boolean isUntouched(String path) {
        Optional<byte[]> file = MergeFiles.read(disk, path);
        if (!index.unmerged().contains(path)) {
            return clean.containsKey(path)
                    ? MergeFiles.same(file, clean.get(path))
                    : isSameOnAllSides(path)
                            && MergeFiles.same(
                                    file, MergeFiles.read(sides.base().folder(), path));
        }
        ThreeWay<Optional<byte[]>> stages = index.stages(path);
        if (MergeFiles.hasMarkers(file)) {
            return hasAllLines(file, stages);
        }
        boolean isMergedByLine = MergeFiles.isText(stages.ours()) && MergeFiles.isText(stages.theirs());
        return isMergedByLine
                ? MergeFiles.same(file, MergeFiles.byLines(stages)) && file.isPresent()
                : MergeFiles.same(file, stages.ours().or(stages::theirs));
    }

    /** Whether a content is what git makes of a file without a conflict. */
    boolean isClean(String path, Optional<byte[]> file) {
        return clean.containsKey(path) ? MergeFiles.same(file, clean.get(path)) : isSameOnAllSides(path);
    }

    private boolean isSameOnAllSides(String path) {
        ThreeWay<Optional<byte[]>> files = MergeFiles.of(sides, path);
        return files.stream().allMatch(file -> MergeFiles.same(file, files.base()));
    }

    /**
     * Where git puts its markers depends on its version and settings. So a text with markers counts as untouched if it
     * has each line that the merge must keep, and no line that no version has. The markers of a file in Git LFS are in
     * its pointer.
     */
    private static boolean hasAllLines(Optional<byte[]> file, ThreeWay<Optional<byte[]>> stages) {
        if (MergeFiles.text(file).contains("oid sha256:")) {
            return true;
        }
        ThreeWay<Set<String>> known = stages.map(GitOutput::lines);
        Set<String> lines = lines(file);
        return lines.stream().allMatch(line -> known.stream().anyMatch(all -> all.contains(line)))
                && Stream.of(Side.values())
                        .allMatch(side -> known.on(side).stream()
                                .filter(line -> !known.base().contains(line)
                                        || known.on(side.other()).contains(line))
                                .allMatch(lines::contains));
    }

    private static Set<String> lines(Optional<byte[]> file) {
        return MergeFiles.MARKER
                .matcher(MergeFiles.text(file))
                .replaceAll("")
                .lines()
                .collect(Collectors.toSet());
    }

    /**
     * Git takes a deleted file and a similar new one for a rename, rightly or not, and merges the other side's edit
     * there.
     */
    private void followRename(String old, Side side, Set<String> paths) {
        ThreeWay<Optional<byte[]>> earlier = MergeFiles.of(sides, old);
        for (String path : paths) {
            if (!has(sides.base(), path) && has(sides.on(side), path) && !disk.exists(old)) {
                ThreeWay<Optional<byte[]>> files = new ThreeWay<>(
                        earlier.base(), MergeFiles.read(sides.on(side).folder(), path), earlier.on(side.other()));
                Optional<byte[]> merged =
                        MergeFiles.onlyChange(files).map(files::on).orElseGet(() -> MergeFiles.byLines(files));
                if (index.unmerged().contains(path)
                        ? index.stages(path).base().isPresent()
                                && MergeFiles.same(index.stages(path).base(), earlier.base())
                        : merged.isPresent() && MergeFiles.same(merged, MergeFiles.read(disk, path))) {
                    clean.put(old, Optional.empty());
                    clean.put(path, merged);
                }
            }
        }
    }

    /** If one side has emptied a folder into another, git moves the other side's new files there too. */
    private void followFolderRename(String path, Side side) {
        Optional<byte[]> added = MergeFiles.read(sides.on(side).folder(), path);
        if (index.unmerged().stream()
                .anyMatch(other -> !has(sides.on(side), other)
                        && Names.stem(other).equals(Names.stem(path))
                        && MergeFiles.same(index.stages(other).on(side), added))) {
            clean.put(path, Optional.empty());
        }
    }

    private static boolean has(Project project, String path) {
        return project.snapshot().files().contains(path);
    }
}
