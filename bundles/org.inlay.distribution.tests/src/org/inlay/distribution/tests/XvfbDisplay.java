package org.inlay.distribution.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** An X server for these tests alone, so that their windows do not take the focus from the UI tests. */
final class XvfbDisplay {
    private static final Path XVFB = Path.of("/usr/bin/Xvfb");

    /** The server's display name, or empty if Xvfb is not installed. */
    static final Optional<String> DISPLAY = Files.isExecutable(XVFB) ? Optional.of(start()) : Optional.empty();

    private XvfbDisplay() {}

    private static String start() {
        try {
            Process server = new ProcessBuilder(
                            XVFB.toString(),
                            "-displayfd",
                            "1",
                            "-screen",
                            "0",
                            "1600x1000x24",
                            "-nolisten",
                            "tcp",
                            "-noreset")
                    .redirectError(Redirect.DISCARD)
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
            return ":" + Objects.requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
