package org.inlay.core.internal.index;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.inlay.core.DerivedId;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Usage;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/**
 * A summary of each document, with lookup tables over the summaries. Immutable: an update returns a new index, which
 * shares the unchanged data.
 */
public final class FileIndex implements Index {
    private final ResourceTypes types;
    private final SortedMap<String, DocumentSummary> byPath;
    private final SummaryTable<Ref> byName;
    private final SummaryTable<String> byNamedFile;
    private final SummaryTable<Ref> byUsedDocument;
    private final SummaryTable<Boolean> byUnreadable;
    private final SummaryTable<String> byProblem;
    private final Map<ResourceType, TypeListing> listings = new ConcurrentHashMap<>();

    /** The parts' entries, by their document's path and then by the keys of their numbers and names. */
    private final Map<String, Map<Ref, Entry>> parts = new ConcurrentHashMap<>();

    public FileIndex(ResourceTypes types, Collection<DocumentSummary> summaries) {
        this.types = types;
        byPath = new TreeMap<>();
        summaries.forEach(summary -> byPath.put(summary.path(), summary));
        byName = new SummaryTable<>(
                byPath.values(), summary -> List.of(summary.ref().key()));
        byNamedFile = new SummaryTable<>(byPath.values(), DocumentSummary::files);
        byUsedDocument = new SummaryTable<>(byPath.values(), DocumentSummary::referredDocuments);
        byUnreadable = new SummaryTable<>(byPath.values(), summary -> summary.readable() ? List.of() : List.of(true));
        byProblem = new SummaryTable<>(
                byPath.values(),
                summary -> summary.problems().stream()
                        .map(Problem::rule)
                        .distinct()
                        .toList());
    }

    private FileIndex(FileIndex earlier, List<DocumentSummary> removed, List<DocumentSummary> added) {
        types = earlier.types;
        byPath = new TreeMap<>(earlier.byPath);
        parts.putAll(earlier.parts);
        for (DocumentSummary summary : removed) {
            byPath.remove(summary.path());
            parts.remove(summary.path());
        }
        added.forEach(summary -> byPath.put(summary.path(), summary));
        byName = earlier.byName.updated(byPath.values(), removed, added);
        byNamedFile = earlier.byNamedFile.updated(byPath.values(), removed, added);
        byUsedDocument = earlier.byUsedDocument.updated(byPath.values(), removed, added);
        byUnreadable = earlier.byUnreadable.updated(byPath.values(), removed, added);
        byProblem = earlier.byProblem.updated(byPath.values(), removed, added);
        earlier.listings.forEach((type, listing) ->
                listings.put(type, listing.updated(TypeListing.of(type, removed), TypeListing.of(type, added))));
    }

    /** @param changes the new summary by path; empty for a document that was removed */
    public FileIndex updated(SortedMap<String, Optional<DocumentSummary>> changes) {
        return changes.isEmpty()
                ? this
                : new FileIndex(
                        this,
                        changes.keySet().stream()
                                .flatMap(path -> summary(path).stream())
                                .toList(),
                        changes.values().stream().flatMap(Optional::stream).toList());
    }

    public ResourceTypes types() {
        return types;
    }

    public Collection<DocumentSummary> summaries() {
        return byPath.values();
    }

    @Override
    public List<Entry> documents() {
        return byPath.values().stream().map(DocumentSummary::entry).toList();
    }

    @Override
    public List<Entry> unreadable() {
        return byUnreadable.get(true).stream()
                .map(DocumentSummary::entry)
                .filter(entry -> !readErrors(entry.ref()).isEmpty())
                .toList();
    }

    @Override
    public List<Problem> readProblems(String rule) {
        return byProblem.get(rule).stream()
                .flatMap(summary -> summary.problems().stream())
                .filter(problem -> problem.rule().equals(rule))
                .toList();
    }

    @Override
    public List<Entry> entriesIn(Ref document) {
        return holder(document).map(DocumentSummary::entries).orElse(List.of());
    }

    public Optional<DocumentSummary> summary(String path) {
        return Optional.ofNullable(byPath.get(path));
    }

    /** Fills all lookup tables now, so that no later query waits for one. */
    public void prepare() {
        Stream.of(byName, byNamedFile, byUsedDocument, byUnreadable, byProblem).forEach(SummaryTable::keys);
        types.all().forEach(this::listing);
    }

    /** Returns the document that a reference leads into. If several share the name, returns the first by path. */
    public Optional<DocumentSummary> holder(Ref ref) {
        Optional<Ref> named = ref.id().isPresent() ? find(ref).map(Entry::ref) : Optional.of(ref);
        List<DocumentSummary> summaries = named.isEmpty() ? List.of() : byName.get(documentKey(named.get()));
        return summaries.isEmpty() ? Optional.empty() : Optional.of(summaries.get(0));
    }

    @Override
    public List<Entry> entries(ResourceType type) {
        return listing(type).entries();
    }

    @Override
    public List<DerivedId> derivedIds(ResourceType type) {
        return listing(type).derivedIds();
    }

    @Override
    public List<Entry> idHolders(ResourceType type) {
        return derivedIds(type).isEmpty()
                ? entries(type)
                : Stream.concat(
                                entries(type).stream(),
                                derivedIds(type).stream().map(DerivedId::entry))
                        .sorted(Comparator.comparingInt(entry -> entry.id().orElse(Integer.MAX_VALUE)))
                        .toList();
    }

