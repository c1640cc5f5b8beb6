package org.inlay.core.internal.index;

import java.nio.file.InvalidPathException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.files.FileStamp;
import org.inlay.core.files.Folder;

/**
 * The stamps of a project's files at one moment. Immutable.
 *
 * <p>A file that was written just before a scan could be written again without getting a new stamp. So every scan
 * counts the file as changed, until one finds it {@link FileStamp#isSettled settled}.
 */
public final class FileStamps {
    public static final FileStamps NONE = new FileStamps(Map.of(), Map.of());

    /** Stored in place of a stamp that cannot be trusted. No file has it. */
    private static final FileStamp UNSETTLED = new FileStamp(0, 0, 0, -1);

    private static final AtomicLong REVISIONS = new AtomicLong();

    /** @param revision a number that differs from that of every other state of the file */
    private record FileState(FileStamp stamp, boolean isSettled, long revision) {
        /** Derives the revision from the stamp, so that snapshots that were opened separately agree on it. */
        static FileState trusted(FileStamp stamp) {
            return new FileState(stamp, true, -1 - Integer.toUnsignedLong(stamp.hashCode()));
        }

        static FileState changed(FileStamp stamp) {
            return new FileState(stamp, stamp.isSettled(), REVISIONS.incrementAndGet());
        }

        /** @param last null for a file that is new */
        static FileState after(FileState last, FileStamp stamp) {
            if (last != null && last.isSettled && last.stamp.equals(stamp)) {
                return last;
            }
            return last == null && stamp.isSettled() ? trusted(stamp) : changed(stamp);
        }
    }

    private final Map<String, FileState> inside;

    /** The files and folders that documents name but a scan does not list, such as the sources of imports. */
    private final Map<String, FileState> outside;

    private FileStamps(Map<String, FileState> inside, Map<String, FileState> outside) {
        this.inside = inside;
        this.outside = outside;
    }

    /** Restores what {@link #storedInside} and {@link #storedOutside} gave in an earlier run. */
    public static FileStamps restore(Map<String, FileStamp> inside, Map<String, FileStamp> outside) {
        return new FileStamps(
                map(inside, (path, stamp) -> FileState.trusted(stamp)),
                map(outside, (path, stamp) -> FileState.trusted(stamp)));
    }

    /** Lists the whole folder again. */
    public FileStamps scanned(Folder folder) {
        return new FileStamps(map(folder.list(), (path, stamp) -> FileState.after(inside.get(path), stamp)), outside);
    }

    /** Counts the given files as changed, whatever their stamps say. Files in hidden folders are ignored. */
    public FileStamps touched(Folder folder, Collection<String> paths) {
        Map<String, FileState> next = new HashMap<>(inside);
        paths.stream()
                .filter(path -> !Names.isInHiddenFolder(path))
                .flatMap(path -> Stream.of(path, folder.spelling(path)).distinct())
                .forEach(path -> next.compute(
                        path,
                        (same, last) ->
                                folder.stamp(path).map(FileState::changed).orElse(null)));
        return new FileStamps(next, outside);
    }

    /** Leaves out some files, as if the folder did not hold them. */
    public FileStamps without(Predicate<String> ignored) {
        Map<String, FileState> next = new HashMap<>(inside);
        next.keySet().removeIf(ignored);
        return new FileStamps(next, outside);
    }

    /** Updates the stamps of the named files that a scan does not list. Network shares are never accessed. */
    public FileStamps scannedOutside(Folder folder, Collection<String> named) {
        Map<String, FileState> next = new HashMap<>();
        for (String path : named) {
            if (!inside.containsKey(path) && !path.startsWith("//")) {
                stampOutside(folder, path)
                        .ifPresent(stamp -> next.put(path, FileState.after(outside.get(path), stamp)));
            }
        }
        return new FileStamps(inside, next);
    }

    /** Returns the files that were added, removed or may have changed. */
    public Set<String> changedSince(FileStamps earlier) {
        Set<String> changed = new TreeSet<>();
        addDifferences(earlier.inside, inside, changed);
        addDifferences(earlier.outside, outside, changed);
        return changed;
    }

    public Set<String> paths() {
        return Collections.unmodifiableSet(inside.keySet());
    }

    /** Returns the stamp of a listed file, unless the file may have been written again under the same stamp. */
    public Optional<FileStamp> settled(String path) {
        return Optional.ofNullable(inside.get(path))
                .filter(FileState::isSettled)
                .map(FileState::stamp);
    }

    /** Returns the file's revision, or 0 if the file does not exist. */
    public long revision(String path) {
        FileState state = inside.getOrDefault(path, outside.get(path));
        return state == null ? 0 : state.revision;
    }

    public Map<String, FileStamp> storedInside() {
        return stored(inside);
    }

    public Map<String, FileStamp> storedOutside() {
        return stored(outside);
    }

    private static Map<String, FileStamp> stored(Map<String, FileState> states) {
        return map(states, (path, state) -> state.isSettled ? state.stamp : UNSETTLED);
    }

    private static void addDifferences(Map<String, FileState> before, Map<String, FileState> now, Set<String> changed) {
        if (before != now) {
            now.forEach((path, state) -> {
                FileState last = before.get(path);
                if (last == null || last.revision != state.revision) {
                    changed.add(path);
                }
            });
            before.keySet().stream().filter(path -> !now.containsKey(path)).forEach(changed::add);
        }
    }

    private static <S, T> Map<String, T> map(Map<String, S> byPath, BiFunction<String, S, T> function) {
        Map<String, T> mapped = new HashMap<>(2 * byPath.size());
        byPath.forEach((path, value) -> mapped.put(path, function.apply(path, value)));
        return mapped;
    }

    private static Optional<FileStamp> stampOutside(Folder folder, String path) {
        try {
            return FileStamp.of(folder.root().resolve(path).normalize());
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }
}
