package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortabilityTest {
    private TestProject folder;

    @TempDir
    private Path scratch;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data")).withSheet("bat", 2, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "Notes/aux.txt, device",
        "con/a.txt, device",
        "Notes/a?.txt, allows no",
        "Notes./a.txt, drops",
        "Spritesheet/BAT.png, same file"
    })
    void aNameThatAnotherSystemCannotStoreIsFlagged(String path, String reason) {
        assertThat(folder.write(path, "").run("check").out())
                .contains(reason, "[unportable-name]")
                .hasLineCount(1);
    }

    @Test
    void whatMacOsLeavesAmongTheSheetFilesStopsTheBuildUntilItIsFixed() {
        folder.write("Spritesheet/._bat.yaml", new byte[] {0, 5, 22, 7, 0}).write("Spritesheet/._bat.png", "");
        assertThat(folder.run("build").err()).contains("Spritesheet/._bat.yaml:1:1: error: macOS");

        folder.succeed("fix");
        assertThat(folder.has("Spritesheet/._bat.yaml")).isFalse();
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aFileThatOnlyLooksLikeOneOfThoseIsNotDeletedUnasked() {
        folder.write("Spritesheet/._bat.yaml", "Filename: mine.png\n").run("fix");

        assertThat(folder.has("Spritesheet/._bat.yaml")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"bat.YAML, BAT.png", "Bat.yaml, .\\bat.png", "bat.yaml, bat.PNG"})
    void theNameTheKeysAndTheImageOfASheetFileArePutRightInOneGo(String file, String image) {
        folder.delete("Spritesheet/bat.yaml")
                .write(
                        "Spritesheet/" + file,
                        "# mine\r\nFilename: " + image + "\r\n\"spritewidth\": 16\r\nSPRITEHEIGHT: 16\r\n");
        assertThat(folder.run("check").out()).contains("[wrong-case]");

        folder.succeed("fix");
        assertThat(folder.read("Spritesheet/bat.yaml"))
                .isEqualTo("# mine\r\nFilename: bat.png\r\n\"SpriteWidth\": 16\r\nSpriteHeight: 16\r\n");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aSheetFolderInAnotherCaseIsAnError() throws IOException {
        Files.move(folder.root().resolve("Spritesheet"), folder.root().resolve("spritesheet"));

        assertThat(folder.run("build").err()).contains("must be named Spritesheet/bat.yaml");
    }

    @ParameterizedTest
    @CsvSource({
        ".inlay, ''",
        ".inlay/journal, ''",
        ".inlay/lock, new",
        ".inlay/.gitignore, new",
        ".inlay/index.new, new",
        ".inlay/build, ''",
        "Sprite, ''",
        "ids.log, new"
    })
    void noLinkLeadsAWriteOutOfTheProject(String link, String target) throws IOException {
        Path outside = Files.createDirectories(scratch.resolve("outside"));
        Path place = folder.withAnimation("fly", 1, "bat@0").root().resolve(link);
        if (Files.exists(place)) {
            Files.move(place, scratch.resolve("earlier"));
        }
        Files.createDirectories(place.getParent());
        Files.createSymbolicLink(place, outside.resolve(target));

        folder.run("check");
        folder.run("build");
        assertThat(outside).isEmptyDirectory();
    }
}
