package org.inlay.refactoring;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.Workers;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.RenameOrder;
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

    /** Works out the new names and their clashes from the index alone. The counter follows the order of the references. */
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
     * Computes all renames as one change set. Each is a {@link Relocation#rename}, and is recorded like any other.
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
        // Parts come first, while their documents still have their old names.
        Map<Ref, Ref> renames = new LinkedHashMap<>();
        Map<Ref, String> spellings = new HashMap<>();
        items.stream()
                .filter(Item::isChanged)
                .sorted(Comparator.comparing(item -> !isPart(item.entry().ref())))
                .forEach(item -> {
                    renames.put(item.entry().preferredRef().key(), target(item).key());
                    spellings.put(target(item).key(), item.to());
                });
        ChangeSet all = new ChangeSet("Rename " + Wording.count(renames.size(), "resource"), List.of());
        Project current = project;
        for (RenameOrder.Step<Ref> step :
                Workers.over("Renaming", RenameOrder.of(renames, ref -> spare(ref, spellings.keySet())))) {
            Ref subject = current.index().find(step.from()).orElseThrow().ref();
            ChangeSet one = Relocation.rename(current, subject, spellings.getOrDefault(step.to(), nameIn(step.to())));
            all = all.then(one);
            current = current.after(one);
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

    private Ref spare(Ref ref, Set<Ref> wanted) {
        String name = Names.unique(
                "swapped",
                candidate -> wanted.contains(named(ref, candidate).key())
                        || project.index().find(named(ref, candidate)).isPresent());
        return named(ref, name);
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
