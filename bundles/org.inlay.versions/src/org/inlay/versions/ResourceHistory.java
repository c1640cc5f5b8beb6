package org.inlay.versions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.internal.files.RenameRecord;

/** Walks back from the last commit, and finds the commits that changed one document or the files that it names. */
final class ResourceHistory {
    /** Where a document is in one commit. The files are its own and those that it names. */
    private record Place(Ref ref, String path, Set<String> files) {}

    private final ProjectRepository repository;
    private final Snapshot current;
    private final RevWalk walk;
    private final Map<RevCommit, Place> places = new HashMap<>();

    ResourceHistory(ProjectRepository repository, Snapshot current, RevWalk walk) {
        this.repository = repository;
        this.current = current;
        this.walk = walk;
    }

    List<ResourceVersion> of(Ref document) throws IOException {
        Optional<Commit> head = repository.head();
        if (head.isEmpty()) {
            return List.of();
        }
        RevCommit start = walk.parseCommit(ObjectId.fromString(head.get().id()));
        Snapshot committed = repository.at(current, head.get());
        earlierPlace(committed, current, document).ifPresent(place -> places.put(start, place));
        walk.sort(RevSort.TOPO);
        walk.sort(RevSort.COMMIT_TIME_DESC, true);
        walk.markStart(start);
        List<ResourceVersion> versions = new ArrayList<>();
        while (!places.isEmpty()) {
            RevCommit commit = walk.next();
            Place place = places.remove(commit);
            if (place != null && follow(commit, place)) {
                versions.add(new ResourceVersion(Commit.of(commit), place.ref()));
            }
        }
        return versions;
    }

    /** Finds the document in a commit's parents, and returns whether the commit changed it. */
    private boolean follow(RevCommit commit, Place place) throws IOException {
        for (RevCommit parent : commit.getParents()) {
            walk.parseHeaders(parent);
            if (changedFiles(parent, commit, place.files()).isEmpty()) {
                places.putIfAbsent(parent, place); // as in git, a merge that took one side has that side's history
                return false;
            }
        }
        for (RevCommit parent : commit.getParents()) {
            placeBefore(parent, commit, place).ifPresent(earlier -> places.putIfAbsent(parent, earlier));
        }
        return true;
    }

    private Optional<Place> placeBefore(RevCommit parent, RevCommit commit, Place place) throws IOException {
        if (!changedFiles(parent, commit, Set.of(RenameRecord.FOLDER)).isEmpty()) {
            return earlierPlace(at(parent), at(commit), place.ref());
        }
        Map<String, ObjectId> changed = changedFiles(parent, commit, place.files());
        boolean namesFiles = place.files().size() > 1 && changed.containsKey(place.path());
        if (!namesFiles && !changed.containsValue(ObjectId.zeroId())) {
            return Optional.of(place);
        }
        Snapshot before = at(parent);
        return placeIn(before, place.ref()).or(() -> earlierPlace(before, at(commit), place.ref()));
    }

    private Snapshot at(RevCommit commit) {
        return repository.at(current, Commit.of(commit));
    }

    /** Returns the files at or below some paths that differ between two commits, each with its blob in the first. */
    private Map<String, ObjectId> changedFiles(RevCommit parent, RevCommit commit, Set<String> paths)
            throws IOException {
        Map<String, ObjectId> changed = new HashMap<>();
        try (TreeWalk files = new TreeWalk(walk.getObjectReader())) {
            files.reset(parent.getTree(), commit.getTree());
            files.setRecursive(true);
            files.setFilter(AndTreeFilter.create(
                    PathFilterGroup.createFromStrings(
                            paths.stream().map(repository.prefix()::concat).toList()),
                    TreeFilter.ANY_DIFF));
            while (files.next()) {
                changed.put(files.getPathString().substring(repository.prefix().length()), files.getObjectId(0));
            }
        }
        return changed;
    }

    private static Optional<Place> earlierPlace(Snapshot before, Snapshot after, Ref document) {
        Renames renames = Renames.between(new Project(before), new Project(after));
        return renames.added().contains(document) ? Optional.empty() : placeIn(before, renames.earlier(document));
    }

    private static Optional<Place> placeIn(Snapshot snapshot, Ref resource) {
        return new Project(snapshot).document(resource).map(document -> {
            Set<String> files = new HashSet<>(document.type().filesOf(document.path()));
            Index index = snapshot.index();
            index.namedFiles().stream()
                    .filter(file -> index.usersOfFile(file).stream()
                            .anyMatch(user -> user.ref().equals(document.ref())))
                    .forEach(files::add);
            return new Place(document.ref(), document.path(), files);
        });
    }
}
