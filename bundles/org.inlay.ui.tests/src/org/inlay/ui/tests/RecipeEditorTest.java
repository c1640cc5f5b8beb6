package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.swt.widgets.Shell;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RecipeEditorTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void aModelFromOutsideIsCopiedInSetUpAndBaked(@TempDir Path root) {
        TestProject folder = TestProject.blank(root);
        ide.open(folder);
        ide.whenDialog("New Baked Model", dialog -> {
            Widgets.field(dialog, "Model")
                    .setText(Samples.own("Data/Models/robot.gltf").toString());
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Baked Model…");
        ide.await("the editor", () -> ide.page().getActiveEditor() != null);
        Shell editor = ide.shell();
        Widgets.enter(editor, "Frames", "2");
        Widgets.enter(editor, "Size", "24x24");
        Widgets.clickTool(editor, "Bake");
        ide.awaitBuild();

        assertThat(folder.read("Models/robot.bake")).contains("model: Models/robot/robot.gltf");
        JsonValue phases = JsonValue.parse(folder.read(TestProject.ANIMATIONS))
                .get("AnimatedSprites")
                .get(1)
                .get("Phases");
        assertThat(phases.get("Default")
                        .get("Faces")
                        .get("East")
                        .get("SpriteIds")
                        .items())
                .hasSize(2);
        assertThat(phases.get("Moving")
                        .get("Faces")
                        .get("East")
                        .get("SpriteIds")
                        .items())
                .hasSize(30);
        assertThat(Widgets.textOf(editor)).doesNotContain("has changed since");

        folder.replace("Models/robot/robot.gltf", "0.62", "0.9");
        ide.await("the notice", () -> Widgets.textOf(editor).contains("has changed since it was baked"));
        byte[] before = folder.bytes("Spritesheet/robot.png");
        Widgets.click(editor, "Bake Now");
        ide.awaitBuild();
        assertThat(folder.bytes("Spritesheet/robot.png")).isNotEqualTo(before);
    }
}
