package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.inlay.core.Project;
import org.inlay.core.engine.BuildPipeline;
import org.inlay.core.files.FolderWatcher;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The outputs that {@code inlay.yaml} lists. */
class ListedOutputsTest {
    @TempDir
    private Path scratch;

    private TestProject project(String... outputs) {
        return TestProject.blank(scratch.resolve("work/Data"), "none")
                .withSheet("bat", 2, 1)
                .write("Animations/fly.anim", frames("bat@0"))
                .write("Animations/rest.anim", frames("bat@1"))
                .write("inlay.yaml", "format: 2\nengine: none\noutputs:\n  - " + String.join("\n  - ", outputs) + "\n");
    }

    private static String frames(String frames) {
        return "phases:\n  Default:\n    frameTime: 200ms\n    South: [" + frames + "]\n";
    }

    private TestProject game() {
        return new TestProject(scratch.resolve("work/game"));
    }

    @Test
    void aBuildWritesEachOutputAndThenOnlyWhatChanged() {
        TestProject folder =
                project("{format: frame-counts, to: ../game}", "{format: tiled, to: ../maps, options: {as: tmj}}");
        assertThat(folder.succeed("build", "--dry-run").out()).contains("would create ../game/fly.txt");
        assertThat(game().root()).doesNotExist();
        assertThat(folder.succeed("build").out())
                .contains("created ../game/fly.txt", "../maps/", ".tsj")
                .doesNotContain(".inlay-files");
        folder.write("Animations/fly.anim", frames("bat@0, bat@1"));
        assertThat(folder.succeed("build").out())
                .contains("updated ../game/fly.txt")
                .doesNotContain("rest");
        assertThat(folder.succeed("build").out()).contains("nothing to change");
    }

    @Test
    void anErrorKeepsTheEarlierFileAndBlocksNoOther() {
        TestProject folder = project("{format: frame-counts, to: ../game}");
        folder.succeed("build");
        String earlier = game().read("fly.txt");
        folder.write("Animations/fly.anim", frames("owl@0")).write("Animations/rest.anim", frames("bat@0, bat@1"));
        assertThat(folder.run("build").status()).isEqualTo(1);
        assertThat(game().read("rest.txt")).startsWith("2 ");
        assertThat(Outcome.of(folder.root(), "export", "frame-counts", ".", "../game")
                        .status())
                .isEqualTo(1);
        assertThat(game().read("fly.txt")).isEqualTo(earlier);
        folder.delete("Animations/fly.anim").succeed("build");
        assertThat(game().has("fly.txt")).isFalse();
    }

    @Test
    void aForeignFileStaysEvenWithForceAndBlocksNoOther() {
        TestProject folder = project("{format: frame-counts, to: ../game}");
        game().write("fly.txt", "mine");
        Outcome outcome = folder.run("build", "--force");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("inlay.yaml:4:", "../game/fly.txt is not replaced");
        assertThat(game().read("fly.txt")).isEqualTo("mine");
        assertThat(game().has("rest.txt")).isTrue();
    }

    @Test
    void aBadEntryIsAProblemAtItsLineAndBlocksNoOther() throws IOException {
        TestProject folder = project("{format: frame-counts, to: ../game}");
        Files.createSymbolicLink(scratch.resolve("work/link"), Files.createDirectory(scratch.resolve("elsewhere")));
        Map<String, String> reasons = Map.of(
                "gdot, to: out",
                "no plug-in exports",
                "gif, to: ../../elsewhere",
                "outside the project's parent",
                "gif, to: ../link/a",
                "outside the project's parent",
                "gif, to: ../.git/hooks",
                "hidden folder",
                "gif, to: .",
                "holds the project itself",
                "gif, to: Animations",
                "holds documents",
                "gif, to: inlay.yaml",
                "is a file",
                "gif, to: out, options: {a: b}",
                "has no option",
                "frame-counts, to: ../game/",
                "an earlier output");
        String settings = folder.read("inlay.yaml");
        reasons.forEach((entry, reason) -> {
            folder.write("inlay.yaml", settings + "  - {format: " + entry + "}\n");
            assertThat(folder.problems())
                    .filteredOn(line -> line.contains("error:"))
                    .singleElement()
                    .asString()
                    .startsWith("inlay.yaml:5:")
                    .contains(reason);
            assertThat(folder.run("build").status()).isEqualTo(1);
            assertThat(game().has("fly.txt")).isTrue();
        });
        assertThat(scratch.resolve("elsewhere")).isEmptyDirectory();
    }

