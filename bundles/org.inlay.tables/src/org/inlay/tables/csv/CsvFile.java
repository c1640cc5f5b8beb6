package org.inlay.tables.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.inlay.core.Names;
import org.inlay.core.exchange.StrictTextDecoder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.tables.FormulaGuard;
import org.inlay.tables.TypeTable;

/**
 * The cells of a file as a spreadsheet has saved it. The separator and the row of headings are those that give the most
 * known headings, of which one must be {@code name}.
 *
 * @param rows all rows, the empty ones and any title included, so that an index is one less than the row's number
 * @param headingRow the index of the row of headings
 */
record CsvFile(String name, List<List<String>> rows, int headingRow, char separator) {
    static final String BAD_CELL = "bad-cell";

    private static final int MAX_MEGABYTES = 16;
    private static final int MAX_ROWS = 100_000;
    private static final int ROWS_SEARCHED = 50;
    private static final String SEPARATORS = ",;\t|";
    private static final Pattern DECLARATION =
            Pattern.compile("\"?sep=([^\"\\r\\n])\"?[,;\\t]*[\\r\\n]", Pattern.CASE_INSENSITIVE);

    /** @throws Refusal if the file cannot be read, or has no row of headings */
    static CsvFile read(Path file, Predicate<String> isHeading) {
        String text = text(file);
        Matcher declaration = DECLARATION.matcher(text);
        boolean isDeclared = declaration.lookingAt();
        // The declaration becomes an empty row, which keeps the numbers of the others.
        String body = isDeclared ? text.substring(declaration.end() - 1) : text;
        int mostKnown = 0;
        int headingRow = 0;
        char separator = ',';
        for (char candidate : (isDeclared ? declaration.group(1) : SEPARATORS).toCharArray()) {
            List<List<String>> top = top(body, candidate);
            for (int row = 0; row < top.size(); row++) {
                List<String> cells = top.get(row);
                int known = (int) cells.stream()
                        .filter(isHeading.or(CsvFile::isNameHeading))
                        .count();
                if (known > mostKnown && cells.stream().anyMatch(CsvFile::isNameHeading)) {
                    mostKnown = known;
                    headingRow = row;
                    separator = candidate;
                }
            }
        }
        if (mostKnown == 0) {
            throw Refusal.badInput(file + " has no column headed \"name\" in its first " + ROWS_SEARCHED
                    + " rows; that column says which document a row is");
        }
        return new CsvFile(file.toString(), rows(file, body, separator), headingRow, separator);
    }

    static boolean isNameHeading(String text) {
        return text.strip().equalsIgnoreCase(TypeTable.NAME);
    }

    /** Returns a cell without its formula guard. A row that ends early goes on with empty cells. */
    String cell(int row, int position) {
        List<String> cells = rows.get(row);
        return position < cells.size() ? FormulaGuard.remove(cells.get(position)) : "";
    }

    /** Returns an error that names a cell by its row and by its column's heading, or else its column's letters. */
    Problem error(int row, int position, String message) {
        String heading = cell(headingRow, position).strip();
        String column = heading.isEmpty() || row == headingRow ? letters(position) : Wording.quote(heading);
        return Problem.error(
                new Location(name, row + 1, position + 1),
                BAD_CELL,
                "row " + (row + 1) + ", column " + column + ": " + message);
    }

    private static String letters(int position) {
        return (position < 26 ? "" : letters(position / 26 - 1)) + (char) ('A' + position % 26);
    }

    private static String text(Path file) {
        if (Set.of("xlsx", "xls", "ods", "numbers").contains(Names.extension(String.valueOf(file.getFileName())))) {
            throw Refusal.badInput(file + " is a workbook; save its sheet as CSV in UTF-8");
        }
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw Refusal.badInput(file + " is larger than " + MAX_MEGABYTES + " MB");
            }
            return StrictTextDecoder.utf8(Files.readAllBytes(file));
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }

    private static CSVFormat.Builder format(char separator) {
        return CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true);
    }

    /** Reads the first rows leniently, since quotes are out of place if the separator is the wrong one. */
    private static List<List<String>> top(String text, char separator) {
        try (CSVParser parser = CSVParser.parse(
                text,
                format(separator).setTrailingData(true).setLenientEof(true).get())) {
            return parser.stream().limit(ROWS_SEARCHED).map(CSVRecord::toList).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<List<String>> rows(Path file, String text, char separator) {
        List<List<String>> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format(separator).get())) {
            for (CSVRecord row : parser) {
                if (rows.size() == MAX_ROWS) {
                    throw Refusal.badInput(file + " has more than " + MAX_ROWS + " rows");
                }
                rows.add(List.of(row.values()));
            }
            return rows;
        } catch (IOException | UncheckedIOException e) {
            throw Refusal.badInput(file + ", row " + (rows.size() + 1)
                    + ": a cell that starts with a quote must end with one, and each quote within it must be doubled");
        }
    }
}
