package org.inlay.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.Likeness;

/**
 * Gives each document the same name and folder in all three versions, and two documents that took one name different
 * ones.
 */
final class DocumentNames {
    /** One document through the three versions. A version that lacks it has null. */
    private static final class Lineage {
        final ThreeWay<Document> versions;
        String name;
        String folder;

        Lineage(ThreeWay<Document> versions) {
            this.versions = versions;
        }

        Stream<Document> existing() {
            return versions.stream().filter(Objects::nonNull);
        }

        Document any() {
            return existing().findFirst().orElseThrow();
        }

        Ref ref() {
            return new Ref(any().ref().type(), name);
        }

        String path() {
            String old = any().path();
            return folder + name + old.substring(old.lastIndexOf('.'));
        }

        /** Returns a value for each version. A version that lacks the document has the first value that there is. */
        <T> ThreeWay<T> values(Function<Document, T> value) {
            return versions.map(document -> value.apply(document == null ? any() : document));
        }
    }

    private final ThreeWay<Project> sides;
    private final Side published;
    private final Project current;
    private final MergeLog log;
    private final List<Lineage> lineages = new ArrayList<>();
    private final List<Lineage> separated = new ArrayList<>();
    private final Map<Project, BulkRelocation> relocations = new IdentityHashMap<>();

    DocumentNames(ThreeWay<Project> versions, Side published, Project current, MergeLog log) {
        // Two versions may be one object, if they are equal.
        this.sides =
                versions.stream().distinct().count() == 3 ? versions : versions.map(one -> new Project(one.snapshot()));
        this.published = published;
        this.current = current;
        this.log = log;
        sides.stream().forEach(side -> relocations.put(side, new BulkRelocation(side)));
        findLineages();
        lineages.forEach(this::chooseName);
    }

    /** Returns the versions with their files moved, and no text changed. */
    ThreeWay<Project> moved() {
        lineages.forEach(this::relocate);
        return sides.map(side -> relocations.get(side).moveFiles(side));
    }

