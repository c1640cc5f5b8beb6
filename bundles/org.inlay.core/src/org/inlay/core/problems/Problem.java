package org.inlay.core.problems;

import java.util.Comparator;

/**
 * Something wrong at a place in a file.
 *
 * @param rule a stable id, such as {@code unknown-reference}
 * @param message names the thing, the cause and the way out, on one line
 */
public record Problem(Location location, Severity severity, String rule, String message) {
    /** Sorts by location, so that a report reads from top to bottom. */
    public static final Comparator<Problem> ORDER =
            Comparator.comparing(Problem::location).thenComparing(Problem::rule).thenComparing(Problem::message);

    public Problem {
        // Messages quote users' text, which must not forge a second line or drive a terminal.
        message = Wording.escapeControls(message);
    }

    public static Problem error(Location location, String rule, String message) {
        return new Problem(location, Severity.ERROR, rule, message);
    }

    public static Problem warning(Location location, String rule, String message) {
        return new Problem(location, Severity.WARNING, rule, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public Problem at(Location other) {
        return new Problem(other, severity, rule, message);
    }

    @Override
    public String toString() {
        return location + ": " + severity + ": " + message + " [" + rule + "]";
    }
}
