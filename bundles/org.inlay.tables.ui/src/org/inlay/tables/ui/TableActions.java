package org.inlay.tables.ui;

import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.contexts.IContextService;
import org.inlay.core.problems.Refusal;
import org.inlay.tables.ui.grid.CellGrid;
import org.inlay.tables.ui.grid.CellInput;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.ui.Editors;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** The commands of a table, with its tool bar and its context menu. Their keys are bound in {@code plugin.xml}. */
final class TableActions {
    private static final String PREFIX = "org.inlay.tables.ui.";

    private final TablePane pane;
    private final CellGrid grid;
    private final CellInput input;
    private final EditorActions actions;
    private final MenuManager menu = new MenuManager();
    private final ToolBarManager tools = new ToolBarManager(SWT.FLAT | SWT.RIGHT);

    TableActions(IEditorSite site, TablePane pane, TableWriter writer, CellEditing editing, Text filter) {
        this.pane = pane;
        grid = pane.grid();
        input = editing.input();
        actions = new EditorActions(site, pane.status()::warn);
        site.getService(IContextService.class).activateContext(PREFIX + "scope");
        SelectionEdits edits = new SelectionEdits(pane, writer, editing);

        menu.add(action("Cut", IWorkbenchCommandConstants.EDIT_CUT, edits::cut));
        menu.add(action("Copy", IWorkbenchCommandConstants.EDIT_COPY, edits::copy));
        menu.add(action("Paste", IWorkbenchCommandConstants.EDIT_PASTE, edits::paste));
        menu.add(action("Clear", IWorkbenchCommandConstants.EDIT_DELETE, edits::clear));
        menu.add(new Separator());
        menu.add(action("Edit Cell", PREFIX + "editCell", input::edit));
        menu.add(action("Choose…", PREFIX + "choose", editing::press));
        if (!pane.content().type().isPart()) {
            tool(
                    action("Add Row", PREFIX + "addRow", this::addRow).icon(Icons.of("add")),
                    "Go to the empty row at the end");
        }
        tool(
                actions.add("Set All", this::setAll).command(PREFIX + "setAll").icon(icon("set-all")),
                "Give all selected cells one value");
        tool(
                action("Fill Down", PREFIX + "fillDown", edits::fillDown).icon(icon("fill-down")),
                "Copy the top selected row into the others");
        tool(
                action("Multiply…", PREFIX + "multiply", edits::multiply).icon(icon("multiply")),
                "Multiply the selected numbers");
        menu.add(new Separator());
        menu.add(action(
                "Sort by This Column",
                PREFIX + "sort",
                () -> editing.sortBy(grid.cursor().column())));
        menu.add(action(
                "Select Column",
                PREFIX + "selectColumn",
                () -> grid.selectColumns(
                        grid.selection().left(), grid.selection().right())));
        menu.add(new Separator());
        menu.add(action(
                "Open Row",
                PREFIX + "openRow",
                () -> pane.content().rowAt(grid.cursor().row()).ifPresent(row -> Editors.open(pane.open(), row))));
        menu.add(action("Delete Rows…", PREFIX + "deleteRows", edits::deleteRows));
        ResourceActions.addTo(menu, site);

        action(
                "Select All",
                IWorkbenchCommandConstants.EDIT_SELECT_ALL,
                () -> grid.selectColumns(0, pane.content().columns().size() - 1));
        actions.add("Filter", () -> {
                    filter.setFocus();
                    filter.selectAll();
                })
                .command(PREFIX + "filter");
        actions.add("Undo", () -> unlessEditing(writer::undo)).command(IWorkbenchCommandConstants.EDIT_UNDO);
        actions.add("Redo", () -> unlessEditing(writer::redo)).command(IWorkbenchCommandConstants.EDIT_REDO);

        ActionControls.attachMenu(menu, grid.control());
        ActionControls.createToolBar(tools, filter.getParent());
    }

    /** Returns a sentence on how to put what is being typed into all selected cells. */
    static String setAllHint() {
        return "Enter sets this cell, and " + Keys.of(PREFIX + "setAll").orElse("Set All") + " all selected cells.";
    }

    /** Adds an action that first commits the cell that is being edited. */
    private EditorAction action(String text, String command, Runnable work) {
        return actions.add(text, () -> {
                    try {
                        if (!grid.isEmpty() && input.commit()) {
                            grid.control().forceFocus();
                            work.run();
                        }
                    } catch (Refusal refusal) {
                        pane.status().warn(RefusalDialogs.asSentence(refusal.getMessage()));
                    }
                })
                .command(command);
    }

    private void tool(EditorAction action, String hint) {
        tools.add(ActionControls.labelled(action.hint(hint)));
        menu.add(action);
    }

    private static ImageDescriptor icon(String name) {
        return Icons.of(TableActions.class, name);
    }

    private void addRow() {
        grid.select(new CellPosition(pane.content().filledRowCount(), 0));
        input.type("");
    }

    private void setAll() {
        if (input.isOpen()) {
            input.commitToSelection();
        } else {
            input.editSelection();
        }
    }

    /** While a cell is being edited, there is only the typing to take back. */
    private void unlessEditing(Runnable step) {
        if (input.isOpen()) {
            input.cancel();
        } else {
            step.run();
        }
    }
}
