package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.recolour.ColourTable;
import org.inlay.sprites.repaint.Recut;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recoloured sheets: how they are made, and how they follow their sources. */
class RecolourTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final int GREEN = 0xFF00FF00;
    private static final int WHITE = -1;
    private static final String HERO = "Spritesheet/hero.png";
    private static final String GUARD = "Spritesheet/guard.png";

    private TestProject folder;

    @BeforeEach
    void recolourTheHero(@TempDir Path root) {
        folder = TestProject.blank(root.resolve("Data"))
                .withSheet("hero", 2, 1)
                .write(HERO, cells(RED, GREEN))
                .withAnimation("hero_walk", 1, "hero@0, hero@1");
        Project project = folder.open();
        Draft draft = project.draft();
        Sheet hero = draft.edit(new Ref("sheet", "hero"), Sheet.class);
        hero.setAuthor("Ann");
        hero.setPivot(new Pivot(8, 15));
        hero.getSprites().get(1).setName("step");
        hero.getSprites().get(1).setWeight(3);
        hero.getSprites().get(0).setPlays((Animation) project.reference(new Ref("animation", "hero_walk")));
        project.apply(draft.changes("Describe"));
        folder.succeed("recolour", "sheet/hero", "guard", "--colours", "ff0000=#0000ff");
    }

    @Test
    void theNewSheetHasTheDetailsAndAnimationsOfItsSource() {
        assertThat(colours(GUARD)).containsExactly(BLUE, GREEN);
        Sheet guard = sheet("guard");
        assertThat(List.of(
                        guard.getAuthor(),
                        guard.getPivot(),
                        guard.getSprites().get(1).getName(),
                        guard.getSprites().get(1).getWeight()))
                .containsExactly("Ann", new Pivot(8, 15), "step", 3.0);
        assertThat(Ref.to(guard.getSprites().get(0).getPlays()).name()).isEqualTo("guard_walk");
        assertThat(folder.read("Animations/guard_walk.anim"))
                .contains("guard@0")
                .doesNotContain("hero@");
        assertThat(folder.problems()).noneMatch(line -> line.contains("error") || line.contains("recolour"));
    }

    @Test
    void aRepaintIsReportedByCheckAndBuildAndFixedDownAChain() {
        String last = "guard";
        for (int link = 0; link < 5; link++) {
            folder.succeed(
                    "recolour",
                    "sheet/" + last,
                    "link" + link,
                    "--colours",
                    link % 2 == 0 ? "0000ff=ffffff" : "ffffff=0000ff");
            last = "link" + link;
        }
        folder.write(HERO, cells(RED, RED));
        assertThat(folder.problems()).anyMatch(line -> line.contains("stale-recolour"));
        Outcome build = folder.run("build");
        assertThat(build.out() + build.err()).contains("sheet/guard is out of date");
        folder.succeed("fix");
        assertThat(colours("Spritesheet/link4.png")).containsExactly(WHITE, WHITE);
        assertCurrent();
    }

    @Test
    void spritesKeepTheirIdsWhenTheSourceGrowsAndIsRearranged() {
        int id = sheet("guard").getSprites().get(0).getId();
        folder.write(HERO, cells(GREEN, RED, WHITE));
        Project project = folder.open();
        project.apply(Repaint.of(project, new Ref("sheet", "hero"), () -> Repaint.decode("old", cells(RED, GREEN)))
                .map(repaint -> repaint.accept(project, repaint.moves()))
                .orElseThrow());
        folder.succeed("generate", "sheet/hero");
        folder.succeed("fix");
        assertThat(sheet("guard").getSprites()).extracting(Sprite::getColumn).containsExactly(1, 0, 2);
        assertThat(sheet("guard").getSprites().get(0).getId()).isEqualTo(id);
        assertThat(colours(GUARD)).containsExactly(GREEN, BLUE, WHITE);
        assertCurrent();
    }

    @Test
    void otherCellsAreFollowed() {
        Project project = folder.open();
        project.apply(Recut.of(project, new Ref("sheet", "hero"), new Size(8, 8), Recut.Anchor.PIXELS)
                .changes());
        folder.succeed("fix");
        assertThat(Sheets.cellSize(sheet("guard"))).isEqualTo(new Size(8, 8));
        assertThat(sheet("guard").getSprites()).extracting(Sprite::getColumn).containsExactly(0, 2);
        assertCurrent();
    }

    @Test
    void aPaintedImageIsReplacedOnlyOnRequest() {
        folder.write(GUARD, cells(WHITE, WHITE));
        assertCurrent();
        folder.write(HERO, cells(RED, RED)).run("fix");
        assertThat(folder.problems()).anyMatch(line -> line.contains("painted-recolour"));
        assertThat(folder.run("recolour", "sheet/hero", "guard", "--colours", "ff0000=00ff00")
                        .err())
                .contains("painted on");
        assertThat(colours(GUARD)).containsExactly(WHITE, WHITE);
        folder.succeed("recolour", "sheet/hero", "guard", "--colours", "ff0000=00ff00", "--force");
        assertThat(colours(GUARD)).containsExactly(GREEN, GREEN);
        assertCurrent();
    }

    @Test
    void anImageThatWasCompressedAgainOrDeletedIsMadeAgain() {
        folder.write(GUARD, StreamingPngWriter.encode(folder.pixels(GUARD)))
                .write(HERO, cells(RED, RED))
                .succeed("fix");
        assertThat(colours(GUARD)).containsExactly(BLUE, BLUE);
        folder.delete(GUARD).succeed("fix");
        assertThat(colours(GUARD)).containsExactly(BLUE, BLUE);
    }

    @Test
    void aCycleIsAnError() {
        folder.write(
                "Spritesheet/hero.sprites", folder.read("Spritesheet/hero.sprites") + "recolour: {source: guard}\n");
        assertThat(folder.problems())
                .anyMatch(line -> line.contains("error") && line.contains("hero from guard from hero"));
        folder.run("fix");
        assertThat(colours(HERO)).containsExactly(RED, GREEN);
    }

    @Test
    void renamesAndDuplicatesGoOnFollowingAndTheSourceCannotBeDeleted() {
        folder.succeed("rename", "sheet/hero", "knight");
        folder.succeed("rename", "sheet/guard", "watch");
        Project project = folder.open();
        project.apply(ResourceEdits.duplicate(project, new Ref("sheet", "watch"), "twin"));
        assertCurrent();
        assertThat(folder.run("delete", "sheet/knight", "animation/hero_walk").err())
                .contains("sheet/twin");
        folder.write(SheetImages.path(sheet("knight")).orElseThrow(), cells(RED, RED))
                .succeed("fix");
        assertThat(Stream.of("watch", "twin")
                        .map(name -> colours(SheetImages.path(sheet(name)).orElseThrow())))
                .containsOnly(List.of(BLUE, BLUE));
    }

    @Test
    void aDeletedSpriteDoesNotReturn() {
        folder.write(HERO, cells(RED, GREEN, WHITE)).succeed("generate", "sheet/hero");
        folder.succeed("fix");
        folder.succeed("delete", "sprite/guard@2");
        assertCurrent();
        assertThat(sheet("guard").getSprites()).hasSize(2);
        assertThat(folder.run("generate", "sheet/guard").err()).contains("takes its sprites from sheet/hero");
    }

    @Test
    void badColoursAndTakenNamesAreRefused() {
        Map<String, String> before = folder.snapshot();
        Map.of(
                        "123456=000000",
                        "has no pixel of #123456",
                        "ff0000",
                        "is not FROM=TO",
                        "red=blue",
                        "expected a colour",
                        "ff0000=000000,ff0000=ffffff",
                        "replaced twice")
                .forEach((colours, message) -> assertThat(
                                folder.run("recolour", "sheet/hero", "other", "--colours", colours)
                                        .err())
                        .contains(message));
        assertThat(folder.run("recolour", "sheet/guard", "hero", "--colours", "0000ff=000000")
                        .err())
                .contains("is taken");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void pixelsKeepTheirOpacityUnlessTheyAreNamedWithIt() {
        int[] pixels = {RED, 0x80FF0000, 0x40FF0000, 0x00FF0000, BLUE};
        Pixels result = ColourTable.parse(List.of("ff0000=0000ff", "0000ff=ff0000", "ff000040=ffffff"))
                .apply(Pixels.of(pixels.length, 1, (x, y) -> pixels[x]));
        assertThat(IntStream.range(0, pixels.length).map(x -> result.argb(x, 0)))
                .containsExactly(BLUE, 0x800000FF, WHITE, 0x00FF0000, RED);
    }

    private void assertCurrent() {
        assertThat(folder.problems()).noneMatch(line -> line.contains("recolour") || line.contains("error:"));
    }

    private Sheet sheet(String name) {
        return (Sheet) folder.open().get(new Ref("sheet", name));
    }

    private List<Integer> colours(String path) {
        Pixels image = folder.pixels(path);
        return IntStream.range(0, image.width() / TestProject.CELL)
                .mapToObj(cell -> image.argb(cell * TestProject.CELL, 0))
                .toList();
    }

    private static byte[] cells(int... colours) {
        return ImageFiles.encodePng(Pixels.of(
                colours.length * TestProject.CELL, TestProject.CELL, (x, y) -> colours[x / TestProject.CELL]));
    }

    @Test
    void phasesFollowTheSourceUnlessTheyWereChangedInTheCopy() {
        String hero = "Animations/hero_walk.anim";
        String guard = "Animations/guard_walk.anim";
        folder.write(HERO, cells(RED, GREEN, WHITE)).succeed("generate", "sheet/hero");
        folder.write(
                hero,
                folder.read(hero)
                        + "  Attack: {frameTime: 90ms, mode: once, next: Default, South: [{sprite: hero@2, events: [swing]}]}\n");
        folder.succeed("fix");
        assertThat(folder.read(guard)).contains("Attack", "guard@2", "swing", "next: Default");
        assertCurrent();
        int id = Playback.phase((Animation) folder.open().get(new Ref("animation", "guard_walk")), "Attack")
                .orElseThrow()
                .getId();

        folder.replace(guard, "[guard@0, ", "[")
                .replace(hero, "[hero@0, ", "[hero@2, ")
                .replace(hero, "90ms", "70ms");
        assertThat(folder.problems())
                .anyMatch(line -> line.contains("out of date with animation/hero_walk in Attack;"));
        folder.succeed("fix");
        assertThat(folder.read(guard)).contains("70ms", "id: " + id).doesNotContain("[guard@2, ");
        assertCurrent();

        folder.write(hero, folder.read(hero).replaceAll("(?s)  Attack.*", "")).succeed("fix");
        assertThat(folder.read(guard)).doesNotContainIgnoringCase("attack");
        assertCurrent();
    }

    @Test
    void aPhaseThatWasRemovedFromTheCopyDoesNotReturn() {
        String hero = "Animations/hero_walk.anim";
        String guard = "Animations/guard_walk.anim";
        folder.write(hero, folder.read(hero) + "  Moving: {frameTime: 90ms, South: [hero@0]}\n")
                .succeed("fix");
        assertThat(folder.read(guard)).contains("Moving");
        folder.write(guard, folder.read(guard).replaceAll("  Moving:\n(    .*\n)*", ""))
                .replace(hero, "90ms", "70ms")
                .succeed("fix");
        assertThat(folder.read(guard)).doesNotContain("Moving");
        assertCurrent();
    }
}
