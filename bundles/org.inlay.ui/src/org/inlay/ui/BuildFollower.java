package org.inlay.ui;

import java.util.List;
import org.eclipse.core.resources.IContainer;
import org.inlay.core.Project;
import org.inlay.core.problems.Problem;

/** Extra work that an editor bundle does after each build. Registered with {@code org.inlay.ui.buildFollowers}. */
public interface BuildFollower {
    /**
     * Called on the builder's thread, whether or not the build succeeded.
     *
     * @param saved the builder's model, which must not be kept
     * @return further problems to show
     */
    List<Problem> follow(IContainer folder, Project saved);
}
