package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** How problems are shown, and where they open. */
class ProblemMarkersTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void aMissingLicenceOpensTheEditorThatHasTheField(@TempDir Path root) throws PartInitException {
        ide.open(TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@0")
                .replace("Spritesheet/bat.yaml", "License: CC0-1.0\n", ""));
        CanvasDriver editor = ide.edit("sheet/bat");
        IEditorPart sheet = ide.page().getActiveEditor();
        ide.edit("animation/fly");
        ide.await("the warning", () -> ide.markers().size() == 1);

        assertThat(IDE.openEditor(ide.page(), ide.markers().get(0))).isSameAs(sheet);
        assertThat(Widgets.field(editor.container(), "Licence").getText()).isEmpty();
    }

    @Test
    void theStatusNamesErrorsEvenIfThereIsNothingToBuild(@TempDir Path root) {
        TestProject folder = TestProject.blank(root, "none");
        ide.open(folder);
        ide.await("the check", () -> Widgets.textOf(ide.shell()).contains("All saved files are checked"));

        folder.write("Animations/broken.anim", "phases: [");

        ide.await("the error", () -> Widgets.textOf(ide.shell()).contains("There are errors under Problems"));
    }
}
