package org.inlay.product;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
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
import org.inlay.core.internal.plugins.Dropins;
import org.inlay.ui.OpenProjects;

/** Starts the IDE. It never asks for a workspace, which is only a cache of links among the user's settings. */
public final class Application implements IApplication {
    /** The launcher puts this before the folder to open, so that Equinox cannot take the folder for an option. */
    private static final String FOLDER_PREFIX = "arg:";

    private static final int MAX_INSTANCES = 32;

    @Override
    public Object start(IApplicationContext context) throws IOException {
        Dropins.install();
        Display.setAppName("Inlay");
        Display display = PlatformUI.createDisplay();
        try {
            if (!claimWorkspace()) {
                MessageDialog.openError(
                        null,
                        "Inlay",
                        "Inlay cannot write its settings to " + UserSettings.folder()
                                + ". Set INLAY_HOME to a folder that it can write to.");
                return EXIT_OK;
            }
            SplashWindow splash = new SplashWindow(display);
            Optional<Path> folder = Stream.of(
                            (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS))
                    .filter(argument -> argument.startsWith(FOLDER_PREFIX))
                    .map(argument -> Path.of(argument.substring(FOLDER_PREFIX.length()))
                            .toAbsolutePath()
                            .normalize())
                    .findFirst();
            folder.ifPresent(ProjectOpener::preload);
            Theme.chosen().prepare();
            UserPreferences.load();
            if (PlatformUI.createAndRunWorkbench(display, new InlayWorkbenchAdvisor(folder, splash::close))
                    == PlatformUI.RETURN_RESTART) {
                restart();
            }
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

    /**
     * Starts another process with the project that was open. It starts as this one ends, so that it finds the same
     * workspace free, with the preferences in it.
     */
    private static void restart() {
        ProcessBuilder next = new ProcessBuilder(RestartCommand.of(
                        System.getProperties(),
                        ManagementFactory.getRuntimeMXBean().getInputArguments(),
                        OpenProjects.current()
                                .map(open -> open.project().folder().root())))
                .inheritIO();
        next.environment().remove("_JPACKAGE_LAUNCHER"); // or jpackage's launcher assumes it has already run
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                next.start();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }

    /** Locks the first free workspace. A workspace serves one process, so each running Inlay needs its own. */
    private static boolean claimWorkspace() throws IOException {
        Location location = Platform.getInstanceLocation();
        for (int number = 1; !location.isSet() && number <= MAX_INSTANCES; number++) {
            Path folder = UserSettings.folder().resolve("inlay-workspace-" + number);
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                return false;
            }
            // Equinox wants the path unescaped.
            if (location.set(new URL("file", null, folder.toString()), true)) {
                deleteOldProjects(folder);
            }
        }
        return location.isSet();
    }

    /**
     * Removes the last run's workspace projects, which would be built unasked, or fail to load after a kill. They hold
     * no work: a project's link to its Data folder is only a line in its description.
     */
    private static void deleteOldProjects(Path workspace) throws IOException {
        Path metadata = workspace.resolve(".metadata");
        Path resources = metadata.resolve(".plugins/org.eclipse.core.resources");
        try (Stream<Path> files = Files.walk(workspace)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                if (file.startsWith(resources) || !file.startsWith(metadata) && !file.equals(workspace)) {
                    Files.delete(file);
                }
            }
        }
    }
}
