package org.inlay.tables.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Wording;
import org.inlay.tables.TypeTable;
import org.inlay.tables.ui.grid.CellGrid;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.tables.ui.grid.CellRange;
import org.inlay.tables.ui.grid.GridColumn;
import org.inlay.ui.BackgroundTypeQuery;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;

/** The grid of one type, which it keeps up to date with the project, and the status line under it. */
final class TablePane {
    private final OpenProject open;
    private final ShownRows rows;
    private final TableContent content;
    private final CellGrid grid;
    private final TableStatusLine status;
    private final TableLoader loader;
    private final BackgroundTypeQuery loading;
    private final LatestResultJob arranging;
    private final LatestResultJob marking;
    /** The changes that are in the files, and perhaps not yet in the rows. */
    private final List<PendingChange> written = new ArrayList<>();

    private Runnable cursorLost = () -> {};
    private Runnable firstRows = () -> {};
    private Optional<Ref> wantedRow = Optional.empty();
    private Optional<String> failure = Optional.empty();
    private CellRange described;

    TablePane(Composite parent, OpenProject open, ResourceType type) {
        this.open = open;
        Project project = open.project();
        rows = new ShownRows(new TableData(
                project.types(), project.index(), new TypeTable(project.types(), type), Map.of(), Map.of()));
        content = new TableContent(rows);
        grid = new CellGrid(parent, content, project);
        Control control = grid.control();
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(control);
        status = new TableStatusLine(parent);
        loader = new TableLoader(type.name());
        loading = new BackgroundTypeQuery(control, "Reading " + type.pluralLabel(), type.documentType());
        arranging = new LatestResultJob(control, "Sorting " + type.pluralLabel());
        marking = new LatestResultJob(control, "Marking problems");
        grid.onChange(() -> {
            if (!grid.selection().equals(described)) {
                describeCursor();
            }
        });
        open.onChange(control, changed -> reload());
        followWorkspace();
        status.showCount("Reading…");
        reload();
        markProblems();
    }

    OpenProject open() {
        return open;
    }

    ShownRows rows() {
        return rows;
    }

    TableContent content() {
        return content;
    }

    CellGrid grid() {
        return grid;
    }

    TableStatusLine status() {
        return status;
    }

    /** Sets what is called when the cursor's row or column has gone, before the cursor moves to another. */
    void onCursorLost(Runnable listener) {
        cursorLost = listener;
    }

    /** Sets what is called once, when the rows have first been read. */
    void onFirstRows(Runnable listener) {
        firstRows = listener;
    }

    /** The resources in the selected rows. */
    List<Ref> selectedRows() {
        return grid.selection()
                .rows()
                .mapToObj(content::rowAt)
                .flatMap(Optional::stream)
                .toList();
    }

    /** Moves the cursor to a resource, once it is shown. */
    void reveal(Ref row) {
        wantedRow = Optional.of(row);
    }

    /** Sorts and filters the rows afresh. The selection stays where it is, whatever rows come under it. */
    void setQuery(RowQuery query) {
        rows.setQuery(query);
        if (content.isLoaded()) {
            TableData data = rows.data();
            arranging.submit(() -> query.run(data), order -> {
                Optional<Ref> before = content.rowAt(grid.cursor().row());
                rows.arrange(data, order);
                if (!before.equals(content.rowAt(grid.cursor().row()))) {
                    cursorLost.run();
                }
                show(grid.selection());
                describeCursor();
            });
        }
    }

    /** Shows a change at once, while it is being written. */
    void showPending(PendingChange change) {
        rows.add(change);
        show(grid.selection());
    }

    /** Keeps a change that has been written in sight until the rows have been read again. */
    void confirm(PendingChange change) {
        written.add(change);
        reload();
    }

    void drop(PendingChange refused) {
        keepingSelection(() -> rows.drop(refused));
    }

    void describeCursor() {
        described = grid.selection();
        status.hint(failure.orElseGet(() -> grid.isEmpty() ? "" : content.describe(grid.cursor())));
    }

    private void reload() {
        List<PendingChange> included = List.copyOf(written);
        loading.submit(
                open,
                loader::load,
                data -> {
                    written.subList(0, included.size()).clear();
                    failure = Optional.empty();
                    keepingSelection(() -> rows.setData(data, included));
                },
                refusal -> {
                    failure = Optional.of(RefusalDialogs.asSentence(refusal.getMessage()));
                    status.warn(failure.get());
                });
    }

    /** Changes the rows, and keeps the selection on the same resources and fields. */
    private void keepingSelection(Runnable change) {
        CellRange before = grid.selection();
        boolean wasEmpty = grid.isEmpty();
        List<Supplier<Optional<CellPosition>>> corners =
                wasEmpty ? List.of() : List.of(follow(before.cursor()), follow(before.corner()));
        change.run();
        content.update(true);
        if (wasEmpty) {
            show(before);
            describeCursor();
            return;
        }
        Optional<CellPosition> cursor = corners.get(0).get();
        if (cursor.isEmpty()) {
            cursorLost.run();
        }
        CellRange after = new CellRange(
                cursor.orElse(before.cursor()), corners.get(1).get().orElse(before.corner()));
        described = after;
        show(after);
        if (!status.showsNews()) {
            describeCursor();
        }
    }

    /** Remembers a cell, and returns a way to find it once the rows and columns have changed. */
    private Supplier<Optional<CellPosition>> follow(CellPosition cell) {
        Optional<Ref> row = content.rowAt(cell.row());
        String key = content.columns().get(cell.column()).key();
        return () -> {
            int rowNow = row.map(rows.order()::indexOf).orElse(content.filledRowCount());
            int columnNow =
                    content.columns().stream().map(GridColumn::key).toList().indexOf(key);
            return rowNow < 0 || columnNow < 0 ? Optional.empty() : Optional.of(new CellPosition(rowNow, columnNow));
        };
    }

    private void show(CellRange selection) {
        content.update(true);
        grid.refresh(selection);
        firstRows.run();
        firstRows = () -> {};
        wantedRow
                .map(rows.order()::indexOf)
                .filter(index -> index >= 0)
                .ifPresent(index -> grid.select(new CellPosition(index, 0)));
        wantedRow = Optional.empty();
        int shown = content.filledRowCount();
        status.showCount((shown == rows.total() ? "" : shown + " of ") + Wording.count(rows.total(), "row"));
    }

    /** The workspace tells of new problems, and of a change to a type that has no document yet. */
    private void followWorkspace() {
        IResourceChangeListener listener = event -> {
            boolean hasMarkers = event.findMarkerDeltas(IMarker.PROBLEM, true).length > 0;
            open.runLater(() -> {
                if (grid.control().isDisposed()) {
                    return;
                }
                if (hasMarkers) {
                    markProblems();
                }
                if (open.project().types() != rows.data().types()) {
                    reload();
                }
            });
        };
        IWorkspace workspace = open.container().getWorkspace();
        workspace.addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
        grid.control().addDisposeListener(event -> workspace.removeResourceChangeListener(listener));
    }

    private void markProblems() {
        Index index = open.project().index();
        String type = content.type().name();
        marking.submit(() -> RowProblems.read(open, index, type), found -> {
            content.setProblems(found);
            grid.control().redraw();
        });
    }
}
