package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import org.inlay.core.files.LocalPaths;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which source is that of an earlier import, and where its path is remembered. */
class SourceIdentityTest {
    private Path root;
    private InteropFixture fixture;
    private TestProject data;

    @BeforeEach
    void start(@TempDir Path temporary) {
        root = temporary;
        fixture = InteropFixture.in(root.resolve("work"));
        data = fixture.data();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --name walk", " --force"})
    void anUnrelatedSourceOfTheSameNameIsRefusedWhenTheFirstIsAbsent(String options) throws IOException {
        frames("work/knight/walk", 0, 1);
        assertThat(run("import images work/knight/walk work/Data --author First")
                        .status())
                .isZero();
        Files.move(root.resolve("work/knight"), root.resolve("gone"));
        frames("work/orc/walk", 2, 3);
        Map<String, String> before = data.snapshot();
        assertThat(run("import images work/orc/walk work/Data" + options).err())
                .contains("sheet/walk was not made from walk", "--from");
        assertThat(data.snapshot()).isEqualTo(before);
    }

    @Test
    void aMovedSourceIsKnownByItsPicturesOrByTheUsersWord() throws IOException {
        frames("work/old/walk", 0, 1);
        run("import images work/old/walk work/Data --author First");
        Files.move(root.resolve("work/old"), root.resolve("work/new"));
        frames("work/new/walk", 0, 5);
        assertThat(run("import images work/new/walk work/Data").status()).isZero();
        assertThat(fixture.render("sprite/walk@1")).isEqualTo(InteropFixture.picture(5, 4, 4));

        frames("work/redrawn", 6, 7);
        assertThat(run("reimport work/Data sheet/walk --from work/redrawn").status())
                .isZero();
        assertThat(fixture.render("sprite/walk@1")).isEqualTo(InteropFixture.picture(7, 4, 4));
        assertThat(fixture.names("sprite")).hasSize(2);
        assertThat(data.read("Spritesheet/walk.yaml")).contains("First");
        assertThat(data.read("Spritesheet/walk.sprites")).contains("../redrawn").doesNotContain("moved");
    }

    @Test
    void anUnrelatedTilesetOfTheSameNameGetsASheetOfItsOwn() {
        for (String folder : List.of("one", "two")) {
            fixture.art().write(folder + "/set.png", InteropFixture.strip(4, folder.equals("one") ? 1 : 2));
            fixture.write(
                            folder + "/set.tsx",
                            "<tileset name='set' tilewidth='4' tileheight='4'><image source='set.png'/></tileset>")
                    .write(
                            folder + "/a.tmx",
                            "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' source='set.tsx'/><layer name='a' width='1' height='1'><data encoding='csv'>1</data></layer></map>");
        }
        fixture.importAndBuild("tiled", "one/a.tmx");
        fixture.art().delete("one/a.tmx", "one/set.tsx", "one/set.png");
        assertThat(fixture.tryImport("tiled", "two/a.tmx").err()).contains("map/a was not made from a.tmx");
        fixture.importAndBuild("tiled", "two/a.tmx", "--name", "b");
        assertThat(fixture.render("map/a")).isEqualTo(InteropFixture.picture(1, 4, 4));
        assertThat(fixture.render("map/b")).isEqualTo(InteropFixture.picture(2, 4, 4));
    }

    @Test
    void aPrivateSourceIsRememberedAndWatchedOnThisMachineOnly() {
        frames("home/Clients/secret", 0, 1);
        assertThat(run("import images home/Clients/secret work/Data --name s --license x")
                        .status())
                .isZero();
        assertThat(data.snapshot().values()).noneMatch(text -> text.contains("Clients"));
        data.succeed("check");
        Project open = data.open();
        frames("home/Clients/secret", 0, 1, 2);
        assertThat(open.moveTo(open.snapshot().refreshed(List.of())).documents())
                .contains(new Ref("sheet", "s"));
        Outcome checked = data.run("check");
        assertThat(checked.out() + checked.err()).contains("[stale-import]");
        data.succeed("reimport");
        assertThat(fixture.spriteNumbers("s", "Default", Facing.SOUTH)).containsExactly(0, 1, 2);
    }

    @Test
    void aColleaguesCloneMergesFromItsOwnCopyOfTheSource() throws IOException {
        frames("home/secret", 0, 1);
        run("import images home/secret work/Data --license x");
        data.replace("Animations/secret.anim", "100ms", "70ms").succeed("build");
        Files.move(data.root().resolve(".inlay"), root.resolve("first-machine"));
        assertThat(data.problems()).isEmpty();
        assertThat(data.run("reimport", "sheet/secret").err()).contains("secret, is missing", "--from");

        frames("other/secret", 0, 1);
        assertThat(run("import images other/secret work/Data").status()).isZero();
        data.succeed("check");
        frames("other/secret", 0, 1, 2);
        Outcome checked = data.run("check");
        assertThat(checked.out() + checked.err()).contains("[stale-import]");
        data.succeed("reimport");
        assertThat(fixture.frames("secret", "Default", Facing.SOUTH))
                .map(Playback::duration)
                .containsExactly(70_000L, 70_000L, 70_000L);
    }

    @Test
    void theRepositoryDecidesWhatIsShared() {
        frames("far/walk", 0, 1);
        new TestProject(root).write(".git", "gitdir: elsewhere\n");
        run("import images far/walk work/Data");
        assertThat(data.read("Spritesheet/walk.sprites")).contains("../../far/walk/f_1.png");
        data.write(".git", "gitdir: elsewhere\n").succeed("reimport", "sheet/walk");
        assertThat(data.read("Spritesheet/walk.sprites")).doesNotContain("far/");
    }

    @Test
    void theHomeFolderIsNotShared() {
        Path home = Path.of(System.getProperty("user.home"));
        assertThat(LocalPaths.isPrivate(new Folder(home.resolve("Data")), home.resolve("Clients/a.png")))
                .isTrue();
        assertThat(LocalPaths.isPrivate(new Folder(home.resolve("game/Data")), home.resolve("game/art/a.png")))
                .isFalse();
    }

    @Test
    void aPrivateFileThatASharedSourceNamesIsLeftOutToo() {
        new TestProject(root).write("home/Clients/set.png", InteropFixture.strip(4, 1));
        fixture.write(
                        "set.tsx",
                        "<tileset name='set' tilewidth='4' tileheight='4'><image source='../../home/Clients/set.png'/></tileset>")
                .importAndBuild("tiled", "set.tsx");
        assertThat(data.read("Spritesheet/set.sprites"))
                .contains("../art/set.tsx")
                .doesNotContain("Clients");
        assertThat(data.problems()).isEmpty();
        new TestProject(root).write("home/Clients/set.png", InteropFixture.strip(4, 2, 3));
        data.succeed("reimport");
        assertThat(fixture.render("sprite/set@0")).isEqualTo(InteropFixture.picture(2, 4, 4));
    }

    private void frames(String folder, int... pictures) {
        IntStream.range(0, pictures.length)
                .forEach(i ->
                        new TestProject(root).write(folder + "/f_" + i + ".png", InteropFixture.strip(4, pictures[i])));
    }

    private Outcome run(String line) {
        return Outcome.of(root, line.split(" "));
    }
}
