package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;

/** A user's machine in a scratch folder: a working folder, settings of its own, and the C locale. */
final class UserMachine {
    /** The resource lock for tests that open a window, since one window would take the focus from another. */
    static final String SCREEN = "screen";

    private static final long TIMEOUT_SECONDS = 600;

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>(Map.of("LC_ALL", "C", "NO_AT_BRIDGE", "1"));

    /** A process that has been started, with the files that take its output. */
    record Running(Process process, Path out, Path err) {
        Outcome finish() {
            try {
                boolean ended = process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS);
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                Outcome outcome = new Outcome(process.waitFor(), Files.readString(out), Files.readString(err));
                Files.delete(out);
                Files.delete(err);
                assertThat(ended).as("it ended: %s", outcome).isTrue();
                return outcome;
            } catch (IOException | InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    UserMachine(Path folder) {
        this.folder = folder;
        set("INLAY_HOME", folder.resolve("settings").toString());
        XvfbDisplay.DISPLAY.ifPresent(display -> set("DISPLAY", display));
        set("MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", "") + " -XX:TieredStopAtLevel=1");
    }

    UserMachine set(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Unpacks the archive into a folder, adds it to {@code PATH}, and returns the installation's folder. */
    Path install(String name) {
        succeed("mkdir", "-p", name);
        succeed("tar", "-xzf", BuildResults.archive().toString(), "-C", name);
        Path home = folder.resolve(name).resolve("inlay");
        set("INLAY", home.toString());
        set(
                "PATH",
                String.join(
                        File.pathSeparator,
                        home.toString(),
                        System.getenv("MAVEN_HOME") + "/bin",
                        System.getenv("PATH")));
        return home;
    }

    /** Copies the sample project, without any build output. */
    TestProject sample(String name) {
        TestProject project = TestProject.copyOf(BuildResults.ROOT.resolve("Data"), folder.resolve(name));
        succeed("rm", "-rf", name + "/Sprite", name + "/World");
        return project;
    }

    Running start(String... command) {
        try {
            Path out = Files.createTempFile("inlay", ".out");
            Path err = Files.createTempFile("inlay", ".err");
            // Run through env, which looks the command up on this machine's PATH rather than the test's.
            ProcessBuilder builder = new ProcessBuilder(
                            Stream.concat(Stream.of("env"), Stream.of(command)).toList())
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment()
                    .keySet()
                    .removeIf(variable -> variable.matches("MAVEN_(PROJECTBASEDIR|CMD_LINE_ARGS)"));
            builder.environment().putAll(environment);
            return new Running(builder.start(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Outcome run(String... command) {
        return start(command).finish();
    }

    Outcome succeed(String... command) {
        Outcome outcome = run(command);
        assertThat(outcome.status()).as("%s: %s", List.of(command), outcome).isZero();
        return outcome;
    }

    static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime())
                    .withFailMessage("gave up waiting for " + what)
                    .isPositive();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
    }
}
