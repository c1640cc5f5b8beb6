package org.inlay.core.internal.yaml;

import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/** A file's text cannot be parsed. */
public final class MalformedTextException extends Exception {
    private static final long serialVersionUID = 1L;

    private final String rule;
    private final int line;
    private final int column;

    MalformedTextException(String rule, int line, int column, String message) {
        super(message);
        this.rule = rule;
        this.line = line;
        this.column = column;
    }

    /** Creates an exception that is located just after the given text. */
    static MalformedTextException after(CharSequence before, String rule, String message) {
        String text = before.toString();
        int line = 1 + (int) text.chars().filter(c -> c == '\n').count();
        return new MalformedTextException(rule, line, text.length() - text.lastIndexOf('\n'), message);
    }

    public Problem toProblem(String file) {
        return Problem.error(new Location(file, line, column), rule, getMessage());
    }
}
