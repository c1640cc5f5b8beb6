package org.inlay.interop.exporting;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Exporter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;

/** {@code inlay export gif}: writes a GIF for each facing of each phase that has several frames. */
public final class GifExporter implements Exporter {
    @Override
    public Map<String, byte[]> write(Project project) {
        Map<String, byte[]> files = new TreeMap<>();
        SpritePainter painter = new SpritePainter(project);
        for (Entry entry :
                Workers.over("Drawing animations", ExportableResources.ofType(project, SpriteTypes.ANIMATION))) {
            List<Row> rows = ((Animation) project.get(entry.ref()))
                    .getPhases().stream()
                            .flatMap(phase -> phase.getRows().stream())
                            .toList();
            rows.stream()
                    .filter(row -> Playback.sourceRow(row)
                            .filter(source -> source.getFrames().size() > 1)
                            .isPresent())
                    .forEach(row -> {
                        Phase phase = (Phase) row.eContainer();
                        String name = entry.ref().name()
                                + (rows.size() == 1
                                        ? ""
                                        : "_" + Names.escaped(phase.getName()) + "_"
                                                + row.getFacing().getLiteral());
                        files.put(
                                Names.unique(name, taken -> files.containsKey(taken + ".gif")) + ".gif",
                                painter.gif(phase, row.getFacing()).orElseThrow());
                    });
        }
        return files;
    }
}
