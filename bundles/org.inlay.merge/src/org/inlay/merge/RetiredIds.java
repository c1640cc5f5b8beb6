package org.inlay.merge;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Snapshot;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.git.MergeSides;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/**
 * Finds the ids that the published side has given out and retired since the base, and that the other side holds. The log
 * does not tell, since it also lists the ids of other branches that were built on the same computer. So the commits do.
 */
final class RetiredIds {
    private RetiredIds() {}

    /** Returns references by id. */
    static Set<Ref> of(
            ProjectRepository repository, GitMerge merge, ThreeWay<Project> sides, Side published, Snapshot current)
            throws IOException {
        Set<Ref> doubtful = new HashSet<>();
        for (ResourceType type : sides.on(published).types().all()) {
            int from = sides.base().snapshot().idLimits().inFiles(type);
            int to = sides.on(published).snapshot().idLimits().inFiles(type);
            if (from < to) {
                held(sides.on(published.other()).snapshot(), type)
                        .filter(id -> id.id().getAsInt() >= from && id.id().getAsInt() < to)
                        .forEach(doubtful::add);
                held(sides.on(published).snapshot(), type).forEach(doubtful::remove);
            }
        }
        Set<Ref> retired = new HashSet<>();
        if (doubtful.isEmpty() || merge.commits().isEmpty() || isPushed(repository, merge)) {
            return retired;
        }
        try (RevWalk walk = new RevWalk(repository.git())) {
            walk.markStart(walk.parseCommit(merge.commits().get().on(published)));
            walk.markUninteresting(walk.parseCommit(merge.commits().get().on(published.other())));
            walk.setTreeFilter(
                    AndTreeFilter.create(PathFilter.create(repository.prefix() + IdLog.FILE), TreeFilter.ANY_DIFF));
            for (RevCommit commit : walk) {
                Snapshot version = MergeSides.at(repository, current, commit);
                version.types().all().stream()
                        .flatMap(type -> held(version, type))
                        .filter(doubtful::contains)
                        .forEach(retired::add);
            }
        }
        return retired;
    }

    /** Once a merge has been pushed, both of its sides are published. */
    static boolean isPushed(ProjectRepository repository, GitMerge merge) throws IOException {
        try (RevWalk walk = new RevWalk(repository.git())) {
            return merge.result().isPresent()
                    && walk.isMergedIntoAny(
                            walk.parseCommit(merge.result().get()),
                            repository.git().getRefDatabase().getRefsByPrefix(Constants.R_REMOTES));
        }
    }

    private static Stream<Ref> held(Snapshot version, ResourceType type) {
        return version.types().find(type.name()).stream()
                .flatMap(own -> version.index().idHolders(own).stream())
                .flatMap(entry -> entry.id().stream().mapToObj(id -> Ref.byId(type.name(), id)));
    }
}
