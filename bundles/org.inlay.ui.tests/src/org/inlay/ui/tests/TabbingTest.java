package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Ref;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Tabbing into a field selects its text, so that typing replaces it. */
class TabbingTest {
    private static final int MOST_STOPS = 60;

    @RegisterExtension
    private final Ide ide = new Ide();

    private final Set<Class<?>> kinds = new HashSet<>();

    @Test
    void inEveryEditor(@TempDir Path root) {
        ide.open(TestProject.copyOf(Samples.own("Data"), root.resolve("Data")));
        OpenProject open = OpenProjects.requireCurrent();
        for (String name : List.of(
                "sheet/hero",
                "animation/hero",
                "tile/water",
                "material/grass",
                "map/meadow",
                "asset/oak",
                "asset/sprout",
                "asset/litter",
                "asset/hero",
                "entity/wasp",
                "level/patrol",
                "bake/robot")) {
            Ref ref = Ref.parse(name).orElseThrow();
            Editors.open(open, ref);
            walk(name, ide.shell());
            Editors.openAsForm(open, open.project().document(ref).orElseThrow());
            walk(name + " as a form", ide.shell());
            assertThat(ide.page().getDirtyEditors()).isEmpty();
            ide.page().closeAllEditors(false);
        }
        assertThat(kinds).contains(Text.class, Spinner.class);
    }

    @Test
    void inADialogButNotInSeveralLinesNorWithoutTab(@TempDir Path root) {
        ide.open(TestProject.blank(root));
        Shell dialog = new Shell(ide.shell());
        try {
            dialog.setLayout(new FillLayout());
            Text first = new Text(dialog, SWT.NONE);
            new Spinner(dialog, SWT.NONE).setSelection(10);
            new Combo(dialog, SWT.DROP_DOWN).setText("walk");
            Text lines = new Text(dialog, SWT.MULTI);
            lines.setText("one\ntwo");
            first.setText("name");
            dialog.open();

            walk("a dialog", dialog);

            assertThat(kinds).containsExactlyInAnyOrder(Text.class, Spinner.class, Combo.class);
            assertThat(lines.getSelectionCount()).isZero();
            lines.setFocus();
            ide.settle();
            first.setSelection(2);
            first.setFocus();
            ide.settle();
            assertThat(first.getSelection()).isEqualTo(new Point(2, 2));
        } finally {
            dialog.dispose();
        }
    }

    /** Tabs into each field of a window, from whatever comes before it. */
    private void walk(String place, Shell shell) {
        shell.forceActive();
        ide.await("the focus", () -> shell.getDisplay().getActiveShell() == shell);
        ide.settle();
        for (Control field : Widgets.all(shell, Control.class)) {
            if (!field.isDisposed()
                    && field.isVisible()
                    && field.isEnabled()
                    && !textOf(field).isEmpty()) {
                field.setFocus();
                if (field instanceof Text text) {
                    text.setSelection(0);
                }
                field.traverse(SWT.TRAVERSE_TAB_PREVIOUS);
                for (int stop = 0; stop < MOST_STOPS && !field.isFocusControl(); stop++) {
                    shell.getDisplay().getFocusControl().traverse(SWT.TRAVERSE_TAB_NEXT);
                }
                ide.settle();
                assertThat(field.isFocusControl())
                        .as("%s: %s is reached", place, textOf(field))
                        .isTrue();
                assertThat(selectionOf(field)).as("%s: %s", place, field).isEqualTo(textOf(field));
                kinds.add(field.getClass());
            }
        }
    }

    /** Empty for anything but a field of one line. */
    private static String textOf(Control control) {
        if (control instanceof Text text && (text.getStyle() & (SWT.MULTI | SWT.READ_ONLY)) == 0) {
            return text.getText();
        }
        if (control instanceof Combo combo && (combo.getStyle() & SWT.READ_ONLY) == 0) {
            return combo.getText();
        }
        return control instanceof Spinner spinner ? spinner.getText() : "";
    }

    /** A spinner tells its selection only by copying it. */
    private static String selectionOf(Control field) {
        if (field instanceof Text text) {
            return text.getSelectionText();
        }
        if (field instanceof Combo combo) {
            return combo.getText().substring(combo.getSelection().x, combo.getSelection().y);
        }
        Clipboard clipboard = new Clipboard(field.getDisplay());
        try {
            clipboard.setContents(new Object[] {"nothing"}, new Transfer[] {TextTransfer.getInstance()});
            ((Spinner) field).copy();
            return (String) clipboard.getContents(TextTransfer.getInstance());
        } finally {
            clipboard.dispose();
        }
    }
}
