package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.engine.BuildPipeline;
import org.inlay.core.exchange.Exporter;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a change or an error does to the atlas of Phaser, PixiJS and libGDX. */
class WebAndGdxAtlasTest {
    private static final String BITE = """
            phases:
              Default: {frameTime: 200ms, South: [bat@0], East: [bat@1], West: {mirror: East}}
              Bite:
                frameTime: 90ms
                mode: once
                next: Default
                South: [{sprite: bat@1, events: [snap], boxes: {hit: "1,2 3x4"}, points: {mouth: "10,3"}}]
            """;

    private static final int SHEETS = 24;

    @TempDir
    private Path scratch;

    /** Runs a test for each format. */
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @ValueSource(strings = {"phaser", "pixi", "libgdx"})
    private @interface EachFormat {}

    @EachFormat
    void aNewFrameTimePacksNothing(String format) {
        TestProject folder = large(format);
        Project project = folder.aged().open();
        Map<String, byte[]> before = Exporter.installed().get(format).get().write(project);
        folder.replace("Animations/bat.anim", "90ms", "77ms");
        project.refresh();
        Map<String, byte[]> after = Exporter.installed().get(format).get().write(project);
        assertThat(before.keySet())
                .filteredOn(path -> path.matches("atlas.*png"))
                .hasSizeGreaterThan(8)
                .allSatisfy(path -> assertThat(after.get(path)).as(path).isSameAs(before.get(path)));
        assertThat(new String(after.get(timesFile(format)), StandardCharsets.UTF_8))
                .contains("77");
    }

    @EachFormat
    void repaintingOrAddingRewritesFewPagesAndGivesTheBytesOfAFreshExport(String format) {
        TestProject folder = large(format);
        Project project = folder.aged().open();
        assertThat(pagesWrittenBy(project)).hasSizeGreaterThan(8);
        folder.replace("Animations/bat.anim", "90ms", "77ms");
        assertThat(pagesWrittenBy(project)).isEmpty();
        paint(folder, "s7", 4, 1000);
        assertThat(pagesWrittenBy(project)).hasSizeBetween(1, 3);
        addSheet(folder, "aaa", 4, 2000);
        assertThat(pagesWrittenBy(project)).hasSizeBetween(1, 4);
        assertFresh(folder, format);
        folder.replace("inlay.yaml", "pageSize: 64", "pageSize: 256");
        pagesWrittenBy(project);
        assertThat(game().snapshot().keySet())
                .filteredOn(path -> path.matches("atlas.*png"))
                .containsExactly("atlas-0.png");
        assertFresh(folder, format);
    }

    @EachFormat
    void aFaultyAnimationKeepsWhatItHadWhileOthersChange(String format) {
        assertThatAnErrorActsAsNoChange(format, "Animations/bat.anim", text -> text.replace("bat@0", "bat@nowhere"));
    }

    @EachFormat
    void anUnreadableSheetAndItsAnimationsKeepWhatTheyHadWhileOthersChange(String format) {
        assertThatAnErrorActsAsNoChange(format, "Spritesheet/bat.yaml", text -> text + "{ [\n");
    }

    @EachFormat
    void aFaultyAnimationIsLeftOutIfTheEarlierFilesAreDamaged(String format) {
        TestProject folder = small(format);
        folder.succeed("build");
        byte[] contents = game().bytes(".atlas-contents");
        contents[contents.length / 2]++;
        game().write(".atlas-contents", contents);
        folder.replace("Animations/bat.anim", "bat@0", "bat@nowhere");
        assertThat(folder.run("build").err()).contains("nowhere", ".atlas-contents");
        assertThat(game().read(timesFile(format))).contains("animation/owl/").doesNotContain("animation/bat/");
    }

    @EachFormat
    void anImageThatFitsNoPageLeavesOutOnlyItsDocument(String format) {
        TestProject folder = small(format).replace("inlay.yaml", "pageSize: 2048", "pageSize: 32");
        folder.write("Spritesheet/giant.png", ImageFiles.encodePng(TestProject.image(3, 3)))
                .write(
                        "Spritesheet/giant.yaml",
                        "Filename: giant.png\nSpriteWidth: 48\nSpriteHeight: 48\nLicense: CC0-1.0\n")
                .succeed("generate", "sheet/giant");
        assertThat(folder.succeed("build").err()).contains("sheet/giant is left out of the atlas", "raise pageSize");
        assertThat(game().read(constantsFile(format))).contains("sprite/bat@0").doesNotContain("giant");
    }

