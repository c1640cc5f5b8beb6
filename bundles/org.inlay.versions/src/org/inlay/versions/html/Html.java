package org.inlay.versions.html;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.inlay.core.problems.Wording;

/** The one place where users' text becomes markup. */
final class Html {
    private static final int MAX_CHARACTERS = 400;

    private Html() {}

    /** Escapes text for an element or a quoted attribute. Very long text is cut, and ends with an ellipsis. */
    static String escape(String text) {
        String shown = text.codePointCount(0, text.length()) > MAX_CHARACTERS
                ? text.substring(0, text.offsetByCodePoints(0, MAX_CHARACTERS)) + "…"
                : text;
        return Wording.escapeControls(shown)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Returns text for an element, whose writing direction does not affect what is around it. */
    static String text(String text) {
        return "<bdi>" + escape(text) + "</bdi>";
    }

    static String note(String sentence) {
        return "<p class=\"note\">" + text(sentence) + "</p>\n";
    }

    /** Writes a number with at most four decimals, in any locale. */
    static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(4, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
