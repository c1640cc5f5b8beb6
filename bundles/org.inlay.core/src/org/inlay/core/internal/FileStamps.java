package org.inlay.core.internal;

import java.nio.file.InvalidPathException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.files.Folder;
import org.inlay.core.files.Stamp;

/**
 * Tells which files may have changed since they were last seen. A file that was written just before it was seen could
 * be written again without a new stamp, so it counts as changed until it has been seen settled.
 */
public final class FileStamps {
    private static final Stamp ABSENT = new Stamp(0, 0, 0, 0);
    /** Equal to the stamp of no file, so that the next look finds a change. */
    private static final Stamp UNSETTLED = new Stamp(0, 0, 0, -1);

    private final Folder folder;
    private final Map<String, Stamp> known = new HashMap<>();
    private final Set<String> unsettled = new HashSet<>();
    private final Map<String, Stamp> outside = new HashMap<>();
    private final Map<String, Long> revisions = new HashMap<>();

    /** What this is a copy of, if anything. */
    private FileStamps original;

    /** How often this has looked at a file, and how often the original had when this was copied from it. */
    private long looks;

    private long looksOfOriginal;

    public FileStamps(Folder folder) {
        this.folder = folder;
    }

    /** Takes in a listing of the whole folder. */
    public Set<String> scan(Map<String, Stamp> now) {
        Set<String> changed = new TreeSet<>(unsettled);
        known.keySet().stream().filter(path -> !now.containsKey(path)).forEach(changed::add);
        now.forEach((path, stamp) -> {
            if (!stamp.equals(known.get(path))) {
                changed.add(path);
            }
        });
        changed.forEach(path -> see(path, Optional.ofNullable(now.get(path))));
        return changed;
    }

    /** Takes the given files as changed, but for those in hidden folders. */
    public Set<String> update(Collection<String> paths) {
        Set<String> changed = paths.stream()
                .filter(path -> !("/" + path.substring(0, path.lastIndexOf('/') + 1)).contains("/."))
                .flatMap(path -> Stream.of(path, folder.spelling(path)))
                .collect(Collectors.toCollection(TreeSet::new));
        changed.forEach(path -> see(path, folder.stamp(path)));
        return changed;
    }

    /** Looks at those of some files and folders that no scan or watcher reaches. It never asks a share on the network. */
    public Set<String> scanOutside(Collection<String> paths) {
        Set<String> changed = new TreeSet<>();
        for (String path : paths) {
            if (!known.containsKey(path) && !path.startsWith("//")) {
                Stamp stamp = stampOutside(path);
                Stamp last = outside.put(path, stamp.isSettled() ? stamp : UNSETTLED);
                if (!stamp.equals(Objects.requireNonNullElse(last, ABSENT))) {
                    changed.add(path);
                    revisions.merge(path, 1L, Long::sum);
                }
            }
        }
        return changed;
    }

    /** Starts from what others have seen. */
    public void copy(FileStamps other) {
        restore(other.known, other.unsettled, other.outside);
        original = other;
        looksOfOriginal = other.looks;
    }

    /** Whether this is a copy of others, which have seen nothing since. */
    public boolean follows(FileStamps other) {
        return original == other && looksOfOriginal == other.looks;
    }

    /** Takes in what others have seen. Of a copy, that is only what it has seen change. */
    public Set<String> takeOver(FileStamps other) {
        if (other.original != this) {
            return scan(other.known);
        }
        Set<String> changed = other.revisions.keySet().stream()
                .filter(path -> known.containsKey(path) || other.known.containsKey(path))
                .collect(Collectors.toSet());
        changed.forEach(path -> see(path, Optional.ofNullable(other.known.get(path))));
        return changed;
    }

    /** Has the next scan give these files again, since they were not taken in. */
    public void doubt(Set<String> paths) {
        unsettled.addAll(paths);
    }

    public Set<String> paths() {
        return Collections.unmodifiableSet(known.keySet());
    }

    public long revision(String path) {
        return revisions.getOrDefault(path, 0L);
    }

    /** The stamps that can be trusted in a later run. */
    Map<String, Stamp> settled() {
        Map<String, Stamp> settled = new HashMap<>(known);
        settled.keySet().removeAll(unsettled);
        return settled;
    }

    Set<String> unsettled() {
        return unsettled;
    }

    Map<String, Stamp> outside() {
        return outside;
    }

    void restore(Map<String, Stamp> settled, Collection<String> others, Map<String, Stamp> beyond) {
        outside.putAll(beyond);
        known.putAll(settled);
        unsettled.addAll(others);
    }

    private void see(String path, Optional<Stamp> stamp) {
        looks++;
        revisions.merge(path, 1L, Long::sum);
        known.compute(path, (key, old) -> stamp.orElse(null));
        if (stamp.isPresent() && !stamp.get().isSettled()) {
            unsettled.add(path);
        } else {
            unsettled.remove(path);
        }
    }

    private Stamp stampOutside(String path) {
        try {
            return Stamp.of(folder.root().resolve(path).normalize()).orElse(ABSENT);
        } catch (InvalidPathException fromAnotherSystem) {
            return ABSENT;
        }
    }
}
