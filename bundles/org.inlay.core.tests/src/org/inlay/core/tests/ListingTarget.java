package org.inlay.core.tests;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.engine.EngineTarget;

/** An engine target that only writes: a file for each animation. */
public final class ListingTarget implements EngineTarget {
    @Override
    public boolean isOutput(String path) {
        return path.startsWith("out/");
    }

    @Override
    public Map<String, byte[]> build(Project project) {
        return project.index().entries(project.types().get("animation")).stream()
                .collect(Collectors.toMap(
                        entry -> "out/" + entry.ref().name(),
                        entry -> entry.id().toString().getBytes(StandardCharsets.UTF_8)));
    }
}
