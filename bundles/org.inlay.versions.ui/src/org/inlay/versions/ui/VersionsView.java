package org.inlay.versions.ui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.inlay.core.Snapshot;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/**
 * What Changes and History share: rows with thumbnails that can be compared and restored. The rows follow saves and
 * commits while the view is visible. A hidden view does no work.
 */
public abstract class VersionsView extends ViewPart {
    /** A row with more children starts collapsed, so that it does not push the other rows out of sight. */
    private static final int MAX_EXPANDED = 8;

    private Label heading;
    private TreeViewer viewer;
    private VersionThumbnails thumbnails;
    private LatestResultJob job;
    private EditorActions actions;
    private Optional<HeadWatcher> watcher = Optional.empty();
    /** Empty until the watcher's first answer. */
    private Optional<String> head = Optional.empty();
    /** All that the rows were last requested for. */
    private List<?> requested = List.of();

    private final IPartListener2 visibility = new IPartListener2() {
        @Override
        public void partVisible(IWorkbenchPartReference part) {
            if (part.getPart(false) == VersionsView.this) {
                setWatching(true);
            }
        }

        @Override
        public void partHidden(IWorkbenchPartReference part) {
            if (part.getPart(false) == VersionsView.this) {
                setWatching(false);
            }
        }
    };
    private boolean isVisible;

    /** Returns a value that changes whenever the rows may have, apart from a change of commit. */
    abstract Object subject(Snapshot saved);

    /** Returns the function that lists the rows in the background. */
    abstract Function<VersionReader, VersionListing> lister();

