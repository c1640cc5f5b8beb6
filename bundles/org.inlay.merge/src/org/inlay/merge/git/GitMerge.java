package org.inlay.merge.git;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.revwalk.RevWalk;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/**
 * A merge that git has stopped or made.
 *
 * @param commits the base and the two sides; empty if only git's index has them, as after {@code git checkout --merge}
 * @param result the commit that holds git's result; empty while the merge is under way
 * @param published the side whose ids and numbers stay, unless the user says otherwise
 * @param started tells two attempts at the same merge apart
 */
public record GitMerge(
        Kind kind, Optional<ThreeWay<ObjectId>> commits, Optional<ObjectId> result, Side published, long started) {
    /** What git was asked to do. */
    public enum Kind {
        MERGE("merge", "git commit"),
        REBASE("rebase", "git rebase --continue"),
        CHERRY_PICK("cherry-pick", "git cherry-pick --continue"),
        REVERT("revert", "git revert --continue"),
        STASH("stash", "git stash drop"),
        OTHER("merge", "git status");

        private final String label;
        private final String nextCommand;

        Kind(String label, String nextCommand) {
            this.label = label;
            this.nextCommand = nextCommand;
        }

        /** The command that the user runs once all is resolved. */
        public String nextCommand() {
            return nextCommand;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    /**
     * Returns the merge that is under way, or else the last merge, rebase, cherry-pick or revert of the branch. Reads
     * no document.
     */
    public static Optional<GitMerge> find(ProjectRepository repository) {
        try (RevWalk walk = new RevWalk(repository.git())) {
            return new MergeFinder(repository, walk).find();
        } catch (IOException e) {
            throw ProjectRepository.unreadable(e);
        }
    }

    /**
     * Returns the merge in which git has applied a stash to the files on disk, or has picked a commit onto the branch.
     *
     * @throws Refusal if the commit is neither
     */
    public static GitMerge from(ProjectRepository repository, String revision) {
        ObjectId id = ObjectId.fromString(repository.commit(revision).id());
        try (RevWalk walk = new RevWalk(repository.git())) {
            return (repository.head().isEmpty()
                            ? Optional.<GitMerge>empty()
                            : new MergeFinder(repository, walk).findFrom(id))
                    .orElseThrow(() -> Refusal.badInput(Wording.quote(revision)
                            + " is no stash, and git's reflog shows no cherry-pick of it onto this branch"));
        } catch (IOException e) {
            throw ProjectRepository.unreadable(e);
        }
    }

    /** Whether git waits for the user to finish the merge. */
    public boolean isUnderWay() {
        return result.isEmpty();
    }

    /** Whether the merge's commit is on a remote branch, so that both of its sides are published. */
    public boolean isPushed(ProjectRepository repository) throws IOException {
        try (RevWalk walk = new RevWalk(repository.git())) {
            return result.isPresent()
                    && walk.isMergedIntoAny(
                            walk.parseCommit(result.get()),
                            repository.git().getRefDatabase().getRefsByPrefix(Constants.R_REMOTES));
        }
    }

    /** Returns a text that is the same for a merge before and after it is committed. */
    public String key() {
        return commits.map(ids -> ids.ours().name() + "+" + ids.theirs().name()).orElse("index");
    }
}
