package org.inlay.core.internal.yaml;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Feeds SnakeYAML's scanner from a text that is already in memory. SnakeYAML's own reader copies all of its lookahead
 * each time it reads another kilobyte, so a line of some megabytes takes minutes.
 *
 * <p>Lengths and the indices of marks count Java's characters, as spans do. The caller limits the size of the text.
 */
final class WholeTextReader extends StreamReader {
    private static final int[] NO_SNIPPET = {};

    private final String text;
    private final char[] characters;
    private int index;
    private int codePoints;
    private int line;
    private int column;

    /** @throws ReaderException at the first character that YAML does not allow */
    WholeTextReader(String text) {
        super("");
        this.text = text;
        this.characters = text.toCharArray();
        int at = 0;
        while (at < characters.length) {
            int character = peek(at);
            if (!isPrintable(character)) {
                throw new ReaderException("", at, character, "it is not allowed");
            }
            at += Character.charCount(character);
        }
    }

    @Override
    public int peek() {
        return peek(0);
    }

    @Override
    public int peek(int ahead) {
        int at = index + ahead;
        if (at >= characters.length) {
            return 0;
        }
        return characters[at] < Character.MIN_SURROGATE ? characters[at] : text.codePointAt(at);
    }

    @Override
    public void forward(int length) {
        for (int end = end(length); index < end; index++) {
            char passed = characters[index];
            if (Character.isLowSurrogate(passed)) {
                continue;
            }
            codePoints++;
            if (endsLine(passed)) {
                line++;
                column = 0;
            } else if (passed != '\uFEFF') {
                column++;
            }
        }
    }

    @Override
    public String prefix(int length) {
        return text.substring(index, end(length));
    }

    /** Does not count lines, since the scanner never consumes a line break through this method. */
    @Override
    public String prefixForward(int length) {
        String prefix = prefix(length);
        index += prefix.length();
        int count = prefix.codePointCount(0, prefix.length());
        codePoints += count;
        column += count;
        return prefix;
    }

    @Override
    public Mark getMark() {
        return new Mark("", index, line, column, NO_SNIPPET, 0);
    }

    /** Returns the position in code points, which the scanner uses to limit the length of a key. */
    @Override
    public int getIndex() {
        return codePoints;
    }

    @Override
    public int getLine() {
        return line;
    }

    @Override
    public int getColumn() {
        return column;
    }

    private int end(int length) {
        return Math.min(index + length, characters.length);
    }

    private boolean endsLine(char current) {
        return current == '\r'
                ? peek(1) != '\n'
                : current == '\n' || current == '\u0085' || current == '\u2028' || current == '\u2029';
    }
}
