package org.inlay.core.engine;

import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;

/** Something beside the engine's files that each build keeps current. Registered with the {@code outputs} extension point. */
public interface Output {
    /**
     * The changes that bring it up to date. The project is the same from one build to the next, and can keep what need not
     * be done again.
     *
     * @throws org.inlay.core.problems.Refusal if it must stay as it is, with the errors that are the cause
     */
    ChangeSet update(Project project);
}
