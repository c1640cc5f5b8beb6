package org.inlay.crossfire.tree;

import java.util.regex.Pattern;
import org.inlay.core.problems.Location;

/** A line {@code key value} or, for a message or a nested object, a block of lines. */
public record KeyLine(String text, Location place) {
    private static final Pattern INTEGER = Pattern.compile("[-+]?\\d{1,9}");

    /** Returns whether the line's key is the given word, in any letter case. */
    public boolean is(String word) {
        return is(text, word);
    }

    public static boolean is(String line, String word) {
        return (line.length() == word.length() || line.length() > word.length() && line.charAt(word.length()) <= ' ')
                && line.regionMatches(true, 0, word, 0, word.length());
    }

    public String value() {
        return valueOf(text);
    }

    public static String valueOf(String line) {
        int end = 0;
        while (end < line.length() && !Character.isWhitespace(line.charAt(end))) {
            end++;
        }
        return line.substring(end).strip();
    }

    boolean isComment() {
        return text.startsWith("#");
    }

    /** Returns the line's value, which must be a whole number within the bounds. */
    int number(int least, int most) throws ArchLineReader.MalformedFileException {
        if (!INTEGER.matcher(value()).matches()
                || Integer.parseInt(value()) < least
                || Integer.parseInt(value()) > most) {
            throw ArchLineReader.unexpected(this, "a number from " + least + " to " + most);
        }
        return Integer.parseInt(value());
    }
}
