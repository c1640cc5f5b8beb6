package org.inlay.ui.editor;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.statushandlers.StatusManager;
import org.inlay.ui.WorkbenchParts;

/** Base class for a page in the editor area that has nothing to save. */
public abstract class ReadOnlyEditorPage extends EditorPart {
    @Override
    public final void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public final boolean isDirty() {
        return false;
    }

    @Override
    public final boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public final void doSave(IProgressMonitor monitor) {
        // A page is never dirty.
    }

    @Override
    public final void doSaveAs() {
        // Save As is not allowed.
    }

    /** Opens the page that is registered as an editor under an id, or brings it to the front. */
    protected static void open(String id, String name, ImageDescriptor icon) {
        open(id, new PageInput(name, icon, false));
    }

    /** Opens a page that comes back after a restart, or brings it to the front. */
    protected static void openRestorable(String id, String name) {
        open(id, new PageInput(name, null, true));
    }

    /** Closes the page that is registered as an editor under an id, if it is open. */
    protected static void close(String id) {
        IWorkbenchPage page = WorkbenchParts.page();
        page.closeEditors(page.findEditors(null, id, IWorkbenchPage.MATCH_ID), false);
    }

    private static void open(String id, PageInput input) {
        try {
            WorkbenchParts.page().openEditor(input, id);
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
        }
    }
}
