package org.inlay.sovereign.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an animation may say beyond the engine's format. */
class LoweringTest {
    private static final String HERO = "Animations/hero.anim";

    private TestProject data;

    @BeforeEach
    void start(@TempDir Path root) {
        data = TestProject.blank(root.resolve("Data"))
                .withSheet("hero", 3, 1)
                .write(
                        "Spritesheet/hero.png",
                        StreamingPngWriter.encode(Pixels.of(48, 16, (x, y) -> TestProject.colourOf(48 * y + x))))
                .write(
                        HERO,
                        "id: 1\nphases:\n  Default:\n    frameTime: 100ms\n    South: [hero@0]\n    East: [hero@1, {sprite: hero@2, duration: 200ms}]\n    West: {mirror: East}\n  Attack:\n    frameTime: 50ms\n    South: [hero@2]\n");
    }

    @Test
    void theBuildGivesOutNoId() {
        data.succeed("build");

        assertThat(data.problems())
                .hasSize(2)
                .allMatch(problem -> problem.contains("\"inlay fix\"") && problem.endsWith("[not-in-engine]"));
        assertThat(animations()).hasSize(2);
        assertThat(data.read("ids.log")).doesNotContain("animation 2", "sprite 4");
    }

    @Test
    void withTheirIdsTheGameShowsWhatTheEditorShows() {
        data.succeed("fix");
        data.succeed("build");

        assertThat(data.problems()).isEmpty();
        assertThat(face(1, "West")).containsExactly(4, 5, 5);
        assertThat(face(2, "South")).containsExactly(3);
        JsonValue record =
                JsonValue.parse(data.read(TestProject.SPRITES)).get("Sprites").get(5);
        Pixels shown = data.pixels("Spritesheet/" + record.get("SpritesheetName"))
                .crop(
                        16 * record.get("Column").integer(),
                        16 * record.get("Row").integer(),
                        16,
                        16);
        data.succeed("render", "animation/hero", "--facing", "Southwest", "--time", "250000", "--out", "../west.png");
        assertThat(shown)
                .isEqualTo(
                        data.pixels("Spritesheet/hero.png").crop(32, 0, 16, 16).mirrored())
                .isEqualTo(new TestProject(data.root().getParent()).pixels("west.png"));
        assertThat(data.read("Spritesheet/inlay-mirror-hero.yaml"))
                .contains("Filename: \"inlay-mirror-hero.png\"", "SpriteWidth: 16", "License: \"CC0-1.0\"");
    }

    @Test
    void theDerivedSheetFollowsItsSource() {
        data.succeed("fix");
        data.succeed("build");
        data.write("Spritesheet/hero.png", StreamingPngWriter.encode(TestProject.image(3, 1)))
                .succeed("rename", "sheet/hero", "knight");
        data.succeed("build");

        assertThat(data.has("Spritesheet/inlay-mirror-hero.yaml")).isFalse();
        assertThat(data.pixels("Spritesheet/inlay-mirror-knight.png").argb(0, 0))
                .isEqualTo(TestProject.colourOf(1));
    }

    @Test
    void aRemovedPhaseRetiresItsIdAndCompactingMovesTheOthers() {
        data.succeed("fix");
        data.write(HERO, data.read(HERO) + "  Hurt:\n    frameTime: 1s\n    South: [hero@1]\n")
                .succeed("fix");
        data.write(HERO, data.read(HERO).replaceFirst("(?s)  Attack:.*  Hurt:", "  Hurt:"))
                .succeed("build");
        assertThat(face(3, "South")).containsExactly(2);

        assertThat(data.succeed("compact").out()).contains("animation,hero (Hurt),3,2");
        data.succeed("build");
        assertThat(animations()).hasSize(3);
        assertThat(face(2, "South")).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({
        "built, animation/rival: id 2 becomes 3",
        "unbuilt, animation/hero (Attack): id 2 becomes 3",
        "kept, animation/rival: id 2 becomes 3"
    })
    void inAClashThePublishedOrNamedHolderKeepsTheId(String state, String move) {
        data.succeed("fix");
        if (state.equals("built")) {
            data.succeed("build");
        }
        data.withAnimation("rival", 2, "hero@0, hero@1");
        assertThat(data.problems()).singleElement().asString().contains("hero (Attack) has the id 2", "[id-clash]");

        Outcome outcome = state.equals("kept") ? data.succeed("fix", "--keep", "animation/hero") : data.succeed("fix");
        assertThat(outcome.out() + outcome.err()).contains(move);
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void duplicatesAndReskinsGetIdsOfTheirOwn() {
        data.withSheet("elf", 3, 1)
                .withSheet("orc", 3, 1)
                .withTile("statue", 1, "N: statue, layers: [hero]", "layers: [blank]")
                .succeed("fix");
        Project project = data.open();
        project.apply(ResourceEdits.duplicate(project, new Ref("animation", "hero"), "twin"));
        project.apply(ResourceEdits.duplicate(project, new Ref("sheet", "hero"), "ghost"));
        data.succeed("reskin", "tile/statue", "--onto", "sheet/elf,sheet/orc");

        assertThat(data.problems()).isEmpty();
        assertThat(data.read("Animations/orc.anim"))
                .contains("East: [orc@1, {sprite: orc@2, duration: 200ms}]", "West: {mirror: East}");
        assertThat(data.read("Tiles/statue_elf.tile")).contains("N: statue_elf", "layers: [elf]", "layers: [blank]");
        assertThat(data.withSheet("rat", 2, 2)
                        .run("reskin", "animation/hero", "--onto", "sheet/rat")
                        .err())
                .contains("sheet/rat has 2 by 2 cells, and sheet/hero has 3 by 1");
    }

    @Test
    void anEditOfWhatTheBuildHasMadeIsNotTaken() {
        data.succeed("fix");
        data.succeed("build");
        String before = data.read(HERO);
        data.replace(TestProject.ANIMATIONS, "50000", "60000");

        Outcome outcome = data.run("sync");
        assertThat(outcome.out() + outcome.err()).contains("animation#2 is made by the build");
        assertThat(data.read(HERO)).isEqualTo(before);
    }

    @Test
    void durationsWithNoUsableStepAreRoundedWithAWarning() {
        data.replace(HERO, "200ms", "33333us").succeed("fix");
        data.succeed("build");

        assertThat(data.problems())
                .singleElement()
                .asString()
                .contains("rounded to multiples of 1ms", "[rounded-duration]");
        assertThat(face(1, "East")).hasSize(133).filteredOn(id -> id == 3).hasSize(33);
    }

    private List<JsonValue> animations() {
        return JsonValue.parse(data.read(TestProject.ANIMATIONS))
                .get("AnimatedSprites")
                .items();
    }

    private List<Integer> face(int animation, String facing) {
        return animations()
                .get(animation)
                .get("Phases")
                .get("Default")
                .get("Faces")
                .get(facing)
                .get("SpriteIds")
                .integers();
    }
}
