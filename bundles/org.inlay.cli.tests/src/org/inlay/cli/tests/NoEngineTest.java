package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Projects whose game takes exports, and their way to and from an engine. */
class NoEngineTest {
    private static final String IDLE = "phases:\n  Idle:\n    frameTime: 100ms\n    East: [hero@0, hero@1]\n";

    private TestProject work;
    private TestProject data;

    @BeforeEach
    void start(@TempDir Path root) {
        work = new TestProject(root).write("hero.png", ImageFiles.encodePng(TestProject.image(2, 1)));
        data = new TestProject(root.resolve("Data"));
        inlay("init", "Data", "--engine", "none");
    }

    @Test
    void aNewProjectIsOneFile() {
        assertThat(data.snapshot()).containsOnlyKeys("inlay.yaml");
        assertThat(data.read("inlay.yaml")).contains("engine: none", "format: 2");
        assertThat(data.problems()).isEmpty();
        assertThat(data.succeed("build").out()).startsWith("nothing to change");
    }

    @Test
    void aSideScrollersAnimationIsValidAndShowsFromEverySide() {
        addHero();
        assertThat(data.problems()).isEmpty();
        assertThat(data.read("Spritesheet/hero.sprites")).contains("{number: 0, count: 2, row: 0, column: 0}");
        assertThat(data.has("ids.log")).isFalse();
        assertThat(render("animation/hero")).isEqualTo(render("sprite/hero@0"));
        assertThat(render("animation/hero", "--facing", "West")).isEqualTo(render("sprite/hero@0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiled", "gif", "crossfire", "atlas"})
    void eachExportHasTheAnimation(String format) {
        addHero();
        data.write("Tiles/torch.tile", "contexts:\n  - layers: [hero]\n")
                .write(
                        "Maps/cave.map",
                        "tileSize: 16\nsize: 1x1\nlegend: [{symbol: t, tile: torch}]\nlevels:\n  - overlays: [[t]]\n");
        inlay("export", format, "Data", "out");
        assertThat(new TestProject(work.root().resolve("out")).snapshot().keySet())
                .anyMatch(path -> path.matches(".*\\.(png|gif)"));
        assertThat(render("map/cave")).isEqualTo(render("sprite/hero@0"));
    }

    @Test
    void aTerrainJoinsItselfWithNoIds() {
        addHero();
        data.write("Animations/end.anim", IDLE.replace("hero@0, ", ""))
                .write("Tiles/road.tile", "contexts:\n  - layers: [end]\n  - {E: road, layers: [hero]}\n")
                .write(
                        "Maps/way.map",
                        "tileSize: 16\nsize: 2x1\nlegend: [{symbol: r, tile: road}]\nlevels:\n  - overlays: [[rr]]\n");
        assertThat(data.problems()).isEmpty();
        assertThat(render("map/way")).isEqualTo(TestProject.image(2, 1));
    }

    @Test
    void copiesAndMergesNeedNoIds() {
        addHero();
        data.write("Animations/one.anim", "id: 4\n" + IDLE).write("Animations/two.anim", "id: 4\n" + IDLE);
        duplicate(data, "one", "three");
        assertThat(data.problems()).isEmpty();
        assertThat(data.read("Animations/three.anim")).isEqualTo(IDLE);
        assertThat(data.run("compact").err()).contains("gives out no ids");
        assertThat(data.run("sync").err()).contains("cannot be read back");
        assertThat(data.run("build", "--engine", "sovereign-0.6").err())
                .contains("delete the id of each that is a copy");
        assertThat(data.read("inlay.yaml")).contains("engine: none");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sovereign-0.3", "sovereign-0.6", "sovereign-main"})
    void anEngineGetsIdsAndTheFramesThatItNeeds(String engine) {
        addHero();
        Pixels before = render("animation/hero");
        assertThat(data.succeed("build", "--engine", engine).out()).contains("Default shows the frames of Idle");
        assertThat(data.problems()).isEmpty();
        assertThat(render("animation/hero")).isEqualTo(before);
        assertThat(render("sprite#0").isTransparent()).isTrue();
        assertThat(data.read(".gitignore")).contains("/Sprite/");
        assertThat(data.has(TestProject.ANIMATIONS)).isTrue();
    }

    @Test
    void theWayThereAndBackChangesNoIdAndReusesNone() {
        TestProject game = TestProject.copyOf(Samples.own("Data"), work.root().resolve("Game"));
        duplicate(game, "hero", "gone");
        game.succeed("delete", "animation/gone");
        game.succeed("build");
        Map<String, String> built = game.snapshot();
        List<Entry> ids = animations(game);
        int next =
                game.open().snapshot().idLimits().givenOut(game.open().types().get("animation"));
        game.succeed("build", "--engine", "none");
        assertThat(game.snapshot().keySet())
                .noneMatch(path -> path.endsWith("Definitions.json") || path.contains("inlay-"));
        assertThat(game.problems()).isEmpty();
        game.succeed("build", "--engine", "sovereign-0.6");
        assertThat(game.read(TestProject.ANIMATIONS)).isEqualTo(built.get(TestProject.ANIMATIONS));
        game.succeed("build", "--engine", "none");
        game.write("Animations/added.anim", IDLE.replace("Idle", "Default"));
        game.succeed("build", "--engine", "sovereign-0.6");
        assertThat(animations(game))
                .containsAll(ids)
                .last()
                .extracting(Entry::id)
                .isEqualTo(OptionalInt.of(next));
    }

    @Test
    void theEnginesOwnEditsAreNotDeletedUnasked() {
        TestProject game = TestProject.blank(work.root().resolve("Game"));
        game.replace(TestProject.ANIMATIONS, "200000", "300000");
        String edited = game.read(TestProject.ANIMATIONS);
        assertThat(game.run("build", "--engine", "none").err()).contains("another program has edited");
        assertThat(game.read(TestProject.ANIMATIONS)).isEqualTo(edited);
        game.succeed("build", "--engine", "none", "--force");
        assertThat(game.read(".inlay/backup/" + TestProject.ANIMATIONS)).isEqualTo(edited);
    }

    @Test
    void aSpriteNumberThatTwoBranchesTookIsReportedAndFixRuns() {
        addHero();
        data.replace(
                        "Spritesheet/hero.sprites",
                        "{number: 0, count: 2, row: 0, column: 0}",
                        "{number: 0, count: 1, row: 0, column: 0}\n    - {number: 0, count: 1, row: 0, column: 1}")
                .delete("Animations/hero.anim");
        assertThat(data.problems()).anyMatch(problem -> problem.endsWith("[number-clash]"));
        data.succeed("fix");
        assertThat(data.problems()).isEmpty();
    }

    private void addHero() {
        inlay("import", "sheet", "hero.png", "Data", "--cell", "16x16", "--license", "CC0-1.0");
        data.write("Animations/hero.anim", IDLE);
    }

    private static void duplicate(TestProject folder, String animation, String name) {
        Project project = folder.open();
        project.apply(ResourceEdits.duplicate(project, new Ref("animation", animation), name));
    }

    private static List<Entry> animations(TestProject folder) {
        Project project = folder.open();
        return project.index().entries(project.types().get("animation"));
    }

    private Pixels render(String... arguments) {
        inlay(Stream.concat(Stream.of("render", "Data", "--out", "shot.png"), Stream.of(arguments))
                .toArray(String[]::new));
        return work.pixels("shot.png");
    }

    private void inlay(String... arguments) {
        Outcome outcome = Outcome.of(work.root(), arguments);
        assertThat(outcome.status()).as("%s", outcome).isZero();
    }
}
