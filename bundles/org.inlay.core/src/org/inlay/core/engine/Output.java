package org.inlay.core.engine;

import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;

/**
 * An extra output, besides the engine's files, that each build keeps up to date. Registered with the {@code outputs}
 * extension point.
 */
public interface Output {
    /**
     * Returns the changes that bring the output up to date. The same project is passed from one build to the next, so
     * results can be cached in it.
     *
     * @throws org.inlay.core.problems.Refusal if the output cannot be updated, with the errors that are the cause
     */
    ChangeSet update(Project project);
}
