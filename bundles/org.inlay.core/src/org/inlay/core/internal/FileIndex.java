package org.inlay.core.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Usage;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/** The index: a summary for each document, and the look-ups over them, kept up to date one document at a time. */
public final class FileIndex implements Index {
    private static final Comparator<Summary> BY_PATH = Comparator.comparing(Summary::path);

    private final ResourceTypes types;
    private final SortedMap<String, Summary> byPath = new TreeMap<>();
    private final SortedMap<String, Summary> unreadable = new TreeMap<>();
    /** Summaries in the order of their paths: by the key of their name, and by a file that they name. */
    private final Map<Ref, List<Summary>> named = new HashMap<>();

    private final Map<String, List<Summary>> naming = new HashMap<>();

    /** The same by the key of a document that they refer to. Null until somebody asks, as most commands do not. */
    private Map<Ref, List<Summary>> referring;

    private final Map<String, Map<Ref, Entry>> parts = new ConcurrentHashMap<>();
    private final Listings listings;

    public FileIndex(ResourceTypes types) {
        this.types = types;
        this.listings = new Listings(types, byPath);
    }

    /** Equal for references that differ only in letter case or Unicode form. */
    public static Ref key(Ref ref) {
        return new Ref(ref.type(), Names.key(ref.name()));
    }

    ResourceTypes types() {
        return types;
    }

    public Collection<Summary> summaries() {
        return byPath.values();
    }

    public Collection<Summary> unreadable() {
        return unreadable.values();
    }

    public Optional<Summary> summary(String path) {
        return Optional.ofNullable(byPath.get(path));
    }

    /** Adds a summary, in place of any that its path has. */
    public void add(Summary summary) {
        Summary old = byPath.put(summary.path(), summary);
        if (old != null) {
            link(old, false);
        }
        link(summary, true);
        if (old == null
                || !old.entries().equals(summary.entries())
                || !old.furtherIds().equals(summary.furtherIds())) {
            unlist(summary, Optional.ofNullable(old));
        }
    }

    public void remove(String path) {
        Optional.ofNullable(byPath.remove(path)).ifPresent(summary -> {
            link(summary, false);
            unlist(summary, Optional.of(summary));
        });
    }

    /** Takes what another index has for a path. Gives the document, if that is news. */
    public Optional<Ref> takeOver(FileIndex other, String path) {
        Optional<Summary> ours = summary(path);
        Optional<Summary> theirs = other.summary(path);
        if (ours.map(Summary::checksum).equals(theirs.map(Summary::checksum))) {
            return Optional.empty();
        }
        theirs.ifPresentOrElse(this::add, () -> remove(path));
        return theirs.or(() -> ours).map(Summary::ref);
    }

    /** Does now what the first search for usages would otherwise wait for. */
    public void prepareUsages() {
        referring();
    }

    /** Another index of the same summaries, in which no look-up has anything left to work out. */
    public FileIndex preparedCopy() {
        FileIndex copy = new FileIndex(types);
        summaries().forEach(copy::add);
        copy.prepareUsages();
        types.all().forEach(copy::entries);
        return copy;
    }

    /** The document that a reference leads into. Of several with one name, the first by path. */
    public Optional<Summary> holder(Ref ref) {
        Optional<Ref> byName = ref.id().isPresent() ? find(ref).map(Entry::ref) : Optional.of(ref);
        List<Summary> summaries = byName.isEmpty() ? null : named.get(documentKey(byName.get()));
        return summaries == null ? Optional.empty() : Optional.of(summaries.get(0));
    }

    @Override
    public List<Entry> entries(ResourceType type) {
        return listings.of(type.name()).entries();
    }

    List<FurtherId> furtherIds(ResourceType type) {
        return listings.of(type.name()).furtherIds();
    }

    /** All that has an id of a type, or should have, by id. */
    public List<Entry> idHolders(ResourceType type) {
        return furtherIds(type).isEmpty()
                ? entries(type)
                : Stream.concat(
                                entries(type).stream(),
                                furtherIds(type).stream().map(FurtherId::entry))
                        .sorted(Comparator.comparingInt(entry -> entry.id().orElse(Integer.MAX_VALUE)))
                        .toList();
    }

    /** The files that documents name. */
    public Set<String> namedFiles() {
        return naming.keySet();
    }

    public int idLimit(ResourceType type) {
        return listings.of(type.name()).idLimit();
    }

    @Override
    public Optional<Entry> find(Ref ref) {
        if (ref.id().isPresent()) {
            return listings.of(ref.type()).find(ref.id().getAsInt());
        }
        Optional<Summary> holder = holder(ref);
        return holder.isEmpty() || holder.get().ref().type().equals(ref.type())
                ? holder.map(Summary::entry)
                : Optional.ofNullable(parts(holder.get()).get(key(ref)));
    }

