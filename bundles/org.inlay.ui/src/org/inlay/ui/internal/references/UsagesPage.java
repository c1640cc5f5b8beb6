package org.inlay.ui.internal.references;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.ISearchResultPage;
import org.eclipse.search.ui.ISearchResultViewPart;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.part.Page;
import org.inlay.core.Usage;
import org.inlay.core.problems.Wording;
import org.inlay.ui.Editors;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.internal.ProjectEditors;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.ThemePalette;

/** The Search view's page for a {@link UsagesQuery}. It updates when the saved files change. */
public final class UsagesPage extends Page implements ISearchResultPage {
    private static final int MOST_EXPANDED = 300;

    /** The number of rows that one parent shows at a time. */
    private static final int PAGE = 200;

    private String id;
    private LatestResultJob search;
    private ISearchResultViewPart view;
    private TreeViewer viewer;
    private Optional<ResourceSelection> subjects = Optional.empty();
    private Optional<UsageTree> usages = Optional.empty();

    /** Owns the change listener. Disposed when the page shows another query, which removes the listener. */
    private Composite subscription;

    @Override
    public void createControl(Composite parent) {
        viewer = new TreeViewer(parent, SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL);
        search = new LatestResultJob(viewer.getTree(), "Finding usages");
        viewer.setUseHashlookup(true);
        viewer.setDisplayIncrementally(PAGE);
        viewer.setContentProvider(new UsageContentProvider());
        viewer.setLabelProvider(new UsageLabelProvider());
        viewer.addOpenListener(event -> {
            if (((IStructuredSelection) event.getSelection()).getFirstElement() instanceof Usage usage) {
                Editors.openAt(subjects.orElseThrow().open(), usage.location());
            }
        });
        viewer.setInput(this);
        getSite().setSelectionProvider(viewer);
        ProjectRegistry.onSwitch(viewer.getControl(), this::refresh);
    }

    @Override
    public void setInput(ISearchResult result, Object uiState) {
        if (subscription != null) {
            subscription.dispose();
        }
        subscription = new Composite(viewer.getTree(), SWT.NONE);
        subscription.setVisible(false);
        subjects = Optional.ofNullable((UsagesQuery) result).map(UsagesQuery::subjects);
        subjects.ifPresent(found -> found.open().onChange(subscription, changed -> refresh()));
        show(Optional.empty());
        refresh();
    }

    @Override
    public String getLabel() {
        return usages.map(tree -> {
                    OpenProject open = subjects.orElseThrow().open();
                    int unreadable = open.project().index().unreadable().size();
                    return Wording.shortList(subjects.orElseThrow().refs(), 3) + ": "
                            + (tree.direct().isEmpty()
                                    ? subjects.orElseThrow().exist() ? "no usages" : "does not exist under that name"
                                    : Wording.count(tree.direct().size(), "direct usage") + ", " + tree.indirectCount()
                                            + " indirect")
                            + (ProjectEditors.unsaved(open, path -> true).isEmpty()
                                    ? ""
                                    : "; unsaved changes are not counted")
                            + (unreadable == 0 ? "" : "; " + Wording.count(unreadable, "document") + " cannot be read");
                })
                .orElse("");
    }

    @Override
    public Control getControl() {
        return viewer.getControl();
    }

    @Override
    public void setFocus() {
        viewer.getControl().setFocus();
    }

    @Override
    public void setViewPart(ISearchResultViewPart part) {
        view = part;
    }

    @Override
    public void setID(String value) {
        id = value;
    }

    @Override
    public String getID() {
        return id;
    }

    @Override
    public Object getUIState() {
        return null;
    }

    @Override
    public void restoreState(IMemento memento) {
        // The page has no settings.
    }

    @Override
    public void saveState(IMemento memento) {
        // The page has no settings.
    }

    private void refresh() {
        subjects.filter(found -> found.open().isOpen())
                .ifPresentOrElse(
                        found -> search.submit(
                                () -> Optional.of(new UsageTree(found.open().copy(), found.refs())), this::show),
                        () -> show(Optional.empty()));
    }

    private void show(Optional<UsageTree> found) {
        boolean isFirst = usages.isEmpty();
        search.cancel();
        usages = found;
        viewer.refresh();
        if (isFirst
                && found.filter(tree -> tree.indirectCount() <= MOST_EXPANDED).isPresent()) {
            viewer.expandAll();
        }
        view.updateLabel();
    }

    private final class UsageContentProvider implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return usages.map(UsageTree::direct).orElse(List.of()).toArray();
        }

        @Override
        public Object[] getChildren(Object usage) {
            return usages.map(tree -> tree.childrenOf((Usage) usage))
                    .orElse(List.of())
                    .toArray();
        }

        @Override
        public boolean hasChildren(Object usage) {
            return getChildren(usage).length > 0;
        }

        @Override
        public Object getParent(Object usage) {
            return null;
        }
    }

    private final class UsageLabelProvider extends StyledCellLabelProvider {
        @Override
        public void update(ViewerCell cell) {
            Usage usage = (Usage) cell.getElement();
            String user = usage.user().name();
            String detail = "  uses " + usage.target() + "  in "
                    + usage.location().file() + ", line " + usage.location().line();
            cell.setText(user + detail);
            cell.setStyleRanges(new StyleRange[] {
                new StyleRange(
                        user.length(),
                        detail.length(),
                        ThemePalette.of(getControl()).faintInk(),
                        null)
            });
            cell.setImage(subjects.orElseThrow()
                    .open()
                    .project()
                    .types()
                    .find(usage.user().type())
                    .map(Icons::of)
                    .map(Icons::image)
                    .orElse(null));
        }
    }
}
