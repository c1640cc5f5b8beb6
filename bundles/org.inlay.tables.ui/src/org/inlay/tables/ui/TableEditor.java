package org.inlay.tables.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableEditor;
import org.eclipse.ui.ISaveablePart2;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;
import org.inlay.tables.ui.grid.CellGrid;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.WorkbenchParts;

/**
 * Shows the resources of one type as a table. Each action is written at once, so the editor is dirty only while a cell
 * is being typed into or written.
 */
public final class TableEditor extends EditorPart
        implements ISaveablePart2, IPersistableEditor, ResourceSelectionProvider {
    private static final String ID = "org.inlay.tables.ui.editor";

    private OpenProject open;
    private ResourceType type;
    private TablePane pane;
    private TableWriter writer;
    private CellEditing editing;
    private Text filter;
    private Link showAll;
    /** The state of an earlier run, until the rows have been read and it has been applied. */
    private IMemento restored;

    /**
     * Opens a type's table, or brings it to the front.
     *
     * @param rows if there are several, only these are shown; if there is one, the cursor goes to it
     */
    public static TableEditor show(OpenProject open, ResourceType type, List<Ref> rows) {
        try {
            TableEditor editor = (TableEditor) WorkbenchParts.page()
                    .openEditor(new TableInput(open.container(), type.name(), type.pluralLabel()), ID);
            editor.filter.setText("");
            rows.stream().findFirst().ifPresent(editor.pane::reveal);
            editor.limitTo(rows.size() > 1 ? rows : List.of());
            return editor;
        } catch (PartInitException e) {
            throw Refusal.of(e.getMessage());
        }
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        if (!(input instanceof TableInput table)) {
            throw new PartInitException("A table shows a type. Open it from the Resources view.");
        }
        open = table.project().orElseThrow(() -> new PartInitException("The project is closed."));
        type = open.project()
                .types()
                .find(table.type())
                .orElseThrow(() -> new PartInitException("The project has no type " + table.type() + "."));
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite header = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 4).applyTo(header);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
        filter = WidgetFactory.text(SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL)
                .message("Filter by words, or such as price>10")
                .layoutData(GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(1, SWT.DEFAULT)
                        .create())
                .create(header);
        showAll = new Link(header, SWT.NONE);
        showAll.addListener(SWT.Selection, event -> limitTo(List.of()));
        pane = new TablePane(parent, open, type);
        writer = new TableWriter(pane, () -> firePropertyChange(IEditorPart.PROP_DIRTY));
        editing = new CellEditing(pane, writer, () -> firePropertyChange(IEditorPart.PROP_DIRTY));
        new TableActions(getEditorSite(), pane, writer, editing, filter);
        filter.addModifyListener(event -> pane.setQuery(pane.rows().query().filteredBy(filter.getText())));
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.CR) {
                event.doit = false;
                setFocus();
            }
        });
        if (restored != null) {
            applyRestoredState();
        }
    }

    @Override
    public void saveState(IMemento state) {
        if (restored != null) {
            state.putMemento(restored);
        } else if (pane != null) {
            RowQuery query = pane.rows().query();
            state.putString("filter", query.filter());
            state.putString("sort", query.sortColumn());
            state.putBoolean("descending", query.isDescending());
            pane.grid().saveState(state);
        }
    }

    @Override
    public void restoreState(IMemento state) {
        restored = state;
    }

    private void applyRestoredState() {
        String words = Objects.requireNonNullElse(restored.getString("filter"), "");
        filter.setText(words);
        pane.setQuery(new RowQuery(
                words,
                Set.of(),
                Objects.requireNonNullElse(restored.getString("sort"), ""),
                Boolean.TRUE.equals(restored.getBoolean("descending"))));
        pane.onFirstRows(() -> {
            pane.grid().restoreState(restored);
            restored = null;
            pane.setQuery(pane.rows().query()); // rows that arrive are filtered, but not sorted
        });
    }

    @Override
    public void setFocus() {
        if (open.isOpen()) {
            OpenProjects.makeCurrent(open);
        }
        pane.grid().control().setFocus();
    }

    /** A single cell of a reference stands for its target, and any other selection for its rows. */
    @Override
    public List<Ref> selectedResources() {
        CellGrid grid = pane.grid();
        return Optional.of(grid.selection())
                .filter(selection -> selection.isSingle() && !grid.isEmpty())
                .flatMap(selection -> pane.content().cell(selection.cursor()).picture())
                .map(List::of)
                .orElseGet(pane::selectedRows);
    }

    @Override
    public boolean isDirty() {
        return editing != null && (editing.input().isOpen() || writer.isBusy());
    }

    /** Closing finishes the typing and the writing without a question, since nothing else here asks to be saved. */
    @Override
    public int promptToSaveOnClose() {
        return YES;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        boolean isCommitted = editing.input().commit();
        monitor.setCanceled(!writer.await() || !isCommitted);
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSaveAs() {
        throw new UnsupportedOperationException("a table is no file");
    }

    private void limitTo(List<Ref> rows) {
        showAll.setText(rows.isEmpty() ? "" : "Only the selection. <a>Show all</a>");
        showAll.setVisible(!rows.isEmpty());
        showAll.requestLayout();
        pane.setQuery(pane.rows().query().limitedTo(rows));
    }
}
