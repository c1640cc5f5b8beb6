package org.inlay.versions.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.SnapshotDelta;

/** Lists what differs between two versions of a project. */
public final class Differences {
    private Differences() {}

    /** Returns the differences, with the direct ones first. Both projects are used on the calling thread. */
    public static List<Difference> between(Project before, Project after) {
        SnapshotDelta delta = after.snapshot().since(before.snapshot());
        List<Difference> found = new ArrayList<>();
        for (Ref ref : delta.documents()) {
            boolean was = before.index().find(ref).isPresent();
            boolean is = after.index().find(ref).isPresent();
            Difference.Change change =
                    !was ? Difference.Change.ADDED : is ? Difference.Change.CHANGED : Difference.Change.REMOVED;
            found.add(new Difference(ref, was ? Optional.of(ref) : Optional.empty(), change, List.of(), List.of()));
        }
        found.sort(Comparator.comparing(Difference::title));
        return found;
    }
}