    /** Adds the view's own actions to its context menu. */
    abstract void contribute(EditorActions owner, MenuManager menu);

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 6).applyTo(top);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(top);
        heading = new Label(top, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(heading);
        createViewer(parent);
        job = new LatestResultJob(parent, "Reading versions");
        createActions();
        getSite().setSelectionProvider(viewer);
        getSite().getPage().addPartListener(visibility);
        parent.addDisposeListener(event -> {
            getSite().getPage().removePartListener(visibility);
            watcher.ifPresent(HeadWatcher::stop);
        });
        OpenProjects.trackCurrent(top, () -> setWatching(isVisible));
    }

    @Override
    public void setFocus() {
        viewer.getControl().setFocus();
    }

    final Optional<VersionRow> selectedRow() {
        return Optional.ofNullable((VersionRow) viewer.getStructuredSelection().getFirstElement());
    }

    final List<VersionRow> rows() {
        return viewer.getInput() instanceof VersionListing listing ? listing.rows() : List.of();
    }

    final Optional<String> whyNoRow() {
        return EditorAction.reasonIf(selectedRow().isEmpty(), "Select a row first.");
    }

    final void compare(VersionedRef before, VersionedRef after) {
        VersionCompareInput.open(getSite().getPage(), OpenProjects.requireCurrent(), before, after);
    }

    /** Lists the rows again if they may be out of date. */
    final void refresh() {
        if (watcher.isEmpty() || head.isEmpty()) {
            return;
        }
        Snapshot saved = watcher.get().project().project().snapshot();
        List<?> state = List.of(head.get(), subject(saved));
        if (!state.equals(requested)) {
            requested = state;
            Function<VersionReader, VersionListing> lister = lister();
            job.submit(() -> list(saved, lister), listing -> {
                thumbnails.reset(saved, listing.rows());
                show(listing);
            });
        }
    }

    /** Empties the view, so that nothing is done to a row that is about to go. */
    final void clear(String message) {
        job.cancel();
        requested = List.of();
        show(VersionListing.message(message));
    }

    private void setWatching(boolean visible) {
        isVisible = visible;
        Optional<OpenProject> wanted = OpenProjects.current().filter(open -> visible);
        if (!wanted.equals(watcher.map(HeadWatcher::project))) {
            watcher.ifPresent(HeadWatcher::stop);
            head = Optional.empty();
            watcher = wanted.map(open -> new HeadWatcher(open, commit -> {
                head = Optional.of(commit);
                refresh();
            }));
            watcher.ifPresent(HeadWatcher::schedule);
            thumbnails.reset(null, List.of());
            clear("Reading the repository…");
        }
        if (OpenProjects.current().isEmpty()) {
            clear("Open a project first.");
        }
        refresh();
    }

    private static VersionListing list(Snapshot saved, Function<VersionReader, VersionListing> lister) {
        try (VersionReader reader = new VersionReader(saved)) {
            return lister.apply(reader);
        } catch (Refusal refusal) {
            return VersionListing.message(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    private void show(VersionListing listing) {
        heading.setText(LegacyActionTools.escapeMnemonics(listing.heading()));
        heading.requestLayout();
        Map<String, Boolean> expanded = rows().stream()
                .filter(row -> !row.children().isEmpty())
                .collect(Collectors.toMap(VersionRow::title, viewer::getExpandedState));
        Optional<VersionedRef> selected = selectedRow().map(VersionRow::before);
        if (!listing.equals(viewer.getInput())) {
            viewer.setInput(listing);
            viewer.setExpandedElements(listing.rows().stream()
                    .filter(row ->
                            expanded.getOrDefault(row.title(), row.children().size() <= MAX_EXPANDED))
                    .toArray());
            listing.rows().stream()
                    .filter(row -> selected.equals(Optional.of(row.before())))
                    .findFirst()
                    .ifPresent(row -> viewer.setSelection(new StructuredSelection(row), true));
        }
        viewer.getControl().redraw();
        actions.refresh();
    }

    private void createViewer(Composite parent) {
        Composite holder = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(holder);
        viewer = new TreeViewer(holder, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        viewer.setUseHashlookup(true);
        Tree tree = viewer.getTree();
        thumbnails = new VersionThumbnails(tree);
        TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.NONE);
        column.setLabelProvider(new VersionRowRenderer(tree, thumbnails));
        TreeColumnLayout layout = new TreeColumnLayout();
        layout.setColumnData(column.getColumn(), new ColumnWeightData(1));
        holder.setLayout(layout);
        ColumnViewerToolTipSupport.enableFor(viewer);
        viewer.setContentProvider(new RowContent());
    }

    private void createActions() {
        actions = new EditorActions(
                getSite(), reason -> MessageDialog.openInformation(getSite().getShell(), getPartName(), reason));
        EditorAction compare = actions.add(
                        "Compare with Saved", () -> selectedRow().ifPresent(row -> compare(row.before(), row.after())))
                .icon(Icons.of(VersionsView.class, "changes"))
                .disabledWhen(this::whyNoRow);
        EditorAction restore = actions.add(
                        "Restore",
                        () -> selectedRow()
                                .ifPresent(row -> RestoreOperation.run(
                                        OpenProjects.requireCurrent(),
                                        row.before(),
                                        row.after().ref())))
                .icon(Icons.of(VersionsView.class, "restore"))
                .hint("Restore the committed version. This can be undone.")
                .disabledWhen(() -> whyNoRow().or(() -> selectedRow().flatMap(VersionRow::whyNotRestore)));
        IActionBars bars = getViewSite().getActionBars();
        Stream.of(compare, restore).forEach(bars.getToolBarManager()::add);
        Operations.addUndoTo(getSite(), bars);
        MenuManager menu = new MenuManager();
        menu.add(compare);
        contribute(actions, menu);
        menu.add(new Separator());
        menu.add(restore);
        Tree tree = viewer.getTree();
        ActionControls.attachMenu(menu, tree);
        viewer.addSelectionChangedListener(event -> actions.refresh());
        tree.addListener(SWT.DefaultSelection, event -> compare.run());
    }

    private static final class RowContent implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object listing) {
            return ((VersionListing) listing).rows().toArray();
        }

        @Override
        public Object[] getChildren(Object row) {
            return ((VersionRow) row).children().toArray();
        }

        @Override
        public Object getParent(Object row) {
            return null;
        }

        @Override
        public boolean hasChildren(Object row) {
            return !((VersionRow) row).children().isEmpty();
        }
    }
}
