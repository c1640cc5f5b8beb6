package org.inlay.assets.pack;

import java.util.Map;
import org.inlay.assets.Assets;
import org.inlay.core.Project;
import org.inlay.core.exchange.FileExporter;
import org.inlay.core.problems.Refusal;

/** {@code inlay export pack}. */
public final class PackExporter implements FileExporter {
    @Override
    public Map<String, byte[]> write(Project project) {
        return Map.of("assets.zip", write(project, "assets.zip"));
    }

    @Override
    public byte[] write(Project project, String fileName) {
        if (Assets.refs(project).isEmpty()) {
            throw Refusal.of(
                    "the pack would be empty, because it holds only assets and the project has none; make some with"
                            + " \"inlay import assets\", or write the sprites and animations with \"inlay export atlas\"");
        }
        return PackBuilder.of(project).zip();
    }
}
