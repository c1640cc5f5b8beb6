package org.inlay.merge.git;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.BranchConfig;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.ReflogEntry;
import org.eclipse.jgit.lib.ReflogReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.inlay.merge.git.GitMerge.Kind;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/** Reads from a repository which merge is under way, or was the last. */
final class MergeFinder {
    /** How many commits back a finished merge is looked for. */
    private static final int MAX_AGE = 200;

    /** The branches that count as published, the surest first. */
    private static final List<String> MAIN_LINES = List.of(
            "refs/remotes/origin/HEAD",
            "refs/remotes/origin/main",
            "refs/remotes/origin/master",
            "refs/heads/main",
            "refs/heads/master");

    private static final Pattern STASHED = Pattern.compile("(WIP on|On) [^:]+: ");
    private static final Pattern SQUASHED = Pattern.compile("(?m)^commit ([0-9a-f]{40})");
    private static final Pattern REBASED = Pattern.compile(".*\\(finish\\): refs/heads/\\S+ onto ([0-9a-f]{40})");

    private final ProjectRepository repository;
    private final Repository git;
    private final RevWalk walk;

    MergeFinder(ProjectRepository repository, RevWalk walk) {
        this.repository = repository;
        this.git = repository.git();
        this.walk = walk;
    }

    Optional<GitMerge> find() throws IOException {
        ObjectId id = git.resolve(Constants.HEAD);
        if (id == null) {
            return Optional.empty();
        }
        RevCommit head = walk.parseCommit(id);
        Optional<GitMerge> stopped = stopped(head);
        if (stopped.isPresent()) {
            return stopped;
        }
        GitIndex index = GitIndex.read(repository);
        if (!index.unmerged().isEmpty() || !index.unmergedOutside().isEmpty()) {
            return Optional.of(stash(head, index));
        }
        return file("MERGE_HEAD").exists() ? Optional.empty() : finished(head);
    }

    /** Returns the merge in which git has applied a stash, or has picked a commit. */
    Optional<GitMerge> findFrom(ObjectId id) throws IOException {
        RevCommit source = walk.parseCommit(id);
        RevCommit head = walk.parseCommit(git.resolve(Constants.HEAD));
        if (source.getParentCount() > 1
                && STASHED.matcher(source.getShortMessage()).lookingAt()) {
            return Optional.of(new GitMerge(
                    Kind.STASH,
                    Optional.of(new ThreeWay<>(source.getParent(0), head, source)),
                    Optional.empty(),
                    Side.OURS,
                    0));
        }
        FinishedPicks picks = new FinishedPicks(git, walk, reflog(Constants.HEAD), Optional.of(source));
        for (RevCommit commit : firstParents(head)) {
            Optional<GitMerge> pick = picks.endingWith(commit).filter(found -> found.kind() == Kind.CHERRY_PICK);
            if (pick.isPresent()) {
                return pick;
            }
        }
        return Optional.empty();
    }

    private Optional<GitMerge> stopped(RevCommit head) throws IOException {
        List<ObjectId> merged = git.readMergeHeads();
        if (merged != null) {
            return merged.size() == 1 ? merging(head, merged.get(0), "MERGE_HEAD") : Optional.empty();
        }
        if (file("rebase-merge").exists() || file("rebase-apply").exists()) {
            ObjectId picked = git.resolve("REBASE_HEAD");
            // A rebase that stops for an edit has committed the change already.
            if (picked != null && !file("rebase-merge/amend").exists()) {
                return replaying(Kind.REBASE, head, picked, "REBASE_HEAD");
            }
        }
        if (git.readCherryPickHead() != null) {
            return replaying(Kind.CHERRY_PICK, head, git.readCherryPickHead(), "CHERRY_PICK_HEAD");
        }
        if (git.readRevertHead() != null) {
            return replaying(Kind.REVERT, head, git.readRevertHead(), "REVERT_HEAD");
        }
        Matcher squashed = SQUASHED.matcher(Objects.requireNonNullElse(git.readSquashCommitMsg(), ""));
        return squashed.find() ? merging(head, ObjectId.fromString(squashed.group(1)), "SQUASH_MSG") : Optional.empty();
    }

    private Optional<GitMerge> merging(RevCommit ours, ObjectId theirs, String marker) throws IOException {
        Side published = publishedSide(ours, theirs);
        return withBase(ours, theirs)
                .map(commits -> new GitMerge(
                        Kind.MERGE,
                        Optional.of(commits),
                        Optional.empty(),
                        published,
                        file(marker).lastModified()));
    }

    /** Git's index decides for a commit with no parent or several, since git does not record which parent it took. */
    private Optional<GitMerge> replaying(Kind kind, RevCommit head, ObjectId id, String marker) throws IOException {
        RevCommit commit = walk.parseCommit(id);
        Optional<ThreeWay<ObjectId>> commits = Optional.of(commit)
                .filter(any -> commit.getParentCount() == 1)
                .map(any -> kind == Kind.REVERT
                        ? new ThreeWay<>(commit, head, commit.getParent(0))
                        : new ThreeWay<>(commit.getParent(0), head, commit));
        return Optional.of(new GitMerge(
                kind, commits, Optional.empty(), Side.OURS, file(marker).lastModified()));
    }

