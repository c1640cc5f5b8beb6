package org.inlay.merge;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.ContentMergeStrategy;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeChunk;
import org.eclipse.jgit.merge.MergeResult;
import org.inlay.core.Project;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.merge.git.LineEnds;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.FileContents;

/**
 * Compares and merges the bytes of files as git does. A file that does not exist is empty, and line ends do not count.
 */
final class MergeFiles {
    static final Pattern MARKER = Pattern.compile("(?m)^(?:[<>|]{7,}(?: .*)?|={7,})(?:\\R|\\z)");

    private MergeFiles() {}

    static boolean same(Optional<byte[]> one, Optional<byte[]> other) {
        return one.isPresent() && other.isPresent()
                ? FileContents.same(one.get(), other.get())
                : one.isEmpty() && other.isEmpty();
    }

    static ThreeWay<Optional<byte[]>> of(ThreeWay<Project> sides, String path) {
        return sides.map(side -> read(side.folder(), path));
    }

    static Optional<byte[]> read(Folder folder, String path) {
        return folder.readExactly(path, Folder.MAX_BYTES);
    }

    /** Returns the paths of the files that either side has changed, apart from what a build writes. */
    static SortedSet<String> changedPaths(ThreeWay<Project> sides) {
        SortedSet<String> paths = changedPaths(sides.base(), sides.ours());
        paths.addAll(changedPaths(sides.base(), sides.theirs()));
        return paths;
    }

    static SortedSet<String> changedPaths(Project before, Project after) {
        Snapshot one = before.snapshot();
        Snapshot other = after.snapshot();
        return Stream.concat(
                        one.files().stream(),
                        other.files().stream().filter(path -> !one.files().contains(path)))
                .filter(path -> one.revision(path) != other.revision(path))
                .filter(path -> !other.isOutput(path) && !same(read(one.folder(), path), read(other.folder(), path)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the side to take whole, unless both have changed the file in different ways. */
    static Optional<Side> onlyChange(ThreeWay<Optional<byte[]>> files) {
        return Stream.of(Side.values())
                .filter(side -> same(files.on(side.other()), files.base()) || same(files.ours(), files.theirs()))
                .findFirst();
    }

    static boolean isText(Optional<byte[]> file) {
        return file.filter(bytes -> !RawText.isBinary(bytes)).isPresent();
    }

    static boolean hasMarkers(Optional<byte[]> file) {
        return isText(file) && DecodedText.conflictMarker(text(file)).isPresent();
    }

    /** Returns one character for each byte. */
    static String text(Optional<byte[]> file) {
        return new String(file.orElse(new byte[0]), StandardCharsets.ISO_8859_1);
    }

    static Optional<byte[]> file(String text) {
        return Optional.of(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Returns the merge of three texts, or empty if lines conflict and the strategy does not settle that. */
    static Optional<byte[]> byLines(ThreeWay<Optional<byte[]>> files, ContentMergeStrategy strategy) {
        if (!isText(files.ours()) || !isText(files.theirs())) {
            return Optional.empty();
        }
        ThreeWay<RawText> texts = files.map(file -> new RawText(LineEnds.toLf(file.orElse(new byte[0]))));
        MergeAlgorithm algorithm = new MergeAlgorithm();
        algorithm.setContentMergeStrategy(strategy);
        MergeResult<RawText> result =
                algorithm.merge(RawTextComparator.DEFAULT, texts.base(), texts.ours(), texts.theirs());
        if (result.containsConflicts()) {
            return Optional.empty();
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (MergeChunk chunk : result) {
            for (int line = chunk.getBegin(); line < chunk.getEnd(); line++) {
                RawText text = result.getSequences().get(chunk.getSequenceIndex());
                ByteBuffer raw = text.getRawString(line);
                out.write(raw.array(), raw.position(), raw.remaining());
                if (line < text.size() - 1 || !text.isMissingNewlineAtEnd()) {
                    out.write('\n');
                }
            }
        }
        return Optional.of(out.toByteArray());
    }

    static Optional<byte[]> byLines(ThreeWay<Optional<byte[]>> files) {
        return byLines(files, ContentMergeStrategy.CONFLICT);
    }

    /** Returns the project with other files. */
    static Project with(Project project, Map<String, Optional<byte[]>> files) {
        return after(project, changes(project.folder(), files));
    }

    static Project after(Project project, ChangeSet changes) {
        return changes.isEmpty() ? project : project.after(changes);
    }

    static ChangeSet changes(Folder folder, Map<String, Optional<byte[]>> files) {
        return new ChangeSet(
                "Merge",
                files.entrySet().stream()
                        .map(file -> new FileChange(file.getKey(), read(folder, file.getKey()), file.getValue()))
                        .toList());
    }
}
