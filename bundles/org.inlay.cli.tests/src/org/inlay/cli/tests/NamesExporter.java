package org.inlay.cli.tests;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.exchange.Exporter;

/** An exporter as a plug-in would contribute it. */
public final class NamesExporter implements Exporter {
    @Override
    public Map<String, byte[]> write(Project project) {
        List<String> names = project.index().entries(project.types().get("tile")).stream()
                .map(entry -> entry.ref().name())
                .toList();
        return Map.of("tiles/names.txt", String.join(",", names).getBytes(StandardCharsets.UTF_8));
    }
}
