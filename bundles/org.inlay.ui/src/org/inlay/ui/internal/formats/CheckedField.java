package org.inlay.ui.internal.formats;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.ThemePalette;

/**
 * A labelled row of a two-column grid. The line below its control shows a hint or, while the value is wrong, the
 * reason.
 */
public final class CheckedField<T extends Control> {
    private static final int WIDTH = 520;

    private final T control;
    private final Label note;
    private final String hint;

    /** Adds the row to a grid. */
    public CheckedField(Composite grid, String label, String hint, Function<Composite, T> create) {
        this.hint = hint;
        WidgetFactory.label(SWT.NONE).text(label).layoutData(new GridData()).create(grid);
        control = create.apply(grid);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(WIDTH, SWT.DEFAULT)
                .applyTo(control);
        new Label(grid, SWT.NONE);
        note = new Label(grid, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(WIDTH, SWT.DEFAULT)
                .applyTo(note);
        note.setData("org.eclipse.e4.ui.css.disabled", true); // or the dark theme would replace the colour
        show(Optional.empty());
    }

    /** Adds a row with a text field. */
    public static CheckedField<Text> text(Composite grid, String label, String hint, String value, Runnable changed) {
        return new CheckedField<>(grid, label, hint, parent -> {
            Text text = new Text(parent, SWT.BORDER);
            text.setText(value);
            text.addModifyListener(event -> changed.run());
            return text;
        });
    }

    /** Creates a grid for such rows, which fills the width of its parent. */
    public static Composite grid(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 3).applyTo(grid);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(grid);
        return grid;
    }

    /** Lays a dialog out again after its notes or rows have changed, and makes it taller if they no longer fit. */
    public static void fit(Shell dialog) {
        dialog.layout(true, true);
        Point size = dialog.getSize();
        int needed = dialog.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
        if (dialog.isVisible() && needed > size.y) {
            Rectangle screen = dialog.getMonitor().getClientArea();
            Point at = dialog.getLocation();
            int height = Math.min(needed, screen.height);
            dialog.setBounds(at.x, Math.min(at.y, screen.y + screen.height - height), size.x, height);
        }
    }

    /** The control that holds the value. */
    public T control() {
        return control;
    }

    /** Shows why the value is wrong, or else the hint. Returns true if the value is right. */
    public boolean show(Optional<String> objection) {
        ThemePalette palette = ThemePalette.of(WorkbenchParts.window().getShell());
        note.setText(LegacyActionTools.escapeMnemonics(
                objection.map(RefusalDialogs::asSentence).orElse(hint)));
        note.setForeground(objection.isPresent() ? palette.alert() : palette.faintInk());
        return objection.isEmpty();
    }
}
