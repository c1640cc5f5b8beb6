package org.inlay.merge;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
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
 * Finds the ids that the published side has given out and retired since the base, and that the other side holds. They
 * are read from that side's commits, since {@code ids.log} also lists the ids of other branches that were built here.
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
        if (doubtful.isEmpty() || merge.commits().isEmpty() || merge.isPushed(repository)) {
            return retired;
        }
        for (ObjectId commit :
                MergeSides.commitsChanging(repository, merge.commits().get(), published, IdLog.FILE)) {
            Snapshot version = MergeSides.at(repository, current, commit);
            version.types().all().stream()
                    .flatMap(type -> held(version, type))
                    .filter(doubtful::contains)
                    .forEach(retired::add);
        }
        return retired;
    }

    private static Stream<Ref> held(Snapshot version, ResourceType type) {
        return version.types().find(type.name()).stream()
                .flatMap(own -> version.index().idHolders(own).stream())
                .flatMap(entry -> entry.id().stream().mapToObj(id -> Ref.byId(type.name(), id)));
    }
}
