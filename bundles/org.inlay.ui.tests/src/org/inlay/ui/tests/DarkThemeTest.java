package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.widgets.ThemePalette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DarkThemeTest {

    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void theRowsOfResourcesAreLightEvenIfTheSystemsTextIsBlack(@TempDir Path root) {
        ide.open(TestProject.blank(root));
        Table table =
                ((TableViewer) ide.view("org.inlay.ui.resources").getSite().getSelectionProvider()).getTable();
        Color ink = ThemePalette.of(table).ink();
        assertThat(table.getForeground()).isEqualTo(ink);

        Set<Color> used = new HashSet<>();
        Listener painted = event -> used.add(event.gc.getForeground());
        table.setForeground(new Color(0, 0, 0));
        table.deselectAll();
        table.addListener(SWT.PaintItem, painted);
        try {
            table.redraw();
            ide.await("the rows to be painted", () -> !used.isEmpty());
        } finally {
            table.removeListener(SWT.PaintItem, painted);
            table.setForeground(ink);
        }

        assertThat(used).containsExactly(ink);
    }
}
