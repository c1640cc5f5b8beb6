package org.inlay.core.engine;

import java.util.List;
import org.eclipse.emf.ecore.EObject;

/**
 * Implemented by an {@link EngineTarget} that writes separate records for derived ids. Once read back, such a record
 * looks like any other resource. This interface lets {@code inlay fix} tell which object the record was built from.
 */
public interface BuildOrigins {
    /**
     * Returns the candidates that a record may have been built from.
     *
     * @param built the record, as a resource of a project that was read from the engine's files alone
     * @param candidates the objects that have the record's id: resources, and the holders of derived ids
     */
    List<EObject> originsOf(EObject built, List<EObject> candidates);
}
