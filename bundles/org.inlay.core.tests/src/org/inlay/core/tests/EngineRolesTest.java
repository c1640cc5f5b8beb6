package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A target that neither reads back nor previews. */
class EngineRolesTest {
    private TestProject folder;
    private Path scratch;

    @BeforeEach
    void start(@TempDir Path root) {
        scratch = root;
        folder = new TestProject(root.resolve("Data"));
        folder.succeed("init", "--engine", "lister");
        folder.withSheet("bat", 2, 1)
                .withAnimation("fly", 0, "bat@0, bat@1")
                .withTile("sky", 0, "N: sky, layers: [fly]", "layers: [fly]")
                .succeed("build");
    }

    @Test
    void itBuildsChecksRendersAndExports() {
        assertThat(folder.has("out/fly")).isTrue();
        assertThat(folder.problems()).isEmpty();
        folder.succeed("render", "tile/sky", "--out", scratch.resolve("sky.png").toString());
        assertThat(Outcome.of(scratch, "export", "tiled", "Data", "tiled").status())
                .isZero();
        assertThat(folder.run("sync").err()).contains("cannot be read back");
    }

    @Test
    void anotherProgramsEditIsNeitherOverwrittenNorLost() {
        folder.write("out/fly", "edited");
        assertThat(folder.run("build").err()).contains("another program has edited");
        folder.succeed("rename", "animation/fly", "soar");
        folder.succeed("build");
        assertThat(folder.has("out/fly")).isFalse();
        assertThat(folder.read(".inlay/backup/out/fly")).isEqualTo("edited");
    }
}
