package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Snapshot;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    private TestProject folder;

    @TempDir
    private Path scratch;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@1");
    }

    @Test
    void aRunOnKeptResultsChecksAndBuildsAsOneWithoutThemDoes() {
        Random random = new Random(5);
        for (int step = 0; step < 80; step++) {
            change(random);
            folder.aged();
            TestProject fresh = TestProject.copyOf(folder.root(), scratch.resolve("fresh" + step));
            TestProject.copyOf(folder.root().resolve(".inlay"), fresh.root().resolve(".inlay"))
                    .write("index", "none");
            assertThat(folder.run("check")).as("step %d", step).isEqualTo(fresh.run("check"));
            assertThat(folder.run("build"))
                    .isEqualTo(fresh.write(".inlay/index", "none").run("build"));
            for (String file :
                    List.of(TestProject.SPRITES, TestProject.ANIMATIONS, TestProject.TILES, TestProject.MATERIALS)) {
                assertThat(folder.read(file)).as("step %d", step).isEqualTo(fresh.read(file));
            }
        }
    }

    @Test
    void aProjectThatSkipsSnapshotsEndsAsOneThatIsOpenedAnew() {
        Random random = new Random(8);
        Project project = Project.open(folder.root());
        Snapshot latest = project.snapshot();
        for (int step = 0; step < 40; step++) {
            for (int left = random.nextInt(3); left >= 0; left--) {
                change(random);
                latest = latest.refreshed().prepared();
            }
            project.moveTo(step % 5 == 0 ? folder.open().snapshot() : latest);
            assertThat(project.problems())
                    .as("step %d", step)
                    .isEqualTo(folder.open().problems());
        }
    }

    @Test
    void listingsThatAreMendedEqualThoseMadeAfresh() {
        Random random = new Random(3);
        Project project = folder.open();
        for (int step = 0; step < 60; step++) {
            for (int left = random.nextInt(4); left >= 0; left--) {
                String name = "a" + random.nextInt(8);
                int id = random.nextInt(8) == 0 ? Integer.MAX_VALUE : random.nextInt(12);
                folder.withAnimation(name, id, "bat@0");
                switch (random.nextInt(4)) {
                    case 0 -> folder.delete("Animations/" + name + ".anim");
                    case 1 ->
                        folder.write(
                                "Animations/" + name + ".anim",
                                "id: " + id + "\nphases: {Attack: {id: " + random.nextInt(20)
                                        + ", frameTime: 1s, South: [bat@0]}}\n");
                    case 2 -> folder.withSheet("s" + random.nextInt(3), 1 + step / 8, 1);
                    default -> folder.write("Spritesheet/s" + random.nextInt(3) + ".sheet", "sprites: []\n");
                }
                project.refresh();
            }
            Project fresh = folder.open();
            for (ResourceType type : project.types().all()) {
                assertThat(project.index().entries(type))
                        .as("step %d", step)
                        .isEqualTo(fresh.index().entries(type));
                assertThat(project.snapshot().idLimits().givenOut(type))
                        .as("step %d", step)
                        .isEqualTo(fresh.snapshot().idLimits().givenOut(type));
            }
            assertThat(project.problems()).as("step %d", step).isEqualTo(fresh.problems());
        }
    }

    @Test
    void aCacheOfManyDocumentsIsReadBackWhole() {
        IntStream.range(2, 1200).forEach(id -> folder.withAnimation("a" + id, id, "bat@" + id % 2));
        folder.aged();
        Project project = folder.open();
        List<Entry> animations = project.index().entries(project.types().get("animation"));
        animations.forEach(entry ->
                project.keep(entry.ref(), "name", () -> List.of(entry.ref().name())));
        project.saveCache();

        Project next = folder.open();

        assertThat(next.index().entries(next.types().get("animation"))).isEqualTo(animations);
        assertThat(next.index().usagesOf(new Ref("sheet", "bat")))
                .hasSize(1199)
                .isEqualTo(project.index().usagesOf(new Ref("sheet", "bat")));
        assertThat(animations)
                .allMatch(entry -> next.keep(entry.ref(), "name", List::of)
                        .equals(List.of(entry.ref().name())));
    }

    @Test
    void whatIsKeptServesTheNextRunUntilSomethingThatItUsesChanges() {
        folder.aged();
        assertThat(keep("first")).containsExactly("first");
        assertThat(keep("second")).containsExactly("first");

        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(3, 1)));
        assertThat(keep("third")).containsExactly("third");
    }

    @Test
    void aSourceBeyondTheProjectIsLookedAtInEachRun() {
        TestProject art = new TestProject(scratch).write("imp.png", ImageFiles.encodePng(TestProject.image(1, 1)));
        Outcome.of(scratch, "import", "images", "imp.png", "Data");
        folder.aged();
        assertThat(folder.run("check").out()).doesNotContain("stale-import");

        art.write("imp.png", ImageFiles.encodePng(TestProject.image(2, 1)));
        assertThat(folder.run("check").out()).contains("stale-import");
    }

    @Test
    void aLargeGameIsAdoptedOnSeveralThreadsAndBuiltByteForByte() {
        TestProject game = LargeGame.write(scratch.resolve("game"), 0.1);
        Map<String, String> before = game.snapshot();
        game.succeed("init");

        assertThat(game.succeed("build").out()).isEqualToIgnoringNewLines("nothing to change");
        assertThat(game.snapshot()).containsAllEntriesOf(before);
        assertThat(game.problems()).isEmpty();
    }

    @Test
    void aLargeCacheIsReadBackWhole() {
        List<String> texts = IntStream.range(0, 2000)
                .mapToObj(length -> "é".repeat(length == 1000 ? 300_000 : length))
                .toList();
        Ref fly = new Ref("animation", "fly");
        folder.aged();
        Project project = folder.open();
        project.keep(fly, "large", () -> texts);
        project.keep(fly, "small", () -> List.of("last"));
        project.saveCache();

        Project next = folder.open();
        assertThat(next.keep(fly, "large", List::of)).isEqualTo(texts);
        assertThat(next.keep(fly, "small", List::of)).containsExactly("last");
    }

    @Test
    void twoFilesOfOneSizeAndTimeThatSwapNamesAreReadAgain() throws IOException {
        folder.withAnimation("one", 2, "bat@0")
                .withAnimation("two", 3, "bat@1")
                .aged()
                .succeed("build");
        Path animations = folder.root().resolve("Animations");
        Files.move(animations.resolve("one.anim"), animations.resolve("spare"));
        Files.move(animations.resolve("two.anim"), animations.resolve("one.anim"));
        Files.move(animations.resolve("spare"), animations.resolve("two.anim"));

        assertThat(folder.succeed("list", "animation").out()).containsPattern("animation/one +#3");
    }

    @Test
    void aSourceBeyondTheProjectThatKeepsItsSizeAndTimeIsNoticed() {
        TestProject art =
                new TestProject(scratch.resolve("art")).write("imp.png", ImageFiles.encodePng(TestProject.image(1, 1)));
        Outcome.of(scratch, "import", "images", "art/imp.png", "Data");
        art.aged();
        assertThat(folder.aged().run("check").out()).doesNotContain("stale-import");

        byte[] changed = art.bytes("imp.png");
        changed[changed.length - 1]++;
        art.write("imp.png", changed).aged();

        assertThat(folder.run("check").out()).contains("stale-import");
    }

    /** With the basic view alone, as on Windows, a write that restores the file's time leaves no trace in its stamp. */
    @Test
    void aReleaseBuildNeverTrustsTheCache() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.windows())) {
            folder.succeed("build");
            TestProject game = TestProject.copyOf(folder.root(), disk.getPath("C:/Data"));
            game.aged().succeed("build");
            game.withAnimation("fly", 1, "bat@0").aged();
            assertThat(game.open().index().usagesOf(new Ref("sprite", "bat@1")))
                    .as("what the cache says")
                    .isNotEmpty();

            game.succeed("build", "--out", "../out");

            folder.withAnimation("fly", 1, "bat@0").succeed("build");
            assertThat(new TestProject(disk.getPath("C:/out")).read(TestProject.ANIMATIONS))
                    .isEqualTo(folder.read(TestProject.ANIMATIONS));
        }
    }

    private List<String> keep(String text) {
        Project project = folder.open();
        List<String> kept = project.keep(new Ref("animation", "fly"), "test", () -> List.of(text));
        project.saveCache();
        return kept;
    }

    private void change(Random random) {
        int n = 1 + random.nextInt(2);
        switch (random.nextInt(8)) {
            case 0, 1 -> folder.withAnimation("a" + n, 1 + n, "bat@" + random.nextInt(2));
            case 2 ->
                folder.withTile("sky", n, "N: sky, layers: [a1]", "layers: [fly]")
                        .write(
                                "Materials/air.material",
                                "id: 2\nsubtypes: [{modifier: " + random.nextInt(2) + ", top: sky, front: sky}]\n");
            case 3 -> folder.withAnimation("fly", random.nextBoolean() ? 1 : 5, "bat@0, bat@1");
            case 4 ->
                folder.write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(1 + random.nextInt(4), 1)));
            case 5 ->
                folder.write(
                        "inlay.yaml", folder.read("inlay.yaml").replaceAll("tileSize: \\d+", "tileSize: " + 16 * n));
            case 6 ->
                folder.write("ids.log", folder.read("ids.log") + "material#2/modifier " + random.nextInt(3) + "\n");
            default -> folder.withAnimation("a2", 3, "bat@0").delete("Animations/a2.anim");
        }
    }
}
