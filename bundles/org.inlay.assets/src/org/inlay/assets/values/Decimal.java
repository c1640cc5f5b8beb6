package org.inlay.assets.values;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** A finite number, spelt with no more digits than it has: {@code 2}, {@code -0.25}. */
public record Decimal(double value) {
    private static final Pattern SPELLING = Pattern.compile("[-+]?(\\d{1,15}(\\.\\d{0,20})?|\\.\\d{1,20})");

    public static Decimal parse(String text) {
        if (!isOne(text)) {
            throw new IllegalArgumentException("expected a number, such as 2 or 0.25");
        }
        return new Decimal(Double.parseDouble(text) + 0.0); // which makes -0 into 0
    }

    public static boolean isOne(String text) {
        return SPELLING.matcher(text.strip()).matches();
    }

    /** To so many places. */
    public static Decimal rounded(double value, int places) {
        return new Decimal(
                BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue());
    }

    /** A number whose text is this one's. */
    public static BigDecimal plain(double value) {
        BigDecimal exact = BigDecimal.valueOf(value).stripTrailingZeros();
        return exact.setScale(Math.max(0, exact.scale()));
    }

    @Override
    public String toString() {
        return plain(value).toPlainString();
    }
}
