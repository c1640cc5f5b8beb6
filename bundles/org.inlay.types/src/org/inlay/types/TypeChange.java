package org.inlay.types;

import java.util.function.Function;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;

/** What a designer's request comes to: an edit of the unsaved file, or a refactoring of the saved ones. */
public sealed interface TypeChange {
    /** A change that concerns no document. */
    record Edit(String label, TypeFile result) implements TypeChange {}

    /**
     * A change that documents must follow. The file must be saved first.
     *
     * @param explanation what will happen, for the user to confirm
     */
    record Migration(String label, String explanation, Function<Project, ChangeSet> changes) implements TypeChange {}
}
