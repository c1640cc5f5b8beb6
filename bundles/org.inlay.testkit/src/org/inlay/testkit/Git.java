package org.inlay.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs the real git in a test's folder. */
public final class Git {
    private Git() {}

    /** Builds, and commits everything. */
    public static void commit(TestProject side) {
        side.succeed("build");
        git(side, "add", "--all");
        git(side, "commit", "--message", "Work");
    }

    /** Runs git with none of the user's settings, and returns its output. Only a merge may fail. */
    public static String git(TestProject side, String... arguments) {
        return run(side, arguments[0].equals("merge") ? 1 : 0, arguments);
    }

    /** Like {@link #git}, for any command that may stop at a conflict. */
    public static String attempt(TestProject side, String... arguments) {
        return run(side, 1, arguments);
    }

    private static String run(TestProject side, int highestStatus, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(side.root().toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment()
                .putAll(Map.of(
                        "GIT_CONFIG_NOSYSTEM",
                        "1",
                        "GIT_CONFIG_GLOBAL",
                        side.root().resolve("none").toString()));
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as(output).isBetween(0, highestStatus);
            return output;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
