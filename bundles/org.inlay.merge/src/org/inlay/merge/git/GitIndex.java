package org.inlay.merge.git;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevTree;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.inlay.core.Names;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/** Git's index, as it was read at one moment. Paths are relative to the project. */
public final class GitIndex {
    private final ProjectRepository repository;
    private final DirCache cache;
    private final SortedSet<String> unmerged = new TreeSet<>();
    private final SortedSet<String> outside = new TreeSet<>();
    private final Set<String> unmergedInRepository = new HashSet<>();

    private GitIndex(ProjectRepository repository, DirCache cache) {
        this.repository = repository;
        this.cache = cache;
        String prefix = repository.prefix();
        for (int i = 0; i < cache.getEntryCount(); i++) {
            DirCacheEntry entry = cache.getEntry(i);
            if (!entry.isMerged()) {
                String path = entry.getPathString();
                unmergedInRepository.add(path);
                if (!path.startsWith(prefix)) {
                    outside.add(Names.relative(prefix, path));
                } else if ((entry.getRawMode() & FileMode.TYPE_MASK) == FileMode.TYPE_FILE) {
                    unmerged.add(path.substring(prefix.length()));
                } else {
                    outside.add(path.substring(prefix.length()));
                }
            }
        }
        unmerged.removeAll(outside);
    }

    public static GitIndex read(ProjectRepository repository) throws IOException {
        return new GitIndex(repository, repository.git().readDirCache());
    }

    /** The project's files that git could not merge. */
    public SortedSet<String> unmerged() {
        return unmerged;
    }

    /** What git could not merge outside the project, and the links and submodules within it. */
    public SortedSet<String> unmergedOutside() {
        return outside;
    }

    /** Returns what is staged for a file that is not unmerged. */
    public Optional<byte[]> staged(String path) {
        return content(path, DirCacheEntry.STAGE_0);
    }

    /** Returns the three versions of an unmerged file. */
    public ThreeWay<Optional<byte[]>> stages(String path) {
        return new ThreeWay<>(DirCacheEntry.STAGE_1, DirCacheEntry.STAGE_2, DirCacheEntry.STAGE_3)
                .map(stage -> content(path, stage));
    }

    /** Runs work that reads staged files after the repository has been closed, and closes its files again. */
    public <T> T reopened(Supplier<T> work) {
        repository.git().incrementOpen();
        try (ProjectRepository open = repository) {
            return work.get();
        }
    }

    /** Whether the unmerged files have their base and their version of theirs from these two trees. */
    boolean cameFrom(RevTree base, RevTree theirs) throws IOException {
        Set<ObjectId> changed = new HashSet<>();
        try (TreeWalk walk = new TreeWalk(repository.git())) {
            walk.reset(base, theirs);
            walk.setRecursive(true);
            walk.setFilter(TreeFilter.ANY_DIFF);
            while (walk.next()) {
                changed.addAll(List.of(walk.getObjectId(0), walk.getObjectId(1)));
            }
        }
        return unmergedInRepository.stream()
                .flatMap(path -> entries(cache, path))
                .filter(entry -> entry.getStage() != DirCacheEntry.STAGE_2)
                .allMatch(entry -> changed.contains(entry.getObjectId()));
    }

    /** Returns the entries of all stages for a path within the repository. */
    static Stream<DirCacheEntry> entries(DirCache cache, String path) {
        int first = cache.findEntry(path);
        return first < 0
                ? Stream.empty()
                : IntStream.range(first, cache.nextEntry(first)).mapToObj(cache::getEntry);
    }

    private Optional<byte[]> content(String path, int stage) {
        Optional<DirCacheEntry> found = entries(cache, repository.prefix() + path)
                .filter(entry -> entry.getStage() == stage)
                .findFirst();
        try {
            return found.isEmpty()
                    ? Optional.empty()
                    : Optional.of(repository.read(found.get().getObjectId()));
        } catch (IOException e) {
            throw ProjectRepository.unreadable(e);
        }
    }
}
