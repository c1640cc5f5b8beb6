package org.inlay.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder that holds {@code plugins} and {@code dropins}. */
record Installation(Path home) {
    /**
     * Finds the installation from this jar, which lies in {@code plugins} or, in an application image, beside that
     * folder.
     */
    static Installation ofThisJar() throws URISyntaxException {
        Path folder = Path.of(Installation.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .getParent();
        return new Installation(Files.isDirectory(folder.resolve("plugins")) ? folder : folder.getParent());
    }

    /** Returns the jars that run before any bundle does: Equinox's launcher and its framework. */
    List<Path> equinox() throws IOException {
        return list("plugins").stream()
                .filter(file -> file.getFileName().toString().startsWith("org.eclipse.equinox.launcher_")
                        || file.getFileName().toString().startsWith("org.eclipse.osgi_"))
                .toList();
    }

    /** Returns the jars and the bundle folders in {@code dropins}. */
    List<Path> dropins() throws IOException {
        return list("dropins").stream()
                .filter(file -> file.toString().endsWith(".jar") || Files.exists(file.resolve("META-INF/MANIFEST.MF")))
                .toList();
    }

    /** Returns a text that changes whenever Equinox's caches for this installation could be out of date. */
    String state() throws IOException {
        StringBuilder state = new StringBuilder(home + "\n" + Runtime.version() + "\n");
        list("plugins").forEach(plugin -> state.append(plugin.getFileName()).append('\n'));
        for (Path dropin : dropins()) {
            try (Stream<Path> files = Files.walk(dropin, FileVisitOption.FOLLOW_LINKS)) {
                files.sorted()
                        .map(Path::toFile)
                        .forEach(file -> state.append(file + " " + file.length() + " " + file.lastModified() + "\n"));
            }
        }
        return state.toString();
    }

    private List<Path> list(String folder) throws IOException {
        return Folders.list(home.resolve(folder));
    }
}
