package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.inlay.sprites.model.Sprite;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ResourceGridTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void theGridSelectsAndOpensByKeysAndMouseAndIsRemembered(@TempDir Path root) {
        ide.open(TestProject.blank(root).withSheet("bat", 2, 1));
        Composite view = ide.select("").getParent();
        Widgets.clickTool(view, "Show as Grid");
        try {
            ide.page().hideView(ide.view("org.inlay.ui.resources"));
            Table table = ide.select("sprite/bat");
            view = table.getParent();
            Canvas grid = Widgets.all(view, Canvas.class).get(0);
            assertThat(List.of(table.isVisible(), grid.isVisible())).containsExactly(false, true);
            assertThat(grid.getMenu()).isSameAs(table.getMenu());
            assertThat(grid.getData(DND.DRAG_SOURCE_KEY)).isNotNull();
            ide.await("the thumbnail", () -> Widgets.showsColour(grid, TestProject.colourOf(1)));

            ide.press(grid, SWT.HOME);
            ide.press(grid, SWT.ARROW_DOWN);
            ide.press(grid, SWT.MOD2 | SWT.ARROW_RIGHT);
            assertThat(table.getSelection()).extracting(TableItem::getText).containsExactly("bat@0", "bat@1");
            click(grid, SWT.MouseDown, 0);
            assertThat(table.getSelectionCount()).as("what a drag would carry").isEqualTo(2);
            click(grid, SWT.MouseUp, 0);
            assertThat(table.getSelection()).extracting(TableItem::getText).containsExactly("bat@0");
            click(grid, SWT.MouseDown, SWT.MOD1);
            assertThat(table.getSelectionCount()).isZero();

            ide.press(grid, SWT.ARROW_UP);
            ide.press(grid, SWT.ARROW_LEFT);
            assertThat(table.getItems()).extracting(TableItem::getText).containsExactly("Sprites");
            ide.press(grid, SWT.ARROW_RIGHT);
            ide.press(grid, SWT.END);
            ide.press(grid, SWT.CR);
            assertThat(ide.activeEditor().viewer().selected(Sprite.class))
                    .map(Sprite::getId)
                    .containsExactly(2);
        } finally {
            Widgets.clickTool(view, "Show as Grid");
        }
    }

    /** Sends a mouse event to the first cell below the first heading. */
    private static void click(Canvas grid, int type, int modifiers) {
        Event event = new Event();
        event.setBounds(new Rectangle(30, 60, 0, 0));
        event.button = 1;
        event.stateMask = modifiers;
        grid.notifyListeners(type, event);
    }
}
