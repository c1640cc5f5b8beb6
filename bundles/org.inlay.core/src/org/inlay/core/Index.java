package org.inlay.core;

import java.util.List;
import java.util.Optional;
import org.inlay.core.problems.Problem;

/**
 * What the project's saved files declare and refer to. It is kept for each file and cached on disk, so asking it loads
 * no document.
 */
public interface Index {
    /** The resources of a type, by engine id and then by name. */
    List<Entry> entries(ResourceType type);

    /** The resource that a reference by name or by id leads to. */
    Optional<Entry> find(Ref ref);

    /** Whether a resource holds an engine id besides its own, for something that the build makes of it. */
    default boolean isFurtherId(@SuppressWarnings("unused") Ref byId) {
        return false;
    }

    /** The resource whose document or companion the file is. */
    Optional<Entry> inFile(String path);

    /** The references to a resource and, if it is a document, to its parts. */
    List<Usage> usagesOf(Ref ref);

    /** The references that a document holds. */
    List<Usage> usagesIn(Ref document);

    /** The references that name an engine id, which adoption keeps where the id leads nowhere. */
    List<Usage> usagesById();

    /** The documents that name a file, as a sheet names its image. */
    List<Entry> usersOfFile(String path);

    /** Why a document cannot be loaded; nothing if it can. */
    List<Problem> readErrors(Ref document);
}
