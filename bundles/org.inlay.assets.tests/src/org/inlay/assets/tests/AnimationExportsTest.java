package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnimationExportsTest {
    private static final String ANIMATION = """
        phases:
          Idle: {frameTime: 1s, mode: ping-pong, South: [bat@0, bat@1, bat@2]}
          Attack:
            frameTime: 80ms
            mode: once
            next: idle
            East: [{sprite: bat@1, events: [swing], boxes: {hit: "10,4 5x8"}, points: {muzzle: "15,7"}}]
            West: {mirror: East}
        """;
    private Path root;
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path temporary) {
        root = temporary;
        folder = TestProject.blank(root.resolve("Data"), "none")
                .withSheet("bat", 3, 1)
                .write("Animations/bat.anim", ANIMATION);
    }

    @Test
    void theAtlasHasModesAndMirroredMarkers() {
        assertThat(Outcome.of(root, "export", "atlas", "Data", "out").status()).isZero();
        JsonValue page = JsonValue.parse(new TestProject(root).read("out/atlas-0.json"));
        assertThat(page.get("animations").get("animation/bat/Idle/South").items())
                .hasSize(4);
        assertThat(page.get("playback")
                        .get("animation/bat/Attack/West")
                        .get("next")
                        .text())
                .isEqualTo("Idle");
        assertThat(new TestProject(root).read("out/atlas-0.json").replaceAll("\\s", ""))
                .contains("\"events\":[\"swing\"],\"boxes\":{\"hit\":[1,4,5,8]},\"points\":{\"muzzle\":[1,7]}");
    }

    @Test
    void thePackHasModesAndMarkers() throws IOException {
        folder.write("Assets/bat.asset", "type: Hero\nspritesheet:\n  animation: bat\n")
                .write("inlay.yaml", folder.read("inlay.yaml") + "assets:\n  types: [Hero]\n");
        assertThat(Outcome.of(root, "export", "pack", "Data", "pack.zip").status())
                .isZero();
        try (ZipFile zip = new ZipFile(root.resolve("pack.zip").toFile())) {
            assertThat(new String(zip.getInputStream(zip.getEntry("index.json")).readAllBytes(), StandardCharsets.UTF_8)
                            .replaceAll("\\s", ""))
                    .contains(
                            "\"Attack/East\":{\"mode\":\"once\",\"loop\":false,\"next\":\"Idle\"}",
                            "\"events\":[\"swing\"],\"boxes\":{\"hit\":[10,4,5,8]},\"points\":{\"muzzle\":[15,7]}");
        }
    }
}
