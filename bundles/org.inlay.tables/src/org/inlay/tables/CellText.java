package org.inlay.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Spells values as cells show them. A list has commas between its items, and quotes around an item that needs them. */
final class CellText {
    private static final CSVFormat LIST =
            CSVFormat.DEFAULT.builder().setIgnoreSurroundingSpaces(true).get();
    private static final Pattern NEEDS_QUOTES = Pattern.compile("^$|^\\s|\\s$|[,\"\\r\\n]");

    private CellText() {}

    static String of(ResourceTypes types, Column column, Object value) {
        if (value instanceof List<?> items && column.isList()) {
            return items.stream()
                    .map(item -> single(types, column, item))
                    .map(text -> NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text)
                    .collect(Collectors.joining(", "));
        }
        return single(types, column, value);
    }

    /** Splits the text of a list at its commas and line ends. */
    static List<String> items(String text) {
        try (CSVParser parser = CSVParser.parse(text.strip().replaceFirst(",$", ""), LIST)) {
            return parser.stream().flatMap(CSVRecord::stream).toList();
        } catch (IOException | UncheckedIOException e) {
            throw Refusal.badInput(Wording.quote(text) + " is not a list: a quote must end just before a comma");
        }
    }

    private static String single(ResourceTypes types, Column column, Object value) {
        if (column.isLocalReference() || column.isKind()) {
            return (String) value;
        }
        if (column.feature() instanceof EReference reference) {
            Ref ref = (Ref) value;
            return types.of(reference.getEReferenceType()).isPresent()
                            && Ref.parse(ref.name()).isEmpty()
                    ? ref.shortForm()
                    : ref.toString();
        }
        if (column.isNumber() && !column.isWholeNumber() && Double.isFinite(((Number) value).doubleValue())) {
            BigDecimal number = new BigDecimal(value.toString()).stripTrailingZeros();
            return Math.abs(number.scale()) > DecimalMark.MAX_DIGITS ? number.toString() : number.toPlainString();
        }
        return EcoreUtil.convertToString(((EAttribute) column.feature()).getEAttributeType(), value);
    }
}
