package org.inlay.core;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.problems.Problem;

/**
 * What the project's saved files declare and refer to. It never changes, any thread may ask it, and it loads no document.
 */
public interface Index {
    /** The resources of a type, by engine id and then by name. */
    List<Entry> entries(ResourceType type);

    /** The resource that a reference by name or by id leads to. */
    Optional<Entry> find(Ref ref);

    /** Every document by path, also one that another of its name hides. */
    List<Entry> documents();

    /** The document that a reference leads into, and then its parts. */
    List<Entry> entriesIn(Ref document);

    /** The ids of a type that resources hold besides their own, by id. */
    List<DerivedId> derivedIds(ResourceType type);

    /** The resources and the derived ids of a type, by id. */
    List<Entry> idHolders(ResourceType type);

    /** The paths of the files that documents name. */
    Set<String> namedFiles();

    /** The documents that do not parse, and whose references the index therefore lacks. */
    List<Entry> unreadable();

    /** The problems that were found in reading all documents. */
    List<Problem> readProblems();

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
