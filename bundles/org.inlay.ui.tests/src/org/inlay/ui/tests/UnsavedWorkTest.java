package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.core.files.Folder;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnsavedWorkTest {
    private static final String FLY = "Animations/fly.anim";
    private static final String COPIES = ".inlay/unsaved";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 3, 1).withAnimation("fly", 1, "bat@0, bat@1");
        ide.open(folder);
    }

    @ParameterizedTest
    @CsvSource({"Save Mine, [bat@1]", "Drop My Changes, [bat@2]"})
    void aChangeOnDiskUnderAnUnsavedEditAsksAtOnce(String answer, String frames) {
        CanvasDriver editor = removeFirstFrame();
        folder.withAnimation("fly", 1, "bat@2");
        ide.await("the question", () -> Widgets.textOf(editor.container()).contains(FLY + " has changed on disk"));
        assertThat(folder.read(FLY)).contains("[bat@2]");
        Widgets.click(editor.container(), answer);
        ide.await("the answer", () -> ide.page().getDirtyEditors().length == 0);
        assertThat(folder.read(FLY)).contains(frames);
        assertThat(Widgets.textOf(editor.container())).doesNotContain("on disk");
    }

    @Test
    void aFileThatIsDeletedUnderAnUnsavedEditCanBeSavedAgain() {
        CanvasDriver editor = removeFirstFrame();
        folder.delete(FLY);
        ide.await("the question", () -> Widgets.textOf(editor.container()).contains("was deleted"));
        Widgets.click(editor.container(), "Save Mine");
        ide.await("the file", () -> folder.has(FLY));
        assertThat(folder.read(FLY)).contains("id: 1", "[bat@1]");
    }

    @Test
    void aTextEditorAsksBeforeItOverwrites() {
        ITextEditor editor = ide.editAsText(FLY);
        Ide.textOf(editor).set("# mine\n");
        folder.withAnimation("fly", 1, "bat@2, bat@2");
        ide.await("the build", () -> folder.read(TestProject.ANIMATIONS).contains("[3,3]"));
        ide.whenAsked("Update conflict", "has been changed on the file system", "No");
        ide.menu("File", "Save");
        assertThat(folder.read(FLY)).contains("[bat@2, bat@2]");
        assertThat(editor.isDirty()).isTrue();
    }

    @Test
    void afterACrashTheEditsOfBothKindsOfEditorAreBackAndUnsaved() {
        removeFirstFrame();
        Ide.textOf(ide.editAsText("Tiles/blank.tile")).set("id: [é");
        crash(2);
        ide.whenAsked("Unsaved Changes", FLY, "OK");
        ide.open(folder);
        assertThat(folder.read(FLY)).contains("[bat@0, bat@1]");
        assertThat(Ide.textOf(ide.editAsText("Tiles/blank.tile")).get()).isEqualTo("id: [é");
        ide.edit("animation/fly").save();
        assertThat(folder.read(FLY)).contains("[bat@1]");
        ide.await("the copy of what was saved to go", () -> copies().size() == 1);
    }

    @Test
    void recoveredWorkStillKnowsThatItsFileHasChanged() {
        removeFirstFrame();
        crash(1);
        folder.withAnimation("fly", 1, "bat@2");
        ide.whenAsked("Unsaved Changes", FLY, "OK");
        ide.open(folder);
        assertThat(Widgets.textOf(ide.activeEditor().container())).contains("has changed on disk");
    }

    @Test
    void workWhoseFileHasGoneIsPutWhereItCanBeFound() {
        removeFirstFrame();
        crash(1);
        folder.delete(FLY);
        ide.whenAsked("Unsaved Changes", ".inlay/rescued/fly.anim", "OK");
        ide.open(folder);
        assertThat(folder.read(".inlay/rescued/fly.anim")).contains("[bat@1]");
    }

    @Test
    void aDamagedCopyIsNamedAndKept() {
        close();
        folder.write(COPIES + "/lost.1.edits", new byte[] {0, 0, 0, 1, 0, 0, 0, 0, 0});
        ide.whenAsked("Unsaved Changes", "lost.1.edits", "OK");
        ide.open(folder);
        assertThat(copies()).hasSize(1);
    }

    @Test
    void whatTheUserDropsDoesNotComeBack() {
        removeFirstFrame();
        ide.await("the copy", () -> copies().size() == 1);
        close();
        assertThat(new Folder(folder.root().resolve(COPIES)).list()).isEmpty();
    }

    private CanvasDriver removeFirstFrame() {
        CanvasDriver editor = ide.edit("animation/fly");
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        editor.press(SWT.DEL);
        return editor;
    }

    /** Leaves the folder as a kill would: with the copies, and with no lock on them. */
    private void crash(int editors) {
        ide.await("the copies", () -> copies().size() == editors);
        Map<String, byte[]> left = copies().stream().collect(Collectors.toMap(path -> path, folder::bytes));
        close();
        left.forEach(folder::write);
    }

    private void close() {
        ide.page().closeAllEditors(false);
        ide.awaitBuild();
        ProjectRegistry.unlink(OpenProjects.current().orElseThrow());
    }

    private List<String> copies() {
        return new Folder(folder.root().resolve(COPIES))
                .list().keySet().stream()
                        .filter(name -> name.endsWith(".edits"))
                        .map(name -> COPIES + "/" + name)
                        .toList();
    }
}