    /** Returns the versions with their files moved, and all references to them brought up to date. */
    ThreeWay<Project> agreed() {
        lineages.stream()
                .collect(Collectors.groupingBy(lineage -> lineage.ref().key(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(rivals -> rivals.size() > 1)
                .forEach(this::separate);
        lineages.forEach(this::relocate);
        for (Lineage lineage : lineages) {
            Document base = lineage.versions.base();
            if (base != null && lineage.existing().count() == 2) {
                lineage.existing()
                        .filter(document -> !document.path().equals(base.path()))
                        .forEach(moved -> log.renamedAndDeleted().put(lineage.ref(), "made it " + moved.path()));
            }
            if (base != null && !base.ref().equals(lineage.ref())) {
                log.mended().add("followed the rename of " + base.ref() + " to " + lineage.name);
            }
        }
        return sides.map(side -> MergeFiles.after(relocations.get(side).apply(), recordsOfSeparation(side)));
    }

    /** Returns the records that lead from the name that a side gave a document to the one that it got in a clash. */
    private ChangeSet recordsOfSeparation(Project side) {
        Map<Ref, Optional<Ref>> newRefs = new LinkedHashMap<>();
        separated.forEach(lineage -> lineage.existing()
                .filter(document -> document.project() == side
                        && lineage.versions.base() != null
                        && !document.ref().equals(lineage.versions.base().ref()))
                .forEach(document -> newRefs.put(document.ref(), Optional.of(lineage.ref()))));
        return new ChangeSet(
                "Record renames",
                RenameRecord.write(side.folder(), side.snapshot().files(), newRefs));
    }

    private void findLineages() {
        DocumentMatches ours = DocumentMatches.between(sides.base(), sides.ours(), editedIn(sides.theirs()));
        DocumentMatches theirs = DocumentMatches.between(sides.base(), sides.theirs(), editedIn(sides.ours()));
        Stream.of(ours.later().keySet(), ours.deleted(), theirs.later().keySet(), theirs.deleted())
                .flatMap(Set::stream)
                .distinct()
                .sorted(Comparator.comparing(Ref::toString))
                .forEach(ref -> lineages.add(new Lineage(new ThreeWay<>(
                        sides.base().document(ref).orElseThrow(),
                        later(sides.ours(), ours, ref),
                        later(sides.theirs(), theirs, ref)))));
        List<Document> left = new ArrayList<>(theirs.added());
        for (Document added : ours.added()) {
            Document twin = left.stream()
                    .filter(other -> other.ref().key().equals(added.ref().key()) && areOne(added, other))
                    .findFirst()
                    .orElse(null);
            left.remove(twin);
            lineages.add(new Lineage(new ThreeWay<>(null, added, twin)));
        }
        left.forEach(added -> lineages.add(new Lineage(new ThreeWay<>(null, null, added))));
    }

    /** Selects the documents without an id that a side has edited. A wrongly guessed rename would move those edits. */
    private static Predicate<Document> editedIn(Project side) {
        return base -> side.index().entriesIn(base.ref()).stream()
                        .allMatch(entry -> entry.id().isEmpty())
                && side.document(base.ref())
                        .filter(own -> !Likeness.values(own.root()).equals(Likeness.values(base.root())))
                        .isPresent();
    }

    private static Document later(Project side, DocumentMatches matches, Ref ref) {
        return matches.deleted().contains(ref)
                ? null
                : Optional.ofNullable(matches.later().get(ref))
                        .or(() -> side.document(ref))
                        .orElse(null);
    }

    private static boolean areOne(Document one, Document other) {
        return Likeness.values(one.root()).equals(Likeness.values(other.root()))
                && MergeFiles.same(
                        one.namedFile().flatMap(one.project().folder()::read),
                        other.namedFile().flatMap(other.project().folder()::read));
    }

    private void chooseName(Lineage lineage) {
        ThreeWay<String> names = lineage.values(document -> document.ref().name());
        ThreeWay<String> folders = lineage.values(document -> document.sibling(""));
        lineage.name = names.merged();
        lineage.folder = folders.merged();
        if (lineage.versions.base() == null) {
            return;
        }
        String key = MergeLog.keyOf(lineage.any().path(), "path");
        if (names.isConflict() || folders.isConflict()) {
            ThreeWay<String> paths = lineage.values(Document::path);
            List<Side> onDisk = Stream.of(Side.values())
                    .filter(side -> current.folder().exists(paths.on(side)))
                    .toList();
            Side side = onDisk.size() == 1 && !log.isKnown(key)
                    ? onDisk.get(0)
                    : log.ask(new MergeConflict(
                                    key,
                                    lineage.path(),
                                    Optional.of(lineage.ref()),
                                    new Conflict(
                                            "path",
                                            lineage.any().ref().toString(),
                                            "made it " + paths.ours(),
                                            "made it " + paths.theirs())))
                            .orElse(Side.OURS);
            lineage.name = names.isConflict() ? names.on(side) : lineage.name;
            lineage.folder = folders.isConflict() ? folders.on(side) : lineage.folder;
        } else if (!lineage.name.equals(names.base())
                && current.index().find(lineage.ref()).isEmpty()) {
            followLaterRename(lineage, lineage.versions.on(names.changedSide()));
        }
    }

    /** Takes the name on disk for a document that has been renamed again since the merge, or renamed back. */
    private void followLaterRename(Lineage lineage, Document renamed) {
        Document now =
                DocumentMatches.between(renamed.project(), current).later().get(renamed.ref());
        if (now != null) {
            lineage.name = now.ref().name();
            lineage.folder = now.sibling("");
        }
    }

    /** The document that has the name on the published side keeps it, unless the files on disk show otherwise. */
    private void separate(List<Lineage> rivals) {
        Ref disputed = rivals.get(0).ref();
        List<Lineage> alive = rivals.stream()
                .filter(rival ->
                        rival.versions.base() == null || rival.existing().count() == 3)
                .toList();
        Optional<Document> onDisk = current.document(disputed).filter(Document::isReadable);
        Optional<String> earlier = onDisk.flatMap(any -> separatedEarlier(rivals));
        boolean isSeparated = earlier.isPresent();
        Predicate<String> isTaken = name -> isTaken(disputed, name)
                || !earlier.equals(Optional.of(name))
                        && current.index().find(new Ref(disputed.type(), name)).isPresent();
        if (alive.size() > 1
                && onDisk.isPresent()
                && !isSeparated
                && alive.stream().map(Lineage::path).distinct().count() == 1) {
            return; // the user has made one document of them
        }
        Comparator<Lineage> likeDisk = Comparator.comparingDouble(rival -> onDisk.filter(any -> isSeparated)
                .map(document -> rival.existing()
                        .mapToDouble(version -> Likeness.of(version.root(), document.root()))
                        .max()
                        .orElseThrow())
                .orElse(0.0));
        Lineage keeper = Collections.max(
                rivals,
                Comparator.<Lineage, Boolean>comparing(alive::contains)
                        .thenComparing(likeDisk)
                        .thenComparing(rival -> rival.versions.on(published) != null
                                && rival.versions.on(published).ref().key().equals(disputed.key())));
        for (Lineage rival : rivals) {
            if (rival != keeper) {
                rival.name = Names.unique(rival.name, isTaken);
                if (alive.contains(rival)) {
                    separated.add(rival);
                    log.mended().add(disputed + " was taken twice; the unpublished one is now " + rival.name);
                }
            }
        }
    }

    private boolean isTaken(Ref disputed, String name) {
        Ref ref = new Ref(disputed.type(), name);
        return sides.stream().anyMatch(side -> side.index().find(ref).isPresent())
                || lineages.stream().anyMatch(other -> other.ref().key().equals(ref.key()));
    }

    /**
     * Returns the name that an earlier run has given one of the rivals. A file of the user's own may have such a name
     * too.
     */
    private Optional<String> separatedEarlier(List<Lineage> rivals) {
        Ref disputed = rivals.get(0).ref();
        if (rivals.stream()
                        .map(Lineage::path)
                        .distinct()
                        .filter(current.folder()::exists)
                        .count()
                > 1) {
            return Optional.empty();
        }
        return current.types().find(disputed.type()).stream()
                .flatMap(type -> current.index().entries(type).stream())
                .map(Entry::ref)
                .filter(ref ->
                        ref.name().matches(Pattern.quote(disputed.name()) + "_\\d+") && !isTaken(disputed, ref.name()))
                .flatMap(ref -> current.document(ref).stream())
                .max(Comparator.comparingDouble(document -> rivals.stream()
                        .flatMap(Lineage::existing)
                        .mapToDouble(rival -> Likeness.of(rival.root(), document.root()))
                        .max()
                        .orElseThrow()))
                .map(document -> document.ref().name());
    }

    private void relocate(Lineage lineage) {
        lineage.existing()
                .forEach(document -> relocations.get(document.project()).move(document, lineage.path()));
        ThreeWay<Optional<String>> files = lineage.values(Document::namedFile);
        if (files.stream().anyMatch(Optional::isEmpty)) {
            return;
        }
        // A side that has only pointed the document at another file still has the earlier one.
        String old = files.base().orElseThrow();
        List<Document> movers = lineage.existing()
                .filter(document -> !document.project().folder().exists(old))
                .toList();
        Optional<String> target = lineage.existing()
                .filter(document -> movers.contains(document) || lineage.versions.base() == null)
                .max(Comparator.comparing(document -> document.path().equals(lineage.path())))
                .map(document -> besideMoved(document, lineage));
        target.ifPresent(path -> lineage.existing()
                .filter(document ->
                        movers.contains(document) || document.namedFile().equals(files.base()))
                .forEach(document -> relocations
                        .get(document.project())
                        .move(document.namedFile().orElseThrow(), path)));
    }

    /**
     * Returns the new path of the file that a document names. The file moves only if it is named after the document.
     */
    private static String besideMoved(Document document, Lineage lineage) {
        String file = document.namedFile().orElseThrow();
        String suffix = file.substring(Math.max(0, file.lastIndexOf('.')));
        return file.equals(document.sibling(document.ref().name() + suffix))
                        && document.project().index().usersOfFile(file).size() == 1
                ? lineage.folder + lineage.name + suffix
                : file;
    }
}
