package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.PreviewCanvas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RecolourDialogTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final int GREEN = 0xFF00FF00;

    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void aPickedColourIsReplacedAndTheCopyFollowsItsSource(@TempDir Path root) {
        TestProject folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .write(
                        "Spritesheet/bat.png",
                        ImageFiles.encodePng(Pixels.of(
                                2 * TestProject.CELL, TestProject.CELL, (x, y) -> x < TestProject.CELL ? RED : GREEN)))
                .withAnimation("bat_fly", 1, "bat@0, bat@1");
        ide.open(folder);
        CanvasDriver sheet = ide.edit("sheet/bat");
        ide.whenDialog("Recolour", dialog -> {
            assertThat(Widgets.button(dialog, "Recolour").isEnabled()).isFalse();
            PreviewCanvas original = Widgets.all(dialog, PreviewCanvas.class).get(0);
            Event click = new Event();
            click.x = original.getSize().x * 2 / 3;
            click.y = original.getSize().y / 2;
            click.button = 1;
            original.notifyListeners(SWT.MouseDown, click);
            assertThat(Widgets.field(dialog, "Becomes").getText()).isEqualTo("#00ff00");
            Widgets.field(dialog, "Becomes").setText("0000ff");
            Widgets.field(dialog, "Name").setText("owl");
            Widgets.click(dialog, "Recolour");
        });
        sheet.clickTool("Recolour…");
        ide.awaitBuild();
        Pixels owl = folder.pixels("Spritesheet/owl.png");
        assertThat(List.of(owl.argb(0, 0), owl.argb(TestProject.CELL, 0))).containsExactly(RED, BLUE);

        folder.replace("Animations/bat_fly.anim", "bat@0, bat@1", "bat@1, bat@0");
        ide.await(
                "the copy to follow",
                () -> folder.read("Animations/owl_fly.anim").contains("[owl@1, owl@0]"));
    }
}
