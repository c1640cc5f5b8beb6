package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is past a limit is refused by name, in a heap that could not hold it. */
class LimitsTest {
    private static UserMachine machine;

    @BeforeAll
    static void install(@TempDir Path folder) {
        machine = new UserMachine(folder).set("INLAY_JAVA_OPTS", "-Xmx512m");
        machine.install("product");
    }

    @Test
    void eachFileThatIsPastOneIsAProblemOfItsOwn() {
        TestProject game = machine.sample("past");
        String laughs = IntStream.range(1, 12)
                .mapToObj(level -> "k" + level + ": &a" + level + " [" + ("*a" + (level - 1) + ",").repeat(9) + "]\n")
                .collect(Collectors.joining("", "k0: &a0 x\n", ""));
        game.write(
                        "Spritesheet/ships.png",
                        ByteBuffer.wrap(game.bytes("Spritesheet/ships.png"))
                                .putInt(16, 40_000)
                                .putInt(20, 40_000)
                                .array())
                .write(
                        "Spritesheet/water.sprites",
                        "sprites: {runs: [{number: 0, count: 2000000000, id: 900, row: 0, column: 0}]}")
                .write("Animations/long.anim", "k: [" + "x,".repeat(17 << 20) + "]")
                .write("Animations/deep.anim", "k: " + "[".repeat(100_000))
                .write("Animations/laughs.anim", laughs)
                .write("Maps/wide.map", "size: 2000000x2000000\nlevels: [{}]\n")
                .write("Models/many.cfg", "skeleton=many.csf\n")
                .write(
                        "Models/many.csf",
                        ByteBuffer.allocate(12)
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .put(new byte[] {'C', 'S', 'F', 0})
                                .putInt(700)
                                .putInt(Integer.MAX_VALUE)
                                .array())
                .write("Models/many.bake", "model: Models/many.cfg\nclips: {Default: {clip: walk}}\n");

        Outcome check = machine.run("inlay", "check", "past");
        assertThat(check.status()).as(check.err()).isEqualTo(1);
        assertThat(check.out())
                .containsPattern("ships.png cannot be decoded: it has 1600000000 pixels")
                .containsPattern("water.sprites:1.*(262144|262,144)")
                .containsPattern("long.anim:1:1.*at most 33554432 characters")
                .containsPattern("deep.anim:1.*nested more than 50")
                .containsPattern("laughs.anim:.*aliases expand")
                .containsPattern("wide.map:1.*4096")
                .containsPattern("many.bake:1.*many.csf.*2147483647");
    }

    @Test
    void aValidImageThatDoesNotFitIntoMemoryIsNotCalledDamaged() {
        TestProject game = machine.sample("tight");
        game.write("huge.png", StreamingPngWriter.encode(16384, 8192, (band, top, rows) -> {}));

        Outcome outcome = machine.run("inlay", "import", "sheet", "tight/huge.png", "tight", "--cell", "32x32");

        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.err())
                .contains("huge.png", "not enough memory", "-Xmx")
                .doesNotContain("damaged");
    }

    @Test
    void aLineMayBeAsLongAsADocument() {
        TestProject game = machine.sample("wide");
        game.write("Animations/wide.anim", "#" + "x".repeat(31 << 20) + "\nid: one\n");

        assertThat(machine.run("inlay", "check", "wide").out())
                .contains("wide.anim:2:5: error: \"one\" cannot be read");
    }

    @Test
    void anExportForTiledHoldsOneTilesetAtATime(@TempDir Path folder) {
        String game = LargeGame.write(folder.resolve("game"), 1).root().toString();
        machine.succeed("inlay", "init", game);

        machine.succeed("INLAY_JAVA_OPTS=-Xmx136m -Xmn16m", "inlay", "export", "tiled", game, folder + "/out");
        assertThat(folder.resolve("out/tiles").toFile().list()).hasSize(200);
    }

    @Test
    void aDocumentThatWouldFillTheHeapIsNotEvenRead() throws IOException {
        TestProject game = machine.sample("vast");
        try (RandomAccessFile vast =
                new RandomAccessFile(game.root().resolve("Animations/vast.anim").toFile(), "rw")) {
            vast.setLength(500L << 20);
        }

        assertThat(machine.run("inlay", "check", "vast").err()).contains("Animations/vast.anim", "larger than 96 MB");
    }

    @Test
    void oneCommandTakesTheCacheOfAnother() throws IOException {
        TestProject game = machine.sample("cached").aged();
        machine.succeed("inlay", "check", "cached");
        String cache = game.root().resolve(".inlay/index").toString();
        FileTime written = Files.getLastModifiedTime(Path.of(cache));
        machine.succeed("inlay", "list", "cached");

        assertThat(Files.getLastModifiedTime(Path.of(cache))).isEqualTo(written);
    }
}