    @Override
    public Set<String> namedFiles() {
        return byNamedFile.keys();
    }

    public int idLimit(ResourceType type) {
        return listing(type).idLimit();
    }

    @Override
    public Optional<Entry> find(Ref ref) {
        if (ref.id().isPresent()) {
            return types.find(ref.type())
                    .flatMap(type -> listing(type).find(ref.id().getAsInt()));
        }
        Optional<DocumentSummary> holder = holder(ref);
        return holder.isEmpty() || holder.get().ref().type().equals(ref.type())
                ? holder.map(DocumentSummary::entry)
                : Optional.ofNullable(parts(holder.get()).get(ref.key()));
    }

    @Override
    public Optional<Entry> inFile(String path) {
        return summaryOfFile(path).map(DocumentSummary::entry);
    }

    /** Returns the document that a file belongs to, as its own file or as its companion. */
    public Optional<DocumentSummary> summaryOfFile(String path) {
        return types.all().stream()
                .flatMap(type -> type.documentOf(path).flatMap(this::summary).stream())
                .findFirst();
    }

    @Override
    public List<Usage> usagesOf(Ref ref) {
        Optional<Entry> wanted = find(ref);
        if (wanted.isEmpty()) {
            return List.of();
        }
        DocumentSummary holder = holder(ref).orElseThrow();
        boolean whole = holder.entry().equals(wanted.get());
        Ref key = holder.ref().key();
        Stream<Ref> ids = (whole ? holder.entries().stream() : wanted.stream())
                .filter(entry -> entry.id().isPresent())
                .map(entry -> Ref.byId(entry.ref().type(), entry.id().getAsInt()));
        return Stream.concat(Stream.of(key), ids)
                .flatMap(target -> byUsedDocument.get(target).stream()
                        .flatMap(user -> user.usages().stream())
                        .filter(usage -> documentKey(usage.target()).equals(target)))
                .filter(usage -> whole || find(usage.target()).equals(wanted))
                .toList();
    }

    @Override
    public List<Usage> usagesIn(Ref document) {
        return holder(document).map(DocumentSummary::usages).orElse(List.of());
    }

    @Override
    public List<Usage> usagesById() {
        return byPath.values().stream()
                .filter(DocumentSummary::refersById)
                .flatMap(user -> user.usages().stream())
                .filter(usage -> usage.target().id().isPresent())
                .toList();
    }

    @Override
    public List<Entry> usersOfFile(String path) {
        return byNamedFile.get(path).stream().map(DocumentSummary::entry).toList();
    }

    @Override
    public List<Problem> readErrors(Ref document) {
        return holder(document)
                .filter(summary -> !summary.readable())
                .map(summary ->
                        summary.problems().stream().filter(Problem::isError).toList())
                .orElse(List.of());
    }

    /** The documents, and all that use them directly or through others. */
    public Set<Ref> withUsers(Set<Ref> documents) {
        Set<Ref> all = new HashSet<>(documents);
        Deque<Ref> open = new ArrayDeque<>(isEveryDocument(documents) ? Set.of() : documents);
        while (!open.isEmpty()) {
            byUsedDocument.get(open.pop().key()).stream()
                    .map(DocumentSummary::ref)
                    .filter(all::add)
                    .forEach(open::push);
        }
        return all;
    }

    /** Says what is missing for a reference that leads nowhere, and suggests what may have been meant. */
    public String whyUnknown(Ref ref) {
        ResourceType type = types.get(ref.type());
        if (ref.id().isPresent()) {
            return "no " + type + " has the id " + ref.id().getAsInt();
        }
        if (type.isPart() && ref.partName().isEmpty()) {
            return Wording.quote(ref.name()) + " is no " + type + "; write " + type.documentType() + "@number or "
                    + type.documentType() + "@name";
        }
        Ref document = types.documentOf(ref);
        Optional<DocumentSummary> holder = holder(ref);
        if (holder.isPresent()) {
            List<String> names = holder.get().entries().stream()
                    .flatMap(entry -> entry.alias().stream())
                    .toList();
            return document.type() + " " + Wording.quote(document.name()) + " has no " + type + " "
                    + Wording.quote(ref.partName()) + Wording.didYouMean(ref.partName(), names);
        }
        List<String> names = entries(types.get(document.type())).stream()
                .map(entry -> entry.ref().name())
                .toList();
        return "no " + document.type() + " named " + Wording.quote(document.name())
                + Wording.didYouMean(document.name(), names);
    }

    private Ref documentKey(Ref ref) {
        return types.documentOf(ref).key();
    }

    private TypeListing listing(ResourceType type) {
        TypeListing known = listings.get(type);
        return known != null ? known : listings.computeIfAbsent(type, first -> TypeListing.of(type, byPath.values()));
    }

    private boolean isEveryDocument(Set<Ref> documents) {
        return documents.size() >= byPath.size()
                && byPath.values().stream().map(DocumentSummary::ref).allMatch(documents::contains);
    }

    private Map<Ref, Entry> parts(DocumentSummary summary) {
        Map<Ref, Entry> table = parts.get(summary.path());
        if (table == null) {
            table = new HashMap<>();
            for (Entry entry : summary.entries()) {
                table.putIfAbsent(entry.ref().key(), entry);
                if (entry.alias().isPresent()) {
                    table.putIfAbsent(entry.preferredRef().key(), entry);
                }
            }
            parts.put(summary.path(), table);
        }
        return table;
    }
}
