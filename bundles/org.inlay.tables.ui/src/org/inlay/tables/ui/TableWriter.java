package org.inlay.tables.ui;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.Relocation;
import org.inlay.ui.OperationQueue;
import org.inlay.ui.RefusalDialogs;

/** Writes a table's actions in the background and in order, each as one step. The table shows each at once. */
final class TableWriter {
    private final TablePane pane;
    private final String type;
    private final OperationQueue queue;
    private final Runnable busyChanged;
    private int refusals;

    TableWriter(TablePane pane, Runnable busyChanged) {
        this.pane = pane;
        this.busyChanged = busyChanged;
        ResourceType rows = pane.content().type();
        type = rows.name();
        ResourceType documents = pane.open().project().types().get(rows.documentType());
        queue = new OperationQueue(
                pane.open(),
                "Writing " + rows.pluralLabel(),
                path -> documents.documentOf(path).isPresent());
    }

    boolean isBusy() {
        return queue.isBusy();
    }

    /** Waits for the actions that are being written. Returns false if one of them is refused. */
    boolean await() {
        int before = refusals;
        queue.await();
        return refusals == before;
    }

    /** @param verb starts the label of the step, such as "Set" */
    void set(String verb, PendingChange change) {
        String label = label(verb, change);
        write(
                change,
                rowsOf(change.texts().keySet()),
                project -> new CellOperations(project, type, change.texts().keySet()).set(label, change));
    }

    void paste(PendingChange change) {
        String label = label("Paste", change);
        write(
                change,
                rowsOf(change.texts().keySet()),
                project -> new CellOperations(project, type, change.texts().keySet()).paste(label, change));
    }

    /** @param sources the documents from which some of the cells inherit */
    void multiply(List<CellAddress> cells, Set<Ref> sources, BigDecimal factor) {
        String label = "Multiply " + describe(cells) + " by " + factor.toPlainString();
        Set<Ref> inputs = rowsOf(cells);
        inputs.addAll(sources);
        write(
                PendingChange.NONE,
                inputs,
                project -> new CellOperations(project, type, cells).multiply(label, cells, factor));
    }

    /** @param texts what the row shows, under its new name */
    void rename(Ref row, Ref renamed, Map<CellAddress, String> texts) {
        write(
                new PendingChange(List.of(renamed), Set.of(row), texts),
                Set.of(row),
                project -> Relocation.rename(project, row, renamed.name()));
    }

    void undo() {
        queue.undo(label -> finish(() -> pane.status().confirm("Undone: " + label + ".")), this::warn);
        busyChanged.run();
    }

    void redo() {
        queue.redo(label -> finish(() -> pane.status().confirm("Redone: " + label + ".")), this::warn);
        busyChanged.run();
    }

    private void write(PendingChange change, Set<Ref> inputs, Function<Project, ChangeSet> operation) {
        pane.showPending(change);
        if (inputs.size() > 1) {
            pane.status().setProgress(Optional.of("Writing " + Wording.count(inputs.size(), "row") + "…"));
        }
        queue.submit(
                inputs,
                operation,
                label -> finish(() -> {
                    pane.confirm(change);
                    if (inputs.size() > 1) {
                        pane.status().confirm("Done: " + label + ".");
                    }
                }),
                refusal -> finish(() -> {
                    refusals++;
                    pane.drop(change);
                    pane.status().refuse(RefusalDialogs.asSentence(refusal.getMessage()) + " Nothing was written.");
                }));
        busyChanged.run();
    }

    private void warn(Refusal refusal) {
        finish(() -> pane.status().warn(RefusalDialogs.asSentence(refusal.getMessage())));
    }

    private void finish(Runnable show) {
        if (!pane.grid().control().isDisposed()) {
            if (!queue.isBusy()) {
                pane.status().setProgress(Optional.empty());
            }
            show.run();
            busyChanged.run();
        }
    }

    private static Set<Ref> rowsOf(Collection<CellAddress> cells) {
        return cells.stream().map(CellAddress::row).collect(Collectors.toCollection(HashSet::new));
    }

    private static String label(String verb, PendingChange change) {
        return change.texts().isEmpty()
                ? "Add " + Wording.shortList(change.added(), 2)
                : verb + " " + describe(change.texts().keySet());
    }

    /** Returns text such as "price of sword" or "price and weight of 20 rows". */
    private static String describe(Collection<CellAddress> cells) {
        Set<Ref> rows = rowsOf(cells);
        return Wording.shortList(
                        cells.stream().map(CellAddress::column).distinct().toList(), 2) + " of "
                + (rows.size() == 1 ? rows.iterator().next().name() : Wording.count(rows.size(), "row"));
    }
}
