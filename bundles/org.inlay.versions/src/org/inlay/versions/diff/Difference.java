package org.inlay.versions.diff;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.inlay.core.Ref;

/**
 * How one document differs between two versions of a project. A file that is no document, such as {@code inlay.yaml},
 * has a reference of the type {@link #FILE} whose name is its path.
 *
 * @param ref the reference in the later version, or in the earlier one for what was removed
 * @param earlier the reference in the earlier version; empty for what was added
 * @param details phrases such as "Moving South has a new frame 3"
 * @param via the changed documents that this one uses and that make it differ; empty unless the change is indirect
 */
public record Difference(Ref ref, Optional<Ref> earlier, Change change, List<String> details, List<Ref> via) {
    /** The type in the reference of a file that is no document. No resource type can have this name. */
    public static final String FILE = ".";

    /** The kinds of change. */
    public enum Change {
        ADDED,
        REMOVED,
        /** The document has another name, and may have changed as well. */
        RENAMED,
        CHANGED,
        /** The document is the same, but something that it uses is not. */
        INDIRECT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Difference {
        details = List.copyOf(details);
        via = List.copyOf(via);
    }

    /** The reference in the later version; empty for what was removed. */
    public Optional<Ref> later() {
        return change == Change.REMOVED ? Optional.empty() : Optional.of(ref);
    }

    /** Whether this is about a file that is no document. */
    public boolean isFile() {
        return ref.type().equals(FILE);
    }

    /** The name to show: {@code type/name} for a document, and the path for another file. */
    public String title() {
        return titleOf(ref);
    }

    /** Returns the {@link #title()} that goes with a reference. */
    public static String titleOf(Ref ref) {
        return ref.type().equals(FILE) ? ref.name() : ref.toString();
    }
}
