package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.refactoring.Relocation;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Names that change only in letter case, on file systems that ignore it and on one that does not. */
class LetterCaseTest {
    @Nested
    class OnMacOs extends Cases {
        OnMacOs() {
            super(Configuration.osX(), true);
        }
    }

    @Nested
    class OnWindows extends Cases {
        OnWindows() {
            super(Configuration.windows(), true);
        }
    }

    @Nested
    class OnLinux extends Cases {
        OnLinux() {
            super(Configuration.unix(), false);
        }
    }

    abstract static class Cases {
        private final Configuration system;
        private final boolean ignoresCase;

        private FileSystem disk;
        private TestProject game;
        private TestProject out;

        Cases(Configuration system, boolean ignoresCase) {
            this.system = system;
            this.ignoresCase = ignoresCase;
        }

        @BeforeEach
        void start() {
            disk = Jimfs.newFileSystem(system);
            Path work = disk.getPath("").toAbsolutePath();
            out = new TestProject(work.resolve("out"));
            game = TestProject.blank(work.resolve("Data"))
                    .withSheet("boss", 2, 1)
                    .write(
                            "Animations/boss.anim",
                            "id: 1\nphases: {Default: {frameTime: 1s, South: [boss@0, boss@1], East: [boss@1], West: {mirror: East}}}\n")
                    .write("Entities/boss.entity", "components: {appearance: {animation: boss}}\n");
            game.succeed("fix");
            game.succeed("build");
        }

        @AfterEach
        void end() throws IOException {
            disk.close();
        }

        @ParameterizedTest
        @ValueSource(strings = {"levels", "tiled", "gif", "crossfire"})
        void anExportAfterSuchRenamesEqualsAFreshOne(String format) {
            export(format, "../out");
            Stream.of("entity", "animation", "sheet").forEach(type -> game.succeed("rename", type + "/boss", "Boss"));

            export(format, "../out");

            export(format, "../fresh");
            assertThat(out.snapshot().keySet()).anyMatch(path -> path.contains("Boss"));
            assertThat(out.snapshot()).isEqualTo(new TestProject(out.root().resolveSibling("fresh")).snapshot());
            assertThat(export(format, "../out").out()).isEqualToIgnoringNewLines("nothing to change");
        }

        @Test
        void aSheetTakesItsImageAndItsBuiltMirrorsAlong() {
            game.succeed("build", "--out", "../out");

            game.succeed("rename", "sheet/boss", "Boss");
            game.succeed("build");
            game.succeed("build", "--out", "../out");

            assertThat(game.problems()).isEmpty();
            for (TestProject folder : List.of(game, out)) {
                assertThat(folder.snapshot().keySet())
                        .contains("Spritesheet/Boss.png", "Spritesheet/Boss.yaml", "Spritesheet/inlay-mirror-Boss.png")
                        .noneMatch(path -> path.matches("Spritesheet/.*boss.*"));
            }
        }

        @Test
        void anOpenProjectFollowsTheRenameAndItsUndo() {
            Map<String, String> before = game.snapshot();
            Project project = game.open();
            ChangeSet rename = Relocation.rename(project, new Ref("sheet", "boss"), "Boss");

            project.apply(rename);
            assertThat(project.problems()).isEmpty();
            assertThat(project.snapshot().files()).isEqualTo(game.snapshot().keySet());

            project.apply(rename.inverse());
            assertThat(project.problems()).isEmpty();
            assertThat(game.snapshot()).isEqualTo(before);
        }

        @Test
        void aRenameByAnotherProgramLeavesNoSecondDocumentInTheIndex() {
            game.succeed("check");
            String text = game.read("Entities/boss.entity");
            game.delete("Entities/boss.entity").write("Entities/Boss.entity", text);

            assertThat(game.succeed("list", "entity").out().lines())
                    .singleElement()
                    .asString()
                    .contains("entity/Boss");
        }

        @Test
        void aFolderCanChangeItsCase() {
            game.succeed("move", "animation/boss", "Animations/big");
            game.succeed("move", "animation/boss", "Animations/Big");

            assertThat(game.snapshot()).containsKey("Animations/Big/boss.anim");
            assertThat(game.problems()).isEmpty();
        }

        @Test
        void aUsersFileUnderAnotherCaseIsNeverLost() {
            out.write("Entities/BOSS.json", "mine");

            Outcome outcome = Outcome.of(game.root(), "export", "levels", ".", "../out");

            assertThat(outcome.status()).isEqualTo(ignoresCase ? 1 : 0);
            assertThat(out.snapshot()).containsEntry("Entities/BOSS.json", "mine");
        }

        @Test
        void aUsersFolderUnderAnotherCaseKeepsItsNameAndItsFiles() {
            out.write("Entities/notes.txt", "mine");
            export("levels", "../out");
            game.replace("Entities/boss.entity", "boss}", "boss, facing: East}");

            export("levels", "../out");

            assertThat(out.snapshot()).containsEntry("Entities/notes.txt", "mine");
            assertThat(out.read("entities/boss.json")).contains("East");
            assertThat(export("levels", "../out").out()).isEqualToIgnoringNewLines("nothing to change");
        }

        private Outcome export(String format, String target) {
            Outcome outcome = Outcome.of(game.root(), "export", format, ".", target);
            assertThat(outcome.status()).as(outcome.err()).isZero();
            return outcome;
        }
    }
}
