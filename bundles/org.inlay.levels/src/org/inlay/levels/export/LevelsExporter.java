package org.inlay.levels.export;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** {@code inlay export levels}. Its option {@code templates} is {@code kept} or {@code flattened}. */
public final class LevelsExporter implements Exporter {
    public static final String TEMPLATES = "templates";
    public static final String KEPT = "kept";
    public static final String FLATTENED = "flattened";

    /** Only such paths are ever written, so no other is taken from an old table. */
    private static final Pattern PATH = Pattern.compile("(?:\"path\": |path=)\"([\\w-]+/[\\w%+-]+(?:\\.[\\w%+-]+)?)\"");

    @Override
    public Map<String, byte[]> write(Project project) {
        return write(project, Map.of());
    }

    @Override
    public Map<String, byte[]> write(Project project, Map<String, String> options) {
        String templates = options.getOrDefault(TEMPLATES, KEPT);
        if (!List.of(KEPT, FLATTENED).contains(templates)) {
            throw Refusal.badInput("templates are " + KEPT + " or " + FLATTENED + ", not " + Wording.quote(templates));
        }
        return new Export(project, templates.equals(FLATTENED)).files();
    }

    @Override
    public Set<String> earlierFiles(Folder out) {
        return Stream.of(".json", ".xml")
                .flatMap(extension -> out.read(Export.TABLE + extension).stream())
                .map(table -> new String(table, StandardCharsets.UTF_8))
                .filter(table -> table.contains('"' + Export.GENERATOR + '"'))
                .flatMap(table -> PATH.matcher(table).results())
                .map(path -> path.group(1))
                .collect(Collectors.toSet());
    }
}
