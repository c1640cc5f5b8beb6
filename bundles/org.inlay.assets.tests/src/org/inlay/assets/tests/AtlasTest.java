package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasTest {
    private TestProject work;

    @BeforeEach
    void start(@TempDir Path root) {
        work = new TestProject(root);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--max-size 96",
                "--max-size 100 --pot --padding 0",
                "--max-size 128 --extrude 2 --padding 3",
                "--no-trim"
            })
    void everySpriteIsCutBackOutByBothFormats(String options) {
        Random random = new Random(options.hashCode());
        Map<String, Pixels> images = new TreeMap<>();
        IntStream.range(0, 120)
                .forEach(number -> images.put("dir " + number % 3 + "/s" + number, AssetFixtures.random(random, 40)));
        images.put("twin", images.get("dir 0/s0"));
        images.put("empty", Pixels.transparent(9, 7));
        images.forEach((name, image) -> work.write("in/" + name + ".png", ImageFiles.encodePng(image)));
        assertThat(atlas(options.split(" ")).status()).isZero();

        Map<String, Pixels> byJson = new TreeMap<>();
        cutByJson().forEach((name, image) -> byJson.put(name.replace(".png", ""), image));
        assertThat(byJson).isEqualTo(images);
        assertThat(cutByLibGdx()).isEqualTo(images);
        assertThat(work.has("out/atlas-1.png")).isEqualTo(!options.equals("--no-trim"));
        assertThat(frames().get("twin.png").get("frame").toString())
                .isEqualTo(frames().get("dir 0/s0.png").get("frame").toString());
        assertThat(frames().get("empty.png").get("trimmed").value()).isEqualTo(!options.equals("--no-trim"));
    }

    @Test
    void eachAnimationLiesOnOnePageUnlessItIsLargerThanAPage() {
        for (int i = 0; i < 30; i++) {
            int side = 8 + i % 5;
            work.write("in/a" + i / 3 + "_" + i % 3 + ".png", AssetFixtures.png(side, side, 0xFF000000 | i % 28));
            work.write("in/long_" + i + ".png", AssetFixtures.png(9, 9, 0xFF100000 | i));
        }
        work.write("in/a9_3.png", work.bytes("in/a0_0.png"));
        assertThat(atlas("--max-size", "40").status()).isZero();
        List<String> whole = new ArrayList<>();
        for (int number = 0; work.has("out/atlas-" + number + ".json"); number++) {
            JsonValue page = JsonValue.parse(work.read("out/atlas-" + number + ".json"));
            page.get("animations").members().forEach((name, frames) -> {
                whole.add(name);
                assertThat(page.get("frames").members().keySet())
                        .containsAll(
                                frames.items().stream().map(JsonValue::text).toList());
            });
        }
        assertThat(whole).hasSize(10).doesNotHaveDuplicates().doesNotContain("long");
        assertThat(JsonValue.parse(work.read("out/atlas-0.json"))
                        .get("splitAnimations")
                        .get("long")
                        .items())
                .hasSize(30);
        assertThat(cutByJson())
                .hasSize(61)
                .allSatisfy((name, image) -> assertThat(image).isEqualTo(work.pixels("in/" + name)));
        assertThat(frames().get("a0_0.png").get("anchor"))
                .isEqualTo(frames().get("a0_0.png").get("pivot"));
    }

    @Test
    void numberedFilesAreTheFramesOfAnAnimation() {
        List.of("walk_10", "walk_2", "walk_01", "idle")
                .forEach(name ->
                        work.write("in/" + name + ".png", AssetFixtures.png(4, 4, name.hashCode() | 0xFF000000)));
        atlas();
        assertThat(JsonValue.parse(work.read("out/atlas-0.json"))
                        .get("animations")
                        .toString())
                .isEqualTo("{walk=[walk_01.png, walk_2.png, walk_10.png]}");
        assertThat(cutByLibGdx()).containsOnlyKeys("walk_1", "walk_2", "walk_10", "idle");
    }

    @Test
    void imagesThatLibGdxWouldConfuseKeepTheirWholeNames() {
        work.write("in/a_1.png", AssetFixtures.png(2, 2, -1)).write("in/a_01.png", AssetFixtures.png(3, 3, -1));
        atlas();
        assertThat(cutByLibGdx()).containsOnlyKeys("a_1.png", "a_01.png");
    }

    @Test
    void aProjectsAtlasKeepsPivotsDurationsAndMirroredFacings() {
        TestProject project = TestProject.copyOf(
                        Samples.own("Data"), work.root().resolve("Data"))
                .replace("Animations/hero.anim", "East: [hero@east, hero@13]", "East: {mirror: West}")
                .replace("Animations/hero.anim", "hero@2,", "{sprite: hero@2, duration: 70ms},");
        assertThat(Outcome.of(work.root(), "export", "atlas", "Data", "out").status())
                .isZero();

        Pixels sheet = project.pixels("Spritesheet/hero.png");
        assertThat(cutByJson())
                .isEqualTo(cutByLibGdx())
                .containsEntry("sprite/hero@south", sheet.crop(0, 0, 32, 32))
                .containsEntry("animation/hero/Moving/South_1", sheet.crop(96, 0, 32, 32))
                .containsEntry(
                        "animation/hero/Default/East_0",
                        sheet.crop(0, 32, 32, 32).mirrored())
                .containsEntry("asset/oak", project.pixels("Assets/oak.png"))
                .containsKey("asset/litter/7");
        assertThat(frames().get("asset/oak").get("pivot").toString()).isEqualTo("{x=0.5, y=0.9375}");
        assertThat(frames().get("animation/hero/Moving/South_0").get("duration").integer())
                .isEqualTo(70);
        assertThat(libGdx().getRegions())
                .filteredOn(region -> region.name.equals("animation/hero/Moving/South"))
                .extracting(region -> region.findValue("duration")[0], region -> region.findValue("pivot")[1])
                .containsExactly(tuple(70, 3), tuple(140, 3), tuple(140, 3), tuple(140, 3));
    }

    @Test
    void aProjectWithABrokenFrameGetsNoAtlas() {
        TestProject.blank(work.root().resolve("Data")).withAnimation("fly", 1, "bat@0");
        Outcome outcome = Outcome.of(work.root(), "export", "atlas", "Data", "out");
        assertThat(outcome.err()).contains("Animations/fly.anim:5:13: error: no sheet named \"bat\"");
        assertThat(outcome.status()).isOne();
        assertThat(work.has("out")).isFalse();
    }

    @Test
    void pagesOfAnEarlierRunAreNeitherLeftNorPacked() {
        work.write("in/a.png", AssetFixtures.png(30, 30, -1))
                .write("in/b.png", AssetFixtures.png(30, 30, 0xFF000000))
                .write("in/notes.txt", "mine");
        Outcome.of(work.root(), "atlas", "in", "in", "--max-size", "32");
        assertThat(work.has("in/atlas-1.json")).isTrue();
        assertThat(Outcome.of(work.root(), "atlas", "in", "in", "--format", "json")
                        .json()
                        .get("images")
                        .integer())
                .isEqualTo(2);
        assertThat(work.snapshot())
                .containsOnlyKeys(
                        "in/.inlay-files",
                        "in/a.png",
                        "in/b.png",
                        "in/notes.txt",
                        "in/atlas-0.png",
                        "in/atlas-0.json",
                        "in/atlas.atlas");
        assertThat(Outcome.of(work.root(), "atlas", "in", "in").out()).isEqualTo("nothing to change\n");
    }

    @Test
    void aPageNeverOverwritesAnImage() {
        work.write("in/atlas-0.png", AssetFixtures.png(3, 3, -1));
        assertThat(Outcome.of(work.root(), "atlas", "in", "in").err()).contains("a page would overwrite it");
        assertThat(work.snapshot()).hasSize(1);
    }

    @Test
    void eachBadImageIsNamedAndNothingIsWritten() {
        work.write("in/huge.png", AssetFixtures.png(70, 3, -1))
                .write("in/a:b.png", AssetFixtures.png(1, 1, -1))
                .write("in/fits.png", AssetFixtures.png(64, 64, -1));
        assertThat(atlas("--max-size", "64"))
                .extracting(Outcome::status, Outcome::err)
                .containsExactly(1, """
                a:b.png:1:1: error: the image has a name that libGDX's format cannot hold; rename it, without a colon or space at its ends [not-packable]
                huge.png:1:1: error: the image is 70x3 and does not fit on a page of 64x64 [not-packable]
                inlay: nothing was written, because of 2 images
                """);
        work.write("in/cut.png", Arrays.copyOf(AssetFixtures.png(9, 9, -1), 45))
                .write("in/odd.jpg", AssetFixtures.png(1, 1, -1));
        Outcome outcome = atlas();
        assertThat(outcome.err())
                .contains("cut.png:1:1: error: the image is damaged", "odd.jpg:1:1: error: it is a PNG image");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(work.has("out")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "--max-size,0,from 1 to 8192",
        "--padding,-1,from 0 to 64",
        "--extrude,65,from 0 to 64",
        "--padding,2,there is no folder"
    })
    void wrongUsageSaysWhatIsAllowed(String option, String value, String message) {
        Outcome outcome = atlas(option, value);
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.status()).isEqualTo(2);
    }

    private Outcome atlas(String... options) {
        return Outcome.of(
                work.root(),
                Stream.concat(Stream.of("atlas", "in", "out"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Stream<JsonValue> pages() {
        JsonValue first = JsonValue.parse(work.read("out/atlas-0.json"));
        return Stream.concat(
                Stream.of(first),
                first.get("meta").get("related_multi_packs").items().stream()
                        .map(name -> JsonValue.parse(work.read("out/" + name))));
    }

    private Map<String, JsonValue> frames() {
        return pages().flatMap(page -> page.get("frames").members().entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private Map<String, Pixels> cutByJson() {
        Map<String, Pixels> images = new TreeMap<>();
        pages().forEach(page -> {
            Pixels pixels = work.pixels("out/" + page.get("meta").get("image"));
            assertThat(page.get("meta").get("size").toString())
                    .isEqualTo("{w=" + pixels.width() + ", h=" + pixels.height() + "}");
            page.get("frames").members().forEach((name, frame) -> {
                JsonValue box = frame.get("frame");
                images.put(
                        name,
                        AssetFixtures.untrim(
                                pixels.crop(
                                        box.get("x").integer(),
                                        box.get("y").integer(),
                                        box.get("w").integer(),
                                        box.get("h").integer()),
                                frame.get("spriteSourceSize").get("x").integer(),
                                frame.get("spriteSourceSize").get("y").integer(),
                                frame.get("sourceSize").get("w").integer(),
                                frame.get("sourceSize").get("h").integer()));
            });
        });
        return images;
    }

    private TextureAtlasData libGdx() {
        FileHandle folder = new FileHandle(work.root().resolve("out").toFile());
        return new TextureAtlasData(folder.child("atlas.atlas"), folder, false);
    }

    private Map<String, Pixels> cutByLibGdx() {
        Map<String, Pixels> pages = new HashMap<>();
        Map<String, Pixels> images = new TreeMap<>();
        for (TextureAtlasData.Region region : libGdx().getRegions()) {
            Pixels page = pages.computeIfAbsent("out/" + region.page.textureFile.name(), work::pixels);
            images.put(
                    region.name + (region.index < 0 ? "" : "_" + region.index),
                    AssetFixtures.untrim(
                            page.crop(region.left, region.top, region.width, region.height),
                            (int) region.offsetX,
                            region.originalHeight - (int) region.offsetY - region.height,
                            region.originalWidth,
                            region.originalHeight));
        }
        return images;
    }
}
