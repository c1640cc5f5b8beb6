package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapExportTest {
    @TempDir
    private Path root;

    @Test
    void aMapIsWrittenAsItRenders() {
        TestProject data = LevelsFixture.in(root).folder();
        data.replace("inlay.yaml", "engine: sovereign-0.6", "engine: none");
        data.succeed("render", "map/coast", "--out", "coast.png");

        assertThat(export().pixels("maps/coast.png")).isEqualTo(data.pixels("coast.png"));
    }

    @Test
    void aMapTooLargeForAnImageIsWrittenAsTilesAndADrawList() {
        TestProject data = LevelsFixture.in(root)
                .folder()
                .write(
                        "Maps/coast.map",
                        "format: 2\nsize: 400x400\nlegend:\n  - {symbol: l, animation: lily}\nlayers:\n  - tiles: {name: a, rows: [_, l _*398 l]}\n");
        data.replace("inlay.yaml", "engine: sovereign-0.6", "engine: none");
        data.succeed("render", "animation/lily", "--out", "lily.png");
        TestProject out = export();
        JsonValue map = JsonValue.parse(out.read("maps/coast.json"));

        assertThat(out.has("maps/coast.png")).isFalse();
        assertThat(out.read("assets.json")).contains("maps/coast.json");
        assertThat(map.get("width").integer()).isEqualTo(12_800);
        assertThat(map.get("draws").integers()).containsExactly(0, 0, 32, 0, 12_768, 32);
        assertThat(out.pixels(map.get("tiles").get(0).text())).isEqualTo(data.pixels("lily.png"));
    }

    private TestProject export() {
        Outcome outcome = Outcome.of(root, "export", "levels", "Data", "out");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new TestProject(root.resolve("out"));
    }
}
