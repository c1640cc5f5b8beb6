package org.inlay.assets.pack;

import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.exchange.FileExporter;

/** {@code inlay export pack}. */
public final class PackExporter implements FileExporter {
    @Override
    public Map<String, byte[]> write(Project project) {
        return Map.of("assets.zip", Pack.of(project).zip());
    }

    @Override
    public byte[] write(Project project, String fileName) {
        return Pack.of(project).zip();
    }
}
