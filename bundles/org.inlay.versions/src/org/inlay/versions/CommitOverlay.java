package org.inlay.versions;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.IndexReadException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.inlay.core.Names;
import org.inlay.core.Settings;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.LfsPointer;

/**
 * Finds the changes that turn a project's files into those of a commit. As in git, a file is not read if git's index
 * has the commit's content for it and the stamp that the file has now.
 */
final class CommitOverlay {
    /** Stands for the content of a file that the commit lacks, which nothing needs to read. */
    private static final Optional<byte[]> UNREAD = Optional.of(new byte[0]);

    private final ProjectRepository repository;
    private final Snapshot current;
    private final String prefix;
    private final List<FileChange> changes = new ArrayList<>();
    private final Set<String> uncommitted;

    CommitOverlay(ProjectRepository repository, Snapshot current) {
        this.repository = repository;
        this.current = current;
        this.prefix = repository.prefix();
        this.uncommitted = new HashSet<>(current.files());
    }

    /** @param commit empty for the state before the first commit */
    ChangeSet changesTo(Optional<Commit> commit) throws IOException {
        DirCache index = readIndex();
        if (commit.isPresent()) {
            compareFiles(commit.get(), index);
        }
        uncommitted.removeIf(path -> current.isOutput(path) || path.equals(".git"));
        removeIgnored(index);
        uncommitted.forEach(path -> changes.add(new FileChange(path, UNREAD, Optional.empty())));
        return new ChangeSet("Read a commit", changes);
    }

    /** JGit cannot read a split or sparse index. An empty one gives the same result, after every file has been read. */
    private DirCache readIndex() throws IOException {
        try {
            return repository.git().readDirCache();
        } catch (IndexReadException | CorruptObjectException unsupported) {
            return DirCache.newInCore();
        }
    }

    private void compareFiles(Commit commit, DirCache index) throws IOException {
        try (RevWalk commits = new RevWalk(repository.git());
                TreeWalk walk = new TreeWalk(commits.getObjectReader())) {
            walk.addTree(commits.parseTree(ObjectId.fromString(commit.id())));
            walk.addTree(new DirCacheIterator(index));
            walk.setRecursive(true);
            if (!prefix.isEmpty()) {
                walk.setFilter(PathFilter.create(prefix));
            }
            while (walk.next()) {
                if (walk.getPathString().startsWith(prefix)) {
                    compareFile(walk, walk.getPathString().substring(prefix.length()));
                }
            }
        }
    }

    private void compareFile(TreeWalk walk, String path) throws IOException {
        int type = walk.getRawMode(walk.getRawMode(0) == 0 ? 1 : 0) & FileMode.TYPE_MASK;
        if (type != FileMode.TYPE_FILE) { // the repository does not hold what is behind a link or in a submodule
            uncommitted.removeIf(other -> other.equals(path) || other.startsWith(path + "/"));
        } else if (walk.getRawMode(0) != 0) {
            boolean isListed = uncommitted.remove(path);
            boolean isCurrent = walk.idEqual(0, 1)
                    && hasStamp(walk.getTree(1, DirCacheIterator.class).getDirCacheEntry(), path);
            if (!isCurrent && !current.isOutput(path) && (isListed || !isHidden(path))) {
                byte[] committed = repository.read(walk.getObjectId(0));
                Optional<byte[]> now = current.folder().readExactly(path, Folder.MAX_BYTES);
                if (now.isEmpty()
                        || !FileContents.same(committed, now.get())
                        || LfsPointer.isPointer(now.get()) && !LfsPointer.isPointer(committed)) {
                    changes.add(new FileChange(path, now, Optional.of(committed)));
                }
            }
        }
    }

    private boolean isHidden(String path) {
        return Names.isInHiddenFolder(path) && !current.index().namedFiles().contains(path);
    }

    /** Not every git records the time of the last change. JGit smudges the entries that are as new as the index. */
    private boolean hasStamp(DirCacheEntry entry, String path) {
        return entry.getStage() == DirCacheEntry.STAGE_0
                && !entry.isSmudged()
                && current.stamp(path)
                        .filter(stamp -> stamp.size() == entry.getLength()
                                && Instant.EPOCH
                                        .plusNanos(stamp.modifiedNanos())
                                        .equals(entry.getLastModifiedInstant())
                                && (entry.getCreationTime() == 0
                                        || entry.getCreationTime()
                                                == TimeUnit.NANOSECONDS.toMillis(stamp.changedNanos())))
                        .isPresent();
    }

    private void removeIgnored(DirCache index) throws IOException {
        List<String> untracked = uncommitted.stream()
                .map(path -> prefix + path)
                .filter(path -> index.findEntry(path) < 0)
                .toList();
        if (untracked.isEmpty()) {
            return;
        }
        try (TreeWalk walk = new TreeWalk(repository.git())) {
            FileTreeIterator files = new FileTreeIterator(repository.git());
            files.setWalkIgnoredDirectories(true);
            walk.addTree(files);
            walk.setRecursive(true);
            walk.setFilter(PathFilterGroup.createFromStrings(untracked));
            Set<String> ignored = new HashSet<>();
            while (walk.next()) {
                if (walk.getTree(0, FileTreeIterator.class).isEntryIgnored()
                        && walk.getPathString().startsWith(prefix)) {
                    ignored.add(walk.getPathString().substring(prefix.length()));
                }
            }
            if (ignored.contains(Settings.FILE)) {
                throw Refusal.badInput("git ignores " + current.folder().root() + ", so it has no earlier versions");
            }
            uncommitted.removeAll(ignored);
        }
    }
}
