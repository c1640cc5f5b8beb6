package org.inlay.core.internal.yaml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Edits to a text, all given in its original offsets. New text takes on the text's own line ending. A comment that an
 * edit covers is put back on a line of its own.
 */
final class TextPatch {
    /** The range that one entry of a collection covers: from its key or dash to the end of its value. */
    record Extent(int start, int end) {}

    /** One entry of the resulting collection: the index of an old entry that stays, or new text. */
    record Slot(int kept, String text) {
        static Slot keep(int index) {
            return new Slot(index, null);
        }

        static Slot insert(String text) {
            return new Slot(ListAlignment.NEW, text);
        }

        boolean isNew() {
            return text != null;
        }
    }

    private record Edit(int start, int end, String text) {}

    private final String text;
    private final YamlComments comments;
    private final String newline;
    private final List<Edit> edits = new ArrayList<>();

    TextPatch(String text, YamlComments comments) {
        this.text = text;
        this.comments = comments;
        this.newline = text.contains("\r\n") ? "\r\n" : text.contains("\r") && !text.contains("\n") ? "\r" : "\n";
    }

    void replace(int start, int end, String replacement) {
        edits.add(new Edit(start, end, replacement.replace("\r\n", "\n").replace("\n", newline)));
    }

    /**
     * Removes the entries that no slot keeps, and inserts the new ones. At least one must be kept, and kept ones must
     * be in their old order. In block style an entry is removed with its line and the comment on that line; whole-line
     * comments stay.
     */
    void rearrange(List<Extent> entries, List<Slot> slots, boolean flow) {
        Set<Integer> kept =
                slots.stream().filter(slot -> !slot.isNew()).map(Slot::kept).collect(Collectors.toSet());
        int first = Collections.min(kept);
        for (int i = 0; i < entries.size(); i++) {
            Extent entry = entries.get(i);
            if (!flow && !kept.contains(i)) {
                comments.drop(entry.start(), lineEnd(entry.end()));
            }
            if (i < first) {
                boolean ownLine = !flow
                        && text.substring(
                                        lineStart(entries.get(0).start()),
                                        entries.get(0).start())
                                .isBlank();
                replace(
                        ownLine ? lineStart(entry.start()) : entry.start(),
                        ownLine ? nextLine(entry.end()) : entries.get(i + 1).start(),
                        "");
            } else if (!kept.contains(i)) {
                replace(
                        flow ? entries.get(i - 1).end() : previousLineEnd(entry.start()),
                        flow ? entry.end() : lineEnd(entry.end()),
                        "");
            }
        }
        String separator = flow ? ", " : "\n" + " ".repeat(column(entries.get(0).start()));
        Extent previous = null;
        for (Slot slot : slots) {
            if (!slot.isNew()) {
                previous = entries.get(slot.kept());
            } else if (previous == null) {
                replace(entries.get(first).start(), entries.get(first).start(), slot.text() + separator);
            } else {
                int at = flow ? previous.end() : lineEnd(previous.end());
                replace(at, at, separator + slot.text());
            }
        }
    }

    /** The patched text. Insertions at one offset come out in the order in which they were made. */
    String apply() {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        StringBuilder result = new StringBuilder();
        int position = 0;
        for (Edit edit : edits) {
            int start = Math.max(position, edit.start());
            result.append(text, position, start);
            if (start < edit.end()) {
                putBackComments(start, edit.end(), result);
            }
            result.append(edit.text());
            position = Math.max(position, edit.end());
        }
        return result.append(text, position, text.length()).toString();
    }

    /**
     * Puts back the comments that an edit overwrites. They replace whole lines that are removed, and otherwise go above
     * the line on which the edit starts.
     */
    private void putBackComments(int start, int end, StringBuilder result) {
        for (String comment : comments.startingIn(start, end)) {
            if (isBreak(start) && lineEnd(end) == end) {
                result.append(newline).append(indentation(nextLine(start))).append(comment);
            } else {
                int line = Math.max(result.lastIndexOf("\n"), newline.equals("\r") ? result.lastIndexOf("\r") : -1) + 1;
                result.insert(line, indentation(lineStart(start)) + comment + newline);
            }
        }
    }

    private String indentation(int lineStart) {
        int end = lineStart;
        while (text.startsWith(" ", end)) {
            end++;
        }
        return text.substring(lineStart, end);
    }

    /** Returns the column of an offset, counted from 0. */
    int column(int offset) {
        return offset - lineStart(offset);
    }

    int lineEnd(int offset) {
        int end = offset;
        while (end < text.length() && !isBreak(end)) {
            end++;
        }
        return end;
    }

    private int lineStart(int offset) {
        int start = offset;
        while (start > 0 && !isBreak(start - 1)) {
            start--;
        }
        return start;
    }

    private int nextLine(int offset) {
        int end = lineEnd(offset);
        return end + (text.startsWith("\r\n", end) ? 2 : 1);
    }

    private int previousLineEnd(int offset) {
        int start = lineStart(offset);
        return start - (text.startsWith("\r\n", start - 2) ? 2 : 1);
    }

    private boolean isBreak(int offset) {
        return text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }
}
