package org.inlay.product;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Starts the IDE. It never asks for a workspace: that is only a cache of links, kept among the user's settings. */
public final class Application implements IApplication {
    /** The launch script passes the folder to open after this, so that Equinox cannot take it for an option. */
    private static final String FOLDER_PREFIX = "arg:";

    private static final int MAX_INSTANCES = 32;

    @Override
    public Object start(IApplicationContext context) throws IOException {
        Display.setAppName("Inlay");
        Display display = PlatformUI.createDisplay();
        try {
            if (!claimWorkspace()) {
                MessageDialog.openError(
                        null,
                        "Inlay",
                        "Inlay cannot write its settings to " + Home.folder()
                                + ". Set INLAY_HOME to a folder that it can write to.");
                return EXIT_OK;
            }
            Splash splash = new Splash(display);
            Optional<Path> folder = Stream.of(
                            (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS))
                    .filter(argument -> argument.startsWith(FOLDER_PREFIX))
                    .map(argument -> Path.of(argument.substring(FOLDER_PREFIX.length()))
                            .toAbsolutePath()
                            .normalize())
                    .findFirst();
            PlatformUI.createAndRunWorkbench(display, new Advisor(folder, splash::close));
            return EXIT_OK;
        } finally {
            display.dispose();
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            IWorkbench workbench = PlatformUI.getWorkbench();
            workbench.getDisplay().syncExec(workbench::close);
        }
    }

    /** A workspace serves one process, so each further Inlay that runs at the same time takes the next. */
    private static boolean claimWorkspace() throws IOException {
        Location location = Platform.getInstanceLocation();
        for (int number = 1; !location.isSet() && number <= MAX_INSTANCES; number++) {
            Path folder = Home.folder().resolve("workspace-" + number);
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                return false;
            }
            // Equinox wants the path unescaped.
            location.set(new URL("file", null, folder.toString()), true);
        }
        return location.isSet();
    }
}
