package org.inlay.ui.internal.references;

import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.ISearchResultListener;
import org.eclipse.search.ui.NewSearchUI;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.Icons;

/**
 * A search for the usages of some resources, and its result. The index is always current, so the result stores no
 * matches that could go stale: {@link UsagesPage} reads them from the index.
 */
public final class UsagesQuery implements ISearchQuery, ISearchResult {
    private final ResourceSelection subjects;

    private UsagesQuery(ResourceSelection subjects) {
        this.subjects = subjects;
    }

    /** Shows the direct and indirect usages in the Search view. */
    public static void show(OpenProject open, List<Ref> refs) {
        NewSearchUI.runQueryInBackground(new UsagesQuery(new ResourceSelection(open, refs)));
    }

    ResourceSelection subjects() {
        return subjects;
    }

    @Override
    public IStatus run(IProgressMonitor monitor) {
        return Status.OK_STATUS;
    }

    @Override
    public String getLabel() {
        return "Usages of " + Wording.shortList(subjects.refs(), 3);
    }

    @Override
    public boolean canRerun() {
        return false;
    }

    @Override
    public boolean canRunInBackground() {
        return true;
    }

    @Override
    public ISearchResult getSearchResult() {
        return this;
    }

    @Override
    public ISearchQuery getQuery() {
        return this;
    }

    @Override
    public String getTooltip() {
        return getLabel();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icons.of("references");
    }

    @Override
    public void addListener(ISearchResultListener listener) {
        // The result holds no matches, so it has no change to report.
    }

    @Override
    public void removeListener(ISearchResultListener listener) {
        // No listener is kept.
    }
}
