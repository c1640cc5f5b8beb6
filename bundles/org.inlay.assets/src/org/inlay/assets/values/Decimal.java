package org.inlay.assets.values;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** A finite number, written without trailing zeros: {@code 2}, {@code -0.25}. */
public record Decimal(double value) {
    private static final Pattern SPELLING = Pattern.compile("[-+]?(\\d{1,15}(\\.\\d{0,20})?|\\.\\d{1,20})");

    public static Decimal parse(String text) {
        if (!isNumber(text)) {
            throw new IllegalArgumentException("expected a number, such as 2 or 0.25");
        }
        return new Decimal(Double.parseDouble(text) + 0.0); // adding 0.0 turns -0 into 0
    }

    public static boolean isNumber(String text) {
        return SPELLING.matcher(text.strip()).matches();
    }

    /** Rounds half up to a number of decimal places. */
    public static Decimal rounded(double value, int places) {
        return new Decimal(
                BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue());
    }

    /** Converts to a {@link BigDecimal} with no trailing zeros after the point and no negative scale. */
    public static BigDecimal plain(double value) {
        BigDecimal exact = BigDecimal.valueOf(value).stripTrailingZeros();
        return exact.setScale(Math.max(0, exact.scale()));
    }

    @Override
    public String toString() {
        return plain(value).toPlainString();
    }
}
