package org.inlay.levels.export;

import java.util.List;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** {@code inlay export levels}. Its option {@code templates} is {@code kept} or {@code flattened}. */
public final class LevelsExporter implements ConfigurableExporter {
    public static final String TEMPLATES = "templates";
    public static final String KEPT = "kept";
    public static final String FLATTENED = "flattened";

    private boolean flattens;

    @Override
    public void configure(Map<String, String> options, Report report) {
        String templates = options.getOrDefault(TEMPLATES, KEPT);
        if (!List.of(KEPT, FLATTENED).contains(templates)) {
            throw Refusal.badInput("templates are " + KEPT + " or " + FLATTENED + ", not " + Wording.quote(templates));
        }
        flattens = templates.equals(FLATTENED);
    }

    @Override
    public Map<String, byte[]> write(Project project) {
        return new LevelsExportRun(project, flattens).files();
    }
}
