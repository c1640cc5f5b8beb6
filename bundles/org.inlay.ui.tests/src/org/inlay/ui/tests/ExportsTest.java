package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.Importer;
import org.inlay.core.output.ExportRequest;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.CreditsExport;
import org.inlay.ui.internal.WorkspaceProject;
import org.inlay.ui.internal.formats.FormatMenu;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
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

    @Test
    void theFileMenuRunsEveryFormatWithItsOptions() {
        for (FormatMenu formats : FormatMenu.values()) {
            MenuManager menu = formats.create();
            Menu shown = menu.createContextMenu(ide.shell());
            shown.notifyListeners(SWT.Show, new Event());
            assertThat(shown.getItems())
                    .hasSameSizeAs(
                            (formats == FormatMenu.IMPORT ? Importer.installed() : Exporter.installed()).keySet())
                    .allMatch(MenuItem::getEnabled);
            menu.dispose();
        }

        ide.whenDialog("Import Sprite Sheet", dialog -> {
            Widgets.field(dialog, "Source")
                    .setText(folder.root().resolve("Spritesheet/bat.png").toString());
            Widgets.field(dialog, "Name").setText("moth");
            Widgets.field(dialog, "Cell").setText("4");
            ide.whenAsked("Imported", "moth", "OK");
            Widgets.click(dialog, "Import");
        });
        ide.menu("File", "Import", "Sprite Sheet…");
        assertThat(folder.read("Spritesheet/moth.yaml")).contains("SpriteWidth: 4", "SpriteHeight: 4");

        ide.whenDialog("Export GIFs", dialog -> {
            Widgets.field(dialog, "Folder").setText(scratch.resolve("out").toString());
            Widgets.click(dialog, "Export");
        });
        ide.menu("File", "Export", "GIFs…");
        assertThat(scratch.resolve("out/fly.gif")).exists();
    }
}
