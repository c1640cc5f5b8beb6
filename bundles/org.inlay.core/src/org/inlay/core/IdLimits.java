package org.inlay.core;

import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.index.FileIndex;

/** Computes the upper limits of a project's ids. Each limit is one more than the highest id that it counts. */
public final class IdLimits {
    private final ResourceTypes types;
    private final FileIndex index;
    private final IdLog log;

    IdLimits(ResourceTypes types, FileIndex index, IdLog log) {
        this.types = types;
        this.index = index;
        this.log = log;
    }

    /**
     * Returns the limit of the ids in the documents and in {@code ids.log}. A build uses this limit, so that its output
     * depends on those files alone.
     */
    public int inFiles(ResourceType type) {
        return Math.max(type.firstId(), Math.max(log.limit(type.name()), index.idLimit(type)));
    }

    /**
     * Returns the limit of all ids given out, including those that {@code ids.log} has lost. May read git's history.
     */
    public int givenOut(ResourceType type) {
        return Math.max(inFiles(type), log.limitWithLost(type.name()));
    }

    /**
     * Returns the limit of a document's local ids, such as modifiers, including those that {@code ids.log} has lost.
     */
    public int givenOut(EObject root, EAttribute localId) {
        log.invalidateLost();
        return IdLog.counter(types, root, localId).map(log::limitWithLost).orElse(0);
    }

    /** Returns the limit of a document's local ids, counting only those in {@code ids.log}. */
    public int logged(EObject root, EAttribute localId) {
        return IdLog.counter(types, root, localId).map(log::limit).orElse(0);
    }
}
