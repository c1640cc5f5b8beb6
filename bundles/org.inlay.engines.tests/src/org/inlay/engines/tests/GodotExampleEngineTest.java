package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game in {@code examples/godot}, and the one in the manual's first guide. */
class GodotExampleEngineTest {
    @TempDir
    Path folder;

    @Test
    void theInnStopsTheWalkingHero() throws IOException {
        TestProject game = TestProject.copyOf(Samples.own("examples/godot"), folder.resolve("game"));
        GodotRunner godot = new GodotRunner(game.root());
        godot.export(TestProject.copyOf(Samples.own("Data"), folder.resolve("Data")));
        godot.importFiles();
        JsonValue result = GodotRunner.result(
                godot.drawing(Files.readString(Samples.own("bundles/org.inlay.engines.tests/godot/example.gd")), 30));
        List<List<Integer>> places =
                result.get("places").items().stream().map(JsonValue::integers).toList();
        // The hero starts at 384,272, and the inn's wall is at about 192.
        assertThat(places.get(0).get(1)).isBetween(185, 205);
        assertThat(places.get(1)).isEqualTo(places.get(0));
        assertThat(places.get(2).get(1) - places.get(1).get(1)).isBetween(55, 65);
        assertThat(places.get(2).get(0) - places.get(3).get(0)).isBetween(85, 95);
        assertThat(result.get("clips").items().stream().map(JsonValue::text))
                .containsExactly("Moving_North", "Moving_North", "Moving_South", "Moving_West", "Attack_West");
    }

    @Test
    void theGuidesScriptLeadsThroughTheDoorAndBack() throws IOException {
        String guide = Files.readString(Samples.own("docs/start-godot.md"));
        String script = guide.split("```gdscript")[1].split("```")[0];
        GodotRunner godot = new GodotRunner(folder.resolve("game"));
        godot.game().write("guide.gd", script.replace("res://inlay/", "res://" + GodotRunner.EXPORT + "/"));
        // The script expects the layers that a new map starts with.
        godot.export(TestProject.copyOf(Samples.own("Data"), folder.resolve("Data"))
                .replace("Maps/inn.map", "name: Furniture", "name: Scenery"));
        godot.importFiles();
        JsonValue maps = GodotRunner.result(
                godot.drawing(Files.readString(Samples.own("bundles/org.inlay.engines.tests/godot/guide.gd")), 30));
        assertThat(maps.items().stream().map(JsonValue::text))
                .containsExactly("village.tscn", "inn.tscn", "village.tscn");
    }

    @Test
    void theGameHasFewerThanAHundredLines() throws IOException {
        assertThat(Files.readAllLines(Samples.own("examples/godot/game.gd"))).hasSizeLessThan(100);
    }
}
