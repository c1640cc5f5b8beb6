package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Git;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;

/**
 * A real repository in which branches of {@link RandomEdits} are made, merged and compared with the
 * {@link ExpectedMerge}.
 */
final class RandomBranches {
    private final TestProject folder;
    private final Branch base;

    /**
     * The work of one seed. Even seeds are for {@code main}, which is the published branch, and odd ones for
     * {@code side}.
     */
    record Branch(int seed, String commit, ProjectFacts facts, List<String> edits) {
        boolean isMain() {
            return seed % 2 == 0;
        }

        String name() {
            return isMain() ? "main" : "side";
        }

        @Override
        public String toString() {
            return name() + " " + seed + " " + edits;
        }
    }

    /** How one merge went. The fault says which property it broke. */
    record Result(
            boolean gitStopped,
            boolean isChanged,
            boolean inlayStopped,
            boolean isTrueConflict,
            Optional<String> fault) {}

    RandomBranches(Path root) {
        folder = SmallGame.write(root);
        git("init", "--initial-branch=start");
        git("config", "maintenance.auto", "false");
        base = commit(0, List.of());
    }

    Branch branch(int seed) {
        checkOut("work", base);
        // The first numbers of neighbouring seeds are alike, unless the seed is mixed.
        return commit(
                seed, new RandomEdits(folder, new Random(new SplittableRandom(seed).nextLong()), seed % 2 == 0).work());
    }

    private Branch commit(int seed, List<String> edits) {
        git("add", "--all");
        git("commit", "--allow-empty", "--message", "Work " + seed);
        return new Branch(seed, git("rev-parse", "HEAD").strip(), soundFacts(), edits);
    }

    /** Also removes what Inlay remembers, as if each branch and each merge were on another computer. */
    private void checkOut(String name, Branch branch) {
        git("checkout", "--force", "-B", name, branch.commit());
        git("clean", "-dxf");
    }

    /** Merges one branch into another, and then takes one side of any conflicts, to see that it was not lost. */
    Result merge(Branch ours, Branch theirs) {
        checkOut(ours.name(), ours);
        git("branch", "--force", theirs.name(), theirs.commit());
        // In half of the pairs, git commits the merge if it can.
        boolean gitStopped = git(
                        "merge", (ours.seed() + theirs.seed()) % 8 < 4 ? "--no-edit" : "--no-commit", theirs.name())
                .contains("CONFLICT");
        ExpectedMerge expected = ours.isMain()
                ? new ExpectedMerge(base.facts(), ours.facts(), theirs.facts())
                : new ExpectedMerge(base.facts(), theirs.facts(), ours.facts());
        boolean isChanged = false;
        boolean inlayStopped = true;
        Optional<String> fault = Optional.empty();
        try {
            Outcome outcome = folder.run("merge", "--format", "json");
            inlayStopped = outcome.status() != 0;
            isChanged = !outcome.json().get("changes").items().isEmpty();
            check(outcome, expected, ours, theirs);
        } catch (AssertionError | RuntimeException e) {
            fault = Optional.of(theirs + "\ninto " + ours + "\n" + e);
        }
        return new Result(gitStopped, isChanged, inlayStopped, expected.hasConflict(), fault);
    }

    private void check(Outcome outcome, ExpectedMerge expected, Branch ours, Branch theirs) {
        expected.assertListed(outcome.json().get("conflicts").items().stream()
                .map(conflict -> conflict.get("ref").text())
                .toList());
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isEqualTo(expected.hasConflict() ? 1 : 0);
        expected.assertMet(soundFacts(), ours.facts());
        if (expected.hasDisputedDeletionBy(theirs.facts())) {
            // Our side is on disk and has been checked. To take their deletion could leave our new uses dangling.
            return;
        }
        if (expected.hasConflict()) {
            folder.succeed("merge", "--theirs", "all");
            expected.assertMet(soundFacts(), theirs.facts());
        }
        assertThat(git("status", "--porcelain").lines())
                .as("what is not staged")
                .allMatch(line -> line.charAt(1) == ' ');
    }

    /**
     * Returns the facts of the files on disk, which must have no error such as a dangling reference or an id that is
     * taken twice.
     */
    ProjectFacts soundFacts() {
        Project project = Project.openWithoutCache(folder.root());
        assertThat(project.problems()).as("the errors").noneMatch(Problem::isError);
        return ProjectFacts.of(folder, project);
    }

    /** Draws the maps, by their marks. */
    Map<String, Pixels> pictures() {
        Map<String, Pixels> pictures = new TreeMap<>();
        Project project = folder.open();
        for (Entry map : project.index().entries(project.types().get("map"))) {
            folder.succeed("render", map.ref().toString(), "--out", ".git/map.png");
            pictures.put(ProjectFacts.markOf(project.get(map.ref())), folder.pixels(".git/map.png"));
            folder.delete(".git/map.png");
        }
        return pictures;
    }

    private String git(String... arguments) {
        return Git.git(folder, arguments);
    }
}
