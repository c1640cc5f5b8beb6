package org.inlay.core.problems;

import java.util.Comparator;

/**
 * A place in a file.
 *
 * @param file the path within the project, with forward slashes
 * @param line counted from 1
 * @param column counted from 1
 */
public record Location(String file, int line, int column) implements Comparable<Location> {
    private static final Comparator<Location> ORDER = Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column);

    public static Location startOf(String file) {
        return new Location(file, 1, 1);
    }

    /** The reverse of {@link #toString()}. */
    public static Location parse(String text) {
        int last = text.lastIndexOf(':');
        int first = text.lastIndexOf(':', last - 1);
        return new Location(
                text.substring(0, first),
                Integer.parseInt(text.substring(first + 1, last)),
                Integer.parseInt(text.substring(last + 1)));
    }

    @Override
    public int compareTo(Location other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
