package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebindTest {
    @Test
    void aReboundAnimationHasAllItsFramesOnTheNewSheetAndItsIds(@TempDir Path root) {
        TestProject folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .withSheet("owl", 2, 1)
                .write(
                        "Animations/fly.anim",
                        "id: 1\nphases:\n  Default: {frameTime: 1s, South: [bat@0]}\n  Attack: {id: 2, frameTime: 1s, South: [bat@1]}\n")
                .withTile("sky", 1, "layers: [fly]");
        Project project = folder.open();
        project.apply(TileEdits.rebind(project, new Ref("tile", "sky"), List.of(0), new Ref("sheet", "owl")));
        assertThat(folder.read("Animations/owl_fly.anim"))
                .contains("owl@1", "id: 4")
                .doesNotContain("bat@");
        assertThat(folder.problems()).isEmpty();
    }
}