    /** Git does not record which stash it was applying, so that is the one whose files are in the index. */
    private GitMerge stash(RevCommit head, GitIndex index) throws IOException {
        long started = file("AUTO_MERGE").lastModified();
        for (ReflogEntry entry : reflog(Constants.R_STASH)) {
            RevCommit stash = walk.parseCommit(entry.getNewId());
            if (index.cameFrom(walk.parseCommit(stash.getParent(0)).getTree(), stash.getTree())) {
                return new GitMerge(
                        Kind.STASH,
                        Optional.of(new ThreeWay<>(stash.getParent(0), head, stash)),
                        Optional.empty(),
                        Side.OURS,
                        started);
            }
        }
        return new GitMerge(Kind.OTHER, Optional.empty(), Optional.empty(), Side.OURS, started);
    }

    private Optional<GitMerge> finished(RevCommit head) throws IOException {
        Map<ObjectId, List<ObjectId>> rebases = rebases();
        FinishedPicks picks = new FinishedPicks(git, walk, reflog(Constants.HEAD), Optional.empty());
        for (RevCommit commit : firstParents(head)) {
            List<ObjectId> sides = rebases.get(commit);
            Optional<ObjectId> result = Optional.of(commit);
            if (sides != null && git.getObjectDatabase().has(sides.get(1))) {
                Optional<ThreeWay<ObjectId>> commits =
                        withBase(sides.get(0), sides.get(1)).filter(ThreeWay::isConflict);
                if (commits.isPresent()) {
                    return Optional.of(new GitMerge(Kind.REBASE, commits, result, Side.OURS, 0));
                }
            }
            Optional<GitMerge> pick = picks.endingWith(commit);
            if (pick.isPresent()) {
                return pick;
            }
            if (commit.getParentCount() == 2) {
                Side published = publishedSide(commit.getParent(0), commit.getParent(1));
                return withBase(commit.getParent(0), commit.getParent(1))
                        .map(commits -> new GitMerge(Kind.MERGE, Optional.of(commits), result, published, 0));
            }
        }
        return Optional.empty();
    }

    /** Returns the new base and the branch's earlier tip for each rebase, by the commit with which it ended. */
    private Map<ObjectId, List<ObjectId>> rebases() throws IOException {
        Map<ObjectId, List<ObjectId>> rebases = new HashMap<>();
        for (Ref branch : git.getRefDatabase().getRefsByPrefix(Constants.R_HEADS)) {
            for (ReflogEntry entry : reflog(branch.getName())) {
                Matcher rebased = REBASED.matcher(entry.getComment());
                if (rebased.matches() && !entry.getNewId().name().equals(rebased.group(1))) {
                    rebases.putIfAbsent(
                            entry.getNewId(), List.of(ObjectId.fromString(rebased.group(1)), entry.getOldId()));
                }
            }
        }
        return rebases;
    }

    /** The published side is the one that a main line has passed through, or else the one that was pulled. */
    private Side publishedSide(ObjectId ours, ObjectId theirs) throws IOException {
        List<String> lines = new ArrayList<>(MAIN_LINES);
        Optional.ofNullable(new BranchConfig(git.getConfig(), git.getBranch()).getRemoteTrackingBranch())
                .ifPresent(lines::add);
        for (String name : lines) {
            Ref line = git.exactRef(name);
            if (line != null && line.getObjectId() != null) {
                List<RevCommit> commits = firstParents(walk.parseCommit(line.getObjectId()));
                if (commits.contains(ours) != commits.contains(theirs)) {
                    return commits.contains(ours) ? Side.OURS : Side.THEIRS;
                }
            }
        }
        return Side.OURS;
    }

    private List<RevCommit> firstParents(RevCommit start) throws IOException {
        List<RevCommit> commits = new ArrayList<>(List.of(start));
        RevCommit commit = start;
        while (commit.getParentCount() > 0 && commits.size() < MAX_AGE) {
            commit = walk.parseCommit(commit.getParent(0));
            commits.add(commit);
        }
        return commits;
    }

    private Optional<ThreeWay<ObjectId>> withBase(ObjectId ours, ObjectId theirs) throws IOException {
        return repository.commonAncestor(ours, theirs).map(base -> new ThreeWay<>(base, ours, theirs));
    }

    /** Returns the entries, newest first. */
    private List<ReflogEntry> reflog(String name) throws IOException {
        ReflogReader reader = git.getRefDatabase().getReflogReader(name);
        return reader == null ? List.of() : reader.getReverseEntries();
    }

    private File file(String name) {
        return new File(git.getDirectory(), name);
    }
}
