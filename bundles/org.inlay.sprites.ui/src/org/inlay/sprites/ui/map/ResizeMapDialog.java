package org.inlay.sprites.ui.map;

import java.util.List;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.RefusalDialogs;

/** Asks how many cells to add or cut off at each side of a map. */
final class ResizeMapDialog extends Dialog {
    private static final List<String> SIDES = List.of("North", "East", "South", "West");

    private final Size before;
    private final int[] added = new int[SIDES.size()];
    private Label result;

    ResizeMapDialog(Size before) {
        super(RefusalDialogs.shell());
        this.before = before;
    }

    Size size() {
        return new Size(before.width() + added[1] + added[3], before.height() + added[0] + added[2]);
    }

    /** The cell to which the old top left one moves. */
    Cell shift() {
        return new Cell(added[0], added[3]);
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Resize Map");
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 2;
        GridDataFactory wide = GridDataFactory.fillDefaults().span(2, 1);
        WidgetFactory.label(SWT.NONE)
                .text("Cells to add at each side. A negative number cuts cells off.")
                .layoutData(wide.create())
                .create(area);
        for (String side : SIDES) {
            WidgetFactory.label(SWT.NONE).text(side).create(area);
            Spinner cells = new Spinner(area, SWT.BORDER);
            cells.setValues(0, -Maps.MAX_SIDE, Maps.MAX_SIDE, 0, 1, 10);
            cells.addModifyListener(event -> {
                added[SIDES.indexOf(side)] = cells.getSelection();
                result.setText(
                        Maps.isSize(size())
                                ? before + " becomes " + size() + "."
                                : "A map has from 1 to " + Maps.MAX_SIDE + " cells each way.");
                getButton(IDialogConstants.OK_ID).setEnabled(Maps.isSize(size()));
            });
        }
        result = WidgetFactory.label(SWT.NONE)
                .text("The map has " + before + " cells.")
                .layoutData(wide.create())
                .create(area);
        return area;
    }
}
