package org.inlay.merge.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.ReflogEntry;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.CommitTimeRevFilter;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.inlay.merge.git.GitMerge.Kind;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/**
 * Finds the sides of the cherry-picks and reverts that git has committed. The reflog tells which commits those are. It
 * does not name what was picked, but a picked commit keeps its author, its date and its subject.
 */
final class FinishedPicks {
    private static final String CLEAN_PICK = "cherry-pick: ";
    private static final String RESUMED_PICK = "commit (cherry-pick): ";
    private static final String REVERT = "revert: ";
    private static final Pattern REVERTED = Pattern.compile("This reverts commit ([0-9a-f]{40})");
    private static final Pattern PICKED = Pattern.compile("\\(cherry picked from commit ([0-9a-f]{40})\\)\\s*\\z");

    private final Repository git;
    private final RevWalk walk;
    private final List<ReflogEntry> reflog;
    private final Optional<RevCommit> named;

    /** What git did to make each of these commits, in the words of the reflog. */
    private final Map<ObjectId, String> actions = new HashMap<>();

    /** @param named a commit that the user says was picked */
    FinishedPicks(Repository git, RevWalk walk, List<ReflogEntry> reflog, Optional<RevCommit> named) {
        this.git = git;
        this.walk = walk;
        this.reflog = reflog;
        this.named = named;
        reflog.forEach(entry -> Stream.of(CLEAN_PICK, RESUMED_PICK, REVERT)
                .filter(entry.getComment()::startsWith)
                .forEach(action -> actions.put(entry.getNewId(), action)));
    }

    /** Returns the cherry-pick or revert that made a commit. Picks of consecutive commits count as one. */
    Optional<GitMerge> endingWith(RevCommit result) throws IOException {
        if (REVERT.equals(actions.get(result))) {
            return commitIn(result, REVERTED)
                    .map(reverted -> new GitMerge(
                            Kind.REVERT,
                            Optional.of(new ThreeWay<>(reverted, result.getParent(0), reverted.getParent(0))),
                            Optional.of(result),
                            Side.OURS,
                            0));
        }
        Optional<RevCommit> last = sourceOf(result);
        if (last.isEmpty()) {
            return Optional.empty();
        }
        RevCommit base = walk.parseCommit(last.get().getParent(0));
        RevCommit ours = walk.parseCommit(result.getParent(0));
        while (isCopy(ours, base)) {
            base = walk.parseCommit(base.getParent(0));
            ours = walk.parseCommit(ours.getParent(0));
        }
        return Optional.of(new GitMerge(
                Kind.CHERRY_PICK,
                Optional.of(new ThreeWay<>(base, ours, last.get())),
                Optional.of(result),
                Side.OURS,
                0));
    }

    /** Returns the commit that was picked, unless several could have been. */
    private Optional<RevCommit> sourceOf(RevCommit result) throws IOException {
        if (!actions.containsKey(result) || result.getParentCount() != 1) {
            return Optional.empty();
        }
        if (named.isPresent()) {
            return isCopy(result, named.get()) ? named : Optional.empty();
        }
        Optional<RevCommit> noted = commitIn(result, PICKED);
        if (noted.isPresent() && isCopy(result, noted.get())) {
            return noted;
        }
        List<RevCommit> found = originals(
                result,
                git.getRefDatabase().getRefs().stream().map(Ref::getObjectId).toList());
        if (found.isEmpty()) {
            found = originals(
                    result,
                    reflog.stream()
                            .map(ReflogEntry::getNewId)
                            .filter(id -> !actions.containsKey(id))
                            .distinct()
                            .toList());
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private List<RevCommit> originals(RevCommit result, List<ObjectId> tips) throws IOException {
        List<RevCommit> found = new ArrayList<>();
        try (RevWalk others = new RevWalk(git)) {
            for (ObjectId tip : tips) {
                if (tip != null
                        && git.getObjectDatabase().has(tip)
                        && others.peel(others.parseAny(tip)) instanceof RevCommit commit) {
                    others.markStart(commit);
                }
            }
            others.markUninteresting(others.parseCommit(result));
            others.setRevFilter(
                    CommitTimeRevFilter.after(result.getAuthorIdent().getWhenAsInstant()));
            for (RevCommit commit = others.next(); commit != null; commit = others.next()) {
                if (isCopy(result, commit)) {
                    found.add(walk.parseCommit(commit));
                }
            }
        }
        return found;
    }

    private boolean isCopy(RevCommit result, RevCommit source) throws IOException {
        String action = actions.getOrDefault(result, REVERT);
        return !action.equals(REVERT)
                && !result.equals(source)
                && result.getParentCount() == 1
                && source.getParentCount() == 1
                && source.getCommitTime() <= result.getCommitTime()
                && source.getAuthorIdent().equals(result.getAuthorIdent())
                && source.getShortMessage().equals(result.getShortMessage())
                && (action.equals(RESUMED_PICK) || hasSameChanges(result, source));
    }

    /** An amended commit keeps its date too, so the files that both parents have alike must have changed alike. */
    private boolean hasSameChanges(RevCommit result, RevCommit source) throws IOException {
        try (TreeWalk files = new TreeWalk(git)) {
            for (RevCommit commit : List.of(source.getParent(0), result.getParent(0), source, result)) {
                files.addTree(walk.parseCommit(commit).getTree());
            }
            files.setRecursive(true);
            files.setFilter(TreeFilter.ANY_DIFF);
            while (files.next()) {
                if (files.idEqual(0, 1) && !files.idEqual(2, 3)) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Returns the commit that a message names, if the repository has it and both have one parent. */
    private Optional<RevCommit> commitIn(RevCommit commit, Pattern pattern) throws IOException {
        Matcher id = pattern.matcher(commit.getFullMessage());
        return commit.getParentCount() == 1
                        && id.find()
                        && git.getObjectDatabase().has(ObjectId.fromString(id.group(1)))
                ? Optional.of(walk.parseCommit(ObjectId.fromString(id.group(1))))
                        .filter(found -> found.getParentCount() == 1)
                : Optional.empty();
    }
}
