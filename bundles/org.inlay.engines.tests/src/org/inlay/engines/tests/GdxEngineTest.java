package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Typeface;
import org.inlay.assets.sound.SoundFormat;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.BakedFont;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Loads exports in the real libGDX, whose jars are in the folder {@code INLAY_GDX}. One run of
 * {@code libgdx/GdxProbe.java} serves all tests.
 */
class GdxEngineTest {
    /** In milliseconds. Neither lies where a frame ends. */
    private static final List<Integer> MOMENTS = List.of(0, 730);

    private static final int SQUARE = 160;
    private static final String TEXT = "Inlay, gAVe 42";
    private static TestProject work;
    private static TestProject sample;
    private static Optional<TestProject> tuxemon;
    private static List<String> facts;

    @BeforeAll
    static void exportAndRun(@TempDir Path root) {
        String jars = EngineSamples.engine("INLAY_GDX").toAbsolutePath() + File.separator + "*";
        work = new TestProject(root);
        sample = GdxSamples.withOddMap(root.resolve("own"))
                .replace("inlay.yaml", "assets:\n", "assets:\n  pageSize: 256\n");
        tuxemon = Optional.ofNullable(System.getenv("INLAY_SAMPLES"))
                .filter(folder -> Files.exists(Path.of(folder, "tuxemon.zip")))
                .map(folder -> EngineSamples.tuxemon(root.resolve("theirs")));
        List<Object> maps = new ArrayList<>(exportMaps(sample, "sample"));
        tuxemon.ifPresent(project -> maps.addAll(exportMaps(project, "tuxemon")));
        work.write(
                "job.json",
                JsonText.file(JsonText.object(
                        "maps",
                        maps,
                        "moments",
                        MOMENTS,
                        "square",
                        SQUARE,
                        "text",
                        TEXT,
                        "background",
                        EngineSamples.BACKGROUND)));
        EngineSamples.run(
                root,
                Map.of(),
                tool("javac"),
                "-cp",
                jars,
                "-d",
                "classes",
                "sample/src/inlay/Assets.java",
                Samples.own("bundles/org.inlay.engines.tests/libgdx/GdxProbe.java")
                        .toString());
        Stream<String> screen =
                Files.isExecutable(Path.of("/usr/bin/xvfb-run")) ? Stream.of("xvfb-run", "-a") : Stream.of();
        // OpenAL's null driver decodes sounds without a sound card.
        EngineSamples.run(
                root,
                Map.of("LIBGL_ALWAYS_SOFTWARE", "1", "ALSOFT_DRIVERS", "null"),
                Stream.concat(
                                screen,
                                Stream.of(tool("java"), "-cp", "classes" + File.pathSeparator + jars, "probe.GdxProbe"))
                        .toArray(String[]::new));
        facts = work.read("facts.txt").lines().toList();
    }

    @Test
    void theSampleMapsLookAsInlayDrawsThem() {
        assertThat(EngineSamples.SAMPLE_MAPS).allSatisfy(map -> assertDrawn(sample, map));
        assertThat(drawn("meadow-" + MOMENTS.get(0))).isNotEqualTo(drawn("meadow-" + MOMENTS.get(1)));
    }

    @Test
    void flipsImagesAndSortedObjectsLookAsInlayDrawsThem() {
        assertDrawn(sample, "odd");
    }

    @Test
    void tuxemonMapsLookAsInlayDrawsThemAndKeepTheirObjects() {
        assumeTrue(tuxemon.isPresent(), "INLAY_SAMPLES does not name a folder that has tuxemon.zip");
        Project project = tuxemon.orElseThrow().open();
        assertThat(EngineSamples.TUXEMON_MAPS).allSatisfy(map -> {
            assertDrawn(tuxemon.orElseThrow(), map);
            assertThat(facts)
                    .filteredOn(fact -> fact.matches(map + " .*\\.id = \\d+") && !fact.contains("inlay:solid"))
                    .hasSameSizeAs(MapObjects.all((BlockMap) project.get(new Ref(SpriteTypes.MAP, map))));
        });
        EngineSamples.run(work.root(), Map.of(), tool("javac"), "-d", "other-classes", "tuxemon/src/inlay/Assets.java");
    }

    @Test
    void everyFrameLiesByItsPivotAndKeepsItsDurationOnSeveralPages() {
        Project project = sample.open();
        assertThat(facts)
                .anyMatch(fact -> fact.startsWith("pages "))
                .doesNotContain("pages 1")
                .contains("found 4 and 1", "animation/hero/Moving/East 3 lasts 140 ms, 0.14 s");
        assertThat(project.index().entries(project.types().get(SpriteTypes.ANIMATION)))
                .isNotEmpty()
                .allSatisfy(entry -> FrameSequence.of(new SpritePainter(project), (Animation) project.get(entry.ref()))
                        .forEach(sequence -> assertFrames(entry.ref() + "/" + sequence.name(), sequence.frames())));
    }

