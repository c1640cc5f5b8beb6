package org.inlay.merge.git;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.inlay.core.Settings;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/**
 * Changes to git's index. No filter is run: line ends are stored as the repository has them already, and a file that
 * belongs in Git LFS goes into its local store.
 *
 * @param resolved the content to stage, by path within the project; empty for a deletion
 * @param conflicted the versions with which a file becomes unmerged
 */
public record Staging(
        SortedMap<String, Optional<byte[]>> resolved, SortedMap<String, ThreeWay<Optional<byte[]>>> conflicted) {
    public boolean isEmpty() {
        return resolved.isEmpty() && conflicted.isEmpty();
    }

    /**
     * Locks the index, lets the caller write the files, and then writes the index. So nothing is written while another
     * git holds the lock.
     */
    public void apply(Folder project, Runnable writeFiles) {
        if (isEmpty()) {
            writeFiles.run();
            return;
        }
        try (ProjectRepository repository = ProjectRepository.open(project);
                ObjectInserter inserter = repository.git().newObjectInserter()) {
            DirCache index = repository.git().lockDirCache();
            try {
                writeFiles.run();
                new IndexWriter(repository, project, index, inserter).write(this);
            } finally {
                index.unlock();
            }
        } catch (IOException e) {
            throw Refusal.cannotWrite("git's index", e);
        }
    }

    private record IndexWriter(ProjectRepository repository, Folder project, DirCache index, ObjectInserter inserter) {
        void write(Staging staging) throws IOException {
            Set<String> paths = Stream.concat(staging.resolved.keySet().stream(), staging.conflicted.keySet().stream())
                    .map(repository.prefix()::concat)
                    .collect(Collectors.toSet());
            Set<String> large = inLfs(paths);
            DirCacheBuilder builder = index.builder();
            for (int i = 0; i < index.getEntryCount(); i++) {
                if (!paths.contains(index.getEntry(i).getPathString())) {
                    builder.add(index.getEntry(i));
                }
            }
            for (String path : paths) {
                String own = path.substring(repository.prefix().length());
                List<Optional<byte[]>> stages = staging.resolved.containsKey(own)
                        ? List.of(staging.resolved.get(own))
                        : Stream.concat(Stream.of(Optional.<byte[]>empty()), staging.conflicted.get(own).stream())
                                .toList();
                for (int stage = 0; stage < stages.size(); stage++) {
                    if (stages.get(stage).isPresent()) {
                        builder.add(entry(path, stage, stages.get(stage).get(), large.contains(path)));
                    }
                }
            }
            inserter.flush();
            if (!builder.commit()) {
                throw new IOException("it could not be replaced");
            }
        }

        /** The entry has no stamp, so git compares the file's content when it next looks. */
        private DirCacheEntry entry(String path, int stage, byte[] content, boolean isInLfs) throws IOException {
            DirCacheEntry entry = new DirCacheEntry(path, stage);
            entry.setFileMode(modeOf(path));
            entry.setObjectId(inserter.insert(
                    Constants.OBJ_BLOB,
                    isInLfs
                            ? repository.storeInLfs(content)
                            : LineEnds.areCrLf(content) && convertsLineEnds(path) ? LineEnds.toLf(content) : content));
            return entry;
        }

        private FileMode modeOf(String path) {
            List<FileMode> modes = GitIndex.entries(index, path)
                    .map(DirCacheEntry::getFileMode)
                    .toList();
            return modes.size() == 3
                    ? new ThreeWay<>(modes.get(0), modes.get(1), modes.get(2)).merged()
                    : modes.isEmpty() ? FileMode.REGULAR_FILE : modes.get(modes.size() - 1);
        }

        /**
         * The user's own git settings are not read, so a new file is judged by what git does with the settings file.
         */
        private boolean convertsLineEnds(String path) throws IOException {
            boolean isNew = index.findEntry(path) < 0;
            for (DirCacheEntry entry : GitIndex.entries(index, isNew ? repository.prefix() + Settings.FILE : path)
                    .toList()) {
                if (LineEnds.areCrLf(repository.read(entry.getObjectId()))) {
                    return false;
                }
            }
            return !isNew
                    || project.read(Settings.FILE).filter(LineEnds::areCrLf).isPresent();
        }

        private Set<String> inLfs(Set<String> paths) throws IOException {
            Set<String> large = new HashSet<>();
            try (TreeWalk walk = new TreeWalk(repository.git())) {
                walk.addTree(new FileTreeIterator(repository.git()));
                walk.addTree(new DirCacheIterator(index));
                walk.setRecursive(true);
                walk.setFilter(PathFilterGroup.createFromStrings(paths));
                while (walk.next()) {
                    if ("lfs".equals(walk.getAttributes().getValue("filter"))) {
                        large.add(walk.getPathString());
                    }
                }
            }
            return large;
        }
    }
}
