package org.inlay.core;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.problems.Problem;

/**
 * What the project's saved files declare and refer to. An index is immutable and thread-safe, and loads no document.
 */
public interface Index {
    /** Returns the resources of a type, sorted by engine id and then by name. */
    List<Entry> entries(ResourceType type);

    /** The resource that a reference by name or by id leads to. */
    Optional<Entry> find(Ref ref);

    /** Returns every document, sorted by path, including those hidden by another document of the same name. */
    List<Entry> documents();

    /** Returns the entry of the document that a reference leads into, followed by the entries of its parts. */
    List<Entry> entriesIn(Ref document);

    /** Returns the derived ids of a type, sorted by id. */
    List<DerivedId> derivedIds(ResourceType type);

    /** Returns the resources and the derived ids of a type, sorted by id. */
    List<Entry> idHolders(ResourceType type);

    /** The paths of the files that documents name. */
    Set<String> namedFiles();

    /** The documents that do not parse, and whose references the index therefore lacks. */
    List<Entry> unreadable();

    /** The problems with one rule id that were found in reading the documents. */
    List<Problem> readProblems(String rule);

    /** Returns the resource that is stored in a file, which may be its document or its companion. */
    Optional<Entry> inFile(String path);

    /** The references to a resource and, if it is a document, to its parts. */
    List<Usage> usagesOf(Ref ref);

    /** The references that a document holds. */
    List<Usage> usagesIn(Ref document);

    /** Returns the references by engine id. Adopting an engine's files leaves these where an id does not resolve. */
    List<Usage> usagesById();

    /** The documents that name a file, as a sheet names its image. */
    List<Entry> usersOfFile(String path);

    /** Returns the errors that keep a document from loading. The list is empty if the document can be loaded. */
    List<Problem> readErrors(Ref document);
}
