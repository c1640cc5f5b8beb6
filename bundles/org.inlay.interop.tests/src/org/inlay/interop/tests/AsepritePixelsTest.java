package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Names;
import org.inlay.core.files.Folder;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An imported frame equals what Aseprite exports. */
class AsepritePixelsTest {
    private static final int FLAGS = 14;
    private static final int MULTIPLY = 1;

    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.withoutEngine(root);
        TestProject.copyOf(
                Samples.own("bundles/org.inlay.interop.tests/cases"),
                fixture.art().root());
    }

    @Test
    void everyFileOfTheSuiteEqualsAsepritesOwnImage() {
        fixture.withSamples("aseprite-suite").data().succeed("check");
        List<String> names = new Folder(Samples.external("interop/aseprite-suite"))
                .namesIn("").stream()
                        .filter(name -> name.endsWith(".aseprite"))
                        .map(Names::stem)
                        .toList();

        assertThat(names).hasSize(26).allSatisfy(name -> {
            assertThat(fixture.tryImport("aseprite", name + ".aseprite").err()).doesNotContain("warning");
            assertThat(InteropFixture.withoutHiddenColours(fixture.render("sprite/" + name + "@0")))
                    .as(name)
                    .isEqualTo(InteropFixture.withoutHiddenColours(fixture.art().pixels(name + ".png")));
        });
    }

    @Test
    void aGroupIsComposedBeforeItGetsItsOpacity() {
        fixture.importAndBuild("aseprite", "ase-group-opacity/grpop.aseprite");

        assertThat(fixture.render("sprite/grpop@0").argb(0, 0)).isEqualTo(0xFF7F0080);
    }

    /** Within a composed group there is nothing below the layer to multiply with. */
    @ParameterizedTest
    @CsvSource({"1, FF404040", "3, FF808080"})
    void aModeReachesOutOfItsGroupOnlyInAFileWhoseGroupsAreNotComposed(int flags, String argb) {
        AsepriteFileBuilder file = new AsepriteFileBuilder(32)
                .header(FLAGS, flags)
                .frame()
                .layer(1, 0, 0, 0, 255, "ground")
                .layer(1, 1, 0, 0, 255, "group")
                .layer(1, 0, 1, MULTIPLY, 255, "shade")
                .cel(0, 0, 0, 128, 128, 128, 255)
                .cel(2, 0, 0, 128, 128, 128, 255);

        assertThat(add(file).argb(0, 0)).isEqualTo(Integer.parseUnsignedInt(argb, 16));
    }

    /** The three bits flip across, down and over the diagonal. */
    @ParameterizedTest
    @CsvSource({"0, 1, 2", "4, 2, 1", "2, 3, 4", "1, 1, 3", "5, 3, 1", "3, 2, 4"})
    void aTileIsFlipped(int flips, int left, int right) {
        Pixels shown = add(new AsepriteFileBuilder(16).frame().tilemap(flips));

        assertThat(List.of(shown.argb(0, 0) & 255, shown.argb(1, 0) & 255)).containsExactly(left, right);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 012",
        "0, 2, 012012",
        "1, 1, 210",
        "2, 0, 0121",
        "2, 1, 012",
        "2, 2, 01210",
        "2, 3, 0121012",
        "3, 2, 21012"
    })
    void aTagPlaysAsOftenAsItSays(int direction, int repeat, String frames) {
        AsepriteFileBuilder file = new AsepriteFileBuilder(16)
                .frame()
                .layer(1, 0, 0, 0, 255, "ink")
                .tag("open", 0, 2, direction, repeat)
                .cel(0, 0, 0, 1, 255)
                .frame()
                .cel(0, 0, 0, 2, 255)
                .frame()
                .cel(0, 0, 0, 3, 255);
        fixture.art().write("door.aseprite", file.toBytes());

        fixture.importAndBuild("aseprite", "door.aseprite");
        assertThat(((Phase) fixture.frames("door", "Default", Facing.SOUTH)
                                        .get(0)
                                        .eContainer()
                                        .eContainer())
                                .getMode()
                        == PlayMode.ONCE)
                .isEqualTo(repeat > 0);
        assertThat(fixture.spriteNumbers("door", "Default", Facing.SOUTH))
                .isEqualTo(frames.chars().mapToObj(digit -> digit - '0').toList());
    }

    @Test
    void aPixelRatioIsReported() {
        fixture.art()
                .write(
                        "wide.aseprite",
                        new AsepriteFileBuilder(16)
                                .header(34, 2)
                                .header(35, 1)
                                .frame()
                                .toBytes());

        assertThat(fixture.importAndBuild("aseprite", "wide.aseprite")).contains("a pixel ratio of 2:1");
    }

    @ParameterizedTest
    @CsvSource({
        "tiled, asetile.tmx, map/asetile",
        "sheet, torch.aseprite, sheet/torch",
        "images, torch.aseprite, sprite/torch@0"
    })
    void anAsepriteFileStandsForAnImage(String format, String file, String made) {
        fixture.importAndBuild("aseprite", "tiled-aseprite-image/torch.aseprite", "--name", "expected");

        fixture.importAndBuild(format, "tiled-aseprite-image/" + file);

        assertThat(InteropFixture.withoutHiddenColours(fixture.render(made)))
                .isEqualTo(InteropFixture.withoutHiddenColours(fixture.render("sprite/expected@0")));
    }

    private Pixels add(AsepriteFileBuilder file) {
        fixture.art().write("art.aseprite", file.toBytes());
        fixture.importAndBuild("aseprite", "art.aseprite");
        return fixture.render("sprite/art@0");
    }
}
