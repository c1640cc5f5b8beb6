package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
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
        RecipeSettingsTest.showTab(editor, "Frame");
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
        Widgets.all(editor, Button.class).stream()
                .filter(button -> button.getText().equals("Bake Now"))
                .forEach(button -> ide.press(button, SWT.SHIFT));
        Widgets.click(editor, "Bake Now");
        ide.awaitBuild();
        ide.await("the notice to go", () -> !Widgets.textOf(editor).contains("has changed since"));
        assertThat(ide.page().getActivePart()).isSameAs(ide.page().getActiveEditor());
        assertThat(folder.bytes("Spritesheet/robot.png")).isNotEqualTo(before);
    }

    @Test
    void theWizardStoresTheLookTheScaleAndTheMeshes(@TempDir Path root) {
        TestProject folder = TestProject.blank(root);
        ide.open(folder);
        List<String> hidden = new ArrayList<>();
        ide.whenDialog("New Baked Model", dialog -> {
            Widgets.field(dialog, "Model")
                    .setText(Samples.own("Data/Models/robot.gltf").toString());
            Widgets.click(dialog, "Pixel Art");
            Widgets.pick(dialog, "Shadow", "A layer of its own");
            RecipeSettingsTest.showTab(dialog, "Meshes");
            Table meshes = Widgets.all(dialog, Table.class).get(0);
            ide.await("the meshes", () -> meshes.getItemCount() > 0);
            hidden.add(meshes.getItem(0).getText());
            RecipeSettingsTest.untick(meshes.getItem(0));
            RecipeSettingsTest.showTab(dialog, "Light");
            Widgets.enter(dialog, "Ambient", "dusk");
            assertThat(Widgets.button(dialog, "Finish").isEnabled()).isFalse();
            Widgets.enter(dialog, "Ambient", "405060");
            RecipeSettingsTest.showTab(dialog, "Frame");
            assertThat(Widgets.field(dialog, "Size").getText()).isEqualTo("64x64");
            Widgets.enter(dialog, "Size", "80x80");
            Widgets.enter(dialog, "Pixels per unit", "500");
            ide.await("the reason", () -> Widgets.textOf(dialog).contains("cut off"));
            Widgets.enter(dialog, "Pixels per unit", "12");
            Widgets.click(dialog, "Finish");
        });

        ide.menu("File", "New", "Baked Model…");
        ide.await("the editor", () -> ide.page().getActiveEditor() != null);

        assertThat(folder.read("Models/robot.bake"))
                .contains(
                        "hide: [" + hidden.get(0) + "]",
                        "hardEdges: true",
                        "pixelsPerUnit: 12",
                        "size: 80x80",
                        "shadowLayer: true",
                        "405060");
    }
}
