package org.inlay.sprites.ui.tile;

import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Spinner;
import org.inlay.ui.RefusalDialogs;

/** Asks how many frames there are, and how many sprites apart they lie. */
final class AnimateDialog extends Dialog {
    /** The user's two numbers. */
    record Answer(int frames, int offset) {}

    private Spinner frames;
    private Spinner offset;
    private Answer answer;

    private AnimateDialog() {
        super(RefusalDialogs.shell());
    }

    static Optional<Answer> ask() {
        AnimateDialog dialog = new AnimateDialog();
        return dialog.open() == OK ? Optional.of(dialog.answer) : Optional.empty();
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Animate");
        Composite area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 2;
        WidgetFactory.label(SWT.WRAP)
                .text(
                        "Each animation of the selected cards keeps its first frame, and gets the sprites that follow it on its sheet at a fixed distance. For frames that are in an autotile image, use Redraw instead.")
                .layoutData(GridDataFactory.fillDefaults()
                        .span(2, 1)
                        .hint(360, SWT.DEFAULT)
                        .create())
                .create(area);
        frames = spinner(area, "&Frames", 3);
        offset = spinner(area, "Sprites &apart", 1);
        return area;
    }

    @Override
    protected void okPressed() {
        answer = new Answer(frames.getSelection(), offset.getSelection());
        super.okPressed();
    }

    private static Spinner spinner(Composite area, String label, int value) {
        WidgetFactory.label(SWT.NONE).text(label).create(area);
        Spinner spinner = WidgetFactory.spinner(SWT.BORDER).bounds(1, 9999).create(area);
        spinner.setSelection(value);
        return spinner;
    }
}
