package org.inlay.merge.model;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.Edit;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;

/**
 * Merges three versions of a text file by lines and, where both sides have changed a line, by words. Unlike in git,
 * changes to neighbouring lines are clean. The line ending and the encoding are merged as values of their own.
 */
public final class TextMerge {
    private static final Pattern AFTER_LINE = Pattern.compile("(?<=\n)");
    /** A comment is one word, so that two rewordings of it are never mixed. */
    private static final Pattern WORD = Pattern.compile("(?m)(?:^| +)#.*|[^\\s,:\\[\\]{}]+|(?s:.)");

    /** The time of a merge by words grows with the square of their number, so a longer range is taken from one side. */
    private static final int MAX_WORDS_LENGTH = 8_000;

    private record Change(Side side, Edit edit) {}

    private final Side preferred;
    private final Optional<byte[]> result;
    private boolean isClean = true;

    /** @param preferred the side whose words are taken where both have changed the same ones */
    public TextMerge(ThreeWay<Optional<byte[]>> files, Side preferred) {
        this.preferred = preferred;
        ThreeWay<Optional<ByteBuffer>> contents = files.map(file -> file.map(ByteBuffer::wrap));
        result = contents.isConflict() ? merge(files) : files.on(contents.changedSide());
    }

    /** Whether the sides have changed different lines, and have not inserted lines at the same place. */
    public boolean isClean() {
        return isClean;
    }

    /** Returns the merged file, which is empty if it is deleted. */
    public Optional<byte[]> result() {
        return result;
    }

    private Optional<byte[]> merge(ThreeWay<Optional<byte[]>> files) {
        ThreeWay<DecodedText> texts;
        try {
            texts = new ThreeWay<>(decode(files.base()), decode(files.ours()), decode(files.theirs()));
        } catch (MalformedTextException notText) {
            isClean = false;
            return files.on(preferred);
        }
        isClean = files.ours().isPresent() && files.theirs().isPresent();
        String merged = merge(texts.map(text -> lines(text.content())), this::mergeLines);
        if (!texts.map(text -> text.content().endsWith("\n")).merged()) {
            merged = merged.replaceFirst("\n\\z", "");
        }
        if (texts.map(text -> text.content().contains("\r\n")).merged()) {
            merged = merged.replace("\n", "\r\n");
        }
        return Optional.of(
                texts.map(text -> text.with("")).merged().with(merged).encode());
    }

    private static DecodedText decode(Optional<byte[]> file) throws MalformedTextException {
        return file.isPresent() ? DecodedText.decode(file.get()) : DecodedText.EMPTY;
    }

    /** Splits a text into lines that each end with a line feed. */
    static List<String> lines(String text) {
        String plain = text.replace("\r\n", "\n");
        return plain.isEmpty() ? List.of() : List.of(AFTER_LINE.split(plain.endsWith("\n") ? plain : plain + "\n"));
    }

    /** Merges lines that both sides have changed. */
    private String mergeLines(ThreeWay<List<String>> lines) {
        isClean = false;
        if (lines.base().isEmpty()) {
            Set<String> taken =
                    lines.on(preferred).stream().map(TextMerge::keyOf).collect(Collectors.toSet());
            return Stream.concat(
                            lines.on(preferred).stream(),
                            lines.on(preferred.other()).stream().filter(line -> !taken.contains(keyOf(line))))
                    .collect(Collectors.joining());
        }
        if (lines.stream().anyMatch(own -> own.stream().mapToInt(String::length).sum() > MAX_WORDS_LENGTH)) {
            return String.join("", lines.on(preferred));
        }
        return merge(
                lines.map(own -> WORD.matcher(String.join("", own))
                        .results()
                        .map(MatchResult::group)
                        .toList()),
                words -> String.join("", words.on(preferred)));
    }

    /** Returns a line up to the end of its key, or all of it if it has none. */
    private static String keyOf(String line) {
        return line.replaceFirst("(?s)^( *[^ #-][^:]*): .*", "$1");
    }

    /** @param overlap merges a range that the sides have changed differently */
    private static String merge(ThreeWay<List<String>> pieces, Function<ThreeWay<List<String>>, String> overlap) {
        List<Change> changes = Stream.of(Side.values())
                .flatMap(side -> EntryAlignment.edits(pieces.base(), pieces.on(side)).stream()
                        .map(edit -> new Change(side, edit)))
                .sorted(Comparator.comparingInt((Change change) -> change.edit().getBeginA())
                        .thenComparingInt(change -> change.edit().getEndA()))
                .toList();
        StringBuilder merged = new StringBuilder();
        int done = 0;
        for (int first = 0, next = 1; first < changes.size(); first = next++) {
            int start = changes.get(first).edit().getBeginA();
            int end = changes.get(first).edit().getEndA();
            while (next < changes.size()
                    && (changes.get(next).edit().getBeginA() < end
                            || changes.get(next).edit().getEndA() == start)) {
                end = Math.max(end, changes.get(next++).edit().getEndA());
            }
            List<Change> group = changes.subList(first, next);
            ThreeWay<List<String>> range = new ThreeWay<>(
                    pieces.base().subList(start, end),
                    rangeOn(Side.OURS, pieces, group, start, end),
                    rangeOn(Side.THEIRS, pieces, group, start, end));
            pieces.base().subList(done, start).forEach(merged::append);
            merged.append(range.isConflict() ? overlap.apply(range) : String.join("", range.merged()));
            done = end;
        }
        pieces.base().subList(done, pieces.base().size()).forEach(merged::append);
        return merged.toString();
    }

    /** Returns what a side has in place of a range of the base, which holds a group of changes. */
    private static List<String> rangeOn(
            Side side, ThreeWay<List<String>> pieces, List<Change> group, int start, int end) {
        List<Edit> own = group.stream()
                .filter(change -> change.side() == side)
                .map(Change::edit)
                .toList();
        if (own.isEmpty()) {
            return pieces.base().subList(start, end);
        }
        Edit first = own.get(0);
        Edit last = own.get(own.size() - 1);
        return pieces.on(side)
                .subList(first.getBeginB() - first.getBeginA() + start, last.getEndB() + end - last.getEndA());
    }
}
