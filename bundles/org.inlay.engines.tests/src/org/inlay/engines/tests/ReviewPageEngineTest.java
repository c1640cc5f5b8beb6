package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Git;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the page of {@code inlay diff --html} in Chromium. */
class ReviewPageEngineTest {
    private static final String MARKUP = "</style></title><img src=gone.png><script>console.log(1)</script>&amp;";
    private static final String BRANCH = "<i>x</i>&lt;";

    private static TestProject work;
    private static JsonValue result;

    @BeforeAll
    static void runChromium(@TempDir Path folder) {
        Path engines = EngineSamples.engine("INLAY_WEB");
        work = new TestProject(folder);
        TestProject project = TestProject.blank(folder.resolve("Data"), "none").withSheet("bat", 4, 1);
        project.write("Animations/bat.anim", "phases:\n  Default: {frameTime: 200ms, South: [bat@3, bat@1]}\n");
        project.write(
                "Maps/wide.map",
                "size: 30x1\nlegend: [{symbol: b, sheet: bat}]\nlayers: [{tiles: {name: A, rows: [b0*30]}}]\n");
        Git.git(project, "init", "-b", BRANCH);
        Git.git(project, "add", ".");
        Git.git(project, "commit", "-m", "Subject " + MARKUP);
        project.replace(
                        "Animations/bat.anim",
                        "[bat@3, bat@1]}",
                        "[bat@0, bat@1, bat@2]}\n  '" + MARKUP + "': {frameTime: 1s, South: [bat@0]}")
                .replace("Maps/wide.map", "b0*30", "b1*30");
        Path page = folder.resolve("page.html");
        project.succeed("diff", BRANCH, "--html", page.toString());
        EngineSamples.run(
                folder,
                Map.of(),
                "node",
                Samples.own("releng/engines/review-driver.cjs").toString(),
                engines.toString(),
                page.toString());
        result = JsonValue.parse(work.read("result.json"));
    }

    @Test
    void noRequestLeavesThePage() {
        assertThat(result.get("requests").items()).isEmpty();
        assertThat(result.get("errors").items()).isEmpty();
    }

    @Test
    void namesMessagesAndBranchesStayText() {
        assertThat(result.get("text").text()).contains(BRANCH, "Subject " + MARKUP, MARKUP + " South");
        assertThat(result.get("elements").items())
                .extracting(JsonValue::text)
                .contains("h4")
                .doesNotContain("img", "script", "i");
    }

    @Test
    void anAnimationShowsEachFrameInItsTimeAndRepeats() {
        assertThat(result.get("running").integer()).isPositive();
        assertFilled("at-100.png", 0);
        assertFilled("at-300.png", 1);
        assertFilled("at-500.png", 2);
        assertFilled("at-700.png", 0);
    }

    @Test
    void pressingAPictureShowsTheEarlierVersionInItsPlace() {
        assertFilled("pressed.png", 1);
    }

    @Test
    void thePageFollowsTheThemeAndFitsANarrowScreen() {
        assertThat(result.get("colours").items()).hasSize(2).doesNotHaveDuplicates();
        assertThat(result.get("narrowWidth").integer()).isEqualTo(320);
    }

    /**
     * No colour of a neighbouring frame may bleed in. The outermost pixels are skipped, since a screenshot rounds
     * outwards.
     */
    private static void assertFilled(String screenshot, int cell) {
        Pixels shot = work.pixels(screenshot);
        Pixels inner = shot.crop(1, 1, shot.width() - 2, shot.height() - 2);
        assertThat(inner)
                .as(screenshot)
                .isEqualTo(Pixels.of(inner.width(), inner.height(), (x, y) -> TestProject.colourOf(cell)));
    }
}
