package org.inlay.merge.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/** Reads the base and the two sides of a merge as whole projects. */
public final class MergeSides {
    private MergeSides() {}

    public static ThreeWay<Snapshot> of(GitMerge merge, ProjectRepository repository, GitIndex index, Snapshot current)
            throws IOException {
        if (merge.commits().isEmpty()) {
            return new ThreeWay<>(
                    withStages(current, index, path -> true, ThreeWay::base),
                    withStages(current, index, path -> true, ThreeWay::ours),
                    withStages(current, index, path -> true, ThreeWay::theirs));
        }
        ThreeWay<Snapshot> sides = merge.commits().get().map(id -> at(repository, current, id));
        // A stash is applied onto the index, which may hold more than the last commit.
        return merge.kind() == GitMerge.Kind.STASH
                ? new ThreeWay<>(
                        sides.base(),
                        withStages(sides.ours(), index, sides.ours().folder()::exists, ThreeWay::ours),
                        withUntracked(
                                sides.theirs(),
                                repository,
                                merge.commits().get().theirs()))
                : sides;
    }

    public static Snapshot at(ProjectRepository repository, Snapshot current, ObjectId commit) {
        return repository.at(current, repository.commit(commit.name()));
    }

    /** Returns the last project that both sides share, if a commit is replayed whose parent our side does not have. */
    public static Optional<Snapshot> ancestor(GitMerge merge, ProjectRepository repository, Snapshot current)
            throws IOException {
        if (merge.commits().isEmpty() || merge.kind() == GitMerge.Kind.MERGE) {
            return Optional.empty();
        }
        ThreeWay<ObjectId> commits = merge.commits().get();
        return repository
                .commonAncestor(commits.base(), commits.ours())
                .filter(id -> !id.equals(commits.base()))
                .map(id -> at(repository, current, id));
    }

    /**
     * Returns the commits that have changed a file on one side of a merge, and that the other side lacks.
     *
     * @param path within the project
     */
    public static List<ObjectId> commitsChanging(
            ProjectRepository repository, ThreeWay<ObjectId> commits, Side side, String path) throws IOException {
        try (RevWalk walk = new RevWalk(repository.git())) {
            walk.markStart(walk.parseCommit(commits.on(side)));
            walk.markUninteresting(walk.parseCommit(commits.on(side.other())));
            walk.setTreeFilter(
                    AndTreeFilter.create(PathFilter.create(repository.prefix() + path), TreeFilter.ANY_DIFF));
            List<ObjectId> found = new ArrayList<>();
            walk.forEach(found::add);
            return found;
        }
    }

    /** A stash keeps the files that were not tracked in its third parent. */
    private static Snapshot withUntracked(Snapshot stashed, ProjectRepository repository, ObjectId stash)
            throws IOException {
        List<FileChange> added = new ArrayList<>();
        try (RevWalk commits = new RevWalk(repository.git());
                TreeWalk files = new TreeWalk(repository.git())) {
            RevCommit commit = commits.parseCommit(stash);
            if (commit.getParentCount() < 3) {
                return stashed;
            }
            files.addTree(commits.parseTree(commit.getParent(2)));
            files.setRecursive(true);
            while (files.next()) {
                if (files.getPathString().startsWith(repository.prefix())) {
                    added.add(new FileChange(
                            files.getPathString().substring(repository.prefix().length()),
                            Optional.empty(),
                            Optional.of(repository.read(files.getObjectId(0)))));
                }
            }
        }
        return stashed.after(new ChangeSet("Read a stash", added));
    }

    private static Snapshot withStages(
            Snapshot snapshot,
            GitIndex index,
            Predicate<String> paths,
            Function<ThreeWay<Optional<byte[]>>, Optional<byte[]>> stage) {
        return snapshot.after(new ChangeSet(
                "Read git's index",
                index.unmerged().stream()
                        .filter(paths)
                        .map(path ->
                                new FileChange(path, snapshot.folder().read(path), stage.apply(index.stages(path))))
                        .toList()));
    }
}
