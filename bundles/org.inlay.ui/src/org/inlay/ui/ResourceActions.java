package org.inlay.ui;

import java.util.List;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.IWorkbenchPartSite;
import org.inlay.core.Ref;
import org.inlay.ui.internal.refactoring.Refactorings;
import org.inlay.ui.internal.references.ResourceCommands;

/** What the user can do to any resource, for a part that offers it through controls of its own. */
public final class ResourceActions {
    private ResourceActions() {}

    /**
     * Adds Open Declaration, Find Usages, Rename and the like to the context menu of a
     * {@link ResourceSelectionProvider}, and makes their keys work in that part.
     */
    public static void addTo(IMenuManager menu, IWorkbenchPartSite site) {
        ResourceCommands.addTo(menu, site);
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
