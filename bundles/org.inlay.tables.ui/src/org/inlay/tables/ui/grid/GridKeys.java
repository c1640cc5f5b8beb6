package org.inlay.tables.ui.grid;

import java.util.Optional;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** The keys that move about a grid and type into it, as in any control. All other keys are left to the workbench. */
public final class GridKeys {
    private final CellGrid grid;
    private final CellInput input;
    private final Runnable toggle;

    /** @param toggle called for the space bar on a tick */
    public GridKeys(CellGrid grid, CellInput input, Runnable toggle) {
        this.toggle = toggle;
        this.grid = grid;
        this.input = input;
        // Without a traversal, Tab and Enter arrive as keys. Ctrl+Tab still leaves the grid.
        grid.control().addListener(SWT.Traverse, event -> event.doit = (event.stateMask & ~SWT.SHIFT) != 0);
        grid.control().addListener(SWT.KeyDown, event -> {
            if (!grid.isEmpty()) {
                event.doit = !(navigate(grid, event) || type(event));
            }
        });
    }

    /** Moves the cursor or extends the selection, and returns whether the key is one that does so. */
    static boolean navigate(CellGrid grid, Event key) {
        boolean isShifted = (key.stateMask & SWT.SHIFT) != 0;
        if (key.keyCode == SWT.TAB) {
            grid.tab(isShifted ? -1 : 1);
        } else if (key.keyCode == SWT.CR || key.keyCode == SWT.KEYPAD_CR) {
            grid.enter(isShifted ? -1 : 1);
        } else {
            Optional<CellPosition> target =
                    target(grid, isShifted ? grid.selection().corner() : grid.cursor(), key);
            target.ifPresent(cell -> grid.select(isShifted ? grid.cursor() : cell, cell));
            return target.isPresent();
        }
        return true;
    }

    private static Optional<CellPosition> target(CellGrid grid, CellPosition from, Event key) {
        boolean isFar = (key.stateMask & SWT.MOD1) != 0;
        int row = from.row();
        int column = from.column();
        int columns = grid.content().columns().size();
        int lastRow = Math.max(row, grid.content().filledRowCount() - 1);
        return Optional.ofNullable(
                switch (key.keyCode) {
                    case SWT.ARROW_UP -> new CellPosition(isFar ? 0 : row - 1, column);
                    case SWT.ARROW_DOWN -> new CellPosition(isFar ? lastRow : row + 1, column);
                    case SWT.ARROW_LEFT -> new CellPosition(row, isFar ? 0 : column - 1);
                    case SWT.ARROW_RIGHT -> new CellPosition(row, isFar ? columns : column + 1);
                    case SWT.PAGE_UP -> new CellPosition(row - grid.pageRows(), column);
                    case SWT.PAGE_DOWN -> new CellPosition(row + grid.pageRows(), column);
                    case SWT.HOME -> new CellPosition(isFar ? 0 : row, 0);
                    case SWT.END -> new CellPosition(isFar ? lastRow : row, columns);
                    default -> null;
                });
    }

    private boolean type(Event key) {
        // Windows reports AltGr as Ctrl and Alt, and macOS types letters with Alt alone.
        int modifiers = key.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT;
        boolean isTyping = modifiers == 0 || modifiers == (Util.isMac() ? SWT.ALT : SWT.CTRL | SWT.ALT);
        GridColumn column = grid.content().columns().get(grid.cursor().column());
        if (key.character == SWT.SPACE && column.style() == GridColumn.Style.TICK) {
            toggle.run();
        } else if (key.character == SWT.BS) {
            input.type("");
        } else if (isTyping && !Character.isISOControl(key.character)) {
            input.type(String.valueOf(key.character));
        } else {
            return false;
        }
        return true;
    }
}
