package org.inlay.interop.exporting;

import java.util.List;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** {@code inlay export tiled}: a tileset for each sheet, with its animations, one for each tile, with its terrain set, and the maps. */
public final class TiledExporter implements Exporter {
    @Override
    public Map<String, byte[]> write(Project project) {
        return write(project, Map.of());
    }

    @Override
    public Map<String, byte[]> write(Project project, Map<String, String> options) {
        return write(project, options, new Report());
    }

    @Override
    public Map<String, byte[]> write(Project project, Map<String, String> options, Report report) {
        String blend = options.getOrDefault("blend", "exact");
        if (!List.of("exact", "live").contains(blend)) {
            throw Refusal.badInput("--blend is exact or live, not " + Wording.quote(blend));
        }
        return TiledFiles.write(project, blend.equals("exact"), report);
    }

    @Override
    public String variant(Map<String, String> options) {
        return "";
    }
}
