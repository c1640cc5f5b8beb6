package org.inlay.core.problems;

import java.util.Locale;

/** An error stops the build of what it is in; a warning does not. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
