package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Counts how many random merges conflict, and lists each that breaks a property. It is no test:
 * {@code ./run-tests --benchmark merges} runs it.
 */
@Tag("benchmark")
class MergeCountBenchmark {
    /** A round makes this many branches of each side, and merges each with each. */
    private static final int BRANCHES = 5;

    private static final int ROUNDS = Integer.getInteger("inlay.rounds", 40);

    private final List<RandomBranches.Result> results = new ArrayList<>();

    @TempDir
    private Path scratch;

    @Test
    void count() {
        IntStream.range(0, ROUNDS).parallel().forEach(this::round);
        assertThat(results).hasSize(ROUNDS * BRANCHES * BRANCHES);
    }

    private void round(int round) {
        RandomBranches repository = new RandomBranches(scratch.resolve("round" + round));
        List<RandomBranches.Branch> branches = IntStream.range(0, 2 * BRANCHES)
                .mapToObj(number -> repository.branch(2 * BRANCHES * round + number))
                .toList();
        for (int main = 0; main < BRANCHES; main++) {
            for (int side = 0; side < BRANCHES; side++) {
                RandomBranches.Branch first = branches.get(2 * main);
                RandomBranches.Branch second = branches.get(2 * side + 1);
                report(main % 2 == 0 ? repository.merge(first, second) : repository.merge(second, first));
            }
        }
    }

    /** Writes the figures after each merge, since the whole run is long. */
    private synchronized void report(RandomBranches.Result latest) {
        results.add(latest);
        String text = line("Merges", result -> true)
                + line("Conflicts in plain git", RandomBranches.Result::gitStopped)
                + line(
                        "Clean in plain git, but changed by inlay merge",
                        result -> !result.gitStopped() && result.isChanged())
                + line("Conflicts after inlay merge", RandomBranches.Result::inlayStopped)
                + line("Of those, true conflicts", result -> result.inlayStopped() && result.isTrueConflict())
                + line(
                        "True conflicts that inlay merge missed",
                        result -> !result.inlayStopped() && result.isTrueConflict())
                + line(
                        "True conflicts that plain git missed",
                        result -> !result.gitStopped() && result.isTrueConflict())
                + line("Merges that broke a property", result -> result.fault().isPresent())
                + results.stream()
                        .flatMap(result -> result.fault().stream())
                        .map(fault -> "\n" + fault + "\n")
                        .collect(Collectors.joining());
        new TestProject(Samples.own("bundles/org.inlay.versions.tests")).write("target/benchmark.txt", text);
    }

    private String line(String what, Predicate<RandomBranches.Result> counts) {
        return what + ": " + results.stream().filter(counts).count() + "\n";
    }
}
