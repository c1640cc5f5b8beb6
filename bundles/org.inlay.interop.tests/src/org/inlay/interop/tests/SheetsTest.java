package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.ImageSequence;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Pivot;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Atlases, character sheets and loose images. */
class SheetsTest {
    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"legacy", "compact"})
    void libGdxsOwnAtlasGivesBackWhatWasPacked(String name) {
        fixture.withSamples("libgdx").importAndBuild("texturepacker", name + ".atlas");

        assertThat(fixture.render("sprite/" + name + "@bar"))
                .isEqualTo(InteropFixture.withoutHiddenColours(fixture.art().pixels("bar.png")));
        assertThat(fixture.render("sprite/" + name + "_20x70@walk_2"))
                .isEqualTo(InteropFixture.withoutHiddenColours(fixture.art().pixels("walk_02.png")));
    }

    @Test
    void texturePackerTurnsClockwiseAndMayHaveFurtherPages() {
        Pixels kept = InteropFixture.picture(1, 3, 2);
        fixture.art()
                .write("one.png", StreamingPngWriter.encode(Pixels.of(2, 3, (x, y) -> kept.argb(y, 1 - x))))
                .write("two.png", InteropFixture.strip(5, 2));
        fixture.write(
                        "one.json",
                        "{'frames': {'coin_10.png': {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'rotated': true, 'spriteSourceSize': {'x': 1, 'y': 2, 'w': 3, 'h': 2}, 'sourceSize': {'w': 5, 'h': 5}, 'pivot': {'x': 0.4, 'y': 1}}}, 'meta': {'image': 'old/one.png', 'related_multi_packs': ['two.json']}}")
                .write(
                        "two.json",
                        "{'frames': [{'filename': 'coin_9.png', 'frame': {'x': 0, 'y': 0, 'w': 5, 'h': 5}}], 'meta': {'image': 'two.png'}}")
                .importAndBuild("texturepacker", "");

        assertThat(fixture.names("sheet")).containsExactly("one");
        assertThat(fixture.pictures("one", "Default", Facing.SOUTH))
                .containsExactly(
                        InteropFixture.picture(2, 5, 5),
                        new Surface(5, 5).draw(kept, 1, 2).pixels());
        assertThat(Sheets.pivotOf(
                        fixture.frames("one", "Default", Facing.SOUTH).get(1).getSprite()))
                .contains(new Pivot(2, 5));
    }

    @Test
    void anAtlasOfInlaysComesBack() {
        fixture.art()
                .write("loose/a.png", InteropFixture.strip(6, 1))
                .write(
                        "loose/b.png",
                        StreamingPngWriter.encode(new Surface(6, 6)
                                .draw(InteropFixture.picture(2, 2, 3), 1, 2)
                                .pixels()));
        Outcome.of(fixture.art().root(), "atlas", "loose", "packed");
        fixture.importAndBuild("texturepacker", "packed");

        assertThat(fixture.render("sprite/" + fixture.names("sheet").get(0) + "@b"))
                .isEqualTo(fixture.art().pixels("loose/b.png"));
    }

    @ParameterizedTest
    @CsvSource({
        "'bounds: 0, 0, 9, 4', outside the image",
        "'bounds: 0, 0, 4', must be 4 numbers",
        "'xy: 0, 0', lacks its size",
        "'bounds: 0, 0, 4, 4\nrotate: 45', rotate"
    })
    void aWrongAtlasIsRefusedByName(String values, String cause) {
        fixture.write("a.atlas", "a.png\nsize: 4, 4\nbit\n" + values).art().write("a.png", InteropFixture.strip(4, 0));

        fixture.assertRefused("texturepacker", "a.atlas", "a.atlas", cause);
    }

    @Test
    void numberedFramesBecomeCharactersAndKeepAUsersTiming() {
        List<String> files = List.of(
                "orc/idle.png",
                "orc/walk_left_1.png",
                "orc/walk_left_02.PNG",
                "orc/walk_left_10.png",
                "orc/walk_down 1.png",
                "smoke1.png",
                "smoke2.png",
                "key.png");
        files.forEach(file -> fixture.art()
                .write("frames/" + file, InteropFixture.strip(4, files.indexOf(file)))
                .write("frames/._junk1.png", "junk"));
        fixture.importAndBuild("images", "frames");

        assertThat(fixture.names("animation")).containsExactlyInAnyOrder("frames", "frames_smoke");
        assertThat(fixture.pictures("frames", "Moving", Facing.WEST))
                .containsExactly(
                        InteropFixture.picture(1, 4, 4),
                        InteropFixture.picture(2, 4, 4),
                        InteropFixture.picture(3, 4, 4));
        assertThat(fixture.pictures("frames", "Default", Facing.SOUTH))
                .containsExactly(InteropFixture.picture(0, 4, 4));

        fixture.data().replace("Animations/frames_smoke.anim", "100ms", "70ms");
        fixture.art().write("frames/smoke3.png", InteropFixture.strip(4, 9));
        assertThat(fixture.data().problems()).singleElement().asString().endsWith("[stale-import]");
        fixture.data().succeed("reimport");
        assertThat(fixture.frames("frames_smoke", "Default", Facing.SOUTH))
                .map(Playback::duration)
                .containsExactly(70_000L, 70_000L, 70_000L);
    }

    @Test
    void aGifComesInAndGoesOutWithItsTiming() throws IOException {
        List<GifWriter.TimedFrame> shots = List.of(
                new GifWriter.TimedFrame(InteropFixture.picture(1, 4, 4), 50_000),
                new GifWriter.TimedFrame(
                        new Surface(4, 4)
                                .draw(InteropFixture.picture(2, 2, 2), 1, 1)
                                .pixels(),
                        300_000));
        fixture.art().write("glint.gif", GifWriter.encode(shots));
        fixture.importAndBuild("images", "glint.gif");
        Outcome.of(fixture.data().root(), "export", "gif", ".", "../art/out");

        assertThat(fixture.pictures("glint", "Default", Facing.SOUTH))
                .isEqualTo(shots.stream().map(GifWriter.TimedFrame::pixels).toList());
        assertThat(ImageSequence.decode(fixture.art().bytes("out/glint.gif"), 1000)
                        .frames())
                .isEqualTo(shots);
        fixture.art().write("cut.gif", Arrays.copyOf(GifWriter.encode(shots), GifWriter.encode(shots).length - 8));
        fixture.assertRefused("images", "cut.gif", "cut.gif", "damaged");
    }

    /** Two pixels, red and green; then a frame of only the second, in red, over them. */
    @Test
    void aGifsFrameMayCoverOnlyWhatChanges() throws IOException {
        byte[] file = HexFormat.of()
                .parseHex(
                        "47494638396102000100800000ff000000ff00" + "21f9040405000000" + "2c0000000002000100000202440a00"
                                + "21f9040400000000" + "2c010000000100010000020244" + "01003b");

        assertThat(ImageSequence.decode(file, 1000).frames())
                .map(shot -> "%x %x %d"
                        .formatted(shot.pixels().argb(0, 0), shot.pixels().argb(1, 0), shot.micros()))
                .containsExactly("ffff0000 ff00ff00 50000", "ffff0000 ffff0000 100000");
    }

    @ParameterizedTest
    @CsvSource({"!$hero.png, 3, 4, hero, 0", "party.png, 12, 8, party_6, 51"})
    void anRpgMakerCharacterWalksAsInTheEngine(String file, int columns, int rows, String name, int first) {
        fixture.art().write(file, StreamingPngWriter.encode(TestProject.image(columns, rows)));
        fixture.importAndBuild("character", file);

        assertThat(fixture.names("animation")).hasSize(columns * rows / 12);
        assertThat(fixture.spriteNumbers(name, "Default", Facing.SOUTH)).containsExactly(first + 1);
        assertThat(fixture.spriteNumbers(name, "Moving", Facing.WEST))
                .map(number -> number - first - columns)
                .containsExactly(1, 2, 1, 0);
        assertThat(fixture.spriteNumbers(name, "Default", Facing.NORTH)).containsExactly(first + 3 * columns + 1);
        assertThat(fixture.frames(name, "Moving", Facing.EAST))
                .map(Playback::duration)
                .containsOnly(200_000L);
    }

    @Test
    void aCharacterOnASheetOfTheProjectUsesItsSprites() {
        fixture.data().withSheet("town", 5, 6);
        fixture.art().write("keep", "");
        fixture.importAndBuild("character", "../Data/Spritesheet/town.png", "--at", "1,2");

        assertThat(fixture.names("sheet")).containsExactly("town");
        assertThat(fixture.spriteNumbers("town_1_2", "Moving", Facing.SOUTH)).containsExactly(8, 9, 8, 7);
    }

    @ParameterizedTest
    @CsvSource({"21, 7, 1", "54, 16, 3"})
    void anLpcSheetGivesEveryActivityAnId(int rows, int phases, int standing) {
        fixture.art()
                .write(
                        "knight.png",
                        StreamingPngWriter.encode(
                                Pixels.of(832, 64 * rows, (x, y) -> TestProject.colourOf(y / 64 * 13 + x / 64))));
        fixture.importAndBuild("character", "knight.png");

        assertThat(fixture.data().problems()).isEmpty();
        assertThat(fixture.spriteNumbers("knight", "Moving", Facing.WEST))
                .isEqualTo(IntStream.rangeClosed(9 * 13 + 1, 9 * 13 + 8).boxed().toList());
        assertThat(fixture.spriteNumbers("knight", "Slash", Facing.EAST))
                .startsWith(15 * 13)
                .hasSize(6);
        assertThat(fixture.spriteNumbers("knight", "Default", Facing.SOUTH)).hasSize(standing);
        assertThat(JsonValue.parse(fixture.data().read(TestProject.ANIMATIONS))
                        .get("AnimatedSprites")
                        .items())
                .hasSize(phases);
    }

    @Test
    void anAnimationOfTheProjectIsALayout() {
        fixture.data()
                .withSheet("bat", 3, 1)
                .write(
                        "Animations/bat.anim",
                        "id: 1\nphases:\n  Default:\n    frameTime: 80ms\n    South: [bat@2, {sprite: bat@0, duration: 160ms}]\n    East: [bat@1]\n    West: {mirror: East}\n");
        fixture.art().write("owl.png", InteropFixture.strip(4, 5, 6, 7));
        fixture.importAndBuild("character", "owl.png", "--layout", "animation/bat");

        assertThat(fixture.pictures("owl", "Default", Facing.SOUTH))
                .containsExactly(InteropFixture.picture(7, 4, 4), InteropFixture.picture(5, 4, 4));
        assertThat(fixture.frames("owl", "Default", Facing.SOUTH))
                .map(Playback::duration)
                .containsExactly(80_000L, 160_000L);
        assertThat(fixture.render("animation/owl", "--facing", "West"))
                .isEqualTo(InteropFixture.picture(6, 4, 4).mirrored());
        assertThat(fixture.data().problems()).noneMatch(problem -> problem.contains("owl"));
    }

    @Test
    void aSheetOfAnotherSizeIsRefused() {
        fixture.art().write("odd.png", InteropFixture.strip(7, 1));

        fixture.assertRefused("character", "odd.png", "odd.png", "cannot be cut into 3 by 4");
    }

    @Test
    void anOptionThatTheLayoutCannotUseIsReported() {
        fixture.data().withSheet("bat", 3, 1).withAnimation("bat", 1, "bat@1");
        fixture.art().write("owl.png", InteropFixture.strip(4, 5, 6, 7));

        assertThat(fixture.importAndBuild("character", "owl.png", "--layout", "animation/bat", "--cell", "2x2"))
                .contains("--cell is only for RPG Maker's layouts")
                .doesNotContain("--at");
    }
}
