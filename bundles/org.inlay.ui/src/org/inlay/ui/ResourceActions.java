package org.inlay.ui;

import java.util.List;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.viewers.ColumnViewer;
import org.eclipse.ui.IWorkbenchPartSite;
import org.inlay.core.Ref;
import org.inlay.ui.internal.refactoring.Refactorings;
import org.inlay.ui.internal.references.ResourceCommands;
import org.inlay.ui.widgets.ResourceDragSource;

/** What the user can do to any resource, for a part that offers it through controls of its own. */
public final class ResourceActions {
    private ResourceActions() {}

    /**
     * Adds Open Declaration, Find Usages, Rename and the like to the context menu of a
     * {@link ResourceSelectionProvider}, and makes their keys work in that part. If the site's selection provider is a
     * table or a tree, its resources can also be dragged onto editors.
     */
    public static void addTo(IMenuManager menu, IWorkbenchPartSite site) {
        ResourceCommands.addTo(menu, site);
        if (site.getSelectionProvider() instanceof ColumnViewer viewer
                && site.getPart() instanceof ResourceSelectionProvider part) {
            ResourceDragSource.addTo(viewer.getControl(), part::selectedResources);
        }
    }

    /** Offers to save the affected editors, and then opens the Rename dialog. */
    public static void rename(OpenProject open, Ref ref) {
        Refactorings.rename(open, ref);
    }

    /** Deletes resources once the user has confirmed it. If they are in use, lists their users instead. */
    public static void delete(OpenProject open, List<Ref> refs) {
        Refactorings.delete(open, refs);
    }
}
