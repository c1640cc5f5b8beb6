package org.inlay.tables.csv;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.core.Names;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.tables.Column;
import org.inlay.tables.TypeTable;

/** Matches the headings of a file with the columns of a type. */
final class CsvHeadings {
    private static final Pattern PUNCTUATION = Pattern.compile("[\\h._-]");

    private final TypeTable table;
    private final Map<String, List<Column>> byLetters;

    CsvHeadings(TypeTable table) {
        this.table = table;
        this.byLetters = table.columns().stream().collect(Collectors.groupingBy(column -> letters(column.name())));
    }

    /** Finds a column in any letter case. Spaces and punctuation count only where they tell two columns apart. */
    Optional<Column> find(String heading) {
        List<Column> alike = byLetters.getOrDefault(letters(heading), List.of());
        return alike.size() > 1 ? table.column(heading.strip()) : alike.stream().findFirst();
    }

    /** Whether a column holds the user's own notes or formulas, which are not imported. */
    static boolean isNote(String heading) {
        return heading.strip().startsWith("#");
    }

    /**
     * Returns the position in the file of each column that it has, in the order of the table.
     *
     * @param errors gets each heading that is unknown or repeated
     */
    Map<Column, Integer> positions(CsvFile file, int namePosition, Consumer<Problem> errors) {
        Map<Column, Integer> positions = new TreeMap<>(Comparator.comparingInt(Column::index));
        for (int position = 0; position < file.rows().get(file.headingRow()).size(); position++) {
            String heading = file.cell(file.headingRow(), position).strip();
            if (position == namePosition || heading.isEmpty() || isNote(heading)) {
                continue;
            }
            Optional<Column> column = find(heading);
            if (CsvFile.isNameHeading(heading)
                    || column.isPresent() && positions.putIfAbsent(column.get(), position) != null) {
                errors.accept(file.error(
                        file.headingRow(), position, Wording.quote(heading) + " heads an earlier column too"));
            } else if (column.isEmpty()) {
                String hint = Wording.didYouMean(
                        heading, table.columns().stream().map(Column::name).toList());
                errors.accept(file.error(
                        file.headingRow(),
                        position,
                        "the type " + table.type() + " has no column " + Wording.quote(heading)
                                + (hint.isEmpty() ? "; to leave a column out, start its heading with #" : hint)));
            }
        }
        return positions;
    }

    private static String letters(String heading) {
        return Names.key(PUNCTUATION.matcher(heading).replaceAll(""));
    }
}
