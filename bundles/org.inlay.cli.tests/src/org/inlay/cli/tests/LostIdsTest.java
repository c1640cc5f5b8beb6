package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.FileStamp;
import org.inlay.core.files.Folder;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An id stays retired when its line leaves {@code ids.log}, unless a renumbering released it. */
class LostIdsTest {
    @TempDir
    private Path scratch;

    private TestProject repository;
    /**
     * In a subfolder of the repository. Its sheet {@code slime} has the sprites 1 and 2, and is built and committed.
     */
    private TestProject project;

    @BeforeEach
    void start() {
        repository = new TestProject(scratch.resolve("main"));
        project = TestProject.blank(repository.root().resolve("game/Data"))
                .write(".gitignore", "*.json\nSpritesheet/inlay-*\n");
        Git.git(repository, "init", "--initial-branch=main");
        Git.commit(project);
        Git.commit(project.withSheet("slime", 2, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"revert --no-edit HEAD", "revert --no-commit HEAD", "reset --hard HEAD~"})
    void whatWasBuiltHereStaysRetired(String command) {
        Git.git(project, command.split(" "));
        String log = project.read("ids.log");
        project.succeed("build");
        assertThat(project.read("ids.log")).isEqualTo(log);

        assertThat(nextSprite(project)).isEqualTo(3);
        assertThat(project.read("ids.log")).isEqualTo(log + "sprite 1-3\n");
        project.succeed("build");
        assertThat(project.problems()).isEmpty();
        assertThat(project.read(TestProject.SPRITES)).contains("inlay-blank.png");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withoutGitADeletedLineOrLogComesBack(boolean wholeLog) {
        TestProject alone = TestProject.blank(scratch.resolve("alone")).withSheet("slime", 2, 1);
        alone.succeed("build");
        alone.succeed("delete", "sheet/slime");
        (wholeLog ? alone.delete("ids.log") : alone.replace("ids.log", "sprite 1-2\n", "")).succeed("build");
        assertThat(nextSprite(alone)).isEqualTo(3);
    }

    @Test
    void aFreshCloneKnowsWhatWasRevertedAndLeavesTheRepositoryAlone() {
        revert();
        TestProject colleague = cloned();
        Folder git = new Folder(scratch.resolve("clone/.git"));
        Map<String, FileStamp> before = git.list();
        assertThat(nextSprite(colleague)).isEqualTo(3);
        assertThat(git.list()).isEqualTo(before);
    }

    @Test
    void whatWasBuiltIntoAnotherFolderStaysRetired() {
        project.withSheet("ghost", 1, 1)
                .succeed("build", "--out", scratch.resolve("out").toString());
        Git.git(project, "reset", "--hard");
        Git.git(project, "clean", "-f", "Spritesheet");
        assertThat(nextSprite(project)).isEqualTo(4);
    }

    @Test
    void aRevertOnAMergedBranchCounts() {
        Git.git(project, "checkout", "-b", "side");
        Git.commit(project.withSheet("ghost", 1, 1));
        revert();
        Git.git(project, "checkout", "main");
        Git.git(project, "merge", "--no-ff", "--no-edit", "side");
        assertThat(nextSprite(cloned())).isEqualTo(4);
    }

    @Test
    void aLinkedWorkTreeKnowsIt() {
        revert();
        Git.git(project, "worktree", "add", scratch.resolve("linked").toString());
        assertThat(nextSprite(new TestProject(scratch.resolve("linked/game/Data"))))
                .isEqualTo(3);
    }

    @Test
    void aShallowCloneKnowsAsMuchAsItHas() {
        revert();
        TestProject colleague = cloned("--depth=1");
        colleague.succeed("build");
        assertThat(limit(colleague)).isEqualTo(1);
        Git.git(colleague, "fetch", "--deepen=1");
        assertThat(limit(colleague)).isEqualTo(3);
    }

    @Test
    void theCacheFollowsHeadBothWaysAndMayBeDamaged() {
        revert();
        TestProject colleague = cloned();
        colleague.succeed("build");
        assertThat(colleague.has(".inlay/id-history")).isFalse();
        assertThat(limit(colleague)).isEqualTo(3);
        assertThat(colleague.has(".inlay/id-history")).isTrue();
        Git.git(colleague, "checkout", "HEAD~2");
        assertThat(limit(colleague)).isEqualTo(1);
        Git.git(colleague, "checkout", "main");
        assertThat(limit(colleague)).isEqualTo(3);
        assertThat(limit(colleague.write(".inlay/id-history", "HEAD=\\uZZ"))).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"HEAD", "config", "refs/heads/main", "packed-refs", "shallow"})
    void aDamagedRepositoryStopsNothing(String file) {
        revert();
        repository.write(".git/" + file, "[damaged");
        assertThat(nextSprite(project)).isEqualTo(3);
    }

    @Test
    void aMissingObjectHidesOnlyItsOwnCommit() {
        Git.commit(project.withSheet("ghost", 1, 1));
        revert();
        TestProject colleague = cloned("--local");
        String first =
                Git.git(colleague, "rev-parse", "HEAD~3:game/Data/ids.log").strip();
        new TestProject(scratch.resolve("clone/.git/objects")).delete(first.substring(0, 2) + "/" + first.substring(2));
        assertThat(nextSprite(colleague)).isEqualTo(4);
    }

    @Test
    void checkNamesAnIdThatCanBeWrittenByHand() {
        Git.commit(project.withAnimation("hop", 1, "slime@0"));
        revert();
        TestProject colleague =
                cloned().write("Animations/new.anim", "phases: {Default: {frameTime: 1s, South: [slime@1]}}\n");
        assertThat(colleague.problems()).singleElement().asString().contains("\"id: 2\"");
        assertThat(colleague.withAnimation("new", 2, "slime@1").problems()).isEmpty();
        colleague.succeed("build");
        assertThat(colleague.read("ids.log")).endsWith("animation 1-2\n");
    }

    @Test
    void aRevertedModifierStaysRetired() {
        String file = "Materials/blank.material";
        Git.commit(project.write(file, project.read(file) + "  - {modifier: 1, front: blank, top: blank}\n"));
        revert();
        TestProject colleague = cloned();
        colleague
                .write(file, colleague.read(file) + "  - {modifier: 0, front: blank, top: other}\n")
                .withTile("other", 1, "layers: [blank]");
        assertThat(colleague
                        .succeed("fix", "--published", project.root().toString())
                        .out())
                .contains("modifier 0 becomes 2");
        assertThat(colleague.read("ids.log")).contains("material#1/modifier 1-2");
    }

    @Test
    void anIdThatTheEnginesEditorReusesIsAskedAbout() {
        revert();
        project.succeed("build");
        project.replace(
                TestProject.SPRITES, "}]", "},{\"Id\":1,\"SpritesheetName\":\"blank.png\",\"Row\":0,\"Column\":0}]");
        assertThat(project.run("sync").err()).contains("the id 1 to a new sprite, and in the documents it is retired");
        project.succeed("sync", "--keep-ids", "engine");
        assertThat(limit(project)).isEqualTo(2);
    }

    @Test
    void switchingBranchesChangesNoFile() {
        for (String branch : List.of("HEAD~", "main", "HEAD~")) {
            Git.git(project, "checkout", branch);
            project.succeed("build");
            project.succeed("check", "--strict");
            assertThat(Git.git(project, "status", "--porcelain")).isEmpty();
        }
    }

    /**
     * Without its comment, the log is as Inlay 0.1 leaves it. The sprites that stay decide how its first line looks.
     */
    @ParameterizedTest
    @CsvSource({"true,sheet/slime,1", "true,sprite/slime@0,2", "false,sheet/slime,1", "false,sprite/slime@0,2"})
    void whatACompactionReleasedIsFreeForEverybody(boolean marked, String deleted, int free) {
        TestProject colleague = cloned();
        colleague.succeed("build");
        project.succeed("delete", deleted);
        Git.commit(project);
        project.succeed("compact");
        assertThat(project.read("ids.log")).contains("# Renumbering");
        if (!marked) {
            project.write("ids.log", project.read("ids.log").replaceAll("# Renumbering.*\n", ""));
        }
        assertThat(limit(project)).isEqualTo(free);
        Git.commit(project);
        Git.git(colleague, "pull");
        assertThat(nextSprite(colleague)).isEqualTo(free);

        Git.commit(colleague);
        Git.git(colleague, "revert", "--no-edit", "HEAD");
        Git.git(project, "pull", colleague.root().resolve("../..").toString());
        assertThat(limit(project)).as("after a revert in the new numbering").isEqualTo(free + 1);
    }

    @Test
    void aCompactionReleasesRevertedIdsToo() {
        revert();
        assertThat(project.succeed("compact").err()).contains("sprite#1, sprite#2");
        Git.commit(project);
        assertThat(limit(project)).isEqualTo(1);
        assertThat(limit(cloned())).isEqualTo(1);
    }

    @Test
    void aNewProjectInThePlaceOfAnOldOneStartsAtZero() {
        Git.git(repository, "rm", "-r", "game");
        Git.git(repository, "clean", "-dxff");
        assertThat(TestProject.blank(project.root()).read("ids.log"))
                .contains("sprite 0\n")
                .doesNotContain("sprite 0-");
    }

    private void revert() {
        Git.git(project, "revert", "--no-edit", "HEAD");
    }

    private TestProject cloned(String... options) {
        String source = List.of(options).contains("--local")
                ? "."
                : repository.root().toUri().toString();
        Git.git(
                repository,
                Stream.of(
                                List.of("clone"),
                                List.of(options),
                                List.of(source, scratch.resolve("clone").toString()))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
        return new TestProject(scratch.resolve("clone/game/Data"));
    }

    /** Adds a sprite, and gives its id. */
    private static int nextSprite(TestProject side) {
        return side.withSheet("bat", 1, 1)
                .open()
                .index()
                .find(new Ref("sprite", "bat@0"))
                .orElseThrow()
                .id()
                .getAsInt();
    }

    private static int limit(TestProject side) {
        Project opened = side.open();
        return opened.snapshot().idLimits().givenOut(opened.types().get("sprite"));
    }
}
