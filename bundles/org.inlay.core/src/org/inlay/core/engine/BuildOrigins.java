package org.inlay.core.engine;

import java.util.List;
import org.eclipse.emf.ecore.EObject;

/**
 * An {@link EngineTarget} that writes records of their own for further ids implements this too. It lets {@code fix} tell
 * whose id such a record has, although the record looks like any other resource once it is read back.
 */
public interface BuildOrigins {
    /**
     * Those of the candidates that a record may have been built from.
     *
     * @param built the record, as a resource of the project that the engine's files make by themselves
     * @param candidates the objects that have the record's id: resources, and the holders of further ids
     */
    List<EObject> originsOf(EObject built, List<EObject> candidates);
}
