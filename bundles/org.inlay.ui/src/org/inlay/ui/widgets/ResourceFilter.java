package org.inlay.ui.widgets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;

/** What the user has typed to narrow a list of resources. */
final class ResourceFilter {
    /** The names of some entries as they are compared, which takes longer to find than to compare. */
    private record Keys(List<Entry> entries, List<String> names) {}

    private final Map<ResourceType, Keys> keys = new HashMap<>();
    private String text = "";

    void set(String typed) {
        text = Names.key(typed.strip());
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    boolean isWholeNameOf(Entry entry) {
        return Stream.of(entry.preferredRef().name(), entry.preferredRef().toString())
                .map(Names::key)
                .anyMatch(text::equals);
    }

    /** The resource of a type that the text would name in full. */
    Ref asRef(ResourceType type) {
        return new Ref(type.name(), text.substring(text.indexOf('/') + 1));
    }

    /** Those whose name holds the text, or whose id it is. */
    List<Entry> apply(ResourceType type, List<Entry> all) {
        String prefix = Names.key(type.name());
        String wanted = text.startsWith(prefix + "/")
                ? text.substring(prefix.length() + 1)
                : text.startsWith(prefix + "#") ? text.substring(prefix.length()) : text;
        if (wanted.isEmpty() || wanted.contains("/")) {
            return wanted.isEmpty() ? all : List.of(); // no name has a slash
        }
        boolean isId = wanted.startsWith("#");
        OptionalInt id = new Ref(prefix, isId ? wanted : "#" + wanted).id();
        List<String> names = isId ? List.of() : namesOf(type, all);
        List<Entry> passed = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            if (!isId && names.get(i).contains(wanted)
                    || id.isPresent() && id.equals(all.get(i).id())) {
                passed.add(all.get(i));
            }
        }
        return passed;
    }

    private List<String> namesOf(ResourceType type, List<Entry> all) {
        return keys.compute(
                        type,
                        (same, known) -> known != null && known.entries == all
                                ? known
                                : new Keys(
                                        all,
                                        all.stream()
                                                .map(entry -> Names.key(
                                                        entry.preferredRef().name()))
                                                .toList()))
                .names;
    }
}
