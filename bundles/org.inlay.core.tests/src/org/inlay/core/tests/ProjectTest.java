package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.files.FolderWatcher;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectTest {
    private static final Ref FLY = new Ref("animation", "fly");
    private static final Ref BAT = new Ref("sheet", "bat");

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@1")
                .withTile("sky", 1, "layers: [fly]");
    }

    @Test
    void aRefreshReportsWhatChangedAndAllThatUsesIt() {
        Project project = folder.open();
        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(3, 1)));
        assertThat(project.moveTo(project.snapshot().refreshed(List.of("Spritesheet/bat.png")))
                        .documents())
                .containsExactlyInAnyOrder(BAT, FLY, new Ref("tile", "sky"));
    }

    @Test
    void holdersFindTheReloadedTarget() {
        Project project = folder.open();
        Frame frame = ((Animation) project.get(FLY))
                .getPhases()
                .get(0)
                .getRows()
                .get(0)
                .getFrames()
                .get(0);
        assertThat(frame.getSprite().getRow()).isZero();
        folder.replace("Spritesheet/bat.sprites", "row: 0", "row: 5");
        project.refresh();
        assertThat(frame.getSprite().getRow()).isEqualTo(5);

        folder.delete("Spritesheet/bat.sprites");
        project.refresh();
        assertThat(frame.getSprite().eIsProxy()).isTrue();
        assertThat(project.document(FLY).orElseThrow().changes()).isEmpty();
    }

    @Test
    void unsavedChangesOutliveAChangeOnDiskAndDoNotOverwriteIt() {
        Project project = folder.open();
        Document document = project.document(FLY).orElseThrow();
        ((Animation) document.root()).setId(7);
        document.setModified(true);
        folder.withAnimation("fly", 1, "bat@0");
        project.refresh();
        assertThat(project.document(FLY)).containsSame(document);
        assertThat(document.isStale()).isTrue();
        assertThatThrownBy(() -> project.apply(new ChangeSet("Save", document.changes())))
                .hasMessageContaining("Animations/fly.anim has changed since it was read");
    }

    @Test
    void aWriteThatKeepsSizeAndTimeIsNoticedAndADamagedCacheIsPassedOver() {
        folder.aged().open().saveCache();
        folder.withAnimation("fly", 1, "bat@0").aged();
        assertThat(folder.open().index().usagesIn(FLY))
                .extracting(Usage::target)
                .containsExactly(new Ref("sprite", "bat@0"));

        folder.write(".inlay/index", "damaged");
        assertThat(folder.open().index().usagesIn(FLY))
                .extracting(Usage::target)
                .containsExactly(new Ref("sprite", "bat@0"));
    }

    @Test
    void aSecondWriteWithinOneTickOfTheClockIsNoticed() throws IOException {
        Path file = folder.root().resolve("Animations/fly.anim");
        FileTime recent = FileTime.from(Instant.now().plusSeconds(60));
        Files.setLastModifiedTime(file, recent);
        folder.open().saveCache();
        Files.setLastModifiedTime(folder.withAnimation("fly", 1, "bat@0").root().resolve(file), recent);
        assertThat(folder.open().index().usagesIn(FLY))
                .extracting(Usage::target)
                .containsExactly(new Ref("sprite", "bat@0"));
    }

    @Test
    void aLongLivedProjectChecksAndBuildsAsAFreshOneDoes() {
        Project project = folder.open();
        Random random = new Random(3);
        for (int step = 0; step < 60; step++) {
            int n = 1 + random.nextInt(3);
            switch (random.nextInt(5)) {
                case 0 -> folder.withAnimation("a" + n, 1 + n, "bat@" + random.nextInt(2));
                case 1 -> folder.withTile("sky", 1, "N: sky, layers: [a" + n + "]", "layers: [fly]");
                case 2 -> folder.withAnimation("fly", random.nextBoolean() ? 1 : 5, "bat@0, bat@1");
                case 3 -> folder.write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(n, 1)));
                default -> folder.withAnimation("a" + n, 1 + n, "bat@0").delete("Animations/a" + n + ".anim");
            }
            project.refresh();
            Project fresh = folder.open();
            assertThat(project.problems()).isEqualTo(fresh.problems());
            if (fresh.problems().stream().noneMatch(Problem::isError)) {
                project.apply(EngineBuild.of(project, false).changes());
                assertThat(EngineBuild.of(folder.open(), false).changes().paths())
                        .as("step %d", step)
                        .isEmpty();
            }
        }
    }

    @Test
    void theWatcherReportsFilesInFoldersThatCameLater() throws InterruptedException {
        BlockingQueue<FolderWatcher.Changes> reports = new LinkedBlockingQueue<>();
        FolderWatcher watcher =
                new FolderWatcher(new Folder(folder.root()), path -> path.endsWith(".json"), reports::add);
        try (watcher) {
            folder.write("Notes/a.note", "");
            assertThat(reports.poll(30, TimeUnit.SECONDS).complete()).isFalse();
            folder.write(TestProject.TILES, "").write(".inlay/other", "").write("Notes/b.note", "");
            Set<String> seen = new HashSet<>();
            while (!seen.contains("Notes/b.note")) {
                seen.addAll(reports.poll(30, TimeUnit.SECONDS).paths());
            }
            assertThat(seen).isSubsetOf("Notes/a.note", "Notes/b.note");
        }
    }

    @Test
    void theWatcherSeesIntoALinkedFolderAndPastALoop(@TempDir Path elsewhere) throws IOException, InterruptedException {
        Files.createSymbolicLink(folder.root().resolve("Shared"), elsewhere);
        Files.createSymbolicLink(elsewhere.resolve("loop"), folder.root());
        BlockingQueue<FolderWatcher.Changes> reports = new LinkedBlockingQueue<>();
        FolderWatcher watcher = new FolderWatcher(new Folder(folder.root()), path -> false, reports::add);
        try (watcher) {
            Files.writeString(elsewhere.resolve("a.note"), "");
            assertThat(reports.poll(30, TimeUnit.SECONDS).paths()).containsExactly("Shared/a.note");
        }
    }

    @Test
    void aWatcherThatStartsInTheBackgroundSaysWhenItSeesEverything() throws InterruptedException {
        BlockingQueue<FolderWatcher.Changes> reports = new LinkedBlockingQueue<>();
        folder.write("Notes/a.note", "");
        FolderWatcher watcher = FolderWatcher.inBackground(new Folder(folder.root()), path -> false, reports::add);
        try (watcher) {
            assertThat(reports.poll(30, TimeUnit.SECONDS).complete()).isFalse();
            folder.write("Notes/b.note", "");
            assertThat(reports.poll(30, TimeUnit.SECONDS).paths()).containsExactly("Notes/b.note");
        }
    }
}
