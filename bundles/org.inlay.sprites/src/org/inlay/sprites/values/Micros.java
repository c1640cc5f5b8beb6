package org.inlay.sprites.values;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A length of time in microseconds, unsigned as in the engine. Spelt {@code 2s}, {@code 200ms} or {@code 199999us}. */
public record Micros(long value) {
    private static final Pattern SPELLING =
            Pattern.compile("(\\d{1,20}(?:\\.\\d{1,6})?) ?(s|ms|us|µs)", Pattern.CASE_INSENSITIVE);

    public static Micros ofMillis(long millis) {
        return new Micros(millis * 1000);
    }

    public static Micros parse(String text) {
        Matcher match = SPELLING.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("expected a time with its unit, such as 200ms, 1.5s or 199999us");
        }
        int places =
                switch (match.group(2).toLowerCase(Locale.ROOT)) {
                    case "s" -> 6;
                    case "ms" -> 3;
                    default -> 0;
                };
        BigDecimal micros =
                new BigDecimal(match.group(1)).movePointRight(places).stripTrailingZeros();
        if (micros.scale() > 0 || micros.toBigInteger().bitLength() > Long.SIZE) {
            throw new IllegalArgumentException("expected a whole number of microseconds that fits in 64 bits");
        }
        return new Micros(micros.longValue());
    }

    /** Formats the time in the largest unit in which it is a whole number. */
    @Override
    public String toString() {
        if (value != 0 && Long.remainderUnsigned(value, 1_000_000) == 0) {
            return Long.divideUnsigned(value, 1_000_000) + "s";
        }
        if (Long.remainderUnsigned(value, 1000) == 0) {
            return Long.divideUnsigned(value, 1000) + "ms";
        }
        return Long.toUnsignedString(value) + "us";
    }
}
