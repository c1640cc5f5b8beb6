package org.inlay.interop.exporting;

import java.util.List;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * {@code inlay export tiled}: writes the maps, a tileset for each sheet with its animations, and a tileset for each
 * tile with its terrain set.
 */
public final class TiledExporter implements ConfigurableExporter {
    private boolean blendsExactly = true;
    private Report report = new Report();

    @Override
    public void configure(Map<String, String> options, Report given) {
        String blend = options.getOrDefault("blend", "exact");
        if (!List.of("exact", "live").contains(blend)) {
            throw Refusal.badInput("--blend is exact or live, not " + Wording.quote(blend));
        }
        blendsExactly = blend.equals("exact");
        report = given;
    }

    @Override
    public Map<String, byte[]> write(Project project) {
        return TiledExportWriter.write(project, blendsExactly, report);
    }
}
