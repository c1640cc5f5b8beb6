package org.inlay.core;

import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.index.FileIndex;

/** Where the ids of a project end. Each limit is one more than the highest id that it counts. */
public final class IdLimits {
    private final ResourceTypes types;
    private final FileIndex index;
    private final IdLog log;

    IdLimits(ResourceTypes types, FileIndex index, IdLog log) {
        this.types = types;
        this.index = index;
        this.log = log;
    }

    /** Counts the ids in the documents and in {@code ids.log}. A build uses this, so that it depends on those files alone. */
    public int inFiles(ResourceType type) {
        return Math.max(type.firstId(), Math.max(log.limit(type.name()), index.idLimit(type)));
    }

    /** Also counts the ids that {@code ids.log} has lost, for which it may read git's history. */
    public int givenOut(ResourceType type) {
        return Math.max(inFiles(type), log.limitWithLost(type.name()));
    }

    /** Counts the values of a local id, such as a modifier, that {@code ids.log} has or has lost for a document. */
    public int givenOut(EObject root, EAttribute localId) {
        log.outdateLost();
        return IdLog.counter(types, root, localId).map(log::limitWithLost).orElse(0);
    }

    /** Counts the values of a local id that {@code ids.log} has for a document. */
    public int logged(EObject root, EAttribute localId) {
        return IdLog.counter(types, root, localId).map(log::limit).orElse(0);
    }
}