    @Test
    void aGitWorkTreeIsTheLimit() {
        TestProject folder = project("{format: frame-counts, to: ../../far}");
        new TestProject(scratch).write(".git/HEAD", "");
        folder.succeed("build");
        assertThat(scratch.resolve("far/fly.txt")).exists();
        folder.write(".git/HEAD", "");
        assertThat(folder.run("build").err()).contains("outside the project's git work tree");
    }

    @Test
    void aLinkInsideTheOutputLeadsNoFileOutOfIt() throws IOException {
        TestProject folder = project("{format: frame-counts, to: ../game}");
        Files.createSymbolicLink(
                Files.createDirectory(game().root()).resolve("copies"),
                Files.createDirectory(scratch.resolve("elsewhere")));
        assertThat(folder.run("build").err()).contains("outside the output's folder");
        assertThat(scratch.resolve("elsewhere")).isEmptyDirectory();
    }

    @Test
    void anOutputInsideTheProjectIsNotIndexed() {
        TestProject folder = project("{format: frame-counts, to: out}");
        folder.succeed("build");
        assertThat(folder.has("out/copies/fly.anim")).isTrue();
        assertThat(folder.succeed("build").err()).isEmpty();
        Project project = folder.open();
        assertThat(project.snapshot().files()).noneMatch(path -> path.startsWith("out/"));
        folder.write("inlay.yaml", "format: 2\nengine: none\n");
        assertThat(project.snapshot().refreshed(List.of("inlay.yaml")).files()).contains("out/copies/fly.anim");
    }

    @Test
    void theWatcherReportsNothingOfAnOutputInsideTheProject() throws InterruptedException {
        TestProject folder = project("{format: frame-counts, to: out}");
        Project project = folder.open();
        BlockingQueue<FolderWatcher.Changes> reports = new LinkedBlockingQueue<>();
        FolderWatcher watcher = new FolderWatcher(project.folder(), project.snapshot()::isOutput, reports::add);
        try (watcher) {
            folder.succeed("build");
            folder.write("out/copies/fly.anim", "edited").write("last.txt", "");
            Set<String> seen = new HashSet<>();
            while (!seen.contains("last.txt")) {
                FolderWatcher.Changes changes = reports.poll(30, TimeUnit.SECONDS);
                assertThat(changes.complete()).isTrue();
                seen.addAll(changes.paths());
            }
            assertThat(seen).noneMatch(path -> path.startsWith("out"));
        }
    }

