package org.inlay.core.internal.files;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;

/**
 * The rename of a class, an enumeration, a field or a literal. Its {@link RenameRecord} names the element as in
 * {@code Types/item.ecore#Item.price}, after a star and a slash.
 *
 * @param model the path of the metamodel
 * @param owner for a field or literal, the name that its class or enumeration had at the time
 */
public record ElementRename(String model, Optional<String> owner, String from, String to) {
    private static final Pattern ELEMENT = Pattern.compile("(\\*/(.+?\\.(?i:ecore))#(?:([^.]+)\\.)?)(.+)");

    /**
     * Returns the renames among some records, in the order in which they were made. Where two branches leave that open,
     * members come before their class, and a rename that both have made counts once.
     */
    public static List<ElementRename> inOrder(List<RenameRecord> records) {
        List<RenameRecord> open = records.stream()
                .filter(record -> of(record).isPresent())
                .sorted(Comparator.comparing((RenameRecord record) ->
                                of(record).orElseThrow().owner.isEmpty())
                        .thenComparing(RenameRecord::id))
                .collect(Collectors.toCollection(ArrayList::new));
        List<ElementRename> renames = new ArrayList<>();
        while (!open.isEmpty()) {
            Set<String> ids = open.stream().map(RenameRecord::id).collect(Collectors.toSet());
            RenameRecord next = open.stream()
                    .filter(record -> Collections.disjoint(ids, record.after()))
                    .findFirst()
                    .orElse(open.get(0));
            open.remove(next);
            open.removeIf(other -> other.from().equals(next.from())
                    && other.to().equals(next.to())
                    && !other.after().contains(next.id()));
            renames.add(of(next).orElseThrow());
        }
        return renames;
    }

    static Optional<ElementRename> of(RenameRecord record) {
        Matcher from = ELEMENT.matcher(record.from());
        return from.matches() && record.to().startsWith(from.group(1))
                ? Optional.of(new ElementRename(
                        from.group(2),
                        Optional.ofNullable(from.group(3)),
                        from.group(4),
                        record.to().substring(from.end(1))))
                : Optional.empty();
    }

    public ElementRename reversed() {
        return new ElementRename(model, owner, to, from);
    }

    /**
     * Returns the file that records this rename. It lists the earlier records about the same class names.
     *
     * @param files all files of the project
     */
    public FileChange write(Folder folder, Collection<String> files) {
        List<String> after = RenameRecord.read(folder, files).stream()
                .filter(record -> of(record)
                        .filter(other -> !Collections.disjoint(classifiers(), other.classifiers()))
                        .isPresent())
                .map(RenameRecord::id)
                .sorted()
                .toList();
        String start = "*/" + model + "#" + owner.map(name -> name + ".").orElse("");
        return RenameRecord.file(folder, start + from, start + to, after);
    }

    private List<String> classifiers() {
        return owner.map(List::of).orElse(List.of(from, to));
    }
}
