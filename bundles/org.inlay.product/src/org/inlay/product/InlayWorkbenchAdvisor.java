package org.inlay.product;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.ActiveShellExpression;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.ide.IDE;
import org.inlay.product.state.TabTooltips;
import org.inlay.product.state.WorkbenchState;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.InstalledWizards;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.internal.SelectOnTab;
import org.inlay.ui.internal.references.ResourceCommands;
import org.inlay.ui.widgets.Icons;

/** Sets up the workbench and its one window. */
final class InlayWorkbenchAdvisor extends WorkbenchAdvisor {
    /** The system property that makes the IDE print a line once it is usable, for timing its start. */
    private static final String ANNOUNCE = "inlay.announce";

    private static final Point SIZE = new Point(1440, 920);

    private final Optional<Path> folder;
    private final Runnable started;

    InlayWorkbenchAdvisor(Optional<Path> folder, Runnable started) {
        this.folder = folder;
        this.started = started;
    }

    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        IDE.registerAdapters();
        SelectOnTab.install(Display.getCurrent());
        // The marker view expects the application to declare these images, and draws a red square for a missing one.
        Map.of(
                        "IMG_OBJS_ERROR_PATH",
                        "error",
                        "IMG_OBJS_WARNING_PATH",
                        "warning",
                        "IMG_OBJS_FIXABLE_ERROR",
                        "error-fixable",
                        "IMG_OBJS_FIXABLE_WARNING",
                        "warning-fixable",
                        IDE.SharedImages.IMG_OPEN_MARKER,
                        "problems")
                .forEach((name, icon) -> configurer.declareImage(name, Icons.of(icon), true));
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return "org.inlay.ui.perspective";
    }

    @Override
    public IAdaptable getDefaultPageInput() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer window) {
        return new WorkbenchWindowAdvisor(window) {
            @Override
            public void preWindowOpen() {
                Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
                window.setInitialSize(new Point(Math.min(SIZE.x, screen.width), Math.min(SIZE.y, screen.height)));
                window.setTitle("Inlay");
                window.setShowCoolBar(false);
                window.setShowStatusLine(false);
                window.addEditorAreaTransfer(FileTransfer.getInstance());
                window.configureEditorAreaDropListener(InstalledWizards.fileDrop());
            }

            @Override
            public void postWindowCreate() {
                folder.map(UserSettings::windowState)
                        .ifPresent(file -> WorkbenchState.restoreBounds(window.getWindow(), file));
            }

            @Override
            public void postWindowOpen() {
                // Left active in a dialog, the context would let Ctrl+S and the window's other keys act behind it.
                window.getWindow()
                        .getService(IContextService.class)
                        .activateContext(
                                ResourceCommands.SCOPE,
                                new ActiveShellExpression(window.getWindow().getShell()));
                hideSearchMenu(window.getWindow());
                // Each window that opens defines the commands of the platform's action sets again.
                PlatformCommands.removeUnwanted(PlatformUI.getWorkbench());
                ProjectRegistry.onSwitch(
                        window.getWindow().getShell(),
                        () -> window.setTitle(OpenProjects.current()
                                        .map(open -> open.project().folder().root() + " - ")
                                        .orElse("")
                                + "Inlay"));
            }

            @Override
            public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer bars) {
                return new InlayActionBarAdvisor(bars);
            }
        };
    }

    /** Hides the platform's Search menu, and again after each reset of the layout, which brings it back. */
    private static void hideSearchMenu(IWorkbenchWindow window) {
        Runnable hide = () -> window.getActivePage().hideActionSet("org.eclipse.search.searchActionSet");
        hide.run();
        window.addPerspectiveListener(new PerspectiveAdapter() {
            @Override
            public void perspectiveChanged(IWorkbenchPage page, IPerspectiveDescriptor perspective, String change) {
                if (IWorkbenchPage.CHANGE_RESET_COMPLETE.equals(change)) {
                    hide.run();
                }
            }
        });
    }

    @Override
    public void postStartup() {
        started.run();
        ArrowNameFormatter.install();
        TabTooltips.install(PlatformUI.getWorkbench());
        loadSaveHandler();
        Display.getCurrent().asyncExec(() -> {
            folder.ifPresent(ProjectOpener::open);
            if (OpenProjects.current().isEmpty()) {
                StartPage.show();
            }
            if (Boolean.getBoolean(ANNOUNCE)) {
                Display.getCurrent().asyncExec(() -> System.out.println("inlay: ready"));
            }
        });
    }

    /**
     * The platform's Save follows only the editors that become active after its handler is loaded. If the File menu or
     * Ctrl+S loaded it later, it would stay disabled for the editor that was active and unchanged at that time.
     */
    private static void loadSaveHandler() {
        PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .getCommand(IWorkbenchCommandConstants.FILE_SAVE)
                .isEnabled();
    }

    @Override
    public boolean preShutdown() {
        ProjectOpener.saveState();
        return true;
    }

    /** Lets a build that is due finish, so that the last save reaches the engine's files. */
    @Override
    public void postShutdown() {
        try {
            for (Object family : List.of(ResourcesPlugin.FAMILY_MANUAL_REFRESH, ResourcesPlugin.FAMILY_MANUAL_BUILD)) {
                Job.getJobManager().join(family, null);
            }
            ResourcesPlugin.getWorkspace().build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
            ResourcesPlugin.getWorkspace().save(true, null);
        } catch (CoreException e) {
            ILog.of(InlayWorkbenchAdvisor.class).log(e.getStatus());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
