package org.inlay.ui;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * A message about a whole project. It shows above the project's resources, and in each document that cannot be read.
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
