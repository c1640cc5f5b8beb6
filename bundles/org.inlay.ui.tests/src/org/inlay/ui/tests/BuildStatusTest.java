package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the Resources view says about the engine's files, and the ways from there to a sound build. */
class BuildStatusTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    private TestProject folder;
    private Composite view;

    @BeforeEach
    void start() throws PartInitException {
        folder = TestProject.blank(scratch.resolve("Data"))
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@1");
        ide.open(folder);
        view = ((TableViewer)
                        ide.page().showView("org.inlay.ui.resources").getSite().getSelectionProvider())
                .getTable()
                .getParent();
    }

    @Test
    void aProblemOpensWhereItCanBeMended() throws PartInitException {
        String built = folder.read(TestProject.ANIMATIONS);
        folder.withAnimation("fly", 1, "bat@0, bat@9").replace("Spritesheet/bat.yaml", "SpriteHeight", "Height");
        ide.await(
                "the problems",
                () -> ide.markers().size() == 3 && Widgets.textOf(view).contains("out of date"));
        assertThat(folder.read(TestProject.ANIMATIONS)).isEqualTo(built);

        IDE.openEditor(ide.page(), marker("has no sprite"));
        CanvasDriver editor = ide.activeEditor();
        assertThat(editor.viewer().selected(Frame.class))
                .singleElement()
                .isSameAs(SpriteCanvases.frame(editor, Facing.SOUTH, 1).model());
        editor.press(SWT.DEL);
        editor.save();

        ITextEditor text = (ITextEditor) IDE.openEditor(ide.page(), marker("refuses the key"));
        assertThat(((org.eclipse.jface.text.ITextSelection)
                                text.getSelectionProvider().getSelection())
                        .getText())
                .startsWith("Height: 16");
        text.getDocumentProvider()
                .getDocument(text.getEditorInput())
                .set("Filename: bat.png\nSpriteWidth: 16\nSpriteHeight: 16\nLicense: CC0-1.0\n");
        ide.menu("File", "Save");
        ide.await(
                "the build",
                () -> ide.markers().isEmpty() && Widgets.textOf(view).contains("up to date"));
        assertThat(folder.read(TestProject.ANIMATIONS)).isEqualTo(built.replace("[2]", "[1]"));
    }

    @Test
    void theEnginesOwnEditsAreOfferedAndNeverOverwrittenUnasked() {
        folder.replace(TestProject.ANIMATIONS, "[2]", "[2,1]");
        ide.menu("Project", "Build Now");
        ide.await("the offer", () -> Widgets.textOf(view).contains("another program has edited them"));
        ide.whenAsked("Take the Engine's Edits", "Changed animation/fly", "OK");
        ide.menu("Project", "Engine", "Take the Engine's Edits");
        ide.await("the build", () -> Widgets.textOf(view).contains("up to date"));
        assertThat(folder.read("Animations/fly.anim")).contains("[bat@1, bat@0]");

        folder.write(TestProject.ANIMATIONS, "{broken");
        ide.whenAsked("Overwrite the Engine's Edits", ".inlay/backup", "Overwrite");
        ide.menu("Project", "Engine", "Overwrite the Engine's Edits…");
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("[2,1]");
    }

    private IMarker marker(String saying) {
        return ide.markers().stream()
                .filter(marker -> marker.getAttribute(IMarker.MESSAGE, "").contains(saying))
                .findFirst()
                .orElseThrow();
    }
}
