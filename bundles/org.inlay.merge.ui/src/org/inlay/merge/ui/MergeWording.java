package org.inlay.merge.ui;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.merge.MergePlan;

/** What the {@link MergePage} says about a merge as a whole. */
final class MergeWording {
    private MergeWording() {}

    static String title(MergeReview review) {
        String ours = review.names().ours().brief();
        String theirs = review.names().theirs().brief();
        return (review.merge().isUnderWay() ? "Finish " : "Mend ")
                + switch (review.merge().kind()) {
                    case REBASE -> "the rebase of " + theirs + " onto " + ours;
                    case CHERRY_PICK -> "the cherry-pick of " + theirs + " onto " + ours;
                    case STASH, REVERT -> "applying " + theirs + " to " + ours;
                    case MERGE, OTHER -> "the merge of " + theirs + " into " + ours;
                };
    }

    static String outlook(long undecided) {
        return undecided == 0
                ? "Finish writes the files and stages them. It commits nothing."
                : (undecided == 1 ? "1 conflict is" : undecided + " conflicts are")
                        + " undecided. If you finish now, the rest is merged, and what is undecided stays unmerged in git.";
    }

    /** Says what to do in git once a plan has been applied, or has nothing to apply. */
    static String nextStep(MergePlan plan) {
        String command = plan.merge().isUnderWay() ? plan.merge().kind().nextCommand() : "git commit";
        if (plan.left().isEmpty() && plan.unstaged().isEmpty()) {
            return "The merge is resolved and staged. Nothing has been committed.\nIf Inlay's next build updates "
                    + "other files, such as a recoloured sheet, stage those too. Then go on in git with:\n\n" + command;
        }
        return Stream.concat(
                        plan.left().entrySet().stream()
                                .map(file -> file.getKey() + " is unmerged, since " + file.getValue()),
                        plan.unstaged().stream().map(path -> path + " is not staged, since it has edits of yours"))
                .collect(Collectors.joining(
                        ".\n",
                        "Inlay has staged all that it can resolve. Nothing has been committed.\n\n",
                        ".\n\nSettle these, stage them with \"git add\", and go on with:\n\n" + command));
    }
}
