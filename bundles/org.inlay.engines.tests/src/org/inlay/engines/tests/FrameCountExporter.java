package org.inlay.engines.tests;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.engines.GameExporter;
import org.inlay.engines.GameFiles;

/** A small exporter for tests. It describes and copies each animation, and copies each asset's source. */
public final class FrameCountExporter extends GameExporter {
    @Override
    protected void addFiles(GameFiles files) {
        Project project = files.project();
        for (Ref animation : files.documents("animation")) {
            files.add(animation, report -> {
                byte[] text = project.folder()
                        .read("Animations/" + animation.name() + ".anim")
                        .orElseThrow();
                long frames = new String(text, StandardCharsets.UTF_8)
                        .chars()
                        .filter(letter -> letter == '@')
                        .count();
                int image = Arrays.hashCode(
                        project.folder().read("Spritesheet/bat.png").orElseThrow());
                return Map.of(
                        animation.name() + ".txt",
                        (frames + " " + image + " " + project.settings().tileSize()).getBytes(StandardCharsets.UTF_8),
                        "copies/" + animation.name() + ".anim",
                        text);
            });
        }
        for (Ref asset : files.documents("asset")) {
            files.add(
                    asset,
                    report -> Map.of(
                            asset.name() + ".txt",
                            project.folder()
                                    .read("Assets/" + asset.name() + ".txt")
                                    .orElseThrow()));
        }
    }
}
