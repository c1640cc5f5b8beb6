package org.inlay.sprites.values;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Spells real numbers as plain decimals: {@code 3} and {@code 0.25}, never {@code 3.0} or {@code 1E-4}. */
public final class Reals {
    private static final Pattern SPELLING =
            Pattern.compile("[-+]?(\\d{1,310}(\\.\\d{0,340})?|\\.\\d{1,340})([eE][-+]?\\d{1,3})?");

    private Reals() {}

    public static double parse(String text) {
        String number = text.strip();
        if (!SPELLING.matcher(number).matches() || Double.isInfinite(Double.parseDouble(number))) {
            throw new IllegalArgumentException("expected a number, such as 3 or 0.25");
        }
        return Double.parseDouble(number);
    }

    public static String format(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Rounds to a thousandth, which keeps the errors of arithmetic out of documents. */
    public static double tidy(double value) {
        return Math.rint(value * 1000) / 1000;
    }
}
