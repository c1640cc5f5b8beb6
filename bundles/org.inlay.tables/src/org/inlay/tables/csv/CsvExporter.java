package org.inlay.tables.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.tables.Column;
import org.inlay.tables.FormulaGuard;
import org.inlay.tables.Row;
import org.inlay.tables.TableCell;
import org.inlay.tables.TypeTable;

/** Writes {@code TYPE.csv} for each type that has documents, or for the one type that is asked for. */
public final class CsvExporter implements ConfigurableExporter {
    private Optional<String> onlyType = Optional.empty();
    private Report report = new Report();

    @Override
    public void configure(Map<String, String> options, Report findings) {
        this.onlyType = Optional.ofNullable(options.get(CsvImporter.TYPE));
        this.report = findings;
    }

    @Override
    public String variant() {
        return onlyType.orElse("");
    }

    @Override
    public Map<String, byte[]> write(Project project) {
        List<ResourceType> types = onlyType.map(name -> List.of(project.types().get(name)))
                .orElseGet(() -> project.types().all().stream()
                        .filter(type ->
                                !type.isPart() && !project.index().entries(type).isEmpty())
                        .toList());
        Map<String, byte[]> files = new TreeMap<>();
        for (ResourceType type : types) {
            String file = type.name() + ".csv";
            TypeTable table = new TypeTable(project.types(), type, TypeTable.namedKeys(project, type));
            files.put(file, encode(text(project, table)));
            if (!table.omitted().isEmpty()) {
                report.add(Problem.warning(
                        Location.startOf(file),
                        "not-exported",
                        "no cell can hold these fields, which an import leaves as they are: "
                                + table.omitted().stream()
                                        .map(EStructuralFeature::getName)
                                        .distinct()
                                        .collect(Collectors.joining(", "))));
            }
        }
        return files;
    }

    /**
     * Returns what the file holds for a cell. It is empty where writing the value into the document would change
     * anything: for an inherited value, and for the default of a field that may be left out.
     */
    static String textOf(Column column, TableCell cell) {
        boolean isOwn = cell.origin() == TableCell.Origin.WRITTEN
                || cell.origin() == TableCell.Origin.DEFAULT
                        && !column.feature().isUnsettable();
        return isOwn ? cell.text() : "";
    }

    private String text(Project project, TypeTable table) {
        StringBuilder text = new StringBuilder();
        append(text, TypeTable.NAME, table.columns().stream().map(Column::name));
        for (Row row : table.rows(project)) {
            Entry entry = project.index().find(row.ref()).orElseThrow();
            if (row.isReadable()) {
                append(
                        text,
                        entry.preferredRef().name(),
                        table.columns().stream().map(column -> textOf(column, row.cell(column))));
            } else {
                report.add(Problem.error(
                        entry.location(), "not-exported", row.ref() + " has no row, since it cannot be read"));
            }
        }
        return text.toString();
    }

    private static void append(StringBuilder text, String name, Stream<String> cells) {
        Object[] record =
                Stream.concat(Stream.of(name), cells).map(FormulaGuard::add).toArray();
        try {
            CSVFormat.RFC4180.printRecord(text, record);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Excel reads UTF-8 only after a byte order mark, which some scripts trip over. Plain ASCII can do without. */
    private static byte[] encode(String text) {
        boolean isAscii = StandardCharsets.US_ASCII.newEncoder().canEncode(text);
        return (isAscii ? text : "\uFEFF" + text).getBytes(StandardCharsets.UTF_8);
    }
}
