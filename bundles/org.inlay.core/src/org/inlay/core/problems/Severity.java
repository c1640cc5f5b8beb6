package org.inlay.core.problems;

import java.util.Locale;

/** An error blocks the build of whatever contains it; a warning does not. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
