package org.inlay.versions;

import java.util.HashMap;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.Ref;

/** The documents that have another name in a later version of a project. */
public final class Renames {
    private final Map<Ref, Ref> later = new HashMap<>();
    private final Map<Ref, Ref> earlier = new HashMap<>();

    private Renames() {}

    public static Renames between(Project before, Project after) {
        Renames renames = new Renames();
        after.snapshot().since(before.snapshot()).renames().forEach(renames::add);
        return renames;
    }

    /** Returns the later reference of a document, which is the same one unless it was renamed. */
    public Ref later(Ref document) {
        return later.getOrDefault(document, document);
    }

    /** Returns the earlier reference of a document, which is the same one unless it was renamed. */
    public Ref earlier(Ref document) {
        return earlier.getOrDefault(document, document);
    }

    private void add(Ref from, Ref to) {
        later.put(from, to);
        earlier.put(to, from);
    }
}
