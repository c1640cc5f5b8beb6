package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.TestWalk;
import org.inlay.sprites.collision.WalkDefaults;
import org.inlay.sprites.collision.WalkPainter;
import org.inlay.sprites.collision.WalkPhases;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestWalkTest {
    private static final Ref TOWN = new Ref("map", "town");
    private static final String START = "{number: 1, name: start, at: '40,56', point: {}}";

    @TempDir
    private Path scratch;

    private TestProject folder;
    private Project project;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .withSheet("s", 4, 2)
                .withAnimation("hero", 1, "s@7");
    }

    @Test
    void itStopsAtAWallAndAtTheEdgeAndSlidesAlongThem() {
        TestWalk walk = town(START + ", {number: 2, size: 128x32, solid: true}");
        go(walk, 0, -1, 4);
        assertThat(walk.foot().x()).isEqualTo(40);
        assertThat(walk.feet().getMinY()).isBetween(32.0, 32.5);
        go(walk, -1, -1, 6);
        assertThat(walk.feet().getMinX()).isBetween(0.0, 0.5);
        assertThat(walk.feet().getMinY()).isBetween(32.0, 32.5);
        assertThat(walk.facing()).isEqualTo(Facing.NORTHWEST);
    }

    @Test
    void itSlidesAlongASlopeAndCannotPassAThinLine() {
        TestWalk walk = town(START + ", {number: 2, solid: true, polyline: '0,64 64,0'}");
        go(walk, 0, -1, 4);
        assertThat(walk.foot().x()).isGreaterThan(55);
        assertThat(walk.feet().getMinX() + walk.feet().getMinY()).isBetween(64.0, 68.0);
    }

    @Test
    void withoutAStartItBeginsOnFreeGroundNearTheMiddle() {
        assertThat(town("{number: 2, at: '64,64', size: 16x16, solid: true}").foot())
                .isEqualTo(new Position(72, 86));
        assertThat(new TestWalk(project, Optional.empty()).foot()).isEqualTo(new Position(136, 138));
    }

    @Test
    void aDoorInAWallLeadsOnAndBackOnlyAfterAStop() {
        map(
                "inn",
                "",
                "{number: 1, size: 128x32, solid: true}, {number: 2, name: way, at: '96,14', size: 16x16, properties: {to: {ref: mapObject/town@door}}}");
        TestWalk walk = town(
                START
                        + ", {number: 2, size: 128x32, solid: true}, {number: 3, name: door, at: '32,14', size: 16x16, properties: {to: {ref: mapObject/inn@way}}}");
        for (int cells = 2; cells < 5; cells++) {
            go(walk, 0, -1, cells);
            assertThat(walk.place()).contains(new Ref("map", "inn"));
        }
        assertThat(walk.foot().x()).isEqualTo(104);
        walk.walk(0, 0, 0);
        go(walk, 0, -1, 1);
        assertThat(walk.place()).contains(TOWN);
        go(walk, 1, 0, 2);
        go(walk, -1, 0, 4);
        assertThat(walk.place()).as("after walking past the door").contains(TOWN);
    }

    @Test
    void aDoorOnTheFloorToAWholeMapLeadsToTheDoorBackWhichWorksOnceItIsLeft() {
        map("inn", "", "{number: 2, at: '96,96', size: 16x16, properties: {to: {ref: map/town}}}");
        TestWalk walk = town(START + ", {number: 3, at: '32,32', size: 16x16, properties: {to: {ref: map/inn}}}");
        go(walk, 0, -1, 2);
        assertThat(walk.place()).contains(new Ref("map", "inn"));
        assertThat(walk.foot().x()).isEqualTo(104);
        go(walk, 0, 1, 2);
        assertThat(walk.place()).contains(TOWN);
    }

    @Test
    void anUnsavedEditCountsAndAWalledInCharacterWalksOut() {
        TestWalk walk = town(START + ", {number: 2, at: '32,48', size: 16x16}");
        MapObjects.all((BlockMap) project.get(TOWN)).get(1).setSolid(true);
        walk.update(Set.of(TOWN));
        go(walk, 1, 0, 2);
        go(walk, -1, 0, 3);
        assertThat(walk.feet().getMinX()).isBetween(48.0, 48.5);
    }

    @Test
    void theCharacterPassesBehindWhatStandsFurtherSouthAndUnderTheLayersAbove() {
        map(
                "town",
                "  - tiles: {name: Ground, rows: [s1*8, s1*8, s1*8, s1*8]}\n  - tiles: {name: Trees, ySort: true, rows: [_, _ _ s0, _ _ s4]}\n",
                START);
        folder.write(
                "Maps/town.map",
                folder.read("Maps/town.map")
                        + "  - tiles: {name: Roof, rows: [_*4 s2, _*4 s2]}\n  - objects: {name: Empty}\n");
        TestWalk walk = open();
        assertThat(colourAt(walk, 40, 45)).isEqualTo(TestProject.colourOf(7));
        go(walk, 0, -1, 2);
        assertThat(colourAt(walk, 40, 20)).as("the tree's top").isEqualTo(TestProject.colourOf(0));
        assertThat(colourAt(walk, 40, 14)).isEqualTo(TestProject.colourOf(7));
        go(walk, 1, 0, 2);
        assertThat(colourAt(walk, 72, 20)).as("the roof").isEqualTo(TestProject.colourOf(2));
        assertThat(colourAt(walk, 100, 100)).as("the background").isEqualTo(0xFF102030);
    }

    @Test
    void aLayerWithAParallaxMovesWithTheView() {
        map("town", "  - tiles: {name: Sky, parallax: '0.5,1', rows: [s2]}\n", START);
        assertThat(colourAt(open(), 36, 4)).isEqualTo(TestProject.colourOf(2));
    }

    @Test
    void theDefaultsAreAMapWithAStartAndAnAnimationThatMoves() {
        map("attic", "", "");
        folder.write(
                "Animations/villager.anim",
                folder.read("Animations/hero.anim").replace("id: 1", "id: 2").replace("Default", "Moving"));
        town(START);
        assertThat(WalkDefaults.map(project)).contains(TOWN);
        assertThat(WalkDefaults.character(project)).contains(new Ref("animation", "villager"));
    }

    private int colourAt(TestWalk walk, int x, int y) {
        return new WalkPainter(walk, 0)
                .draw(
                        new PixelArea(0, 0, 128, 128),
                        Optional.of((Animation) project.get(new Ref("animation", "hero"))),
                        new WalkPhases())
                .argb(x, y);
    }

    private void map(String name, String layers, String objects) {
        folder.write(
                "Maps/" + name + ".map",
                "size: 8x8\nbackground: '#102030'\nlegend: [{symbol: s, sheet: s}]\nlayers:\n" + layers
                        + "  - objects: {name: O, objects: [" + objects.replace("mapObject", SpriteTypes.MAP_OBJECT)
                        + "]}\n");
    }

    private TestWalk town(String objects) {
        map("town", "", objects);
        return open();
    }

    private TestWalk open() {
        project = folder.open();
        assertThat(project.index().unreadable()).isEmpty();
        assertThat(project.index().readProblems("unknown-key")).isEmpty();
        return new TestWalk(project, Optional.of(TOWN));
    }

    private static void go(TestWalk walk, int east, int south, int cells) {
        IntStream.range(0, 8 * cells).forEach(step -> walk.walk(east, south, 1 / 8.0));
    }
}
