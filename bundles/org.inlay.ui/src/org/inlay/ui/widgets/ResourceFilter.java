package org.inlay.ui.widgets;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;

/** The text that the user has typed to narrow a list of resources. May be applied on any thread. */
final class ResourceFilter {
    /**
     * Resources of one type.
     *
     * @param named the resource whose full name is the filter text
     */
    record Matches(ResourceType type, List<Entry> entries, Optional<Entry> named) {}

    /**
     * The normalised names of some entries, joined into one string, which is far quicker to search than many.
     *
     * @param ends the offset at which each entry's names end, after their closing line break
     */
    private record SearchableNames(List<Entry> entries, String names, int[] ends) {
        static SearchableNames of(ResourceType type, List<Entry> entries) {
            StringBuilder names = new StringBuilder();
            int[] ends = new int[entries.size()];
            for (int index = 0; index < ends.length; index++) {
                Entry entry = entries.get(index);
                names.append(Names.key(entry.preferredRef().name())).append('\n');
                entry.label().ifPresent(label -> names.append(Names.key(label)).append('\n'));
                String folder = ResourceFolders.folderOf(type, entry);
                if (!folder.isEmpty()) {
                    names.append('/').append(Names.key(folder)).append("/\n");
                }
                ends[index] = names.length();
            }
            return new SearchableNames(entries, names.toString(), ends);
        }

        BitSet indicesContaining(String wanted) {
            BitSet found = new BitSet();
            int index = 0;
            for (int at = names.indexOf(wanted); at >= 0; at = names.indexOf(wanted, ends[index])) {
                while (ends[index] <= at) {
                    index++;
                }
                found.set(index);
            }
            return found;
        }
    }

    private final Map<ResourceType, SearchableNames> keys;
    private final String text;

    ResourceFilter() {
        this(new ConcurrentHashMap<>(), "");
    }

    private ResourceFilter(Map<ResourceType, SearchableNames> keys, String text) {
        this.keys = keys;
        this.text = text;
    }

    /** Returns a filter for another text, which shares this filter's cached names. */
    ResourceFilter with(String typed) {
        return new ResourceFilter(keys, Names.key(typed.strip()));
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    boolean isWholeNameOf(Entry entry) {
        return Stream.of(entry.preferredRef().name(), entry.preferredRef().toString())
                .map(Names::key)
                .anyMatch(text::equals);
    }

    /** Returns the reference that the text would be if it were the full name of a resource of the type. */
    Ref asRef(ResourceType type) {
        return new Ref(type.name(), text.substring(text.indexOf('/') + 1));
    }

    /** Returns, for each type, the entries that pass the filter. */
    List<Matches> apply(List<Matches> candidates) {
        return candidates.stream()
                .map(all -> {
                    List<Entry> passed = apply(all.type(), all.entries());
                    return new Matches(all.type(), passed, all.named().filter(passed::contains));
                })
                .toList();
    }

    /** Returns the entries whose name or subfolder contains the text, or whose id equals it. */
    private List<Entry> apply(ResourceType type, List<Entry> all) {
        String prefix = Names.key(type.name());
        String wanted = text.startsWith(prefix + "/")
                ? text.substring(prefix.length() + 1)
                : text.startsWith(prefix + "#") ? text.substring(prefix.length()) : text;
        if (wanted.isEmpty()) {
            return all;
        }
        if (wanted.contains("/")) {
            return type.storage() instanceof ResourceType.InFiles files
                    ? inFolder(type, files, all, wanted)
                    : List.of();
        }
        boolean isId = wanted.startsWith("#");
        OptionalInt id = new Ref(prefix, isId ? wanted : "#" + wanted).id();
        BitSet passed = isId ? new BitSet() : keysOf(type, all).indicesContaining(wanted);
        if (id.isPresent()) {
            IntStream.range(0, all.size())
                    .filter(index -> id.equals(all.get(index).id()))
                    .forEach(passed::set);
        }
        return passed.stream().mapToObj(all::get).toList();
    }

    /** Returns the entries in or below the folder before the text's last slash whose name contains what follows it. */
    private List<Entry> inFolder(ResourceType type, ResourceType.InFiles files, List<Entry> all, String wanted) {
        int nameStart = wanted.lastIndexOf('/') + 1;
        String folder = (wanted.startsWith("/") ? "" : "/") + wanted.substring(0, nameStart);
        String name = wanted.substring(nameStart);
        String own = "/" + Names.key(files.folder()) + "/";
        BitSet passed = keysOf(type, all).indicesContaining(folder);
        if (folder.equals(own)) {
            passed.set(0, all.size());
        } else if (folder.startsWith(own)) {
            passed.or(keysOf(type, all).indicesContaining(folder.substring(own.length() - 1)));
        }
        return passed.stream()
                .mapToObj(all::get)
                .filter(entry -> Names.key(entry.ref().name()).contains(name))
                .toList();
    }

    private SearchableNames keysOf(ResourceType type, List<Entry> all) {
        return keys.compute(
                type, (same, known) -> known != null && known.entries == all ? known : SearchableNames.of(type, all));
    }
}
