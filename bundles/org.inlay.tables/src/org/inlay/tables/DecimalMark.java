package org.inlay.tables;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * What separates the decimals in the numbers of some text. Most numbers can be read in only one way, whatever the mark.
 * The mark decides only those like {@code 1,234} and {@code 1.234}, which may also be in the thousands.
 */
public enum DecimalMark {
    POINT("."),
    COMMA(","),
    UNKNOWN("");

    /** A number with more digits than this on either side of the mark is spelt with an exponent. */
    static final int MAX_DIGITS = 20;

    private static final int MAX_LENGTH = 100;
    private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern PLAIN = Pattern.compile("[-+]?(\\d+|\\d*([.,])\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}([.,'\u2019\\h])\\d{3}(?:\\1\\d{3})*(?:(?!\\1)[.,]\\d+)?");

    private final String mark;

    DecimalMark(String mark) {
        this.mark = mark;
    }

    /**
     * Returns the mark that some texts use, judged by those that can be read in only one way.
     *
     * @param otherwise the result if none of the texts tells
     */
    public static DecimalMark usedIn(Stream<String> numbers, DecimalMark otherwise) {
        Set<String> marks = numbers.map(String::strip)
                .filter(text -> !AMBIGUOUS.matcher(text).matches())
                .map(PLAIN::matcher)
                .filter(Matcher::matches)
                .map(number -> number.group(2))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return switch (marks.size()) {
            case 0 -> otherwise;
            case 1 -> marks.contains(POINT.mark) ? POINT : COMMA;
            default -> UNKNOWN;
        };
    }

    /** @throws Refusal if the text is no number, or may mean two different ones */
    BigDecimal parse(String written, boolean isWhole) {
        String text = written.replace('\u2212', '-');
        if (AMBIGUOUS.matcher(text).matches() && (isWhole || this == UNKNOWN || !text.contains(mark))) {
            String thousands = text.replaceAll("[.,]", "");
            throw Refusal.badInput(Wording.quote(written) + " is ambiguous: write " + thousands
                    + (isWhole ? " if thousands are meant" : " for thousands, or " + text + "0 for decimals"));
        }
        if (text.length() <= MAX_LENGTH) {
            if (PLAIN.matcher(text).matches()) {
                return new BigDecimal(text.replace(',', '.'));
            }
            Matcher grouped = GROUPED.matcher(text);
            if (grouped.matches()) {
                return new BigDecimal(text.replace(grouped.group(1), "").replace(',', '.'));
            }
        }
        throw Refusal.badInput(Wording.quote(written) + " is not a " + (isWhole ? "whole number" : "number"));
    }
}
