package org.inlay.ui.wizards;

import java.nio.file.Path;
import org.eclipse.ui.INewWizard;

/** A New wizard that can start from a file, and so opens when such a file is dropped on the project. */
public interface FileWizard extends INewWizard {
    boolean accepts(Path file);

    /** Of the wizards that accept a file, the most eager opens. One that takes anything is below 0, and one that has looked into the file above. */
    default int eagerness() {
        return 0;
    }

    /** Called after {@code init}. */
    void startFrom(Path file);

    /** Whether {@link #startFrom} may be called for several files, which then share one wizard. */
    default boolean takesSeveral() {
        return false;
    }
}
