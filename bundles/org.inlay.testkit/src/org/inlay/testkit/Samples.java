package org.inlay.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Files that tests read and never change. */
public final class Samples {
    private Samples() {}

    /**
     * Returns a path within the folder of third-party files that {@code INLAY_SAMPLES} names. Their licences keep them
     * out of the repository, so the calling test is skipped if the file is absent.
     */
    public static Path external(String path) {
        String folder = System.getenv("INLAY_SAMPLES");
        assumeTrue(
                folder != null && Files.exists(Path.of(folder, path)),
                "INLAY_SAMPLES does not name a folder that has " + path);
        return Path.of(folder, path);
    }

    /** A path within the checkout. */
    public static Path own(String path) {
        return Path.of(System.getProperty("inlay.root"), path);
    }
}
