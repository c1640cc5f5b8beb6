package org.inlay.ui.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.exchange.Contributions;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectBanner;

/**
 * The place of the current project's {@link ProjectBanner banners}. It runs across the top of a window, so it is seen
 * however the views and editors are arranged.
 */
final class BannerArea {

    private static final String KEY = BannerArea.class.getName();

    private final Composite parent;
    private List<Control> banners = List.of();
    private Optional<OpenProject> shown = Optional.empty();

    /**
     * The workbench has no place for a message across a window, so the banners share the composite that holds its
     * parts.
     */
    private BannerArea(Shell window) {
        parent = Stream.of(window.getChildren())
                .filter(child -> child instanceof Composite area && area.getLayout() instanceof FillLayout)
                .map(Composite.class::cast)
                .findFirst()
                .orElseThrow();
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Stream.of(parent.getChildren())
                .forEach(GridDataFactory.fillDefaults().grab(true, true).hint(1, 1)::applyTo);
    }

    /**
     * Shows the current project's banners in each window, once the work in hand, such as opening an editor, is done.
     */
    static void updateLater() {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
                Shell shell = window.getShell();
                if (shell.getData(KEY) == null) {
                    shell.setData(KEY, new BannerArea(shell));
                }
                ((BannerArea) shell.getData(KEY)).show(ProjectRegistry.current());
            }
        });
    }

    private void show(Optional<OpenProject> project) {
        if (project.equals(shown)) {
            return;
        }
        shown = project;
        banners.forEach(Control::dispose);
        banners = project.stream()
                .flatMap(
                        open -> Contributions.byKey("org.inlay.ui.banners", "id", ProjectBanner.class).values().stream()
                                .map(banner -> banner.create(parent, open)))
                .toList();
        banners.forEach(banner -> banner.moveAbove(null));
        parent.layout();
    }
}
