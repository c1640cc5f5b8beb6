package org.inlay.product;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.inlay.core.Settings;

/** The user's settings, in {@code INLAY_HOME} or else {@code ~/.inlay-ide}. All running Inlays share them. */
final class UserSettings {
    private static final String RECENT = "recent-projects";
    private static final int RECENT_KEPT = 8;

    private UserSettings() {}

    static Path folder() {
        return Optional.ofNullable(System.getenv("INLAY_HOME"))
                .filter(set -> !set.isBlank())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".inlay-ide"))
                .toAbsolutePath();
    }

    /** The projects that were opened last and are still there, latest first. */
    static List<Path> recentProjects() {
        return read(RECENT).stream()
                .filter(project -> new File(project, Settings.FILE).isFile())
                .map(Path::of)
                .toList();
    }

    static void remember(Path project) {
        write(
                RECENT,
                Stream.concat(Stream.of(project), recentProjects().stream())
                        .distinct()
                        .limit(RECENT_KEPT)
                        .map(Path::toString)
                        .toList());
    }

    /** The file that keeps the state of a project's window. It is personal, so it lies outside the project. */
    static Path windowState(Path project) {
        String path = project.toAbsolutePath().normalize().toString();
        return folder().resolve("windows")
                .resolve(UUID.nameUUIDFromBytes(path.getBytes(StandardCharsets.UTF_8)) + ".xml");
    }

    /** The lines of a setting; none if it was never written. */
    static List<String> read(String setting) {
        try {
            return Files.readAllLines(folder().resolve(setting + ".txt"));
        } catch (IOException e) {
            return List.of();
        }
    }

    static void write(String setting, List<String> lines) {
        try {
            Files.write(Files.createDirectories(folder()).resolve(setting + ".txt"), lines);
        } catch (IOException e) {
            ILog.of(UserSettings.class).warn("The setting " + setting + " cannot be written", e);
        }
    }
}
