package org.inlay.ui.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.exchange.Contributions;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectBanner;

/** The place of the contributed {@link ProjectBanner banners}, in a grid with one column. */
public final class BannerArea {
    private final Composite parent;
    private List<Control> banners = List.of();
    private Optional<OpenProject> shown = Optional.empty();

    public BannerArea(Composite parent) {
        this.parent = parent;
    }

    /** Shows the banners of a project above the parent's other controls, or shows none. */
    public void show(Optional<OpenProject> project) {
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
