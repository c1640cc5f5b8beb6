package org.inlay.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Converts a block of cells to and from the text that spreadsheets put on the clipboard. */
public final class TabSeparatedText {
    private static final CSVFormat QUOTED = CSVFormat.DEFAULT
            .builder()
            .setDelimiter('\t')
            .setIgnoreEmptyLines(false)
            .get();
    private static final Pattern NEEDS_QUOTES = Pattern.compile("^\"|[\\t\\r\\n]");

    private TabSeparatedText() {}

    /** Returns a line for each row. No cell can become a formula. */
    public static String write(List<List<String>> rows) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(FormulaGuard::add)
                        .map(text -> NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text)
                        .collect(Collectors.joining("\t", "", System.lineSeparator())))
                .collect(Collectors.joining());
    }

    /** Returns the texts of the cells by row. The rows may differ in length. */
    public static List<List<String>> read(String text) {
        try {
            return read(text, QUOTED);
        } catch (UncheckedIOException e) {
            // Spreadsheets do not escape the quotes in a cell of one line, such as: "Halt", he said.
            return read(text, QUOTED.builder().setQuote(null).get());
        }
    }

    private static List<List<String>> read(String text, CSVFormat format) {
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.stream()
                    .map(row -> row.stream().map(FormulaGuard::remove).toList())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
