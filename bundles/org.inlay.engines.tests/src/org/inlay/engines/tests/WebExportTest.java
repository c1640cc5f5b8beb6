package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exports for Phaser and PixiJS, without an engine. */
class WebExportTest {
    /**
     * What Phaser's own reader gets wrong: a group, offsets, tiles larger than a cell, a tint, a picture layer and a
     * turned object.
     */
    private static final String ODD_MAP = """
            size: 6x5
            tileSize: 20
            tileHeight: 24
            background: "#403020"
            legend:
              - {symbol: village, sheet: village}
              - {symbol: small, sheet: small}
            layers:
              - image: {name: Back, image: sprite/village@6, repeatX: true, offset: "3,70"}
              - group:
                  name: Both
                  offset: 5,-7
                  layers:
                    - tiles:
                        name: Same
                        tint: "#ff8080"
                        rows: [_, village0 1 2, village12 13 14, _, _]
                    - tiles:
                        name: Same
                        blend: multiply
                        rows: [_, _, _*2 village8, _, small0 1]
              - objects:
                  name: Things
                  objects:
                    - {number: 1, at: "60,80", rotation: 30, picture: {art: animation/hero}}
            """;

    @TempDir
    private Path folder;
    /** Returns the sample with small pages and one more map, {@code odd}. */
    static TestProject sample(Path root) {
        return EngineSamples.sample(root)
                .replace("inlay.yaml", "assets:\n", "assets:\n  pageSize: 160\n")
                .withSheet("small", 2, 1)
                .write("Maps/odd.map", ODD_MAP);
    }

    @ParameterizedTest
    @CsvSource({"phaser,sounds", "libgdx,sounds", "levels,assets"})
    void aWavWhoseLengthsWereLeftOpenGetsItsTrueOnes(String format, String sounds) {
        TestProject project = EngineSamples.sample(folder.resolve("Data"));
        byte[] closed = project.bytes("Assets/zap.wav");
        int data = new String(closed, StandardCharsets.ISO_8859_1).indexOf("data");
        project.write(
                "Assets/zap.wav",
                ByteBuffer.wrap(closed.clone()).putInt(4, 0).putInt(data + 4, 0).array());
        assertThat(export(project, format, "out").bytes(sounds + "/zap.wav")).isEqualTo(closed);
    }

    @ParameterizedTest
    @CsvSource({"phaser,pack.json", "pixi,manifest.json"})
    void theManifestNamesOnlyFilesThatAreWrittenAndAlwaysAlike(String engine, String manifest) {
        TestProject project = sample(folder.resolve("Data"));
        TestProject out = export(project, engine, "one");
        assertThat(Pattern.compile("\"(?:url|src|\\w+URL)\": \"(.*)\"")
                        .matcher(out.read(manifest))
                        .results()
                        .map(match -> match.group(1)))
                .anyMatch(path -> path.startsWith("fonts/"))
                .anyMatch(path -> path.startsWith("sounds/"))
                .anyMatch(path -> path.startsWith("maps/village/"))
                .allMatch(out::has);
        assertThat(out.read("inlay.ts"))
                .contains(
                        "VILLAGE: \"map/village\"",
                        "HERO___MOVING___EAST: \"animation/hero/Moving/East\"",
                        "CHIME: \"asset/chime\"");
        assertThat(export(project, engine, "two").snapshot()).isEqualTo(out.snapshot());
    }

    @Test
    void phasersLayersAreFlatAndUniquelyNamed() {
        JsonValue map = JsonValue.parse(
                export(sample(folder.resolve("Data")), "phaser", "out").read("maps/odd/map.json"));
        assertThat(map.get("layers").items().stream()
                        .map(layer -> layer.get("name").text()))
                .doesNotHaveDuplicates()
                .contains("Back", "Same", "Same 2", "Things", "collision")
                .doesNotContain("Both");
        assertThat(map.get("tilesets").items())
                .singleElement()
                .satisfies(tileset ->
                        assertThat(tileset.get("tilewidth").integer()).isEqualTo(20));
    }

    @Test
    void aBlendModeThatTheEngineLacksIsAWarning() {
        Outcome outcome = EngineSamples.export(
                sample(folder.resolve("Data")).replace("Maps/odd.map", "multiply", "overlay"),
                "pixi",
                folder.resolve("out"));
        assertThat(outcome.out() + outcome.err()).contains("lacks the blend mode overlay");
    }

    @Test
    void aSpritesKeyLeadsToItsPlainTileAfterAnEditHasMovedIt() {
        TestProject project = TestProject.blank(folder.resolve("Data"), "none").withSheet("small", 3, 1);
        List<Integer> indices = new ArrayList<>();
        for (String layers : List.of("{name: A, rows: [small2 0]}", "{name: A, tint: \"#ff8080\", rows: [small1 2]}")) {
            project.write(
                    "Maps/cave.map",
                    "size: 2x1\ntileSize: 16\nlegend:\n  - {symbol: small, sheet: small}\nlayers:\n  - tiles: " + layers
                            + "\n");
            TestProject out = export(project, "phaser", "out");
            JsonValue map = JsonValue.parse(out.read("maps/cave/map.json"));
            int index = map.get("indices").get("sprite/small@2").integer();
            int columns = map.get("tilesets").get(0).get("columns").integer();
            assertThat(out.pixels("maps/cave/tiles.png")
                            .crop(1 + (index - 1) % columns * 18, 1 + (index - 1) / columns * 18, 16, 16))
                    .isEqualTo(project.pixels("Spritesheet/small.png").crop(32, 0, 16, 16));
            indices.add(index);
        }
        assertThat(indices).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"phaser,pack.json", "pixi,manifest.json"})
    void theManifestNamesAFaultyMapOnlyIfItsEarlierFilesAreThere(String engine, String manifest) {
        TestProject project = sample(folder.resolve("Data"));
        TestProject out = export(project, engine, "out");
        String faulty = ODD_MAP.replace("village@6", "village@nowhere");
        project.write("Maps/odd.map", faulty).write("Maps/fresh.map", faulty).write("Maps/good.map", ODD_MAP);
        assertThat(Outcome.of(folder, "export", engine, "Data", "out").err()).contains("nowhere");
        assertThat(out.read(manifest)).contains("maps/odd/", "maps/good/").doesNotContain("maps/fresh/");
    }

    private TestProject export(TestProject project, String engine, String name) {
        EngineSamples.export(project, engine, folder.resolve(name));
        return new TestProject(folder.resolve(name));
    }
}
