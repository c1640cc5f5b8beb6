package org.inlay.versions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.files.RenameRecord;

/**
 * Follows documents through the {@link RenameRecord}s that only one of two versions has. Those of the earlier version
 * have been taken back, or belong to another branch, so they are followed backwards first. All references are keys,
 * with the types of the later version.
 */
final class RecordedRenames {
    /** A record in the direction in which it is followed. An end is empty where the document does not exist. */
    private record Step(RenameRecord record, boolean isBackwards, Optional<Ref> from, Optional<Ref> to) {
        boolean follows(Step other) {
            return isBackwards
                    ? other.record.after().contains(record.id())
                    : record.after().contains(other.record.id());
        }
    }

    private final Project before;
    private final Project after;
    private final Map<String, String> laterTypes = new HashMap<>();
    private final Map<Ref, List<Step>> backwards;
    private final Map<Ref, List<Step>> forwards;

    /** @param paths the files that may differ between the versions */
    RecordedRenames(Project before, Project after, Set<String> paths) {
        this.before = before;
        this.after = after;
        backwards = stepsByName(RenameRecord.readMissingFrom(after.snapshot().files(), before.folder(), paths), true);
        forwards = stepsByName(RenameRecord.readMissingFrom(before.snapshot().files(), after.folder(), paths), false);
    }

    /** Returns the names that the records mention. */
    Stream<Ref> names() {
        return Stream.concat(backwards.keySet().stream(), forwards.keySet().stream());
    }

    /**
     * Returns the names that an earlier document may have now: its own if no record concerns it, none if it was
     * deleted, and several if merged branches have each renamed it.
     */
    List<Ref> namesOf(Ref document) {
        return follow(backwards, laterKey(document), List.of())
                .flatMap(name -> follow(forwards, name, List.of()))
                .distinct()
                .toList();
    }

    /** Returns a document's key with the name that its type has in the later version. */
    Ref laterKey(Ref document) {
        return new Ref(laterTypes.computeIfAbsent(document.type(), this::laterType), document.name()).key();
    }

    private static Stream<Ref> follow(Map<Ref, List<Step>> steps, Ref name, List<Step> taken) {
        List<Step> open = steps.getOrDefault(name, List.of()).stream()
                .filter(step -> taken.isEmpty() || step.follows(taken.get(taken.size() - 1)) && !taken.contains(step))
                .toList();
        if (open.isEmpty()) {
            return Stream.of(name);
        }
        // If the next step gives the name to another document, this one was deleted before.
        return open.stream()
                .filter(step ->
                        step.from().equals(Optional.of(name)) && open.stream().noneMatch(step::follows))
                .flatMap(step -> step.to().stream()
                        .flatMap(next -> follow(
                                steps,
                                next,
                                Stream.concat(taken.stream(), Stream.of(step)).toList())));
    }

    private Map<Ref, List<Step>> stepsByName(List<RenameRecord> records, boolean isBackwards) {
        Map<Ref, List<Step>> steps = new HashMap<>();
        for (RenameRecord record : records) {
            if (record.isAboutDocument()) {
                Optional<Ref> from = keyOf(record.from());
                Optional<Ref> to = keyOf(record.to());
                Step step = isBackwards ? new Step(record, true, to, from) : new Step(record, false, from, to);
                Stream.concat(from.stream(), to.stream())
                        .forEach(name -> steps.computeIfAbsent(name, first -> new ArrayList<>())
                                .add(step));
            }
        }
        return steps;
    }

    private Optional<Ref> keyOf(String written) {
        return Optional.of(written.split("/", 2))
                .filter(words -> words.length == 2)
                .map(words -> laterKey(new Ref(words[0], words[1])));
    }

    /** A renamed type keeps its folder, which tells it from another that has taken over its name. */
    private String laterType(String type) {
        Optional<String> folder = folderOf(before, type);
        if (after.types().find(type).isPresent() && folder.equals(folderOf(after, type))) {
            return type;
        }
        List<String> candidates = connectedNames(type).stream()
                .filter(name -> after.types().find(name).isPresent())
                .toList();
        return Stream.concat(
                        candidates.stream().filter(name -> folder.equals(folderOf(after, name))), candidates.stream())
                .findFirst()
                .orElse(type);
    }

    /** Returns a type's name and all that records connect with it, the nearest first. */
    private List<String> connectedNames(String type) {
        List<List<String>> renames = Stream.of(before, after)
                .flatMap(project ->
                        RenameRecord.read(project.folder(), project.snapshot().files()).stream())
                .map(RenameRecord::renamedType)
                .toList();
        List<String> names = new ArrayList<>(List.of(type));
        for (int next = 0; next < names.size(); next++) {
            String name = names.get(next);
            renames.stream()
                    .filter(ends -> ends.contains(name))
                    .flatMap(List::stream)
                    .filter(end -> !names.contains(end))
                    .forEach(names::add);
        }
        return names;
    }

    private static Optional<String> folderOf(Project project, String type) {
        return project.types()
                .find(type)
                .map(found -> found.storage() instanceof ResourceType.InFiles files ? files.folder() : null);
    }
}
