package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.inlay.product.Projects;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ProductTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    @Test
    void theProductStartsWithoutLoggingAnything() throws IOException {
        Path log = Platform.getLogFileLocation().toPath();
        assertThat(Files.exists(log) ? Files.readAllLines(log) : List.<String>of())
                .noneMatch(line -> line.startsWith("!ENTRY") && !line.contains("org.eclipse.tycho"));
    }

    @Test
    void anArtistChangesAnAnimationOfTheLpcFolderAndTheEngineGetsThatChangeAlone() {
        TestProject folder = TestProject.copyOf(Samples.external("sovereign/lpc/Data"), scratch);
        Map<String, String> expected = folder.snapshot();
        ide.whenAsked("Adopt Folder", "Sovereign Engine 0.3", "Adopt");
        Projects.open(scratch);
        Easel editor = ide.edit("animation#1");
        editor.drag(editor.on(editor.frame(Facing.SOUTH, 0)), editor.plusOf(Facing.EAST), SWT.MOD1);
        editor.save();
        expected.compute(
                TestProject.ANIMATIONS,
                (path, text) -> text.replace("[1443]}", "[1443]},\"East\":{\"SpriteIds\":[1443]}"));
        assertThat(folder.snapshot()).containsAllEntriesOf(expected).doesNotContainKey(".project");
    }

    @Test
    void theStartPageCopiesTheSampleAndThenListsItAsRecent() {
        TestProject folder = new TestProject(scratch.resolve("my sample"));
        place("Open the Sample", folder.root());
        startPage("Open the Sample…");
        assertThat(ide.activeEditor().lane(Facing.NORTH).childParts()).isNotEmpty();
        ide.awaitBuild();
        assertThat(ide.markers()).isEmpty();
        assertThat(folder.read(TestProject.MATERIALS)).contains("Cliff");
        assertThat(folder.read(".gitattributes")).contains("merge=union");

        OpenProjects.unlink(OpenProjects.current().orElseThrow());
        ide.menu("View", "Start Page");
        Widgets.all(ide.shell(), Link.class).stream()
                .filter(link -> link.getText().contains(folder.root().toString()))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
        ide.await("the project", () -> OpenProjects.current().isPresent());
    }

    @Test
    void aNewProjectTakesThePlaceOfTheOpenOne() {
        ide.open(TestProject.blank(scratch.resolve("old")));
        ide.edit("sheet/blank");
        place("New Project", scratch.resolve("new"));
        startPage("New Project…");
        ide.await(
                "the project",
                () -> ide.shell().getText().startsWith(scratch.resolve("new").toString()));
        ide.awaitBuild();
        assertThat(ide.page().getEditorReferences()).hasSize(1);
        assertThat(new TestProject(scratch.resolve("new")).problems()).isEmpty();
    }

    @Test
    void aFolderThatCannotBeOpenedSaysWhy() {
        TestProject.blank(scratch.resolve("newer")).replace("inlay.yaml", "format: 1", "format: 7");
        ide.whenAsked("Cannot Open newer", "is in format 7", "OK");
        Projects.open(scratch.resolve("newer"));
        TestProject broken = new TestProject(scratch.resolve("broken")).write(TestProject.SPRITES, "{\"Sprites\": [}");
        ide.whenAsked("Cannot Open broken", "Sprite/SpriteDefinitions.json, line 1: not valid JSON", "OK");
        Projects.open(broken.root());
        assertThat(broken.snapshot()).hasSize(1);
    }

    @Test
    void theMenusHoldOnlyInlaysOwnItems() {
        assertThat(ide.shell().getMenuBar().getItems())
                .extracting(item -> Widgets.plain(item.getText()))
                .containsExactly("File", "Edit", "Project", "View", "Help");
    }

    private void place(String title, Path root) {
        ide.whenDialog(title, dialog -> {
            Widgets.field(dialog, "Folder").setText(root.toString());
            Widgets.click(dialog, "OK");
        });
    }

    private void startPage(String button) {
        ide.menu("View", "Start Page");
        Widgets.click(ide.shell(), button);
        ide.settle();
    }
}
