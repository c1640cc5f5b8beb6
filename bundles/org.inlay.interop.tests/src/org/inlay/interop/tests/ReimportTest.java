package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReimportTest {
    private static final String ANIMATION = "Animations/imp.anim";

    private InteropFixture fixture;
    private TestProject data;

    @BeforeEach
    void importOnce(@TempDir Path root) {
        fixture = InteropFixture.in(root);
        data = fixture.data();
        AsepriteTest.export(fixture, new int[] {0, 1, 2, 3, 4}, "idle 0 0", "walk 1 2", "walk_right 3 4");
        fixture.importAndBuild("aseprite", "imp.json");
    }

    @Test
    void theSameSourceChangesNothing() {
        Map<String, String> before = data.snapshot();
        fixture.importAndBuild("aseprite", "imp.json");

        assertThat(data.snapshot()).isEqualTo(before);
    }

    @Test
    void anInsertedFrameKeepsIdsNamesPivotsMirrorsAndUsers() {
        data.replace(ANIMATION, "    East:", "    West: {mirror: East}\n    East:")
                .succeed("fix");
        data.replace("Spritesheet/imp.sprites", "sprites:\n", "pivot: 2,3\nsprites:\n  names: {2: stride}\n")
                .withAnimation("poster", 2, "imp@3");
        data.succeed("rename", "sheet/imp", "devil");
        data.succeed("rename", "animation/imp", "fiend");
        data.withTile("statue", 1, "layers: [fiend]");
        assertThat(data.problems()).isEmpty();

        AsepriteTest.export(fixture, new int[] {0, 1, 9, 2, 3, 8, 4}, "idle 0 0", "walk 1 3", "walk_right 4 6");
        assertThat(data.problems())
                .singleElement()
                .asString()
                .contains("Spritesheet/devil.sprites", "../art/imp.json has changed", "[stale-import]");
        data.succeed("reimport");

        assertThat(data.problems()).isEmpty();
        assertThat(fixture.names("animation")).containsExactly("fiend", "poster");
        assertThat(fixture.frames("fiend", "Moving", Facing.SOUTH))
                .map(frame -> frame.getSprite().getId())
                .containsExactly(2, 8, 3);
        assertThat(fixture.render("sprite/devil@stride")).isEqualTo(InteropFixture.picture(2, 4, 4));
        assertThat(fixture.render("animation/poster")).isEqualTo(InteropFixture.picture(3, 4, 4));
        assertThat(fixture.render("animation/fiend", "--phase", "Moving", "--facing", "West", "--time", "100000"))
                .isEqualTo(InteropFixture.picture(8, 4, 4).mirrored());
        assertThat(data.read("Spritesheet/devil.sprites")).contains("pivot: 2,3");
    }

    @Test
    void aRepaintedFrameKeepsItsSpriteAndARemovedOneItsPicture() {
        AsepriteTest.export(fixture, new int[] {0, 1, 7, 4}, "idle 0 0", "walk 1 1", "walk_right 2 3");
        fixture.importAndBuild("aseprite", "imp.json");

        assertThat(fixture.spriteNumbers("imp", "Moving", Facing.EAST)).containsExactly(3, 4);
        assertThat(fixture.render("sprite/imp@3")).isEqualTo(InteropFixture.picture(7, 4, 4));
        assertThat(fixture.render("sprite/imp@2")).isEqualTo(InteropFixture.picture(2, 4, 4));
    }

    @Test
    void chosenRolesAreRemembered() {
        fixture.importAndBuild("aseprite", "imp.json", "--name", "elf", "--map", "walk=Attack:north, walk_right=own");
        AsepriteTest.export(fixture, new int[] {0, 5, 6, 7, 4}, "idle 0 0", "walk 1 3", "walk_right 4 4");
        data.succeed("reimport");

        assertThat(fixture.pictures("elf", "Attack", Facing.NORTH)).hasSize(3);
        assertThat(fixture.pictures("elf_walk_right", "Default", Facing.SOUTH))
                .containsExactly(InteropFixture.picture(4, 4, 4));
        assertThat(fixture.pictures("imp", "Moving", Facing.SOUTH)).hasSize(3);
        assertThat(fixture.tryImport("aseprite", "imp.json", "--map", "wlak=skip")
                        .err())
                .contains("has nothing named \"wlak\"");
    }

    @Test
    void paintedPixelsStayAndForceTakesOnlyThoseThatTheSourceChangedToo() {
        data.write("Spritesheet/imp.png", InteropFixture.strip(4, 20, 1, 2, 23, 4, 25));
        AsepriteTest.export(fixture, new int[] {0, 11, 2, 3, 4}, "idle 0 0", "walk 1 2", "walk_right 3 4");
        data.succeed("reimport");

        assertThat(IntStream.range(0, 5).mapToObj(i -> fixture.render("sprite/imp@" + i)))
                .containsExactlyElementsOf(IntStream.of(20, 11, 2, 23, 4)
                        .mapToObj(i -> InteropFixture.picture(i, 4, 4))
                        .toList());
        assertThat(data.pixels("Spritesheet/imp.png").crop(0, 4, 4, 4))
                .as("the cell with no sprite")
                .isEqualTo(InteropFixture.picture(25, 4, 4));

        AsepriteTest.export(fixture, new int[] {0, 11, 2, 13, 4}, "idle 0 0", "walk 1 2", "walk_right 3 4");
        Map<String, String> before = data.snapshot();
        assertThat(data.run("reimport").err())
                .contains("the pixels of imp@3", "[changed-since-import]", "--force")
                .doesNotContain("imp@0");
        assertThat(data.snapshot()).isEqualTo(before);
        assertThat(fixture.importAndBuild("aseprite", "imp.json", "--force")).doesNotContain("warning");
        assertThat(fixture.render("sprite/imp@3")).isEqualTo(InteropFixture.picture(13, 4, 4));
        assertThat(fixture.render("sprite/imp@0")).isEqualTo(InteropFixture.picture(20, 4, 4));
    }

    @Test
    void anOpenProjectNoticesItsSourceAndADuplicateHasNone() {
        Project project = data.open();
        project.apply(ResourceEdits.duplicate(project, new Ref("sheet", "imp"), "twin"));
        fixture.art().replace("imp.json", "\n", "\r\n");
        project.refresh();
        assertThat(project.problems()).isEmpty();

        fixture.art().replace("imp.json", "100", "1200");
        assertThat(project.moveTo(project.snapshot().refreshed(List.of())).documents())
                .contains(new Ref("animation", "imp"));
        assertThat(project.problems())
                .map(problem -> problem.location().file())
                .containsExactly("Spritesheet/imp.sprites");
    }
}
