package org.inlay.ui.internal.refactoring;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.BatchRename;
import org.inlay.refactoring.BatchRename.Item;
import org.inlay.refactoring.RenamePattern;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.ThemePalette;
import org.inlay.ui.wizards.RefactoringInputPage;

/** Asks for a pattern by which several resources are renamed, and shows the old and the new names while it is typed. */
final class BatchRenamePage extends RefactoringInputPage {
    /** The most resources whose new names are worked out at once, on the UI thread. */
    private static final int FEW = 200;

    private final List<Ref> refs;
    private Text find;
    private Text replacement;
    private Text start;
    private Button regex;
    private Table table;
    private LatestResultJob preview;
    private List<Item> items = List.of();

    BatchRenamePage(OpenProject open, List<Ref> refs) {
        super(open, "Rename Resources");
        this.refs = refs;
    }

    @Override
    protected void fill(Composite grid) {
        paragraph(
                grid,
                "In the replacement, {name} is the old name, {n} or {nn} is a counter, and {1} is what the first * has matched. Files and references follow, and no id changes.");
        find = field(grid, "&Find", "", text -> update());
        find.setMessage("The whole name, or a text such as walk_ or *_left");
        replacement = field(grid, "&Replace with", "{name}", text -> update());
        start = field(grid, "&Count from", "1", text -> update());
        regex = WidgetFactory.button(SWT.CHECK)
                .text("Find a regular &expression")
                .onSelect(event -> update())
                .layoutData(wide().create())
                .create(grid);
        createTable(grid);
        preview = new LatestResultJob(table, "Working out new names");
        update();
        find.setFocus();
    }

    private void createTable(Composite grid) {
        Composite frame = new Composite(grid, SWT.NONE);
        wide().grab(true, true).hint(720, 240).applyTo(frame);
        TableColumnLayout columns = new TableColumnLayout();
        frame.setLayout(columns);
        table = new Table(frame, SWT.VIRTUAL | SWT.BORDER | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        for (String title : List.of("Resource", "New Name", "Problem")) {
            TableColumn column = new TableColumn(table, SWT.NONE);
            column.setText(title);
            columns.setColumnData(column, new ColumnWeightData(List.of(3, 2, 5).get(table.getColumnCount() - 1)));
        }
        table.addListener(SWT.SetData, event -> {
            Item item = items.get(event.index);
            TableItem row = (TableItem) event.item;
            ThemePalette palette = ThemePalette.of(table);
            row.setText(new String[] {
                item.entry().preferredRef().toString(),
                item.to(),
                item.objection().orElse("")
            });
            row.setForeground(
                    item.objection().isPresent()
                            ? palette.alert()
                            : item.isChanged() ? palette.ink() : palette.faintInk());
        });
    }

    private void update() {
        if (preview == null) {
            return; // the fields are still being created
        }
        try {
            if (!start.getText().strip().matches("\\d{1,9}")) {
                throw Refusal.badInput("count from a whole number, such as 0 or 1");
            }
            RenamePattern pattern = new RenamePattern(
                    find.getText().strip(),
                    regex.getSelection(),
                    replacement.getText().strip(),
                    Integer.parseInt(start.getText().strip()));
            // Enter may come before the preview. The refactoring then finds any clash itself.
            markComplete(project ->
                    Refactorings.withUsageWarnings(project, refs, new BatchRename(project, refs, pattern).changes()));
            Project saved = openProject().copy();
            preview.submit(refs.size() <= FEW, () -> new BatchRename(saved, refs, pattern), this::show);
        } catch (Refusal refusal) {
            preview.cancel();
            markIncomplete(Optional.of(refusal.getMessage()));
        }
    }

    private void show(BatchRename batch) {
        items = batch.items();
        table.setItemCount(items.size());
        table.clearAll();
        List<Problem> problems = batch.problems();
        if (!problems.isEmpty() || items.stream().noneMatch(Item::isChanged)) {
            markIncomplete(problems.stream().findFirst().map(Problem::message));
        }
    }
}