    @EachFormat
    void phasesThatDifferOnlyInCaseAreAnErrorThatSparesTheOtherConstants(String format) {
        TestProject folder = small(format)
                .replace("Animations/bat.anim", "  Bite:", "  BITE: {frameTime: 200ms, South: [bat@0]}\n  Bite:");
        assertThat(folder.run("build").err()).contains("[repeated-key]").doesNotContain("two values");
        assertThat(game().read(constantsFile(format)))
                .contains("OWL___DEFAULT___SOUTH")
                .doesNotContain("BITE");
    }

    /**
     * Each build is a run of its own, so nothing is remembered but the files. The edits move every image on the one
     * page.
     */
    private void assertThatAnErrorActsAsNoChange(String format, String file, UnaryOperator<String> spoil) {
        TestProject folder = small(format);
        folder.succeed("build");
        Map<String, String> first = game().snapshot();
        addSheet(folder, "aaa", 4, 2000);
        folder.replace("Animations/owl.anim", "200ms", "77ms");
        String good = folder.read(file);
        folder.write(file, spoil.apply(good));
        for (int run = 0; run < 2; run++) {
            assertThat(folder.run("build").status()).isEqualTo(1);
        }
        assertThat(game().snapshot().get("atlas-0.png")).isNotEqualTo(first.get("atlas-0.png"));
        assertThat(game().read(timesFile(format))).contains("77", "snap");
        folder.write(file, good);
        assertFresh(folder, format);
    }

    private void assertFresh(TestProject folder, String format) {
        EngineSamples.export(folder, format, scratch.resolve("fresh"));
        assertThat(game().snapshot()).isEqualTo(new TestProject(scratch.resolve("fresh")).snapshot());
    }

    private static List<String> pagesWrittenBy(Project project) {
        project.refresh();
        BuildPipeline pipeline = new BuildPipeline(project, false);
        pipeline.run(project.settings().engine(), false);
        assertThat(pipeline.areOutputsCurrent()).isTrue();
        return pipeline.changes().paths().stream()
                .filter(path -> path.matches("../game/atlas.*png"))
                .toList();
    }

    private TestProject game() {
        return new TestProject(scratch.resolve("game"));
    }

    private TestProject small(String format) {
        TestProject folder = TestProject.blank(scratch.resolve("Data"), "none")
                .write(
                        "inlay.yaml",
                        "format: 2\nengine: none\nassets: {pageSize: 2048}\noutputs: [{format: " + format
                                + ", to: ../game}]\n");
        addSheet(folder, "bat", 2, 0);
        addSheet(folder, "owl", 2, 10);
        return folder.write("Animations/bat.anim", BITE).withAnimation("owl", 7, "owl@0, owl@1");
    }

    /** Adds sheets for many pages, and a map. */
    private TestProject large(String format) {
        TestProject folder = small(format).replace("inlay.yaml", "pageSize: 2048", "pageSize: 64");
        IntStream.range(0, SHEETS).forEach(number -> addSheet(folder, "s" + number, 4, 20 + 10 * number));
        return folder.write(
                "Maps/cave.map",
                "size: 1x1\nlegend:\n  - {symbol: owl, sheet: owl}\nlayers:\n  - tiles: {name: Floor, rows: [owl0]}\n");
    }

    private static void addSheet(TestProject folder, String name, int cells, int firstColour) {
        paint(folder.withSheet(name, cells, 1), name, cells, firstColour);
    }

    /** Gives each cell a colour of its own, and a transparent margin on the left that is trimmed. */
    private static void paint(TestProject folder, String name, int cells, int firstColour) {
        folder.write(
                "Spritesheet/" + name + ".png",
                ImageFiles.encodePng(Pixels.of(
                        cells * TestProject.CELL,
                        TestProject.CELL,
                        (x, y) -> x % TestProject.CELL == 0
                                ? 0
                                : 0x80000000
                                        | firstColour + x / TestProject.CELL << 8
                                        | 16 * y + x % TestProject.CELL)));
    }

    private static String timesFile(String format) {
        return "libgdx".equals(format) ? "animations.json" : "sequences.json";
    }

    private static String constantsFile(String format) {
        return "libgdx".equals(format) ? "src/inlay/Assets.java" : "inlay.ts";
    }
}
