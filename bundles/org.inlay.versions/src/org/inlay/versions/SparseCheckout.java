package org.inlay.versions;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;

/**
 * Finds the files that a sparse checkout leaves out. It reads the checkout's patterns, and not the marks in git's
 * index, since JGit cannot read a sparse index.
 */
final class SparseCheckout {
    private SparseCheckout() {}

    /** Returns the changes that add those files to a project, as the last commit has them. */
    static ChangeSet missingFrom(Snapshot current, ProjectRepository repository) throws IOException {
        List<FileChange> added = new ArrayList<>();
        Folder git = new Folder(repository.git().getDirectory().toPath());
        Optional<byte[]> text = git.read("info/sparse-checkout");
        ObjectId tree = repository.git().resolve("HEAD^{tree}");
        if (text.isPresent() && tree != null && isEnabled(repository, git)) {
            IgnoreNode patterns = new IgnoreNode();
            patterns.parse(new ByteArrayInputStream(text.get()));
            try (TreeWalk walk = new TreeWalk(repository.git())) {
                walk.addTree(tree);
                walk.setRecursive(true);
                if (!repository.prefix().isEmpty()) {
                    walk.setFilter(PathFilter.create(repository.prefix()));
                }
                while (walk.next()) {
                    String path =
                            walk.getPathString().substring(repository.prefix().length());
                    if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE
                            && !isIncluded(patterns, walk.getPathString(), false)
                            && !current.folder().exists(path)) {
                        added.add(new FileChange(
                                path, Optional.empty(), Optional.of(repository.read(walk.getObjectId(0)))));
                    }
                }
            }
        }
        return new ChangeSet("Read what is not checked out", added);
    }

    /** Git keeps this setting apart for each work tree, in a file that JGit does not read. */
    private static boolean isEnabled(ProjectRepository repository, Folder git) throws IOException {
        Config config = new Config(repository.git().getConfig());
        try {
            config.fromText(new String(git.read("config.worktree").orElse(new byte[0]), StandardCharsets.UTF_8));
        } catch (ConfigInvalidException e) {
            throw new IOException(e.getMessage(), e);
        }
        return config.getBoolean("core", "sparseCheckout", false);
    }

    /**
     * The patterns are written like those of ignored files. A path that matches none takes the answer of its folder.
     */
    private static boolean isIncluded(IgnoreNode patterns, String path, boolean isFolder) {
        Boolean matches = patterns.checkIgnored(path, isFolder);
        int slash = path.lastIndexOf('/');
        return matches != null ? matches : slash > 0 && isIncluded(patterns, path.substring(0, slash), true);
    }
}
