package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.inlay.core.output.ExportRequest;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.CreditsExport;
import org.inlay.ui.internal.WorkspaceProject;
import org.inlay.ui.testkit.Ide;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ExportsTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    private TestProject folder;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@0, bat@1");
        ide.open(folder);
    }

    @Test
    void aUsersFileIsReplacedOnlyAtTheirWordAndWithABackup() {
        TestProject out = new TestProject(scratch.resolve("out")).write("fly.gif", "mine");

        ide.whenAsked("Replace Files", "fly.gif", "Cancel");
        Exports.run(OpenProjects.requireCurrent(), new ExportRequest("gif", Map.of()), out.root());
        assertThat(out.snapshot()).isEqualTo(Map.of("fly.gif", "mine"));

        ide.whenAsked("Replace Files", "fly.gif", "Replace");
        Exports.run(OpenProjects.requireCurrent(), new ExportRequest("gif", Map.of()), out.root());
        assertThat(out.read("fly.gif")).startsWith("GIF");
        assertThat(out.read(".inlay-backup/fly.gif")).isEqualTo("mine");
    }

    @Test
    void aProjectsOwnFileIsNotOverwritten() {
        assertThatThrownBy(() -> CreditsExport.run(
                        OpenProjects.requireCurrent(), folder.root().resolve("Spritesheet/bat.png")))
                .hasMessageContaining("is a source of sheet/bat");
        assertThat(folder.pixels("Spritesheet/bat.png")).isEqualTo(TestProject.image(2, 1));
    }

    @Test
    void anOutputInsideTheProjectIsNeitherWatchedNorIndexed() {
        OpenProject open = OpenProjects.requireCurrent();
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "outputs: [{format: godot, to: out}]\n");
        ide.await("the output", () -> folder.has("out/animations/fly.tres"));
        ide.awaitBuild();
        assertThat(open.scannedCopy().snapshot().files()).noneMatch(path -> path.startsWith("out/"));

        List<String> reported = new CopyOnWriteArrayList<>();
        ide.settle();
        WorkspaceProject.of(open).addSnapshotListener(delta -> reported.addAll(delta.paths()));
        folder.write("out/animations/fly.png.import", "completed").write("out/more/notes.txt", "mine");
        folder.replace("Animations/fly.anim", "bat@0, bat@1", "bat@1");
        ide.await("the edit", () -> reported.contains("Animations/fly.anim"));
        ide.awaitBuild();
        assertThat(reported).noneMatch(path -> path.startsWith("out/"));
        assertThat(WorkspaceProject.of(open).snapshot().files()).noneMatch(path -> path.startsWith("out/"));
    }
}
