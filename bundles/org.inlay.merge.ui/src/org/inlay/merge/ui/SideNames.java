package org.inlay.merge.ui;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.model.Side;
import org.inlay.versions.Commit;
import org.inlay.versions.ProjectRepository;

/** The two sides of a merge as the user knows them. Git's "ours" and "theirs" mislead, most of all in a rebase. */
record SideNames(Name ours, Name theirs) {
    /**
     * The name of one side.
     *
     * @param brief a branch, or else the start of a commit's hash
     * @param subject the message of the side's last commit; may be empty
     */
    record Name(String brief, String subject) {
        String caption() {
            return subject.isEmpty() ? brief : brief + ": " + subject;
        }
    }

    Name of(Side side) {
        return side == Side.OURS ? ours : theirs;
    }

    static SideNames read(ProjectRepository repository, GitMerge merge) throws IOException {
        Repository git = repository.git();
        Optional<String> checkedOut = branch(git.getFullBranch()).filter(any -> merge.isUnderWay());
        if (merge.commits().isEmpty()) {
            return new SideNames(new Name(checkedOut.orElse("your side"), ""), new Name("the other side", ""));
        }
        Commit ours = repository.commit(merge.commits().get().ours().name());
        Commit theirs = repository.commit(merge.commits().get().theirs().name());
        boolean isRebasing = merge.isUnderWay() && merge.kind() == GitMerge.Kind.REBASE;
        // In a rebase, ours is the other branch with the commits that have been replayed so far.
        String ourTip = isRebasing ? rebaseNote(git, "onto").orElse(ours.id()) : ours.id();
        String ourName = checkedOut.orElse(branchAt(git, ourTip).orElse(ours.shortId()));
        Optional<String> theirBranch =
                isRebasing ? rebaseNote(git, "head-name").flatMap(SideNames::branch) : branchAt(git, theirs.id());
        return new SideNames(
                new Name(ourName, ours.subject()),
                switch (merge.kind()) {
                    case STASH -> new Name("the stash", theirs.subject());
                    case REVERT ->
                        new Name(
                                "the revert",
                                repository
                                        .commit(merge.commits().get().base().name())
                                        .subject());
                    default ->
                        new Name(
                                theirBranch
                                        .filter(name -> !name.equals(ourName))
                                        .orElse(theirs.shortId()),
                                theirs.subject());
                });
    }

    private static Optional<String> branch(String fullName) {
        return Optional.ofNullable(fullName)
                .filter(name -> name.startsWith(Constants.R_HEADS))
                .map(Repository::shortenRefName);
    }

    /** Returns a branch that ends at a commit. Local branches come first. */
    private static Optional<String> branchAt(Repository git, String commit) throws IOException {
        return git.getRefDatabase().getRefsByPrefix(Constants.R_HEADS, Constants.R_REMOTES).stream()
                .filter(ref -> !ref.isSymbolic()
                        && ObjectId.toString(ref.getObjectId()).equals(commit))
                .map(Ref::getName)
                .sorted()
                .findFirst()
                .map(Repository::shortenRefName);
    }

    private static Optional<String> rebaseNote(Repository git, String name) throws IOException {
        for (String folder : List.of("rebase-merge", "rebase-apply")) {
            Path file = git.getDirectory().toPath().resolve(folder).resolve(name);
            if (Files.exists(file)) {
                return Optional.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8).strip());
            }
        }
        return Optional.empty();
    }
}
