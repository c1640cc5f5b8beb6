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
import org.osgi.framework.Bundle;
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
        show(HelpPage.of(id));
        return null;
    }

    /** Writes web pages into a folder, and returns the one to open. */
    interface Pages {
        Path writeInto(Path folder) throws IOException;
    }

    static void show(HelpPage page) {
        show(page.bundle(), folder -> HelpSite.write(page, folder));
    }

    static void show(Bundle bundle, Pages pages) {
        RefusalDialogs.attempt("Manual", () -> openInBrowser(bundle, pages));
    }

    private static void openInBrowser(Bundle bundle, Pages pages) {
        Path folder = Platform.getStateLocation(FrameworkUtil.getBundle(ManualHandler.class))
                .append("help")
                .append(bundle.getSymbolicName())
                .toPath();
        try {
            Path start = pages.writeInto(folder);
            if (!Program.launch(start.toString())) {
                throw Refusal.of("no browser could be started; open this file in one: " + start);
            }
        } catch (IOException e) {
            throw Refusal.of("the pages cannot be written to " + folder + ": " + e.getMessage());
        }
    }
}
