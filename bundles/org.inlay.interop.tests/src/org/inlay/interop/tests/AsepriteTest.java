package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.interop.ArtFormat;
import org.inlay.interop.PendingImport;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.RoleProposer;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsepriteTest {
    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root);
    }

    /** An export of frames of 4x4 pixels, each 100ms long, with tags as {@code name from to direction}. */
    static void export(InteropFixture fixture, int[] pictures, String... tags) {
        fixture.art().write("imp.png", InteropFixture.strip(4, pictures));
        fixture.write(
                "imp.json",
                "{'frames': "
                        + IntStream.range(0, pictures.length)
                                .mapToObj(i ->
                                        "{'frame': {'x': " + 4 * i + ", 'y': 0, 'w': 4, 'h': 4}, 'duration': 100}\n")
                                .toList()
                        + ", 'meta': {'image': 'C:\\\\Users\\\\art\\\\IMP.png', 'frameTags': "
                        + Stream.of(tags)
                                .map(tag -> "{'name': '%s', 'from': %s, 'to': %s, 'direction': '%s'}"
                                        .formatted((Object[]) (tag + " forward").split(" ")))
                                .toList()
                        + "}}");
    }

    @Test
    void theManIdlesAndWalksInFourFacings() {
        assertThat(fixture.withSamples("aseprite").importAndBuild("aseprite", "man.json"))
                .doesNotContain("warning");

        assertThat(fixture.names("animation")).containsExactly("man");
        assertThat(fixture.data().problems()).isEmpty();
        List<Facing> order = List.of(Facing.SOUTH, Facing.NORTH, Facing.EAST, Facing.WEST);
        for (int i = 0; i < order.size(); i++) {
            assertThat(fixture.spriteNumbers("man", "Default", order.get(i))).containsExactly(3 * i);
            assertThat(fixture.spriteNumbers("man", "Moving", order.get(i))).containsExactly(3 * i + 1, 3 * i + 2);
        }
        assertThat(InteropFixture.withoutHiddenColours(fixture.render("sheet/man")))
                .isEqualTo(InteropFixture.withoutHiddenColours(fixture.art().pixels("man.png")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"man", "countAndColours", "faces"})
    void aRealFileGivesWhatItsExportGives(String name, @TempDir Path other) {
        InteropFixture exported = InteropFixture.in(other).withSamples("aseprite");
        exported.importAndBuild("aseprite", name + ".json");
        fixture.withSamples("aseprite").importAndBuild("aseprite", name + ".aseprite");

        assertThat(fixture.data().snapshot())
                .hasSameSizeAs(exported.data().snapshot())
                .allSatisfy((path, content) -> {
                    if (!path.endsWith(".sprites")) {
                        String importId = "- import \\w+";
                        assertThat(content.replaceAll(importId, ""))
                                .as(path)
                                .isEqualTo(exported.data().snapshot().get(path).replaceAll(importId, ""));
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({"forward, 0 1 2 3", "reverse, 3 2 1 0", "pingpong, 0 1 2 3 2 1", "PingPong_Reverse, 3 2 1 0 1 2"})
    void aTagPlaysInItsDirection(String direction, String order) {
        export(fixture, new int[] {0, 1, 2, 3}, "spin 0 3 " + direction);
        fixture.importAndBuild("aseprite", "imp.json");

        assertThat(fixture.spriteNumbers("imp", "Default", Facing.SOUTH))
                .hasToString("[" + order.replace(" ", ", ") + "]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        IdleDown WalkLeft           | Default:South Moving:West
        idle_up walk-north-east     | Default:North Moving:Northeast
        stand run_se Jump           | Default:South Moving:Southeast Jump:South
        walk run WalkFastUpLeft     | Moving:South Run:South WalkFast:Northwest
        Numbers NumbersDown         | own own
        slash_left slash_right      | Slash:West Slash:East
        walk_down WalkDown          | Moving:South Moving_2:South
        """)
    void tagNamesAreProposedAsPhaseAndFacing(String tags, String roles) {
        Map<String, List<CelSequence.Step>> named = new LinkedHashMap<>();
        Stream.of(tags.split(" ")).forEach(tag -> named.put(tag, List.of()));

        assertThat(RoleProposer.proposeAll(named, true))
                .map(sequence -> sequence.role().toString())
                .containsExactly(roles.split(" "));
    }

    @Test
    void aTagPastTheFramesIsReported() {
        fixture.art()
                .write(
                        "imp.ase",
                        new AsepriteFileBuilder(16)
                                .frame()
                                .tag("long", 1, 5, 0)
                                .tag("gone", 7, 8, 0)
                                .tag("fine", 0, 0, 0)
                                .frame()
                                .toBytes());

        assertThat(fixture.importAndBuild("aseprite", "imp.ase"))
                .contains("\"long\" plays without 4 frames", "\"gone\" is left out");
        assertThat(fixture.names("animation")).containsExactly("imp_long", "imp_fine");
    }

    @Test
    void aTrimmedAndPaddedFrameIsPutBackWithItsPivotAndDuration() {
        fixture.art().write("a.png", InteropFixture.strip(4, 7));
        fixture.write(
                        "a.json",
                        "{'frames': {'b': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'spriteSourceSize': {'x': 5, 'y': 1, 'w': 2, 'h': 2}, 'sourceSize': {'w': 8, 'h': 6}, 'duration': 250},"
                                + "'a': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'sourceSize': {'w': 8, 'h': 6}, 'duration': '100'}},"
                                + "'meta': {'slices': [{'name': 's', 'keys': [{'frame': 0, 'bounds': {'x': 2, 'y': 3, 'w': 2, 'h': 2}, 'pivot': {'x': 1, 'y': 2}}, {'frame': 1, 'bounds': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'pivot': {'x': 1, 'y': 1}}]}]}}")
                .importAndBuild("aseprite", "a.json");

        assertThat(fixture.render("sprite/a@0"))
                .isEqualTo(new Surface(8, 6)
                        .draw(InteropFixture.picture(7, 4, 4).crop(1, 1, 2, 2), 5, 1)
                        .pixels());
        assertThat(fixture.frames("a", "Default", Facing.SOUTH))
                .map(frame -> Sheets.pivotOf(frame.getSprite()).orElseThrow() + " " + Playback.duration(frame))
                .containsExactly("3,5 250000", "1,1 100000");
        assertThat(fixture.data().read(TestProject.ANIMATIONS))
                .contains("\"AnimationTimestep\":50000", "[1,1,1,1,1,2,2]");
    }

    @ParameterizedTest
    @CsvSource({"32, 10 20 30 255 0 0 0 0, FF0A141E", "16, 128 255 7 0, FF808080", "8, 1 0, FF0A141E"})
    void eachColourDepthGivesItsPixels(int bits, String bytes, String first) {
        fixture.art()
                .write(
                        "a.ase",
                        new AsepriteFileBuilder(bits)
                                .frame()
                                .palette()
                                .layer(1, 0, 0, 0, 255, "ink")
                                .cel(
                                        0,
                                        0,
                                        0,
                                        Stream.of(bytes.split(" "))
                                                .mapToInt(Integer::parseInt)
                                                .toArray())
                                .toBytes());
        fixture.importAndBuild("aseprite", "a.ase");

        assertThat(fixture.render("sprite/a@0"))
                .isEqualTo(Pixels.of(2, 1, (x, y) -> x == 0 ? Integer.parseUnsignedInt(first, 16) : 0));
    }

    @Test
    void visibleLayersAreFlattenedAndLinkedCelsFollowed() {
        fixture.art().write("a.ase", layered().toBytes());

        assertThat(fixture.importAndBuild("aseprite", "a.ase")).doesNotContain("warning");
        assertThat(fixture.pictures("a", "Default", Facing.SOUTH))
                .map(pixels -> "%x %x".formatted(pixels.argb(0, 0), pixels.argb(1, 0)))
                .containsExactly("ff646464 ff646464", "ff646464 ffb1b1b1");
        assertThat(fixture.frames("a", "Default", Facing.SOUTH))
                .map(frame -> Sheets.pivotOf(frame.getSprite()).orElseThrow() + " " + Playback.duration(frame))
                .containsExactly("2,0 100000", "2,0 50000");
    }

    @Test
    void aFileThatIsCutShortAnywhereIsRefused() {
        byte[] whole = layered().toBytes();
        Project project = fixture.data().open();
        for (int length = 0; length < whole.length; length++) {
            fixture.art().write("a.ase", Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> read(project)).isInstanceOf(Refusal.class).hasMessageContaining("a.ase");
        }
        fixture.assertRefused("aseprite", "a.ase", "a.ase", "truncated");
    }

    @Test
    void aDamagedFileIsRefusedOrImported() {
        Random random = new Random(10);
        Project project = fixture.data().open();
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            byte[] file = layered().toBytes();
            // The high bytes of its size stay, or most of the time would go into drawing large empty frames.
            random.ints(1 + round % 4, 0, file.length)
                    .filter(at -> at != 9 && at != 11)
                    .forEach(at -> file[at] = (byte) random.nextInt());
            fixture.art().write("a.ase", file);
            try {
                read(project).applyTo(project.draft(), Optional.empty(), Map.of());
            } catch (Refusal refusal) {
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 1900);
    }

    @Test
    void anAbsurdSizeIsRefused() {
        byte[] file = layered().toBytes();
        file[9] = file[11] = 0x7F;
        fixture.art().write("a.ase", file);

        fixture.assertRefused("aseprite", "a.ase", "a.ase", "pixels together");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'x': 4|'x': 6|outside the image",
                "'w': 4|'w': -4|a whole number from 0",
                "'x': 4|'x': 'left'|must be a number",
                "IMP.png|other.png|neither there nor beside it",
                "forward|sideways|sideways",
                "]}}|]|truncated",
                "]}}|],}}|Unexpected character ('}'",
                "'x': 4|'x': 4 /* left */|comment",
                "'x': 4|'x': NaN|'NaN'",
                "'frames'|'flames'|\"frames\" is missing"
            })
    void aWrongExportIsRefusedByName(String old, String wrong, String cause) {
        export(fixture, new int[] {0, 1}, "spin 0 1");
        fixture.art().replace("imp.json", old.replace('\'', '"'), wrong.replace('\'', '"'));

        fixture.assertRefused("aseprite", "imp.json", "imp.json", cause);
    }

    private PendingImport read(Project project) {
        return PendingImport.read(
                project,
                ArtFormat.ASEPRITE,
                fixture.art().root().resolve("a.ase"),
                Optional.empty(),
                Map.of(),
                new Report());
    }

    /** A half-opaque glaze over a base, under which it sinks in the second frame; and a layer in a hidden group. */
    private static AsepriteFileBuilder layered() {
        return new AsepriteFileBuilder(16)
                .frame()
                .layer(1, 0, 0, 0, 255, "base")
                .layer(0, 1, 0, 0, 255, "drafts")
                .layer(1, 0, 1, 2, 255, "sketch")
                .layer(1, 0, 0, 2, 128, "glaze")
                .tag("shine", 0, 1, 1)
                .slice(1, 1)
                .cel(0, 0, 0, 100, 255, 100, 255)
                .cel(2, 0, 0, 0, 255, 0, 255)
                .cel(3, 1, 0, 255, 255)
                .frame()
                .link(0, 0)
                .cel(3, 0, -4, 255, 255);
    }
}
