package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random work on two branches of a real repository merges as {@link ExpectedMerge} says, in both directions.
 * {@code -Dinlay.merges=N} tries more pairs, and {@code -Dinlay.pair=MAIN,SIDE} one pair of seeds.
 */
class RandomMergeTest {
    private static final int PAIRS = Integer.getInteger("inlay.merges", 6);
    /**
     * Pairs with rare meetings: a used sprite's number and a shared sprite's id taken twice, a disputed use of what was
     * deleted, and a deletion beside a similar new document.
     */
    private static final int[][] RARE = {{80, 81}, {214, 211}, {140, 145}, {178, 179}};

    @TempDir
    Path root;

    @Test
    void randomWorkMerges() {
        RandomBranches repository = new RandomBranches(root);
        String[] pair = System.getProperty("inlay.pair", "").split(",");
        List<String> faults = new ArrayList<>();
        if (pair.length == 2) {
            faults.addAll(faultsOf(repository, Integer.parseInt(pair[0]), Integer.parseInt(pair[1])));
        } else {
            Stream.of(RARE).forEach(seeds -> faults.addAll(faultsOf(repository, seeds[0], seeds[1])));
            IntStream.range(0, PAIRS)
                    .forEach(number -> faults.addAll(faultsOf(repository, 2 * number, 2 * number + 1)));
        }
        assertThat(faults).withFailMessage(() -> String.join("\n\n", faults)).isEmpty();
    }

    private static List<String> faultsOf(RandomBranches repository, int mainSeed, int sideSeed) {
        RandomBranches.Branch main = repository.branch(mainSeed);
        RandomBranches.Branch side = repository.branch(sideSeed);
        List<String> faults = new ArrayList<>();
        Set<List<Object>> results = new HashSet<>();
        for (List<RandomBranches.Branch> branches : List.of(List.of(main, side), List.of(side, main))) {
            RandomBranches.Result result = repository.merge(branches.get(0), branches.get(1));
            result.fault().ifPresent(faults::add);
            if (result.fault().isEmpty() && !result.isTrueConflict()) {
                results.add(List.of(repository.soundFacts(), repository.pictures()));
            }
        }
        if (results.size() > 1) {
            faults.add("The direction matters for " + main + " and " + side);
        }
        return faults;
    }
}
