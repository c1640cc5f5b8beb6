package org.inlay.distribution.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Locates the build's results, which exist before these tests run. */
final class BuildResults {
    static final Path ROOT = Path.of(System.getProperty("inlay.root"));
    static final Path SITE = ROOT.resolve("releng/org.inlay.site/target/repository");
    static final Path HOST = ROOT.resolve("releng/org.inlay.host/target/products/host");

    private static final Path ARCHIVES = ROOT.resolve("bundles/org.inlay.distribution.tests/target/archives");

    private BuildResults() {}

    /** The archive for this machine, as the packaging script makes it. */
    static synchronized Path archive() {
        if (!Files.isDirectory(ARCHIVES)) {
            new UserMachine(ROOT).succeed("releng/scripts/archive", ARCHIVES.toString());
        }
        return find(ARCHIVES, "inlay-.*\\.tar\\.gz");
    }

    /**
     * Returns the bundle that holds the probes that run inside an installation, and the SDK bundles that the
     * installation lacks.
     */
    static List<Path> probesFor(Path installation) {
        Set<Path> present = listRecursively(installation.resolve("plugins")).stream()
                .map(Path::getFileName)
                .collect(Collectors.toSet());
        return Stream.concat(
                        Stream.of(find(
                                ROOT.resolve("bundles/org.inlay.distribution.testkit/target"),
                                "org\\.inlay\\.distribution\\.testkit-.*SNAPSHOT\\.jar")),
                        listRecursively(SITE.resolve("plugins")).stream()
                                .filter(jar -> !present.contains(jar.getFileName())
                                        && !jar.getFileName()
                                                .toString()
                                                .matches(".*\\.source_.*|org\\.eclipse\\.swt\\.(gtk|cocoa|win32).*")))
                .toList();
    }

    /** Returns the first file or folder, at any depth, whose name matches a pattern. */
    static Path find(Path folder, String pattern) {
        return listRecursively(folder).stream()
                .filter(file -> file.getFileName().toString().matches(pattern))
                .findFirst()
                .orElseThrow(() -> new AssertionError(folder + " holds no " + pattern));
    }

    static List<Path> listRecursively(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.skip(1).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
