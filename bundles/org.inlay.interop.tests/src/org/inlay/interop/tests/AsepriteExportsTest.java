package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tags count each file's own frames, and the names of the frames say which those are. */
class AsepriteExportsTest {
    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root);
        TestProject.copyOf(
                Samples.own("bundles/org.inlay.interop.tests/cases"),
                fixture.art().root());
    }

    @Test
    void eachFileOnASheetIsACharacterOfItsOwn() {
        fixture.importAndBuild("aseprite", "ase-multi-file/a3611.json");

        assertThat(fixture.spriteNumbers("a3611_cat", "Moving", Facing.SOUTH)).containsExactly(2, 3);
        assertThat(fixture.spriteNumbers("a3611_dog", "Default", Facing.SOUTH)).containsExactly(4, 5);
        assertThat(fixture.spriteNumbers("a3611_dog", "Moving", Facing.SOUTH)).containsExactly(6, 7);
    }

    @Test
    void splitLayersAreComposed() {
        fixture.importAndBuild("aseprite", "ase-split-layers/a2889.json");

        Pixels page = fixture.art().pixels("ase-split-layers/a2889.png");
        assertThat(fixture.pictures("a2889", "Moving", Facing.SOUTH))
                .hasSize(2)
                .first()
                .isEqualTo(InteropFixture.withoutHiddenColours(
                        Surface.stack(List.of(page.crop(32, 0, 16, 16), page.crop(96, 0, 16, 16)))));
    }

    @Test
    void framesThatNoTagHasMayBeMissing() {
        assertThat(fixture.importAndBuild("aseprite", "ase-dropped-frames/a2203.json"))
                .doesNotContain("warning");

        assertThat(Stream.of("open", "spin", "shut")
                        .map(tag -> fixture.spriteNumbers("a2203_" + tag, "Default", Facing.SOUTH)))
                .containsExactly(List.of(0, 1), List.of(2, 3, 4), List.of(5, 6));
    }

    @Test
    void oneTagAloneIsKnownByItsLengthAndSaidToBe() {
        assertThat(fixture.importAndBuild("aseprite", "ase-single-tag/a1900.json"))
                .contains("is taken to hold \"jump\" alone");

        assertThat(fixture.spriteNumbers("a1900", "Default", Facing.SOUTH)).containsExactly(0, 1, 2);
    }

    /** The last column has the positions in the export of each tag's frames. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a 0.ase,a 1.ase,a 3.ase,a 4.ase                     | open 0 2,shut 3 4          | 01,23
            a 1.ase,a 2.ase,a 3.ase                             | open 0 1,shut 2 3          | 0,12
            a 0.ase,a 2.ase,a 3.ase                             | open 0 1,shut 2 6          | 0,12
            a #shut 0.ase,a #shut 1.ase,a #open 0.ase           | open 0 0,shut 4 5          | 2,01
            a #open 0.ase,a #shut 0.ase,a #shut 1.ase           |                            | 0,12
            open_1,open_2,shut_1                                | open 3 4,shut 7 7          | 01,2
            a-open-003,a-open-004,a-shut-007                    | open 3 4,shut 7 7          | 01,2
            001,002,003                                         | open 0 1,shut 2 2          | 01,2
            first,second,third                                  | open 0 0,shut 1 2          | 0,12
            open,open,shut                                      | open 1 2,shut 5 5          | 01,2
            a 0.ase,a 1.ase,b 0.ase,b 1.ase,b 2.ase             | open 1 1,shut 0 1          | 1,23
            a #open 0.ase,b #shut 0.ase,b #shut 1.ase           | open 0 0,shut 2 3          | 0,12
            a (old) 0.ase,a (old) 1.ase                         | open 0 0,shut 1 1          | 0,1
            """)
    void theNamesSayWhichFramesATagHas(String names, String tags, String expected) {
        write(names, tags);

        fixture.importAndBuild("aseprite", "x.json");

        assertThat(Stream.of("open", "shut")
                        .map(tag -> fixture.names("animation").stream()
                                .filter(name -> name.endsWith(tag))
                                .findFirst()
                                .orElseThrow())
                        .map(animation -> fixture.pictures(animation, "Default", Facing.SOUTH)))
                .isEqualTo(Stream.of(expected.split(","))
                        .map(run -> run.chars()
                                .mapToObj(digit -> InteropFixture.picture(digit - '0', 4, 4))
                                .toList())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a 0.ase,a 1.ase                 | open 0 1,shut 2 3 | Split Tags
            a 0.ase,a 1.ase,a 2.ase         | open 0 1,shut 2 3 | Ignore Empty
            a 0.ase,a 1.ase,b 0.ase,b 1.ase | open 0 0,shut 1 1 | --tagname-format
            open_1,shut_0                   | open 0 2,shut 3 3 | Ignore Empty
            """)
    void whatTheNamesDoNotTellIsRefusedWithTheSettingToChange(String names, String tags, String setting) {
        write(names, tags);

        fixture.assertRefused("aseprite", "x.json", "x.json", setting);
    }

    @Test
    void aFrameThatWasDroppedFromATagIsReported() {
        write("a 0.ase,a 2.ase", "open 0 2");

        assertThat(fixture.importAndBuild("aseprite", "x.json")).contains("\"open\" plays without 1 frame");
    }

    @Test
    void aSplitLayerKeepsItsBlendMode() {
        write("a (ink) 0.ase,a (shade) 0.ase", null);
        fixture.art()
                .replace(
                        "x.json",
                        "\"meta\": {",
                        "'meta': {'layers': [{'name': 'ink'}, {'name': 'shade', 'blendMode': 'darken'}], "
                                .replace('\'', '"'));

        fixture.importAndBuild("aseprite", "x.json");

        assertThat(fixture.render("sprite/x@0").argb(0, 0) & 255)
                .isEqualTo(Math.min(
                        InteropFixture.picture(0, 4, 4).argb(0, 0) & 255,
                        InteropFixture.picture(1, 4, 4).argb(0, 0) & 255));
    }

    private void write(String names, String tags) {
        String[] each = names.split(",");
        List<String> frames = IntStream.range(0, each.length)
                .mapToObj(i -> "{'filename': '%s', 'frame': {'x': %d, 'y': 0, 'w': 4, 'h': 4}, 'duration': 100}"
                        .formatted(each[i], 4 * i))
                .toList();
        List<String> listed = Stream.ofNullable(tags)
                .flatMap(all -> Stream.of(all.split(",")))
                .map(tag -> "{'name': '%s', 'from': %s, 'to': %s}".formatted((Object[]) tag.split(" ")))
                .toList();
        fixture.write("x.json", "{'frames': %s, 'meta': {'frameTags': %s}}".formatted(frames, listed))
                .art()
                .write(
                        "x.png",
                        InteropFixture.strip(4, IntStream.range(0, each.length).toArray()));
    }
}
