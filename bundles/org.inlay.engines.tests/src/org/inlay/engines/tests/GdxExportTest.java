package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code export libgdx} writes, as far as that shows without libGDX. */
class GdxExportTest {
    @TempDir
    Path root;

    @Test
    void writesTheFilesThatItsConstantsNameAndWarnsOfWhatLibGdxLacks() {
        Outcome outcome = EngineSamples.export(GdxSamples.withOddMap(root), "libgdx", root.resolve("out"));
        TestProject out = new TestProject(root.resolve("out"));
        assertThat(List.of(
                        "atlas.atlas",
                        "animations.json",
                        "maps/village.tmj",
                        "fonts/sprout.fnt",
                        "sounds/chime.wav",
                        "sounds/lullaby.ogg"))
                .allSatisfy(path -> {
                    assertThat(out.bytes(path)).isNotEmpty();
                    assertThat(out.read("src/inlay/Assets.java")).contains('"' + path + '"');
                });
        assertThat(outcome.err()).contains("libGDX has no capsules").doesNotContain("does not play");
    }

    @Test
    void markersCountFromThePivotWithYUp() {
        TestProject project = TestProject.blank(root.resolve("Data"), "none")
                .withSheet("bat", 2, 1)
                .write("Animations/bat.anim", """
id: 1
phases:
  Default: {frameTime: 200ms, South: [bat@0]}
  Bite:
    frameTime: 90ms
    mode: once
    next: Default
    South: [{sprite: bat@1, events: [snap], boxes: {hit: "1,2 3x4"}, points: {mouth: "10,3"}}]
""");
        EngineSamples.export(project, "libgdx", root.resolve("out"));
        assertThat(JsonValue.parse(new TestProject(root).read("out/animations.json"))
                        .get("animation/bat/Bite/South"))
                .isEqualTo(JsonValue.parse("""
{"mode": "once", "loop": false, "next": "Default", "frames": [{"seconds": 0.09, "pivot": [8, 8],
 "events": ["snap"], "boxes": {"hit": [-7, 2, 3, 4]}, "points": {"mouth": [2, 5]}}]}
"""));
    }

    @Test
    void anErrorHoldsUpOnlyWhatDependsOnIt() {
        TestProject project = EngineSamples.sample(root.resolve("Data"))
                .replace("Maps/coast.map", "material: sand", "material: snad");
        Outcome outcome = Outcome.of(root, "export", "libgdx", "Data", "out");
        assertThat(outcome.err()).contains("snad");
        assertThat(new TestProject(root.resolve("out")).snapshot())
                .containsKeys("atlas.atlas", "maps/village.tmj", "src/inlay/Assets.java")
                .doesNotContainKey("maps/coast.tmj");
        project.withAnimation("lost", 900, "village@0, village@nowhere");
        assertThat(Outcome.of(root, "export", "libgdx", "Data", "second").err()).contains("nowhere");
        assertThat(new TestProject(root.resolve("second")).snapshot())
                .containsKeys("maps/village.tmj", "sounds/chime.wav", "fonts/sprout.fnt", "atlas.atlas");
    }

    @Test
    void theSameProjectGivesTheSameBytes() {
        TestProject project = EngineSamples.sample(root.resolve("Data"));
        EngineSamples.export(project, "libgdx", root.resolve("one"));
        EngineSamples.export(project, "libgdx", root.resolve("two"));
        assertThat(new TestProject(root.resolve("one")).snapshot())
                .isNotEmpty()
                .isEqualTo(new TestProject(root.resolve("two")).snapshot());
    }
}
