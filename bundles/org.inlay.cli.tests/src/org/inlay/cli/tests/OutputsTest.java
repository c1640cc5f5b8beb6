package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.inlay.core.exchange.Exporter;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No output replaces or deletes a file that Inlay did not write. */
class OutputsTest {
    @TempDir
    private Path scratch;

    private TestProject game;
    private TestProject out;

    @BeforeEach
    void start() {
        game = TestProject.copyOf(Samples.own("Data"), scratch.resolve("Data"));
        out = new TestProject(scratch.resolve("out"));
    }

    /** Every registered exporter, this bundle's plug-in among them, and the other commands that write a folder. */
    static Stream<String> commands() {
        assertThat(Exporter.installed()).containsKeys("tiled", "pack", "names");
        return Stream.concat(
                Exporter.installed().keySet().stream().sorted().map(format -> "export " + format + " Data OUT"),
                Stream.of(
                        "atlas Data/Assets OUT",
                        "build Data --out OUT",
                        "bake Data/Models/robot.gltf --animation walk --frames 2 --directions 1 --out OUT"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aUsersFilesUnderTheVeryNamesStopTheWriteAndForceKeepsABackupOfEach(String command) throws IOException {
        TestProject fresh = new TestProject(Files.createDirectory(scratch.resolve("fresh")));
        succeed(command.replace("OUT", "fresh"));
        Set<String> names = new TreeSet<>(fresh.snapshot().keySet());
        assertThat(names.remove(".inlay-files")).isTrue();
        names.forEach(name -> out.write(name, "my " + name));
        Map<String, String> mine = out.snapshot();
        Map<String, String> replaced = new TreeMap<>(mine);
        Map<String, String> forced = new TreeMap<>(fresh.snapshot());
        // Godot's import settings are the user's to change, so even a forced export keeps them.
        names.stream()
                .filter(name -> name.endsWith(".import"))
                .forEach(name -> forced.put(name, replaced.remove(name)));

        for (String flag : List.of("", " --dry-run")) {
            Outcome refused = run(command.replace("OUT", "out") + flag);
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains(replaced.keySet()).contains("--force");
            assertThat(out.snapshot()).isEqualTo(mine);
        }

        assertThat(succeed(command.replace("OUT", "out") + " --force").out()).contains("created .inlay-backup/");
        assertThat(out.snapshot()).isEqualTo(forced);
        assertThat(new TestProject(out.root().resolve(".inlay-backup")).snapshot())
                .isEqualTo(replaced);
        assertThat(succeed(command.replace("OUT", "out")).out()).isEqualToIgnoringNewLines("nothing to change");
    }

    @Test
    void whatInlayWroteIsReplacedOrRemovedAndOtherOutputsStay() {
        out.write("entities/notes.txt", "mine");
        game.write("Entities/spare.entity", "template: wasp\n");
        succeed("export levels Data out");
        succeed("export names Data out");
        game.delete("Entities/spare.entity").write("Entities/other.entity", "template: wasp\n");

        succeed("export levels Data out --templates flattened");

        assertThat(out.snapshot().keySet())
                .contains("entities/notes.txt", "entities/other.json", "tiles/names.txt")
                .noneMatch(path -> path.contains("spare"));
        assertThat(out.read("assets.json")).contains("flattened");
    }

    @Test
    void anExportedFileThatWasEditedIsNeitherReplacedNorDeleted() {
        game.write("Entities/spare.entity", "template: wasp\n");
        succeed("export levels Data out");
        out.write("entities/spare.json", "tuned");
        assertThat(run("export levels Data out").err())
                .contains("entities/spare.json:1:1: error: this has been changed since Inlay wrote it");

        game.delete("Entities/spare.entity");
        assertThat(succeed("export levels Data out --force").err()).contains("entities/spare.json:1:1: warning");

        assertThat(out.snapshot())
                .containsEntry("entities/spare.json", "tuned")
                .doesNotContainKey("entities/spare.xml");
    }

    @Test
    void aFileThatHadTheNewBytesAlreadyIsKeptCurrentAndNeverDeleted() {
        game.write("Entities/spare.entity", "template: wasp\n");
        succeed("export levels Data out");
        out.delete(".inlay-files");
        assertThat(succeed("export levels Data out").out()).isEqualToIgnoringNewLines("nothing to change");

        game.delete("Entities/spare.entity");
        succeed("export levels Data out");

        assertThat(out.read("assets.json")).doesNotContain("spare");
        assertThat(out.has("entities/spare.json")).isTrue();
    }

    @Test
    void aCheckoutThatChangesLineEndsIsNoEdit() {
        succeed("export levels Data out");
        Stream.of(".inlay-files", "assets.json").forEach(file -> out.replace(file, "\n", "\r\n"));

        succeed("export levels Data out --templates flattened");

        assertThat(out.read("assets.json")).contains("flattened");
    }

    @Test
    void aManifestCannotLeadOutOfItsFolder() {
        succeed("export names Data out");
        new TestProject(scratch).write("names.txt", out.bytes("tiles/names.txt"));
        out.write(
                ".inlay-files",
                out.read(".inlay-files") + out.read(".inlay-files").replace("tiles/", "../"));

        succeed("export names Data out");

        assertThat(scratch.resolve("names.txt")).exists();
    }

    @Test
    void eachFaceSetOfACrossfireTreeIsAnOutputOfItsOwn() {
        succeed("export crossfire Data out");
        Set<String> base = out.snapshot().keySet();

        succeed("export crossfire Data out --set clsc");

        assertThat(out.snapshot().keySet()).containsAll(base).anyMatch(path -> path.contains(".clsc."));
    }

    @Test
    void aReleaseFolderLosesWhatTheProjectHasLost() {
        game.withSheet("spare", 1, 1).succeed("build", "--out", "../out");
        game.succeed("delete", "sheet/spare");

        game.succeed("build", "--out", "../out");

        assertThat(out.snapshot().keySet()).noneMatch(path -> path.contains("spare"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "render Data tile/grass --out Data/Spritesheet/hero.png",
                "render Data tile/grass --out Other/Spritesheet/hero.png",
                "render Data tile/grass --out link/hero.png",
                "render Data tile/grass --out art/imp.png",
                "export pack Data Data/Assets/oak.png",
                "export pack Data Data/Models/robot.gltf --force",
                "export credits Data Data/inlay.yaml",
                "export credits Data Data/ids.log",
                "export credits Data Data/Spritesheet/hero.yaml",
                "export credits Data Other/Tiles/grass.tile"
            })
    void aNamedFileIsNotOverwrittenIfAProjectIsMadeOfIt(String command) throws IOException {
        TestProject all = new TestProject(scratch).write("art/imp.png", ImageFiles.encodePng(TestProject.image(1, 1)));
        succeed("import images art/imp.png Data");
        TestProject.copyOf(game.root(), scratch.resolve("Other"));
        Files.createSymbolicLink(scratch.resolve("link"), game.root().resolve("Spritesheet"));
        Map<String, String> before = all.snapshot();

        Outcome outcome = run(command);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("so it is not overwritten");
        assertThat(all.snapshot()).isEqualTo(before);
    }

    @Test
    void anyOtherNamedFileIsReplacedAndGetsNoManifest() {
        game.write("preview.png", "old");

        succeed("render Data tile/grass --out Data/preview.png");

        assertThat(game.pixels("preview.png").width()).isEqualTo(32);
        assertThat(game.has(".inlay-files")).isFalse();
    }

    @Test
    void anExportOfNothingSaysSo() {
        TestProject.blank(scratch.resolve("Empty"));

        assertThat(run("export pack Empty pack.zip").err()).contains("the pack would be empty");
        assertThat(scratch.resolve("pack.zip")).doesNotExist();
        assertThat(succeed("export gif Empty out").err()).contains("[empty-export]");
    }

    private Outcome run(String command) {
        return Outcome.of(scratch, command.split(" "));
    }

    private Outcome succeed(String command) {
        Outcome outcome = run(command);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }
}
