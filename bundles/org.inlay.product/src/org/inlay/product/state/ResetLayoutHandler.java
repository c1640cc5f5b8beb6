package org.inlay.product.state;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PlatformUI;

/** Puts the views back where a first start has them. The editors stay open. */
public final class ResetLayoutHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage().resetPerspective();
        return null;
    }
}