    @Test
    void anOpenProjectRemakesOnlyWhatAnImageASourceOrTheSettingsAffect() {
        TestProject folder = project("{format: frame-counts, to: ../game}")
                .write("Assets/note.asset", "type: Interface\nsource: note.txt\nfile: {}\n")
                .write("Assets/note.txt", "one")
                .replace("inlay.yaml", "outputs:", "assets: {types: [Interface]}\noutputs:");
        Project project = folder.aged().open();
        assertThat(build(project)).contains("../game/fly.txt", "../game/note.txt");
        FrameCountExporter.MADE.clear();
        folder.write("Assets/note.txt", "two");
        assertThat(build(project)).containsExactly("../game/note.txt");
        assertThat(FrameCountExporter.MADE).isEmpty();
        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(Pixels.of(32, 16, (x, y) -> 0xFF123456)))
                .aged();
        assertThat(build(project)).containsExactly("../game/fly.txt", "../game/rest.txt");
        folder.replace("inlay.yaml", "engine: none", "engine: none\ntileSize: 16");
        assertThat(build(project)).containsExactly("../game/fly.txt", "../game/rest.txt");
    }

    @Test
    void aFileThatWasFoundUpToDateIsStillNoticedWhenItIsEditedOrDeleted() {
        Project project = project("{format: frame-counts, to: ../game}").open();
        build(project);
        game().aged();
        assertThat(build(project)).isEmpty();
        game().delete("rest.txt").write("fly.txt", "mine").aged();
        BuildPipeline pipeline = new BuildPipeline(project, false);
        pipeline.run(project.settings().engine(), false);
        assertThat(pipeline.areOutputsCurrent()).isFalse();
        assertThat(pipeline.changes().paths()).containsExactly("../game/rest.txt");
    }

    @Test
    void aLaterProcessRemakesOnlyWhatWasEditedOrIsMissing() {
        TestProject folder = project("{format: frame-counts, to: ../game}")
                .withSheet("owl", 1, 1)
                .write("Animations/odd.anim", frames("owl@0"))
                .aged();
        assertThat(madeByBuild(folder)).containsExactly("fly", "odd", "rest");
        assertThat(madeByBuild(folder)).isEmpty();
        assertThat(folder.succeed("build").err()).contains("odd.anim:1:1: warning: this is odd");
        folder.write("Animations/fly.anim", frames("bat@0, bat@1"));
        assertThat(madeByBuild(folder)).containsExactly("fly");
        game().delete("copies/rest.anim");
        assertThat(madeByBuild(folder)).containsExactly("rest");
        assertThat(game().has("copies/rest.anim")).isTrue();
        folder.write("Spritesheet/owl.png", ImageFiles.encodePng(Pixels.of(16, 16, (x, y) -> 0xFF123456)))
                .aged();
        assertThat(madeByBuild(folder)).containsExactly("odd");
        folder.write("Animations/rest.anim", frames("bat@1, bat@1")).succeed("check");
        folder.succeed("build", "--dry-run");
        assertThat(madeByBuild(folder)).containsExactly("rest");
        Outcome.of(folder.root(), "export", "frame-counts", ".", "../fresh");
        assertThat(new TestProject(scratch.resolve("work/fresh")).snapshot()).isEqualTo(game().snapshot());
    }

    @Test
    void aDocumentThatTheExporterRefusesIsAnErrorThatSparesTheOthers() {
        TestProject folder =
                project("{format: frame-counts, to: ../game}").write("Animations/huge.anim", frames("bat@0"));
        assertThat(folder.run("build").err()).contains("huge.anim:1:1: error: this is too large [not-exported]");
        assertThat(game().snapshot()).containsKeys("fly.txt", "rest.txt").doesNotContainKey("huge.txt");
    }

    @Test
    void filesThatTheEngineRewritesOrDeletesRemakeNothing() {
        TestProject folder = project("{format: frame-counts, to: ../game}").aged();
        folder.succeed("build");
        game().write("fly.import", "completed").delete("rest.import");
        assertThat(madeByBuild(folder)).isEmpty();
        assertThat(game().read("fly.import")).isEqualTo("completed");
        assertThat(game().read("rest.import")).isEqualTo("new");
    }

    @Test
    void aChangeOfLineEndsAloneReachesTheOutput() {
        TestProject folder = project("{format: frame-counts, to: ../game}").aged();
        folder.succeed("build");
        game().aged();
        folder.succeed("build");
        folder.write("Animations/fly.anim", frames("bat@0").replace("\n", "\r\n"))
                .succeed("build");
        assertThat(game().read("copies/fly.anim")).contains("\r\n");
    }

    @Test
    void aGodotBuildLoadsOnlyTheEditedAnimationAndWhatItUses() {
        TestProject folder = project("{format: godot, to: ../game}")
                .withSheet("owl", 1, 1)
                .write("Animations/hoot.anim", frames("owl@0"))
                .write("Tiles/nest.tile", "contexts:\n  - {layers: [hoot]}\n")
                .aged();
        folder.succeed("build");
        Project project =
                folder.write("Animations/fly.anim", frames("bat@1, bat@0")).open();
        // The project has trusted its stamps by now, so loading one of these would fail the build.
        folder.delete("Animations/rest.anim", "Animations/hoot.anim", "Tiles/nest.tile", "Spritesheet/owl.yaml");
        String constants = game().read("inlay.gd");
        BuildPipeline pipeline = new BuildPipeline(project, false);
        pipeline.run(project.settings().engine(), false);
        assertThat(pipeline.problems()).noneMatch(Problem::isError);
        assertThat(pipeline.changes().paths())
                .filteredOn(path -> path.startsWith("../"))
                .isNotEmpty()
                .allMatch(path -> path.startsWith("../game/animations/fly."));
        assertThat(game().read("inlay.gd")).isEqualTo(constants).contains("HOOT");
    }

    private static List<String> madeByBuild(TestProject folder) {
        FrameCountExporter.MADE.clear();
        folder.succeed("build");
        return List.copyOf(FrameCountExporter.MADE);
    }

    private static List<String> build(Project project) {
        project.refresh();
        BuildPipeline pipeline = new BuildPipeline(project, false);
        pipeline.run(project.settings().engine(), false);
        assertThat(pipeline.problems()).noneMatch(Problem::isError);
        return pipeline.changes().paths().stream()
                .filter(path -> path.startsWith("../"))
                .toList();
    }
}
