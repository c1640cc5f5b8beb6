package org.inlay.product.help;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.part.PageBookView;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.osgi.framework.FrameworkUtil;

/** Opens the page for the active editor or view in the user's browser. */
public final class ManualHandler extends AbstractHandler {
    /** The command that this handles. */
    public static final String COMMAND = "org.inlay.product.manual";

    @Override
    public Object execute(ExecutionEvent event) {
        IWorkbenchPart part = HandlerUtil.getActivePart(event);
        // The Outline, Properties and Search views accompany the editor.
        String id = part instanceof PageBookView
                ? HandlerUtil.getActiveEditorId(event)
                : HandlerUtil.getActivePartId(event);
        RefusalDialogs.attempt("Manual", () -> show(HelpPage.of(id)));
        return null;
    }

    private static void show(HelpPage page) {
        Path folder = Platform.getStateLocation(FrameworkUtil.getBundle(ManualHandler.class))
                .append("help")
                .append(page.bundle().getSymbolicName())
                .toPath();
        try {
            Path start = HelpSite.write(page, folder);
            if (!Program.launch(start.toString())) {
                throw Refusal.of("no browser could be started; open this file in one: " + start);
            }
        } catch (IOException e) {
            throw Refusal.of("the pages cannot be written to " + folder + ": " + e.getMessage());
        }
    }
}
