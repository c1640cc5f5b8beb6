package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 3, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Moving: {frameTime: 1s, South: [bat@0]}                              | error   | no-default-phase
            Default: {frameTime: 1s, East: [bat@0]}                              | error   | no-south
            Default: {South: [bat@0]}                                            | error   | frame-time
            Default: {frameTime: 0ms, South: [bat@0]}                            | error   | frame-time
            Default: {frameTime: 1s, South: [{sprite: bat@0, duration: 0s}]}     | error   | frame-time
            Default: {frameTime: 1s, South: [bat@0, {sprite: bat@0, duration: 53us}]} | warning | rounded-duration
            Default: {frameTime: 1s, South: [bat@0], East: []}                   | error   | no-frames
            Default: {frameTime: 1s, South: [bat@0], East: {mirror: West}}       | error   | mirror
            Default: {frameTime: 1s, South: [bat@0], East: {mirror: South}}      | warning | not-in-engine
            Default: {frameTime: 1us, South: [bat@0, bat@1]}                     | warning | frame-counter
            Default: {frameTime: 1s, South: [bat@0], Est: [bat@1]}               | warning | unknown-key
            """)
    void eachFaultOfAnAnimationHasItsRule(String phases, String severity, String rule) {
        folder.write("Animations/a.anim", "id: 1\nphases:\n  " + phases + "\n");
        assertThat(folder.problems())
                .anySatisfy(line ->
                        assertThat(line).matches("Animations/a.anim:[23]:\\d+: " + severity + ": .*\\[" + rule + "]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            N: blank, layers: [blank]  | E: blank, layers: [blank]  | 2:1: error   | no-default-context
            layers: [blank]            | N: any, layers: [blank]    | 4:5: warning | duplicate-context
            layers: [blank]            | NW: blank, layers: [blank] | 4:5: warning | unreachable-context
            layers: [blank]            | N: blank, layers: []       | 4:5: warning | no-layers
            layers: [blank]            | N: tile#99, layers: [blank] | 4:9: warning | dangling-id
            layers: [blank]            | N: tile#-2, layers: [blank] | 4:9: error  | dangling-id
            layers: [blank]            | N: obscured, layers: [blank] | 4:6: error | not-in-engine
            """)
    void eachFaultOfATileHasItsRule(String first, String second, String place, String rule) {
        assertThat(folder.withTile("t", 1, first, second).problems())
                .singleElement()
                .asString()
                .startsWith("Tiles/t.tile:" + place)
                .endsWith("[" + rule + "]");
    }

    @ParameterizedTest
    @CsvSource({"sovereign-0.6, 1", "sovereign-main, 0"})
    void aContextThatLosesOnlyThroughTheOrderingDefectIsNamed(String engine, int problems) {
        folder.replace("inlay.yaml", "sovereign-0.6", engine).withAnimation("a", 1, "bat@0");
        folder.withTile("t", 1, "NE: t, layers: [a]", "S: t, NW: t, layers: [blank]", "layers: [a]");
        assertThat(folder.problems())
                .hasSize(problems)
                .allMatch(
                        line -> line.matches(
                                "Tiles/t.tile:4:5: warning: where both match, context 0 is drawn in place of context 1.*order-defect]"));
    }

    @Test
    void aMissingOrCorruptImageIsNamed() {
        assertThat(folder.write("Spritesheet/bat.png", Arrays.copyOf(folder.bytes("Spritesheet/bat.png"), 60))
                        .problems())
                .containsExactly(
                        "Spritesheet/bat.yaml:1:11: error: the image Spritesheet/bat.png cannot be decoded: the image is damaged or only partly written [bad-image]");
        assertThat(folder.delete("Spritesheet/bat.png").problems())
                .containsExactly(
                        "Spritesheet/bat.yaml:1:11: error: the image Spritesheet/bat.png is missing [bad-image]");
    }

    @Test
    void amongManyImagesTheMissingOneIsNamed() {
        IntStream.range(0, 20).forEach(number -> folder.withSheet("many" + number, 1, 1));
        assertThat(folder.delete("Spritesheet/many13.png").problems())
                .containsExactly(
                        "Spritesheet/many13.yaml:1:11: error: the image Spritesheet/many13.png is missing [bad-image]");
    }

    @Test
    void anImageThatChangesAfterItWasLookedAtAheadIsLookedAtAgain() {
        Project project = folder.open();
        Sheet bat = (Sheet) project.get(new Ref("sheet", "bat"));
        SheetImages.of(project).prefetchSizes(List.of(bat));
        assertThat(ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES))
                .isTrue();

        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(Pixels.transparent(7, 5)));
        project.refresh();

        assertThat(SheetImages.of(project).size(bat)).contains(new Size(7, 5));
    }

    @Test
    void aChangedCellSizeIsNoticed() {
        assertThat(folder.replace("Spritesheet/bat.yaml", "SpriteHeight: 16", "SpriteHeight: 32")
                        .problems())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains(
                                        "laid out for cells of 16x16, but the sheet file now says 16x32",
                                        "[cell-size-changed]"),
                        line -> assertThat(line)
                                .contains(
                                        "sprite/bat@3 (id 4) is on row 1, column 0",
                                        "2 more sprites",
                                        "[outside-grid]"));
    }

    @Test
    void aStrayYamlFileAmongTheSheetsIsAnError() {
        assertThat(folder.write("Spritesheet/notes.yaml", "todo: more bats\n").problems())
                .anySatisfy(line -> assertThat(line)
                        .startsWith("Spritesheet/notes.yaml:1:1: error: the engine refuses the key \"todo\""));
    }

    @Test
    void anImageWiderThanTheAtlasIsReported() {
        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(Pixels.transparent(16_400, 32)));
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .contains("bat.png (16400x32) does not fit", "[atlas-overflow]");
    }

    @Test
    void twoSubtypesCannotShareAModifier() {
        folder.write(
                "Materials/m.material",
                "id: 2\nsubtypes:\n  - {modifier: 0, front: blank, top: blank}\n  - {modifier: 0, front: blank, top: blank}\n");
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith("Materials/m.material:4:16: error")
                .endsWith("[id-clash]");
    }
}
