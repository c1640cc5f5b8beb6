package org.inlay.merge.ui;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.MergePlan;
import org.inlay.merge.git.GitMerge;
import org.inlay.ui.OpenProject;
import org.inlay.versions.ProjectRepository;

/**
 * Finds out whether a project has a merge to finish, or one to mend in its last commit. It reads only git's state, and
 * makes a plan only when that has changed. All banners of a project share one check, which any thread may run.
 */
final class MergeCheck {
    /** Holds the id of the last merge commit that needed no mending, so that the next start does not plan it again. */
    private static final String SOUND = Folder.STATE + "/sound-merge";

    private static final Map<OpenProject, MergeCheck> ALL = new WeakHashMap<>();

    /** @param indexStamp counts only while a merge is under way, since even {@code git status} writes the index */
    private record GitState(GitMerge merge, ObjectId head, List<Long> indexStamp) {}

    private GitState planned;
    private boolean isNeeded;
    private volatile GitMerge declined;

    static MergeCheck of(OpenProject open) {
        return ALL.computeIfAbsent(open, key -> new MergeCheck());
    }

    /** Returns the merge to offer, if there is one. */
    synchronized Optional<GitMerge> run(Folder folder) {
        Optional<GitState> state = read(folder).filter(found -> !found.merge().equals(declined));
        if (state.isEmpty()) {
            return Optional.empty();
        }
        // A committed merge is mended by changing files, which git's state does not show.
        if (!state.get().equals(planned) || isNeeded && !planned.merge().isUnderWay()) {
            isNeeded = needsWork(folder, state.get().merge());
            planned = state.get();
        }
        return state.map(GitState::merge).filter(merge -> isNeeded);
    }

    /** Stops offering this merge for as long as the project is open. */
    void decline(GitMerge merge) {
        declined = merge;
    }

    private static Optional<GitState> read(Folder folder) {
        try (ProjectRepository repository = ProjectRepository.open(folder)) {
            ObjectId head = repository.git().resolve(Constants.HEAD);
            File index = repository.git().getIndexFile();
            return GitMerge.find(repository)
                    .filter(merge ->
                            merge.result().map(commit -> commit.equals(head)).orElse(true))
                    .map(merge -> new GitState(
                            merge,
                            head,
                            merge.isUnderWay() ? List.of(index.lastModified(), index.length()) : List.of()));
        } catch (Refusal | IOException noReadableRepository) {
            return Optional.empty();
        }
    }

    private static boolean needsWork(Folder folder, GitMerge merge) {
        try {
            Optional<byte[]> record = merge.result().map(commit -> commit.name().getBytes(StandardCharsets.UTF_8));
            if (record.isPresent() && FileChange.same(folder.read(SOUND), record)) {
                return false;
            }
            Snapshot current = MergePlan.open(folder.root()).snapshot();
            if (needsWork(current)) {
                return true;
            }
            if (record.isPresent() && isSoundAsCommitted(current)) {
                new ChangeSet("Merge", List.of(FileChange.write(folder, SOUND, record.get()))).apply(folder);
            }
            return false;
        } catch (Refusal explainedOnThePage) {
            return merge.isUnderWay();
        }
    }

    private static boolean needsWork(Snapshot project) {
        return MergePlan.of(project).filter(MergePlan::isNeeded).isPresent();
    }

    /** The files on disk may have mends that are not committed, and that the user may still discard. */
    private static boolean isSoundAsCommitted(Snapshot current) {
        try (ProjectRepository repository = ProjectRepository.open(current.folder())) {
            Snapshot committed = repository.atHead(current);
            return committed.since(current).paths().isEmpty() || !needsWork(committed);
        }
    }
}
