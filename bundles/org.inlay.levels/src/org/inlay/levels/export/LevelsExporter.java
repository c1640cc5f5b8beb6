package org.inlay.levels.export;

import java.util.List;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** {@code inlay export levels}. Its option {@code templates} is {@code kept} or {@code flattened}. */
public final class LevelsExporter implements Exporter {
    public static final String TEMPLATES = "templates";
    public static final String KEPT = "kept";
    public static final String FLATTENED = "flattened";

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
    public String variant(Map<String, String> options) {
        return "";
    }
}
