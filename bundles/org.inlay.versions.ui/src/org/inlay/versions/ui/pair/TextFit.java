package org.inlay.versions.ui.pair;

import java.util.List;
import org.eclipse.swt.graphics.GC;

/** Fits text into a width in pixels. */
public final class TextFit {
    private TextFit() {}

    /** Breaks a text into at most two lines. */
    public static List<String> wrap(GC gc, String text, int width) {
        int end = fitting(gc, text, width);
        int space = text.lastIndexOf(' ', end);
        if (end == text.length() || space <= 0) {
            return text.isEmpty() ? List.of() : List.of(cut(gc, text, width));
        }
        return List.of(text.substring(0, space), cut(gc, text.substring(space + 1), width));
    }

    /** Returns a text as it is, or its start and an ellipsis if it is too wide. */
    public static String cut(GC gc, String text, int width) {
        return fitting(gc, text, width) == text.length()
                ? text
                : text.substring(0, fitting(gc, text, width - gc.stringExtent("…").x)) + "…";
    }

    /** Returns the length of the longest start of a text that fits a width. No character is narrower than a pixel. */
    private static int fitting(GC gc, String text, int width) {
        int low = 0;
        int high = Math.min(text.length(), Math.max(0, width));
        for (int tried = high; low < high; tried = (low + high + 1) / 2) {
            if (gc.stringExtent(text.substring(0, tried)).x <= width) {
                low = tried;
            } else {
                high = tried - 1;
            }
        }
        return low;
    }
}
