package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;

/**
 * A Godot project around an export, and the Godot that {@code INLAY_GODOT} names. Godot goes on after an error, so any
 * error that it prints fails the test.
 */
final class GodotRunner {
    /** Where the export lies within the Godot project. */
    static final String EXPORT = "art/inlay";

    private static final String RESULT = "RESULT ";
    private static final int LIMIT_SECONDS = 300;
    private final String program = System.getenv("INLAY_GODOT");
    private final TestProject game;

    /** Makes a project in a folder, unless there is one. Skips the calling test if there is no Godot. */
    GodotRunner(Path folder) {
        assumeTrue(program != null && !program.isBlank(), "INLAY_GODOT does not name Godot 4");
        game = new TestProject(folder);
        if (!game.has("project.godot")) {
            game.write(
                    "project.godot",
                    "config_version=5\n\n[rendering]\n\nrenderer/rendering_method=\"gl_compatibility\"\ntextures/canvas_textures/default_texture_filter=0\n");
        }
    }

    /** The files of the Godot project. */
    TestProject game() {
        return game;
    }

    /** Exports to {@code res://art/inlay}. */
    Outcome export(TestProject project) {
        return EngineSamples.export(project, "godot", game.root().resolve(EXPORT));
    }

    /** Lets Godot import the images, sounds and fonts, without which it loads none. */
    void importFiles() {
        requireNoErrors(start(List.of(program, "--headless", "--import")));
    }

    /** Runs a script that extends {@code SceneTree} and quits, and returns what it prints. */
    String headless(String script) {
        return requireNoErrors(headlessWithErrors(script));
    }

    String headlessWithErrors(String script) {
        game.write("check.gd", script);
        return start(List.of(program, "--headless", "--quit-after", "2000", "-s", "check.gd"));
    }

    /**
     * Like {@link #headless}, but draws, on a screen of its own. Each frame advances Godot's clock by the same time.
     */
    String drawing(String script, int framesPerSecond) {
        game.write("check.gd", script);
        return requireNoErrors(start(List.of(
                "xvfb-run",
                "-a",
                program,
                "--rendering-driver",
                "opengl3",
                "--audio-driver",
                "Dummy",
                "--fixed-fps",
                String.valueOf(framesPerSecond),
                "--quit-after",
                "2000",
                "-s",
                "check.gd")));
    }

    /** Parses what a script has printed with {@code print("RESULT ", JSON.stringify(value))}. */
    static JsonValue result(String output) {
        return JsonValue.parse(output.lines()
                .filter(line -> line.startsWith(RESULT))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no result in:\n" + output))
                .substring(RESULT.length()));
    }

    private static String requireNoErrors(String output) {
        assertThat(output).doesNotContain("ERROR");
        return output;
    }

    private String start(List<String> command) {
        try {
            Path log = game.root().resolve(".log");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(game.root().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().put("LIBGL_ALWAYS_SOFTWARE", "1");
            Process process = builder.start();
            boolean hasEnded = process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS);
            if (!hasEnded) {
                process.descendants().forEach(ProcessHandle::destroy);
                process.destroy();
            }
            String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            assertThat(hasEnded)
                    .as("whether Godot ended; it printed %s", output)
                    .isTrue();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }
}
