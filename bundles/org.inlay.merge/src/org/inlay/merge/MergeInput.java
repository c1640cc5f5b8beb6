package org.inlay.merge;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.LfsPointer;
import org.inlay.merge.git.GitIndex;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.git.MergeSides;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/**
 * All that a merge needs from git and from the disk. It is read once, and serves for any choices.
 *
 * @param sides the versions as git has merged them
 * @param replayed the versions with what the {@link EarlierRebaseSteps earlier steps} of a rebase have renamed and
 *     renumbered
 * @param committed the project at the commit that holds git's result, unless the merge is under way
 */
record MergeInput(
        GitMerge merge,
        Side published,
        Set<Ref> retired,
        RetiredNumbers retiredNumbers,
        Project current,
        ThreeWay<Project> sides,
        ThreeWay<Project> replayed,
        Optional<Project> committed,
        SortedSet<String> unmerged,
        SortedSet<String> outside,
        GitIndex index,
        GitOutput output,
        Optional<MergeRecord> record) {
    /** @param wanted the side that the user has called published */
    static MergeInput read(ProjectRepository repository, GitMerge merge, Snapshot current, Optional<Side> wanted)
            throws IOException {
        GitIndex index = GitIndex.read(repository);
        Folder disk = new Folder(current.folder().root());
        ThreeWay<Project> sides =
                MergeSides.of(merge, repository, index, current).map(Project::new);
        SortedSet<String> unmerged = new TreeSet<>(index.unmerged());
        SortedSet<String> outside = new TreeSet<>(index.unmergedOutside());
        for (String path : index.unmerged()) {
            if (current.isOutput(path) || Names.isInHiddenFolder(path)) {
                unmerged.remove(path);
                outside.add(path);
            }
        }
        unmerged.forEach(path -> requireFetched(path, index, merge));
        Optional<MergeRecord> record = MergeRecord.read(disk, merge);
        Side published = wanted.or(() -> record.map(MergeRecord::published)).orElse(merge.published());
        return new MergeInput(
                merge,
                published,
                RetiredIds.of(repository, merge, sides, published, current),
                RetiredNumbers.of(repository, merge, sides, published, current),
                new Project(current),
                sides,
                MergeSides.ancestor(merge, repository, current)
                        .map(ancestor -> EarlierRebaseSteps.follow(sides, new Project(ancestor)))
                        .orElse(sides),
                merge.result().map(id -> new Project(MergeSides.at(repository, current, id))),
                unmerged,
                outside,
                index,
                new GitOutput(sides, index, disk),
                record);
    }

    /** Git fetches no version of a file in Git LFS that it cannot merge, and {@code git lfs pull} gets only ours. */
    private static void requireFetched(String path, GitIndex index, GitMerge merge) {
        if (index.stages(path).stream().flatMap(Optional::stream).anyMatch(LfsPointer::isPointer)) {
            String commits = merge.commits()
                    .map(ids -> ids.stream().map(id -> id.name()).collect(Collectors.joining(" ")))
                    .orElse("--all");
            throw Refusal.of("nothing was merged, since Git LFS has not fetched all versions of " + path
                    + "; run \"git lfs fetch origin " + commits + "\", and then \"inlay merge\" again");
        }
    }

    Folder disk() {
        return new Folder(current.folder().root());
    }

    MergeLog logWith(Map<String, Side> choices) {
        return new MergeLog(choices, record.map(MergeRecord::open).orElse(Set.of()));
    }

    /** Returns the merge from which the user's work on the files started: an earlier run's, or else git's. */
    Project earlier() {
        return record.map(run -> ProjectMerge.of(
                                replayed, run.published(), retiredNumbers, current, logWith(run.choices()))
                        .result())
                .orElseGet(() -> ProjectMerge.plain(sides, published, current, logWith(Map.of())));
    }
}
