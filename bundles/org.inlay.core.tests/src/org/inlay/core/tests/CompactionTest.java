package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompactionTest {

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withAnimation("gone", 1, "bat@0")
                .withAnimation("fly", 2, "bat@1, bat@2")
                .withTile("sky", 1, "layers: [fly]")
                .write(
                        "Materials/old.material",
                        "id: 2\nsubtypes: [{modifier: 0, front: sky, top: sky}, {modifier: 1, front: sky, top: sky}]\n")
                .write(
                        "Materials/air.material",
                        "id: 3\nsubtypes:\n  - {modifier: 0, front: sky, top: sky}\n  - {modifier: 1, front: sky, top: sky}\n  - {modifier: 2, front: sky, top: blank}\n")
                .write(
                        "Maps/m.map",
                        "size: 1x1\nlegend:\n  - {symbol: a, material: air, modifier: 2}\nlevels: [{blocks: [a]}]\n");
        folder.succeed("build");
        folder.replace("Materials/air.material", "  - {modifier: 1, front: sky, top: sky}\n", "")
                .succeed("delete", "animation/gone", "sprite/bat@0", "material/old");
        folder.succeed("build");
    }

    @Test
    void theHolesCloseAndTheTableSaysHow() {
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "pinned: [animation#2]\n");
        Outcome outcome = folder.succeed("compact");
        assertThat(outcome.out().lines())
                .containsExactly(
                        "type,name,old,new",
                        "sprite,bat@1,2,1",
                        "sprite,bat@2,3,2",
                        "animation,fly,2,1",
                        "material,air,3,2",
                        "material#3/modifier,air,2,1");
        assertThat(outcome.err()).contains("sprite#1, animation#1, material#2");

        folder.succeed("build");
        assertThat(folder.read("inlay.yaml")).contains("[animation#1]");
        assertThat(folder.read("Maps/m.map")).contains("modifier: 1");
        assertThat(folder.snapshot().keySet()).noneMatch(path -> path.contains("inlay-blank"));
        assertThat(folder.read(TestProject.MATERIALS)).doesNotContain("\"MaterialModifier\":2");
        assertThat(folder.problems()).isEmpty();
        Project project = folder.open();
        assertThat(project.snapshot().idLimits().givenOut(project.types().get("material")))
                .isEqualTo(3);
    }

    @Test
    void aDenseProjectIsLeftAlone() {
        folder.succeed("compact");
        Map<String, String> before = folder.snapshot();
        assertThat(folder.succeed("compact").out().lines()).containsExactly("type,name,old,new");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void aDryRunPrintsTheSameTable() {
        Map<String, String> before = folder.snapshot();
        String table = folder.succeed("compact", "--dry-run").out();
        assertThat(folder.snapshot()).isEqualTo(before);
        assertThat(folder.succeed("compact").out()).isEqualTo(table);
    }

    @Test
    void aNameIsNeverAFormulaOrTwoCells() {
        folder.withAnimation("=1+1,\"x\"", 3, "bat@1");
        assertThat(folder.succeed("compact").out()).contains("animation,\"'=1+1,\"\"x\"\"\",3,2");
    }

    @Test
    void aReferenceToARetiredIdDoesNotComeToMeanAnother() {
        Map<String, String> before =
                folder.withTile("sky", 1, "layers: [fly, \"animation#1\"]").snapshot();
        Outcome outcome = folder.run("compact");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("Tiles/sky.tile:3", "animation#1 leads nowhere");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void aDocumentThatCannotBeReadStopsIt() {
        assertThat(folder.write("Maps/half.map", "size: [").run("compact").err())
                .contains("until the errors are corrected");
    }
}
