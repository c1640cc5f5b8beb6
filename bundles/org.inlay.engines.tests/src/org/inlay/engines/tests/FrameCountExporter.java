package org.inlay.engines.tests;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.SharedFiles;
import org.inlay.core.problems.Refusal;
import org.inlay.engines.GameExporter;
import org.inlay.engines.GameFiles;

/** A small exporter for tests. It describes and copies each animation, and copies each asset's source. */
public final class FrameCountExporter extends GameExporter implements SharedFiles {
    /** The names of the documents whose parts have been made, for a test to clear and to read. */
    static final List<String> MADE = new CopyOnWriteArrayList<>();

    @Override
    public boolean isShared(String path) {
        return path.endsWith(".import");
    }

    @Override
    public byte[] merge(byte[] existing, byte[] exported) {
        return existing;
    }

    @Override
    protected void addFiles(GameFiles files) {
        Project project = files.project();
        for (Ref animation : files.documents("animation")) {
            files.add(animation, report -> {
                MADE.add(animation.name());
                if (animation.name().equals("odd")) {
                    report.addNotExported(project, animation, "this is odd");
                }
                if (animation.name().equals("huge")) {
                    throw Refusal.of("this is too large");
                }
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
                        text,
                        animation.name() + ".import",
                        "new".getBytes(StandardCharsets.UTF_8));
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
