package org.inlay.versions.ui;

import java.util.Optional;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.versions.Commit;
import org.inlay.versions.diff.Difference;

/**
 * A resource in one version of the project, which may lack it.
 *
 * @param commit empty for the saved files
 */
record VersionedRef(Optional<Commit> commit, Ref ref) {
    static VersionedRef saved(Ref ref) {
        return new VersionedRef(Optional.empty(), ref);
    }

    static VersionedRef at(Commit commit, Ref ref) {
        return new VersionedRef(Optional.of(commit), ref);
    }

    boolean isFile() {
        return ref.type().equals(Difference.FILE);
    }

    String title() {
        return Wording.escapeControls(isFile() ? ref.name() : ref.toString());
    }

    /** Names the version. */
    String caption() {
        return commit.map(found -> found.shortId() + "  " + Wording.escapeControls(found.subject()))
                .orElse("Saved now");
    }
}
