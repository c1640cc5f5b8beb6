package org.inlay.ui.internal.refactoring;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Wording;

/** Formats a change set as a diff: for each file a heading, then the removed and added lines. */
final class ChangeSetDiff {
    private static final int LINES_PER_FILE = 60;
    private static final int LINE_LENGTH = 240;

    /** The role of a line in the diff. */
    enum Kind {
        NOTE,
        FILE,
        REMOVED,
        ADDED
    }

    record Line(Kind kind, String text) {}

    private record Lines(List<String> lines) implements IRangeComparator {
        @Override
        public int getRangeCount() {
            return lines.size();
        }

        @Override
        public boolean rangesEqual(int index, IRangeComparator other, int otherIndex) {
            return lines.get(index).equals(((Lines) other).lines.get(otherIndex));
        }

        @Override
        public boolean skipRangeComparison(int length, int maxLength, IRangeComparator other) {
            return false;
        }
    }

    private ChangeSetDiff() {}

    /** A deleted file and a created file with the same extension are shown as one move. */
    static List<Line> of(ChangeSet changes) {
        List<FileChange> files = changes.changes().stream()
                .filter(change -> !change.isInternal())
                .sorted(Comparator.comparing(change -> change.kind() == FileChange.Kind.UPDATE))
                .toList();
        List<FileChange> created = files.stream()
                .filter(change -> change.kind() == FileChange.Kind.CREATE)
                .collect(Collectors.toCollection(ArrayList::new));
        List<Line> lines = new ArrayList<>();
        for (FileChange change : files) {
            if (change.kind() == FileChange.Kind.UPDATE) {
                add(lines, change.path(), change.before(), change.after());
            } else if (change.kind() == FileChange.Kind.DELETE) {
                Optional<FileChange> successor = created.stream()
                        .filter(other -> extension(other).equals(extension(change)))
                        .findFirst();
                successor.ifPresent(created::remove);
                add(
                        lines,
                        change.path()
                                + successor
                                        .map(other -> " becomes " + other.path())
                                        .orElse(" is deleted"),
                        change.before(),
                        successor.flatMap(FileChange::after));
            }
        }
        created.forEach(change -> add(lines, change.path() + " is created", change.before(), change.after()));
        return lines;
    }

    private static void add(List<Line> lines, String heading, Optional<byte[]> before, Optional<byte[]> after) {
        Lines old = linesOf(before);
        Lines fresh = linesOf(after);
        List<Line> changed = new ArrayList<>();
        for (RangeDifference range : RangeDifferencer.findDifferences(old, fresh)) {
            IntStream.range(range.leftStart(), range.leftEnd())
                    .forEach(index -> changed.add(line(Kind.REMOVED, "-", old, index)));
            IntStream.range(range.rightStart(), range.rightEnd())
                    .forEach(index -> changed.add(line(Kind.ADDED, "+", fresh, index)));
        }
        lines.add(new Line(Kind.FILE, heading));
        changed.stream().limit(LINES_PER_FILE).forEach(lines::add);
        if (changed.size() > LINES_PER_FILE) {
            lines.add(new Line(Kind.NOTE, "and " + Wording.count(changed.size() - LINES_PER_FILE, "more line")));
        }
    }

    private static Line line(Kind kind, String sign, Lines file, int index) {
        String text = file.lines.get(index);
        return new Line(
                kind,
                "%5d %s %s"
                        .formatted(
                                index + 1,
                                sign,
                                text.length() > LINE_LENGTH ? text.substring(0, LINE_LENGTH) + "…" : text));
    }

    /** Splits a file into lines. A binary file, such as an image, has none. */
    private static Lines linesOf(Optional<byte[]> file) {
        return new Lines(file.map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .filter(text -> text.indexOf(0) < 0)
                .orElse("")
                .lines()
                .toList());
    }

    private static String extension(FileChange change) {
        return change.path().substring(change.path().lastIndexOf('.') + 1);
    }
}
