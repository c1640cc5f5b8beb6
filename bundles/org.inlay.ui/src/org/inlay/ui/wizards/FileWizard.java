package org.inlay.ui.wizards;

import java.nio.file.Path;
import org.eclipse.ui.INewWizard;

/** A New wizard that can start from a file, and so opens when such a file is dropped on the project. */
public interface FileWizard extends INewWizard {
    /** Whether the wizard can make something of a file. */
    boolean accepts(Path file);

    /**
     * Of the wizards that accept a file, the one with the highest priority opens. A wizard that accepts anything
     * returns less than 0; one that has inspected the file returns more than 0.
     */
    default int priority() {
        return 0;
    }

    /** Called after {@code init}. */
    void startFrom(Path file);

    /** Whether {@link #startFrom} may be called for several files, which then share one wizard. */
    default boolean takesSeveral() {
        return false;
    }
}