    @Override
    public boolean isFurtherId(Ref byId) {
        return listings.of(byId.type()).furtherIds().stream()
                .anyMatch(further -> byId.id().equals(OptionalInt.of(further.id())));
    }

    @Override
    public Optional<Entry> inFile(String path) {
        return summaryOfFile(path).map(Summary::entry);
    }

    /** The document whose own file or companion this is. */
    public Optional<Summary> summaryOfFile(String path) {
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
        Summary holder = holder(ref).orElseThrow();
        boolean whole = holder.entry().equals(wanted.get());
        Ref key = key(holder.ref());
        Stream<Ref> ids = (whole ? holder.entries().stream() : wanted.stream())
                .filter(entry -> entry.id().isPresent())
                .map(entry -> Ref.byId(entry.ref().type(), entry.id().getAsInt()));
        return Stream.concat(Stream.of(key), ids)
                .flatMap(target -> documents(referring(), target)
                        .flatMap(user -> user.usages().stream())
                        .filter(usage -> documentKey(usage.target()).equals(target)))
                .filter(usage -> whole || find(usage.target()).equals(wanted))
                .toList();
    }

    @Override
    public List<Usage> usagesIn(Ref document) {
        return holder(document).map(Summary::usages).orElse(List.of());
    }

    @Override
    public List<Usage> usagesById() {
        return byPath.values().stream()
                .filter(Summary::refersById)
                .flatMap(user -> user.usages().stream())
                .filter(usage -> usage.target().id().isPresent())
                .toList();
    }

    @Override
    public List<Entry> usersOfFile(String path) {
        return documents(naming, path).map(Summary::entry).toList();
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
        Deque<Ref> open = new ArrayDeque<>(isEvery(documents) ? Set.of() : documents);
        while (!open.isEmpty()) {
            documents(referring(), key(open.pop()))
                    .map(Summary::ref)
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
        Optional<Summary> holder = holder(ref);
        if (holder.isPresent()) {
            List<String> names = holder.get().entries().stream()
                    .flatMap(entry -> entry.alias().stream())
                    .toList();
            return document.type() + " " + Wording.quote(document.name()) + " has no " + type + " "
                    + Wording.quote(ref.partName()) + Wording.didYouMean(ref.partName(), names);
        }
        List<String> names = listings.of(document.type()).entries().stream()
                .map(entry -> entry.ref().name())
                .toList();
        return "no " + document.type() + " named " + Wording.quote(document.name())
                + Wording.didYouMean(document.name(), names);
    }

    private Ref documentKey(Ref ref) {
        return key(types.documentOf(ref));
    }

    private boolean isEvery(Set<Ref> documents) {
        return documents.size() >= byPath.size()
                && byPath.values().stream().map(Summary::ref).allMatch(documents::contains);
    }

    private static <K> Stream<Summary> documents(Map<K, List<Summary>> table, K key) {
        return table.getOrDefault(key, List.of()).stream();
    }

    private synchronized Map<Ref, List<Summary>> referring() {
        if (referring == null) {
            referring = new HashMap<>();
            for (Summary summary : byPath.values()) {
                summary.referred()
                        .forEach(key -> referring
                                .computeIfAbsent(key, absent -> new ArrayList<>(2))
                                .add(summary));
            }
        }
        return referring;
    }

    private void link(Summary summary, boolean present) {
        if (!summary.readable()) {
            unreadable.compute(summary.path(), (path, old) -> present ? summary : null);
        }
        link(named, key(summary.ref()), summary, present);
        summary.files().forEach(file -> link(naming, file, summary, present));
        if (referring != null) {
            summary.referred().forEach(key -> link(referring, key, summary, present));
        }
    }

    private static <K> void link(Map<K, List<Summary>> table, K key, Summary summary, boolean present) {
        List<Summary> summaries = table.computeIfAbsent(key, absent -> new ArrayList<>(1));
        int place = Collections.binarySearch(summaries, summary, BY_PATH);
        if (present && place < 0) {
            summaries.add(-place - 1, summary);
        } else if (!present && place >= 0) {
            summaries.remove(place);
        }
        if (summaries.isEmpty()) {
            table.remove(key);
        }
    }

    private void unlist(Summary summary, Optional<Summary> before) {
        listings.outdate(summary, before);
        parts.remove(summary.path());
    }

    private Map<Ref, Entry> parts(Summary summary) {
        Map<Ref, Entry> table = parts.get(summary.path());
        if (table == null) {
            table = new HashMap<>();
            for (Entry entry : summary.entries()) {
                table.putIfAbsent(key(entry.ref()), entry);
                if (entry.alias().isPresent()) {
                    table.putIfAbsent(key(entry.preferredRef()), entry);
                }
            }
            parts.put(summary.path(), table);
        }
        return table;
    }
}
