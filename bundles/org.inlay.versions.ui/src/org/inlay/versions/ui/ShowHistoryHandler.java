package org.inlay.versions.ui;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.inlay.ui.RefusalDialogs;

/** Shows the history of the resource that is selected in the active part. */
public final class ShowHistoryHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPart part = HandlerUtil.getActivePartChecked(event);
        RefusalDialogs.attempt("Show History", () -> HistoryView.show().follow(part));
        return null;
    }
}