    @Test
    void objectsAndTheirPropertiesAreReadBack() {
        assertThat(facts)
                .contains(
                        "village Objects object start PointMapObject 384.0,240.0",
                        "village Objects object inn_door [352.0,312.0,32.0,24.0]",
                        "village Objects inn_door.type = door",
                        "village Objects gardener.says = The inn is the house with the blue roof.",
                        "odd Things chest.says = " + GdxSamples.SAYING,
                        "odd Things chest.loot.gold = 7",
                        "odd Things chest.glow = ");
    }

    @Test
    void collisionsAndTheTimingOfTilesAreReadBack() {
        assertThat(facts)
                .contains(
                        "village Scenery cell 2,10 [4.0,4.0,24.0,12.0]",
                        "village Ground cell 19,3 plays [250, 250, 250, 250]");
        assertThat(facts)
                .filteredOn(fact -> fact.startsWith("village inlay:solid object"))
                .containsExactly(
                        "village inlay:solid object null [544.0,128.0,160.0,32.0]",
                        "village inlay:solid object null [544.0,96.0,160.0,32.0]",
                        "village inlay:solid object null [544.0,64.0,160.0,32.0]");
    }

    @Test
    void theFontDrawsItsBakedGlyphs() {
        Project project = sample.open();
        Asset asset = (Asset) project.get(new Ref(Assets.TYPE, "sprout"));
        BakedFont font = AssetSources.of(project).font(asset, (Typeface) asset.getContent());
        Surface expected = new Surface(256, 64);
        int pen = 0;
        for (int i = 0; i < TEXT.length(); i++) {
            char letter = TEXT.charAt(i);
            char before = i == 0 ? 0 : TEXT.charAt(i - 1);
            pen += font.kerning().stream()
                    .filter(pair -> pair.first() == before && pair.second() == letter)
                    .mapToInt(pair -> (int) Math.round(pair.amount()))
                    .sum();
            BakedFont.Glyph glyph = font.glyphs().stream()
                    .filter(each -> each.codePoint() == letter)
                    .findFirst()
                    .orElseThrow();
            int left = pen + glyph.left();
            glyph.image().ifPresent(image -> expected.draw(image, left, font.ascent() + glyph.top()));
            pen += (int) Math.round(glyph.advance());
        }
        EngineSamples.assertAlike("the text", drawn("text"), expected.pixels());
        assertThat(facts).contains("line height " + font.lineHeight());
    }

    @Test
    void soundsAreDecoded() {
        Project project = sample.open();
        Function<String, SoundFormat> format =
                name -> AssetSources.of(project).sound((Asset) project.get(new Ref(Assets.TYPE, name)));
        assertThat(facts)
                .contains(
                        "sound " + Math.round(format.apply("chime").seconds() * 1000) + " ms",
                        "music " + format.apply("lullaby").sampleRate() + " Hz");
    }
    /** Exports a project, and returns the probe's task for each map. */
    private static List<Map<String, Object>> exportMaps(TestProject source, String folder) {
        EngineSamples.export(source, "libgdx", work.root().resolve(folder));
        Project project = source.open();
        return project.index().entries(project.types().get(SpriteTypes.MAP)).stream()
                .map(entry -> {
                    PixelArea area = new ResolvedMap(project, (BlockMap) project.get(entry.ref())).bounds();
                    return JsonText.object(
                            "name",
                            entry.ref().name(),
                            "file",
                            folder + "/maps/" + entry.ref().name() + ".tmj",
                            "area",
                            List.of(area.x(), area.y(), area.width(), area.height()));
                })
                .toList();
    }

    private static void assertDrawn(TestProject project, String map) {
        MOMENTS.forEach(millis -> EngineSamples.assertAlike(
                map + " at " + millis + " ms", drawn(map + "-" + millis), EngineSamples.render(project, map, millis)));
    }

    private static void assertFrames(String name, List<FrameSequence.TimedImage> frames) {
        Surface expected = new Surface(SQUARE * frames.size(), SQUARE);
        for (int i = 0; i < frames.size(); i++) {
            PivotedImage picture = frames.get(i).picture();
            expected.draw(
                    picture.pixels(),
                    SQUARE * i
                            + SQUARE / 2
                            - (int) Math.round(
                                    picture.pivot().x() * picture.pixels().width()),
                    SQUARE / 2
                            - picture.pixels().height()
                            + (int) Math.round(
                                    (1 - picture.pivot().y()) * picture.pixels().height()));
            assertThat(facts)
                    .contains(name + " " + i + " lasts "
                            + Math.round(frames.get(i).micros() / 1e3) + " ms, "
                            + frames.get(i).micros() / 1e6 + " s");
        }
        EngineSamples.assertAlike(name, drawn(name), expected.pixels());
    }

    private static Pixels drawn(String name) {
        return work.pixels("drawn/" + name + ".png");
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
