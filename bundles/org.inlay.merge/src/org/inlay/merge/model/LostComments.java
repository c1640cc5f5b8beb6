package org.inlay.merge.model;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlComments;
import org.inlay.core.problems.Refusal;

/** Puts back the comments that a merged text lacks, as when both sides reworded one, or its entry was moved. */
final class LostComments {
    /** @param subject the line that the comment is on or above, without indentation and comment */
    private record Comment(String text, String subject, boolean isBeside) {}

    private LostComments() {}

    /**
     * Returns the merged file with each comment that it lacks at its line. If that line is gone, a comment of the base
     * goes with it, and a new one goes to the end.
     */
    static byte[] putBack(ThreeWay<Optional<byte[]>> files, byte[] merged) {
        try {
            ThreeWay<List<Comment>> comments =
                    new ThreeWay<>(commentsOf(files.base()), commentsOf(files.ours()), commentsOf(files.theirs()));
            ThreeWay<Set<String>> texts = comments.map(LostComments::textsOf);
            Set<String> present = textsOf(commentsOf(Optional.of(merged)));
            List<Comment> lost = new ArrayList<>();
            for (Side side : Side.values()) {
                Set<String> otherLines = TextMerge.lines(textOf(files.on(side.other()))).stream()
                        .map(LostComments::withoutComment)
                        .collect(Collectors.toSet());
                for (Comment comment : comments.on(side)) {
                    // The other side has not removed a comment on purpose if its line went too.
                    boolean isWanted =
                            texts.map(all -> all.contains(comment.text())).merged()
                                    || !otherLines.contains(comment.subject());
                    if (isWanted && present.add(comment.text())) {
                        lost.add(comment);
                    }
                }
            }
            if (lost.isEmpty()) {
                return merged;
            }
            DecodedText text = DecodedText.decode(merged);
            List<String> lines = new ArrayList<>(TextMerge.lines(text.content()));
            lost.forEach(comment -> insert(comment, lines, !texts.base().contains(comment.text())));
            return text.with(String.join("", lines).replace("\n", text.content().contains("\r\n") ? "\r\n" : "\n"))
                    .encode();
        } catch (MalformedTextException e) {
            throw Refusal.badInput(e.getMessage());
        }
    }

    private static void insert(Comment comment, List<String> lines, boolean isNew) {
        int[] places = IntStream.range(0, lines.size())
                .filter(i -> withoutComment(lines.get(i)).equals(comment.subject()))
                .toArray();
        if (places.length == 1) {
            String line = lines.get(places[0]);
            if (comment.isBeside() && line.strip().equals(comment.subject())) {
                lines.set(places[0], line.stripTrailing() + " " + comment.text() + "\n");
            } else {
                lines.add(
                        places[0],
                        " ".repeat(line.length() - line.stripLeading().length()) + comment.text() + "\n");
            }
        } else if (isNew) {
            lines.add(comment.text() + "\n");
        }
    }

    private static Set<String> textsOf(List<Comment> comments) {
        return comments.stream().map(Comment::text).collect(Collectors.toCollection(HashSet::new));
    }

    private static List<Comment> commentsOf(Optional<byte[]> file) throws MalformedTextException {
        String text = textOf(file);
        return YamlComments.offsetsIn(text)
                .mapToObj(start -> new Comment(
                        linesFrom(text, start).findFirst().orElseThrow().strip(),
                        linesFrom(text, text.lastIndexOf('\n', start) + 1)
                                .map(LostComments::withoutComment)
                                .filter(line -> !line.isEmpty())
                                .findFirst()
                                .orElse(""),
                        !text.substring(text.lastIndexOf('\n', start) + 1, start)
                                .isBlank()))
                .toList();
    }

    private static String textOf(Optional<byte[]> file) throws MalformedTextException {
        return file.isPresent() ? DecodedText.decode(file.get()).content() : "";
    }

    private static Stream<String> linesFrom(String text, int start) {
        return Pattern.compile("\r?\n").splitAsStream(CharBuffer.wrap(text, start, text.length()));
    }

    private static String withoutComment(String line) {
        return line.replaceFirst("(^|\\s)#.*", "").strip();
    }
}
