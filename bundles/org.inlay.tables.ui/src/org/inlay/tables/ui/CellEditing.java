package org.inlay.tables.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.tables.CellParser;
import org.inlay.tables.Column;
import org.inlay.tables.ui.grid.CellGrid;
import org.inlay.tables.ui.grid.CellInput;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.tables.ui.grid.CellRange;
import org.inlay.tables.ui.grid.GridKeys;
import org.inlay.tables.ui.grid.GridMouse;
import org.inlay.tables.ui.grid.Proposal;
import org.inlay.ui.Editors;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.EditorAction;

/** What typing, ticking and choosing in a table's cells mean. */
final class CellEditing implements CellInput.Target, GridMouse.Gestures {
    private final TablePane pane;
    private final TableContent content;
    private final CellGrid grid;
    private final TableWriter writer;
    private final CellInput input;
    private final Runnable editingListener;

    CellEditing(TablePane pane, TableWriter writer, Runnable editingListener) {
        this.pane = pane;
        this.writer = writer;
        this.editingListener = editingListener;
        content = pane.content();
        grid = pane.grid();
        input = new CellInput(grid, this);
        new GridKeys(grid, input, this::press);
        new GridMouse(grid, input, this);
        pane.onCursorLost(input::cancel);
    }

    CellInput input() {
        return input;
    }

    @Override
    public boolean mayEdit() {
        Optional<String> reason = whyNotEdit(grid.cursor());
        reason.ifPresent(pane.status()::warn);
        return reason.isEmpty();
    }

    @Override
    public List<Proposal> proposals() {
        return column().filter(column -> !column.isList())
                .map(column -> column.isReference()
                        ? pane.rows().data().targets().get(column)
                        : column.choices().stream()
                                .map(choice -> new Proposal(choice, Optional.empty()))
                                .toList())
                .orElse(List.of());
    }

    @Override
    public boolean accept(String text, boolean isForSelection) {
        try {
            if (column().isEmpty()) {
                acceptName(text);
            } else {
                acceptValue(text, isForSelection ? grid.selection() : CellRange.of(grid.cursor()));
            }
            return true;
        } catch (Refusal refusal) {
            pane.status().warn(RefusalDialogs.asSentence(refusal.getMessage()));
            return false;
        }
    }

    @Override
    public void editingChanged() {
        if (!input.isOpen()) {
            pane.describeCursor();
        } else if (!grid.selection().isSingle()) {
            pane.status().hint(input.isForSelection() ? "Enter sets all selected cells." : TableActions.setAllHint());
        }
        editingListener.run();
    }

    @Override
    public void sortBy(int column) {
        pane.setQuery(pane.rows().query().sortedBy(content.columns().get(column).key()));
    }

    /** Toggles a tick, opens the picker for a reference, or lists the choices. All selected cells get the result. */
    @Override
    public void press() {
        if (!mayEdit()) {
            return;
        }
        switch (content.columns().get(grid.cursor().column()).style()) {
            case TICK ->
                accept(
                        String.valueOf(!Boolean.parseBoolean(
                                content.cell(grid.cursor()).text())),
                        true);
            case RESOURCE -> pick((EReference) column().orElseThrow().feature());
            default -> input.editSelection();
        }
    }

    /** Opens the resource from its name, and edits any other cell. */
    @Override
    public void doubleClick() {
        Optional<Ref> row = content.rowAt(grid.cursor().row());
        if (column().isEmpty() && row.isPresent()) {
            Editors.open(pane.open(), row.get());
        } else if (proposals().isEmpty()) {
            input.edit();
        } else {
            input.editSelection();
        }
    }

    private void pick(EReference reference) {
        CellRange before = grid.selection();
        List<Ref> rows = pane.selectedRows();
        Optional<Ref> chosen = ResourcePicker.pick(pane.open(), reference, "Choose " + ModelLabels.of(reference));
        if (chosen.isPresent() && before.equals(grid.selection()) && rows.equals(pane.selectedRows())) {
            Ref target = pane.open()
                    .project()
                    .index()
                    .find(chosen.get())
                    .map(Entry::preferredRef)
                    .orElse(chosen.get());
            accept(TableLoader.spell(pane.rows().data().types(), reference, target), true);
        }
    }

    private void acceptValue(String text, CellRange cells) {
        ChangeBuilder change = new ChangeBuilder(pane.rows());
        List<Ref> rows =
                cells.rows().mapToObj(content::rowAt).flatMap(Optional::stream).toList();
        if (rows.isEmpty() && text.isBlank()) {
            return;
        }
        List<Column> columns = cells.columns()
                .mapToObj(content::columnAt)
                .flatMap(Optional::stream)
                .toList();
        for (Ref row : rows.isEmpty() ? List.of(change.addUnnamedRow()) : rows) {
            columns.forEach(column -> change.put(row, column, text));
        }
        PendingChange result = change.build();
        Ref first = rows.isEmpty() ? result.added().get(0) : rows.get(0);
        columns.stream()
                .filter(Column::isEditable)
                .forEach(column -> new CellAddress(first, column.name()).attempt(() -> check(column, text)));
        writer.set("Set", result);
    }

    /** Refuses a bad value while the field is still open. A reference may lead to a row that is still being written. */
    private void check(Column column, String text) {
        if (!column.isReference() || !pane.rows().hasPendingRows() || !text.isBlank() && isUnknown(text)) {
            new CellParser(pane.open().project()).parse(column, text);
        }
    }

    private boolean isUnknown(String name) {
        ChangeBuilder rows = new ChangeBuilder(pane.rows());
        return rows.find(Ref.parse(name).orElseGet(() -> rows.named(name))).isEmpty();
    }

    private void acceptName(String text) {
        ChangeBuilder change = new ChangeBuilder(pane.rows());
        Ref named = change.named(text);
        Optional<Ref> row = content.rowAt(grid.cursor().row());
        if (row.isEmpty() && !text.isBlank()) {
            change.addRow(named);
            writer.set("Add", change.build());
        } else if (row.isPresent() && !row.get().equals(named)) {
            if (!named.key().equals(row.get().key())) {
                change.addRow(named); // refuses a name that is taken or not allowed
            }
            rename(row.get(), named);
        }
    }

    private void rename(Ref row, Ref named) {
        Map<CellAddress, String> texts = new HashMap<>();
        for (int column = 1; column < content.columns().size(); column++) {
            texts.put(
                    new CellAddress(named, content.columns().get(column).key()),
                    content.cell(new CellPosition(grid.cursor().row(), column)).text());
        }
        // Looking for the affected editors may disable the window for a moment, so it is done only if any is unsaved.
        boolean hasUnsaved = Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getActivePage().getDirtyEditors()))
                .anyMatch(editor -> !(editor instanceof TableEditor));
        if (!hasUnsaved || Operations.saveAffected(pane.open(), List.of(row))) {
            writer.rename(row, named, texts);
        }
    }

    private Optional<String> whyNotEdit(CellPosition cell) {
        if (content.isUnreadable(cell.row())) {
            return Optional.of("This document cannot be read. Double-click its name to see why.");
        }
        if (column().map(column -> !column.isEditable()).orElse(content.type().isPart())) {
            return Optional.of("This column cannot be changed in a table.");
        }
        return EditorAction.reasonIf(
                content.cell(cell).text().contains("\n"),
                "This text has several lines. Double-click the row's name to edit it, or clear the cell first.");
    }

    private Optional<Column> column() {
        return content.columnAt(grid.cursor().column());
    }
}
