package org.inlay.tables.ui.grid;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/** The text field in which the cell at a grid's cursor is edited, with its proposals. */
public final class CellInput {
    /** Owns the values that are edited. */
    public interface Target {
        /** Returns whether the cell at the cursor can be edited, and tells the user why if not. */
        boolean mayEdit();

        /** The values to offer for the cell at the cursor. */
        List<Proposal> proposals();

        /**
         * Takes a text for the cell at the cursor, or for all selected cells.
         *
         * @return false if the text is refused, so that the user can correct it
         */
        boolean accept(String text, boolean isForSelection);

        /** Called when the field opens or closes. */
        void editingChanged();
    }

    private final CellGrid grid;
    private final Target target;
    private final Text field;
    private final ProposalList list;
    private List<Proposal> proposals = List.of();
    private boolean isOpen;
    private boolean isCommitting;
    private boolean isForSelection;
    /**
     * The text of a cell that was opened with its value. Empty if typing opened it, and the arrow keys then leave it.
     */
    private Optional<String> original = Optional.empty();

    public CellInput(CellGrid grid, Target target) {
        this.grid = grid;
        this.target = target;
        field = new Text(grid.control(), SWT.BORDER);
        field.setVisible(false);
        list = new ProposalList(grid, this::commit);
        field.addModifyListener(event -> list.showMatching(proposals, field.getText()));
        field.addListener(SWT.Traverse, event -> event.doit = false);
        field.addListener(SWT.KeyDown, this::keyPressed);
        field.addListener(SWT.FocusOut, event -> event.display.asyncExec(this::commitIfLeft));
        grid.onChange(this::place);
    }

    /** Whether the text will go into every selected cell. */
    public boolean isForSelection() {
        return isForSelection;
    }

    public boolean isOpen() {
        return isOpen;
    }

    /** Starts to replace the cell's value with what the user types, or adds to what has been typed. */
    public void type(String text) {
        if (isOpen || open("", false)) {
            field.setFocus();
            field.insert(text);
        }
    }

    /** Opens the cell with its value, and with the caret at the end. */
    public void edit() {
        openWithValue(false);
    }

    /** Opens the cell with its value selected and all proposals listed. The result goes into every selected cell. */
    public void editSelection() {
        if (openWithValue(true)) {
            field.selectAll();
            list.show(proposals, proposals.stream().map(Proposal::text).toList().indexOf(field.getText()));
        }
    }

    /** Puts what has been typed into every selected cell. */
    public void commitToSelection() {
        isForSelection = true;
        commit();
    }

    /** Hands the text to the target and closes the field. Returns false if it stays open, since the text is refused. */
    public boolean commit() {
        if (!isOpen || isCommitting) {
            return !isOpen;
        }
        String text = list.chosen().map(Proposal::text).orElse(field.getText());
        // An unchanged cell is not written, since that would turn an inherited value into the row's own.
        boolean isUnchanged = original.equals(Optional.of(text))
                && !(isForSelection && !grid.selection().isSingle());
        isCommitting = true;
        try {
            if (isUnchanged || target.accept(text, isForSelection)) {
                cancel();
            } else {
                field.selectAll();
            }
        } finally {
            isCommitting = false;
        }
        return !isOpen;
    }

    public void cancel() {
        if (isOpen) {
            isOpen = false;
            if (field.isFocusControl()) {
                grid.control().forceFocus();
            }
            proposals = List.of();
            list.show(List.of(), -1);
            field.setVisible(false);
            target.editingChanged();
        }
    }

    private boolean openWithValue(boolean forSelection) {
        if (isOpen || grid.isEmpty()) {
            return false;
        }
        String text = grid.content().cell(grid.cursor()).text();
        if (open(text, forSelection)) {
            original = Optional.of(field.getText());
        }
        return isOpen;
    }

    private boolean open(String text, boolean forSelection) {
        if (!target.mayEdit()) {
            return false;
        }
        isOpen = true;
        isForSelection = forSelection;
        original = Optional.empty();
        field.setText(text);
        proposals = target.proposals();
        grid.reveal(grid.cursor());
        field.setVisible(true);
        field.setFocus();
        field.setSelection(text.length());
        target.editingChanged();
        return true;
    }

    private void place() {
        if (isOpen && !grid.isEmpty()) {
            Rectangle cell = grid.bounds(grid.cursor());
            int height = Math.max(cell.height, field.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
            field.setBounds(cell.x, cell.y + (cell.height - height) / 2, cell.width, height);
            list.place();
        }
    }

    private void keyPressed(Event key) {
        switch (key.keyCode) {
            case SWT.ESC -> cancel();
            case SWT.ARROW_UP, SWT.ARROW_DOWN -> {
                if (list.isShown()) {
                    list.move(key.keyCode == SWT.ARROW_UP ? -1 : 1);
                } else {
                    leave(key);
                }
            }
            case SWT.TAB, SWT.CR, SWT.KEYPAD_CR -> leave(key);
            default -> {
                boolean isSideways = key.keyCode == SWT.ARROW_LEFT || key.keyCode == SWT.ARROW_RIGHT;
                if (!isSideways || original.isPresent() || (key.stateMask & SWT.MODIFIER_MASK) != 0) {
                    return;
                }
                leave(key);
            }
        }
        key.doit = false;
    }

    private void leave(Event key) {
        boolean keepsSelection = isForSelection && !grid.selection().isSingle();
        if (commit() && !keepsSelection) {
            GridKeys.navigate(grid, key);
        }
    }

    /** Commits once another control of the window has the focus. A visit to another program leaves the field open. */
    private void commitIfLeft() {
        if (field.isDisposed() || !isOpen) {
            return;
        }
        Control focus = field.getDisplay().getFocusControl();
        if (focus == grid.control()) {
            field.setFocus();
        } else if (focus != null && focus != field && focus.getShell() == field.getShell()) {
            commit();
        }
    }
}
