package org.inlay.refactoring;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The renaming of several resources at once. One may take the name that another gives up. */
public final class BatchRename {
    /**
     * What becomes of one resource.
     *
     * @param from the old name. That of a part comes after the {@code @}, and is its number if it has no other.
     * @param objection why the resource cannot have the new name
     */
    public record Item(Entry entry, String from, String to, Optional<String> objection) {
        public boolean isChanged() {
            return !from.equals(to);
        }
    }

    private final Project project;
    private final List<Item> items;

    /**
     * Works out the new names and their clashes from the index alone. The counter follows the order of the references.
     */
    public BatchRename(Project project, List<Ref> refs, RenamePattern pattern) {
        this.project = project;
        List<Entry> entries = refs.stream()
                .map(ref -> project.index().find(ref).orElseThrow(() -> Refusal.badInput("there is no " + ref)))
                .distinct()
                .toList();
        List<String> names =
                entries.stream().map(entry -> nameIn(entry.preferredRef())).toList();
        List<String> newNames = pattern.apply(names);
        List<Item> unchecked = IntStream.range(0, entries.size())
                .mapToObj(
                        index -> new Item(entries.get(index), names.get(index), newNames.get(index), Optional.empty()))
                .toList();
        Map<Ref, List<Entry>> claims = unchecked.stream()
                .filter(Item::isChanged)
                .collect(Collectors.groupingBy(
                        item -> target(item).key(), Collectors.mapping(Item::entry, Collectors.toList())));
        Set<Entry> leaving = claims.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        items = unchecked.stream()
                .map(item -> item.isChanged()
                        ? new Item(item.entry(), item.from(), item.to(), objection(item, claims, leaving))
                        : item)
                .toList();
    }

    /** One item for each resource, in the given order. */
    public List<Item> items() {
        return items;
    }

    /** The clashes and the names that are not allowed. */
    public List<Problem> problems() {
        return items.stream()
                .flatMap(item -> item
                        .objection()
                        .map(reason -> Problem.error(
                                item.entry().location(),
                                "rename-clash",
                                item.entry().preferredRef() + " cannot become " + Wording.quote(item.to()) + ": "
                                        + reason))
                        .stream())
                .toList();
    }

    /**
     * Computes all renames as one change set. Each has the effect of a {@link Relocation#rename}, and is recorded like
     * one.
     *
     * @throws Refusal if there are {@link #problems}, or one of the renames is refused
     */
    public ChangeSet changes() {
        List<Problem> problems = problems();
        if (!problems.isEmpty()) {
            throw Refusal.of(
                    Wording.count(problems.size(), "resource") + " cannot be renamed so, and nothing was changed",
                    problems);
        }
        Map<Boolean, List<Item>> byIsPart = items.stream()
                .filter(Item::isChanged)
                .collect(Collectors.partitioningBy(item -> isPart(item.entry().ref())));
        String label =
                "Rename " + Wording.count(items.stream().filter(Item::isChanged).count(), "resource");
        // Parts come first, while their documents still have their old names.
        ChangeSet all = rename(new ChangeSet(label, List.of()), byIsPart.get(true), ResourceEdits::nameParts);
        return rename(all, byIsPart.get(false), Relocation::renameDocuments);
    }

    /**
     * Adds renames in two rounds. A resource whose new name is still taken waits under a spare one until the second.
     */
    private ChangeSet rename(
            ChangeSet done, List<Item> renamed, BiFunction<Project, Map<Ref, String>, Draft> renaming) {
        Set<Ref> taken =
                renamed.stream().map(item -> target(item).key()).collect(Collectors.toCollection(HashSet::new));
        Map<Ref, String> first = new LinkedHashMap<>();
        Map<Ref, String> second = new LinkedHashMap<>();
        for (Item item : renamed) {
            Ref ref = item.entry().ref();
            if (project.index()
                    .find(target(item))
                    .filter(holder -> !holder.equals(item.entry()))
                    .isPresent()) {
                String spare = Names.unique(
                        "swapped" + second.size(),
                        name -> project.index().find(named(ref, name)).isPresent()
                                || !taken.add(named(ref, name).key()));
                first.put(ref, spare);
                second.put(named(ref, spare), item.to());
            } else {
                first.put(ref, item.to());
            }
        }
        ChangeSet all = done;
        for (Map<Ref, String> round : List.of(first, second)) {
            if (!round.isEmpty()) {
                all = all.then(renaming.apply(all.isEmpty() ? project : project.after(all), round)
                        .changes(all.label()));
            }
        }
        return all;
    }

    private Optional<String> objection(Item item, Map<Ref, List<Entry>> claims, Set<Entry> leaving) {
        Optional<String> invalid =
                isPart(item.entry().ref()) ? ResourceEdits.whyNotPartName(item.to()) : Names.objection(item.to());
        return invalid.or(() -> project.index()
                        .find(target(item))
                        .filter(holder -> !leaving.contains(holder))
                        .map(holder -> holder.preferredRef() + " has that name, and keeps it"))
                .or(() -> claims.get(target(item).key()).stream()
                        .filter(rival -> !rival.equals(item.entry()))
                        .findFirst()
                        .map(rival -> rival.preferredRef() + " would get the same name"));
    }

    private Ref target(Item item) {
        return named(item.entry().ref(), item.to());
    }

    private Ref named(Ref ref, String name) {
        return isPart(ref) ? Ref.part(ref.type(), ref.documentName(), name) : new Ref(ref.type(), name);
    }

    private String nameIn(Ref ref) {
        return isPart(ref) ? ref.partName() : ref.name();
    }

    private boolean isPart(Ref ref) {
        return project.types().get(ref.type()).isPart();
    }
}
