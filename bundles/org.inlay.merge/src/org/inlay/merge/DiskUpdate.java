package org.inlay.merge;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ExportLog;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.Likeness;

/**
 * Works out how to bring the files on disk to a merge's result. A file that is as git left it is replaced. Any other
 * holds the user's work, so it only takes over what the result has mended, and wins where the two disagree.
 */
final class DiskUpdate {
    private final Project current;
    private final Folder disk;

    private final Project result;
    private final Map<String, Optional<byte[]>> files = new TreeMap<>();
    private final SortedSet<String> touched = new TreeSet<>();
    private final SortedSet<String> unfinished = new TreeSet<>();

    /**
     * @param earlier gives the merge from which the user's work started
     * @param isResolved whether the user has resolved a file to git's own version, which is then no reason to mend it
     */
    DiskUpdate(
            Project current,
            GitOutput git,
            Project result,
            Set<String> paths,
            Supplier<Project> earlier,
            Predicate<String> isResolved) {
        this.current = current;
        this.disk = new Folder(current.folder().root());

        this.result = result;
        Set<String> differing = new TreeSet<>();
        for (String path : paths) {
            Optional<byte[]> now = MergeFiles.read(disk, path);
            if (FileMerge.isLog(path)) {
                files.put(path, now.isEmpty() ? now : withoutMarkers(now));
            } else if (git.isUntouched(path) && !isResolved.test(path)) {
                files.put(path, MergeFiles.read(result.folder(), path));
            } else if (MergeFiles.hasMarkers(now)) {
                unfinished.add(path);
            } else {
                touched.add(path);
                if (!MergeFiles.same(now, MergeFiles.read(result.folder(), path)) && !isResolved.test(path)) {
                    differing.add(path);
                }
            }
        }
        unfinished.forEach(path -> FileMerge.filesOf(result, path).forEach(file -> {
            files.remove(file);
            differing.remove(file);
        }));
        if (!differing.isEmpty()) {
            keepWork(earlier.get(), differing);
        }
    }

    /** The new content of files, which may be what they have already. */
    Map<String, Optional<byte[]>> files() {
        return files;
    }

    /** Whether the user or an earlier run has changed a file since git wrote it. */
    boolean isTouched(String path) {
        return touched.contains(path);
    }

    /** The files that the user has begun to resolve by hand. They still have markers, and are left alone. */
    SortedSet<String> unfinished() {
        return unfinished;
    }

    /** Appends the lines that a log lacks, unless the documents were mended earlier. */
    void append(String log, Collection<String> lines) {
        if (lines.isEmpty()
                || files.keySet().stream()
                        .allMatch(path -> MergeFiles.same(files.get(path), MergeFiles.read(disk, path)))) {
            return;
        }
        files.getOrDefault(log, MergeFiles.read(disk, log)).ifPresent(content -> {
            Set<String> known =
                    new String(content, StandardCharsets.UTF_8).lines().collect(Collectors.toSet());
            List<String> missing = lines.stream()
                    .filter(line -> !known.contains(line))
                    .distinct()
                    .toList();
            if (!missing.isEmpty()) {
                files.put(log, Optional.of(ExportLog.extended(content, missing)));
            }
        });
    }

    private static Optional<byte[]> withoutMarkers(Optional<byte[]> log) {
        return MergeFiles.file(MergeFiles.MARKER.matcher(MergeFiles.text(log)).replaceAll(""));
    }

    private void keepWork(Project earlier, Set<String> paths) {
        Map<String, Optional<byte[]>> base = new HashMap<>();
        Map<String, Optional<byte[]>> work = new HashMap<>(files);
        Set<String> merging = new TreeSet<>();
        for (String path : paths) {
            Optional<byte[]> before = MergeFiles.read(earlier.folder(), path);
            Optional<byte[]> mended = MergeFiles.read(result.folder(), path);
            Optional<byte[]> now = MergeFiles.read(disk, path);
            boolean hasRepeats =
                    DocumentMatches.documents(current, List.of(path)).stream().anyMatch(DiskUpdate::hasRepeats);
            if (hasRepeats || !MergeFiles.same(before, mended) && (now.isPresent() || before.isEmpty())) {
                merging.add(path);
            }
        }
        // The untouched file of a document already has its result, so all three versions get that.
        merging.stream()
                .flatMap(path -> FileMerge.filesOf(result, path).stream())
                .filter(files::containsKey)
                .forEach(path -> base.put(path, files.get(path)));
        Project worked = MergeFiles.with(current, work);
        for (Document document : DocumentMatches.documents(worked, merging)) {
            if (hasRepeats(document)) {
                worked = withoutRepeats(worked, document.ref());
            }
        }
        ThreeWay<Project> versions = new ThreeWay<>(MergeFiles.with(earlier, base), worked, result);
        files.putAll(FileMerge.of(versions, merging, new MergeLog(Map.of(), Set.of())));
    }

    private static boolean hasRepeats(Document document) {
        return document.isReadable() && !PartNumbers.isSettled(document);
    }

    /**
     * A document that has a number twice cannot be merged, so its objects first get the numbers that they have in the
     * result.
     */
    private Project withoutRepeats(Project worked, Ref ref) {
        Draft draft = worked.draft();
        List<EObject> objects = ModelAnnotations.objects(draft.edit(ref, EObject.class));
        for (Role role : List.of(Role.NUMBER, Role.LOCAL_ID)) {
            SortedMap<Integer, EObject> mended =
                    PartNumbers.byValue(result.document(ref).orElse(null), role);
            Set<Object> taken = objects.stream()
                    .flatMap(object -> ModelAnnotations.value(object, role).stream())
                    .collect(Collectors.toSet());
            objects.stream()
                    .filter(object -> ModelAnnotations.value(object, role).isPresent())
                    .collect(Collectors.groupingBy(
                            object -> ModelAnnotations.value(object, role).orElseThrow()))
                    .forEach((value, rivals) -> {
                        List<Integer> free = new ArrayList<>(mended.keySet());
                        free.removeIf(number -> taken.contains(number) && !number.equals(value));
                        for (EObject rival : rivals.size() > 1 ? rivals : List.<EObject>of()) {
                            free.stream()
                                    .max(Comparator.comparingDouble(number -> Likeness.of(rival, mended.get(number))))
                                    .filter(free::remove)
                                    .ifPresent(number -> ModelAnnotations.set(rival, role, number));
                        }
                    });
        }
        return worked.after(draft.changes("Renumber"));
    }
}
