package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Git;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.inlay.versions.diff.Difference;
import org.inlay.versions.diff.Differences;
import org.inlay.versions.html.ReviewPage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the page of a review holds, and its limits. {@code ReviewPageEngineTest} opens it in a browser. */
class ReviewPageTest {
    private TestProject before;
    private TestProject after;

    @BeforeEach
    void makeProjects(@TempDir Path folder) {
        before = TestProject.blank(folder.resolve("before"), "none");
        after = TestProject.blank(folder.resolve("after"), "none");
    }

    @Test
    void anIndirectChangeStandsUnderItsFirstCauseAndTheOthersNameIt() {
        for (TestProject side : List.of(before, after)) {
            side.withSheet("first", 1, 1)
                    .withSheet("second", 1, 1)
                    .withAnimation("both", 1, "first@0, second@0")
                    .withTile("ground", 1, "layers: [both]");
        }
        byte[] red = ImageFiles.encodePng(Pixels.of(TestProject.CELL, TestProject.CELL, (x, y) -> 0xFFFF0000));
        after.write("Spritesheet/first.png", red).write("Spritesheet/second.png", red);
        String page = page(Differences.between(before.open(), after.open()));
        assertThat(page.substring(page.indexOf("<main>")))
                .containsSubsequence(
                        "<h2><bdi>first",
                        "also changes 2 resources",
                        "<h3><bdi>both",
                        "<h3><bdi>ground",
                        "</details>",
                        "<h2><bdi>second",
                        "another cause: animation/both, tile/ground");
    }

    @Test
    void picturesBeyondTheBudgetAreLeftOutAndCounted() {
        Random random = new Random(1);
        List<Difference> differences = new ArrayList<>();
        for (int index = 0; index < 9; index++) {
            after.withSheet("noise" + index, 1, 1)
                    .write(
                            "Spritesheet/noise" + index + ".png",
                            ImageFiles.encodePng(Pixels.of(512, 512, (x, y) -> random.nextInt())));
            differences.add(new Difference(
                    new Ref("sheet", "noise" + index),
                    Optional.empty(),
                    Difference.Change.ADDED,
                    List.of(),
                    List.of()));
        }
        String page = page(differences);
        assertThat(page.length()).isBetween(6_000_000, 10_000_000);
        assertThat(page.contains("pictures are left out of 4 changes") && page.contains("<h2><bdi>noise8"))
                .isTrue();
    }

    @Test
    void wordsBeyondTheBudgetAreLeftOutAndCounted() {
        List<String> details = Collections.nCopies(60, "<".repeat(10_000));
        String page = page(IntStream.range(0, 1000)
                .mapToObj(index -> new Difference(
                        new Ref(Difference.FILE, "file" + index),
                        Optional.empty(),
                        Difference.Change.ADDED,
                        details,
                        List.of()))
                .toList());
        int listed = page.split("<h2>").length - 1;
        assertThat(page.length()).isLessThan(1_200_000);
        assertThat(page.substring(0, page.indexOf("<main>")))
                .contains("This page leaves out " + (1000 - listed) + " changes");
        assertThat(page.contains("Not listed: 10 more details")).isTrue();
    }

    @Test
    void theFileReplacesAnEarlierPageButNoFileOfTheProject() {
        Git.git(after, "init");
        Git.commit(after);
        after.write("review.html", "earlier")
                .succeed(
                        "diff",
                        "--dry-run",
                        "--html",
                        after.root().resolve("review.html").toString());
        assertThat(after.read("review.html")).isEqualTo("earlier");
        after.succeed("diff", "--html", after.root().resolve("review.html").toString());
        assertThat(after.read("review.html")).startsWith("<!doctype html>");

        String settings = after.read("inlay.yaml");
        Outcome refused =
                after.run("diff", "--html", after.root().resolve("inlay.yaml").toString());
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("is not overwritten");
        assertThat(after.read("inlay.yaml")).isEqualTo(settings);
    }

    private String page(List<Difference> differences) {
        return new String(
                ReviewPage.write(
                        new ReviewPage.ComparedVersion(before.open(), "old"),
                        new ReviewPage.ComparedVersion(after.open(), "new"),
                        differences),
                StandardCharsets.UTF_8);
    }
}
