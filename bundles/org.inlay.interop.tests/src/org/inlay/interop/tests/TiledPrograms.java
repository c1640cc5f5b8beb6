package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.TestProject;

/** Runs Tiled's own programs on the files in a folder. A test that needs them is skipped where they are missing. */
record TiledPrograms(TestProject folder) {
    Pixels rasterised(String map, String... options) {
        run(
                "tmxrasterizer",
                Stream.of(Stream.of("--no-smoothing"), Stream.of(options), Stream.of(map, "drawn.png"))
                        .flatMap(words -> words));
        return InteropFixture.withoutHiddenColours(folder.pixels("drawn.png"));
    }

    /** Returns a map as Tiled writes it in XML after reading it, with its templates and tilesets taken in. */
    String resaved(String map) {
        run("tiled", Stream.of("--embed-tilesets", "--detach-templates", "--export-map", "tmx", map, "resaved.tmx"));
        return folder.read("resaved.tmx");
    }

    void convertToJson(String map, String target) {
        run("tiled", Stream.of("--export-map", "json", map, target));
    }

    private void run(String name, Stream<String> arguments) {
        Path program = Path.of("/usr/bin", name);
        assumeTrue(Files.isExecutable(program), "Debian's tiled is not installed");
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(program.toString()), arguments).toList());
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        List.of("XDG_CONFIG_HOME", "XDG_DATA_HOME")
                .forEach(variable -> builder.environment()
                        .put(variable, folder.root().resolve(".tiled").toString()));
        assertThatCode(() -> assertThat(builder.directory(folder.root().toFile())
                                .redirectErrorStream(true)
                                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                                .start()
                                .waitFor())
                        .isZero())
                .doesNotThrowAnyException();
    }
}
