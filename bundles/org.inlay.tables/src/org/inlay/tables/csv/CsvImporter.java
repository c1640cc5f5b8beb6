package org.inlay.tables.csv;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Draft;
import org.inlay.core.ResourceTypes;
import org.inlay.core.exchange.Importer;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.tables.DecimalMark;

/** Creates or updates a document for each row of a CSV file. If any cell is bad, the whole file is refused. */
public final class CsvImporter implements Importer {
    /** The option that names the type, for the export too. */
    public static final String TYPE = "type";

    private static final String DECIMAL = "decimal";

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        if (name.isPresent()) {
            throw Refusal.badInput("the format csv has no option --name; each row has its own name");
        }
        if (!options.containsKey(TYPE)) {
            throw Refusal.badInput("say with --type what the rows are, such as --type entity");
        }
        Optional<DecimalMark> mark = Optional.ofNullable(options.get(DECIMAL)).map(given -> switch (given) {
            case "point" -> DecimalMark.POINT;
            case "comma" -> DecimalMark.COMMA;
            default -> throw Refusal.badInput("--decimal is point or comma, not " + Wording.quote(given));
        });
        ResourceTypes types = draft.project().types();
        new CsvImportRun(draft, types.get(options.get(TYPE)), source, mark).run();
    }
}
