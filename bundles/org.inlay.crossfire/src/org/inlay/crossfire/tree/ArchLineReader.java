package org.inlay.crossfire.tree;

import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import org.inlay.core.exchange.StrictTextDecoder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Wording;

/** A cursor over the lines of one of a tree's text files. */
final class ArchLineReader {
    /** Thrown for a syntax error, which makes the whole file unusable. */
    static final class MalformedFileException extends Exception {
        private static final long serialVersionUID = 1L;

        private final int line;

        MalformedFileException(int line, String message) {
            super(message);
            this.line = line;
        }

        int line() {
            return line;
        }
    }

    private final String file;
    private final List<String> lines;
    private int number;

    ArchLineReader(String file, byte[] bytes) throws MalformedFileException {
        this.file = file;
        try {
            this.lines = StrictTextDecoder.utf8(bytes).lines().toList();
        } catch (IOException e) {
            throw new MalformedFileException(1, e.getMessage());
        }
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).indexOf(0) >= 0 || lines.get(i).startsWith("<<<<<<< ")) {
                throw new MalformedFileException(
                        i + 1, lines.get(i).startsWith("<") ? "a merge has left its markers here" : "this is not text");
            }
        }
    }

    /** Returns the next line that is not blank, which may be a comment; null at the end of the file. */
    KeyLine next() {
        while (number < lines.size()) {
            String line = lines.get(number++).replace('\u00A0', ' ').strip();
            if (!line.isEmpty()) {
                return new KeyLine(line, new Location(file, number, 1));
            }
        }
        return null;
    }

    /**
     * Returns the next line that is not a comment. Throws if the file ends inside the block that {@code start} opened.
     */
    KeyLine nextInBlock(KeyLine start, String end) throws MalformedFileException {
        KeyLine line = next();
        while (line != null && line.isComment()) {
            line = next();
        }
        if (line == null) {
            throw unclosed(start, end);
        }
        return line;
    }

    /** Returns a block of free text unchanged, including its opening and closing lines. */
    String readVerbatimBlock(KeyLine start, String end) throws MalformedFileException {
        StringJoiner text = new StringJoiner("\n").add(start.text());
        while (number < lines.size()) {
            String line = lines.get(number++);
            if (line.strip().equalsIgnoreCase(end)) {
                return text.add(line.strip()).toString();
            }
            text.add(line);
        }
        throw unclosed(start, end);
    }

    static MalformedFileException unclosed(KeyLine start, String end) {
        return new MalformedFileException(
                start.place().line(), Wording.quote(start.text()) + " is not closed by " + Wording.quote(end));
    }

    static MalformedFileException unexpected(KeyLine line, String expected) {
        return new MalformedFileException(
                line.place().line(), "expected " + expected + ", not " + Wording.quote(line.text()));
    }
}
