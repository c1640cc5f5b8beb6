package org.inlay.product;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.inlay.core.Settings;

/** What Inlay remembers of its user, in {@code INLAY_HOME} or else {@code ~/.inlay-ide}. All running Inlays share it. */
final class Home {
    private static final int RECENT = 8;

    private Home() {}

    static Path folder() {
        return Optional.ofNullable(System.getenv("INLAY_HOME"))
                .filter(set -> !set.isBlank())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".inlay-ide"))
                .toAbsolutePath();
    }

    /** The projects that were opened last and are still there, latest first. */
    static List<Path> recentProjects() {
        try {
            return Files.readAllLines(list()).stream()
                    .map(Path::of)
                    .filter(project -> Files.exists(project.resolve(Settings.FILE)))
                    .toList();
        } catch (IOException | InvalidPathException e) {
            return List.of();
        }
    }

    static void remember(Path project) {
        List<String> lines = Stream.concat(Stream.of(project), recentProjects().stream())
                .distinct()
                .limit(RECENT)
                .map(Path::toString)
                .toList();
        try {
            Files.createDirectories(folder());
            Files.write(list(), lines);
        } catch (IOException e) {
            ILog.of(Home.class).warn("The list of recent projects cannot be written", e);
        }
    }

    private static Path list() {
        return folder().resolve("recent-projects.txt");
    }
}
