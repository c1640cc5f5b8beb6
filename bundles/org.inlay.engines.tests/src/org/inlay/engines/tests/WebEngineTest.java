package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.assets.AssetSources;
import org.inlay.assets.atlas.AtlasExporter;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.engines.BitmapFont;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads exports in the real Phaser and PixiJS, and runs the example game, all in one Chromium. */
class WebEngineTest {
    private static final int LATER = 730;
    private static final int SLOT = 100;
    private static final int SLOTS_ACROSS = 12;
    private static final String WALK = "animation/hero/Moving/East";
    private static final String ATTACK = "animation/hero/Attack/South";
    private static final List<String> OWN_MAPS =
            Stream.concat(EngineSamples.SAMPLE_MAPS.stream(), Stream.of("odd")).toList();
    private static TestProject work;
    private static TestProject sample;
    private static TestProject tuxemon;
    private static Pixels frames;

    @BeforeAll
    static void runChromium(@TempDir Path folder) throws IOException {
        Path engines = EngineSamples.engine("INLAY_WEB");
        work = new TestProject(folder);
        sample = WebExportTest.sample(folder.resolve("sample/Data"));
        tuxemon = EngineSamples.tuxemon(folder.resolve("tuxemon"));
        List<Map<String, Object>> places = layOutFrames();
        List<Map<String, Object>> jobs = new ArrayList<>();
        for (String engine : List.of("phaser", "pixi")) {
            Map<String, Object> own = job(engine, "sample", sample, OWN_MAPS);
            own.putAll(JsonText.object(
                    "frames",
                    places,
                    "width",
                    frames.width(),
                    "height",
                    frames.height(),
                    "timed",
                    List.of(WALK, ATTACK),
                    "moments",
                    List.of(130, 20, 140, 280)));
            jobs.add(own);
            jobs.add(job(engine, "tuxemon", tuxemon, EngineSamples.TUXEMON_MAPS));
        }
        EngineSamples.export(sample, "phaser", folder.resolve("game/assets"));
        for (String file : List.of("index.html", "map.js", "game.js")) {
            work.write("game/" + file, Files.readAllBytes(Samples.own("examples/phaser/" + file)));
        }
        jobs.add(JsonText.object(
                "folder",
                "game",
                "page",
                "game/index.html",
                "keys",
                List.of(List.of("ArrowLeft", 10), List.of("ArrowUp", 300), List.of("ArrowUp", 60))));
        EngineSamples.runInChromium(engines, work, jobs);
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "pixi"})
    void theSamplesMapsAreDrawnAsInlayDrawsThem(String engine) {
        assertMaps(engine + "-sample", sample, OWN_MAPS);
        assertThat(work.pixels(engine + "-sample-village-0.png"))
                .isNotEqualTo(work.pixels(engine + "-sample-village-" + LATER + ".png"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "pixi"})
    void tuxemonsMapsAreDrawnAsInlayDrawsThem(String engine) {
        assertMaps(engine + "-tuxemon", tuxemon, EngineSamples.TUXEMON_MAPS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "pixi"})
    void everyFrameStandsOnItsPivotOnFourPagesOrMore(String engine) {
        result(engine + "-sample");
        assertThat(new TestProject(work.root().resolve(engine + "-sample"))
                        .snapshot()
                        .keySet())
                .filteredOn(path -> path.matches("atlas.*png"))
                .hasSizeGreaterThan(3)
                .anyMatch(path -> path.matches("atlas-\\d+-0.png"));
        EngineSamples.assertAlike("the frames", work.pixels(engine + "-sample-frames.png"), frames);
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "pixi"})
    void timingMarkersFontsAndSoundsAreReadBack(String engine) {
        JsonValue result = result(engine + "-sample");
        assertThat(result.get("timing").get(WALK).integers()).containsExactly(0, 1, 2, 0);
        assertThat(result.get("timing").get(ATTACK).integers()).containsExactly(1, 1, 3, 3);
        assertThat(result.get("markers")
                        .get(ATTACK)
                        .get("frames")
                        .get(2)
                        .get("boxes")
                        .get("hit")
                        .integers())
                .containsExactly(5, 22, 22, 10);
        Project project = sample.open();
        assertThat(BitmapFont.of(project, (Asset) project.get(new Ref("asset", "sprout")))
                        .characters())
                .anySatisfy(glyph -> assertThat(glyph)
                        .containsEntry("id", 65)
                        .containsEntry("xadvance", result.get("advance").integer()));
        assertThat(result.get("sound").integer())
                .isEqualTo(Math.round(100
                        * AssetSources.of(project)
                                .sound((Asset) project.get(new Ref("asset", "chime")))
                                .seconds()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "pixi"})
    void objectsAndCollisionAreReadBack(String engine) {
        JsonValue village = result(engine + "-sample").get("maps").get("village");
        JsonValue door = village.get("objects").get(1);
        assertThat(door.get("type").text()).isEqualTo("door");
        assertThat(box(door)).containsExactly(352.0, 176.0, 32.0, 24.0);
        assertThat(door.get("properties").get(0).get("value").text()).isEqualTo("map-object/inn@entrance");
        Project project = sample.open();
        ResolvedMap map = new ResolvedMap(project, (BlockMap) project.get(new Ref("map", "village")));
        assertThat(village.get("collision").items().stream().map(WebEngineTest::box))
                .isNotEmpty()
                .containsExactlyElementsOf(new MapCollision(map)
                        .shapesIn(map.bounds()).stream()
                                .map(shape -> shape.getBounds2D())
                                .map(box -> List.of(box.getX(), box.getY(), box.getWidth(), box.getHeight()))
                                .toList());
    }

    @Test
    void theExamplesHeroWalksUntilTheInnStopsHim() {
        List<JsonValue> places = result("game").get("places").items();
        assertThat(places.get(0).get("x").integer()).isBetween(364, 372);
        assertThat(places.get(0).get("animation").text()).isEqualTo("animation/hero/Moving/West");
        assertThat(places.get(1).get("y").integer()).isBetween(170, 210);
        assertThat(places.get(2)).isEqualTo(places.get(1));
        assertThat(work.read("game/game.js").lines().count()
                        + work.read("game/map.js").lines().count()
                        + work.read("game/index.html").lines().count())
                .isLessThan(100);
    }

    private static List<Double> box(JsonValue object) {
        return Stream.of("x", "y", "width", "height")
                .map(key -> ((Number) object.get(key).value()).doubleValue())
                .toList();
    }

    private static JsonValue result(String folder) {
        JsonValue result = JsonValue.parse(work.read(folder + ".json"));
        assertThat(result.get("errors").items()).isEmpty();
        return result;
    }

    private static void assertMaps(String folder, TestProject project, List<String> maps) {
        result(folder);
        for (String map : maps) {
            for (int time : List.of(0, LATER)) {
                String name = folder + "-" + map + "-" + time;
                EngineSamples.assertAlike(name, work.pixels(name + ".png"), EngineSamples.render(project, map, time));
            }
        }
    }

    private static Map<String, Object> job(String engine, String name, TestProject project, List<String> maps) {
        String folder = engine + "-" + name;
        EngineSamples.export(project, engine, work.root().resolve(folder));
        return JsonText.object(
                "engine",
                engine,
                "folder",
                folder,
                "maps",
                maps,
                "later",
                LATER,
                "background",
                EngineSamples.BACKGROUND & 0xFFFFFF);
    }
    /** Draws every frame of the sample in a slot of its own, and returns where its pivot then lies. */
    private static List<Map<String, Object>> layOutFrames() {
        Project project = sample.open();
        List<AtlasImage> images = project.index().entries(project.types().get(SpriteTypes.ANIMATION)).stream()
                .flatMap(entry -> AtlasExporter.imagesOf(project, entry.ref()))
                .toList();
        Surface surface = new Surface(SLOTS_ACROSS * SLOT, (images.size() / SLOTS_ACROSS + 1) * SLOT);
        List<Map<String, Object>> places = new ArrayList<>();
        for (AtlasImage image : images) {
            int x = places.size() % SLOTS_ACROSS * SLOT;
            int y = places.size() / SLOTS_ACROSS * SLOT;
            Pixels pixels = image.picture().pixels();
            surface.draw(pixels, x, y);
            places.add(JsonText.object(
                    "key",
                    image.region(),
                    "index",
                    image.index(),
                    "x",
                    x + image.picture().pivot().x() * pixels.width(),
                    "y",
                    y + image.picture().pivot().y() * pixels.height()));
        }
        frames = surface.pixels();
        return places;
    }

    @Test
    void pixiSoundLoadsAndPlaysTheBundleOfSounds() {
        assertThat(result("pixi-sample").get("playing").items())
                .extracting(JsonValue::text)
                .containsExactlyInAnyOrder("asset/boom", "asset/chime", "asset/lullaby", "asset/zap");
    }

    @Test
    void phaserFindsAndPlacesTilesByTheirSprites() {
        JsonValue result = result("phaser-sample");
        assertThat(result.get("colliding").items()).extracting(JsonValue::text).containsExactly("sprite/village@13");
        assertThat(result.get("placed").text()).isEqualTo("sprite/small@1");
    }
}
