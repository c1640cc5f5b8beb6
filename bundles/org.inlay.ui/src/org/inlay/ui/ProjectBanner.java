package org.inlay.ui;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * A message about a whole project. It shows across the top of the window while the project is the current one.
 * Registered with {@code org.inlay.ui.banners}.
 */
public interface ProjectBanner {
    /**
     * Adds the banner's controls, which must take no room while there is nothing to say.
     *
     * @param parent has a grid layout with one column
     */
    Control create(Composite parent, OpenProject open);
}
