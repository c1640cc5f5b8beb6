package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What the artist has changed stays, what the source has changed is taken, and only what both have changed is asked.
 */
class ThreeWayTest {
    private static final String ANIMATION = "Animations/imp.anim";
    private static final String SHEET = "Spritesheet/imp.sprites";
    private static final int[] FIVE = {0, 1, 2, 3, 4};
    private static final String MAP =
            "<map orientation='orthogonal' width='%d' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' source='set.tsx'/><layer name='a' width='%<d' height='1'><data encoding='csv'>%s</data></layer></map>";

    private InteropFixture fixture;
    private TestProject data;

    @BeforeEach
    void importOnce(@TempDir Path root) {
        fixture = InteropFixture.in(root);
        data = fixture.data();
        export(FIVE, "idle 0 0", "walk 1 2", "walk_right 3 4");
        fixture.importAndBuild("aseprite", "imp.json");
    }

    @Test
    void orderAndTimesStayWhileTheSourceChangesOtherThings() {
        data.replace(ANIMATION, "[imp@1, imp@2]", "[imp@2, imp@1, imp@2]")
                .replace(ANIMATION, "Moving:\n    frameTime: 100ms", "Moving:\n    frameTime: 70ms")
                .replace(ANIMATION, "imp@4]", "{sprite: imp@4, duration: 500ms}]");
        export(new int[] {9, 0, 1, 2, 3, 8, 4}, "idle 0 1", "walk 2 3", "walk_right 4 6");
        fixture.art()
                .replace(
                        "imp.json",
                        "\"x\": 8, \"y\": 0, \"w\": 4, \"h\": 4}, \"duration\": 100",
                        "\"x\": 8, \"y\": 0, \"w\": 4, \"h\": 4}, \"duration\": 300");
        assertThat(data.succeed("reimport").err()).doesNotContain("warning");

        assertThat(fixture.spriteNumbers("imp", "Default", Facing.SOUTH)).containsExactly(5, 0);
        assertThat(fixture.spriteNumbers("imp", "Moving", Facing.SOUTH)).containsExactly(2, 1, 2);
        assertThat(fixture.frames("imp", "Moving", Facing.SOUTH))
                .map(Playback::duration)
                .containsExactly(70_000L, 300_000L, 70_000L);
        assertThat(fixture.frames("imp", "Moving", Facing.EAST))
                .map(Playback::duration)
                .containsExactly(70_000L, 70_000L, 500_000L);
        assertThat(data.succeed("reimport", "sheet/imp").out()).startsWith("nothing to change");
    }

    @ParameterizedTest
    @CsvSource({"project, '2,1', 70000", "source, '1,5,2', 120000"})
    void everyConflictIsNamedAndOnlyThoseAreSettled(String side, String frames, long time) {
        data.replace(ANIMATION, "[imp@1, imp@2]", "[imp@2, imp@1]")
                .replace(ANIMATION, "[imp@3, imp@4]", "[imp@4, imp@3]")
                .replace(ANIMATION, "Moving:\n    frameTime: 100ms", "Moving:\n    frameTime: 70ms");
        export(new int[] {0, 1, 9, 2, 3, 4}, "idle 0 0", "walk 1 3", "walk_right 4 5");
        fixture.art().write("imp.json", fixture.art().read("imp.json").replace(": 100", ": 120"));
        Map<String, String> before = data.snapshot();
        Outcome refused = data.run("reimport");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .contains("the frames in Moving South", "the frame time in Moving")
                .doesNotContain("East");
        assertThat(data.snapshot()).isEqualTo(before);

        data.succeed("reimport", "--prefer", side);
        assertThat(fixture.spriteNumbers("imp", "Moving", Facing.SOUTH))
                .map(String::valueOf)
                .containsExactly(frames.split(","));
        assertThat(fixture.spriteNumbers("imp", "Moving", Facing.EAST)).containsExactly(4, 3);
        assertThat(fixture.frames("imp", "Moving", Facing.EAST))
                .map(Playback::duration)
                .containsOnly(time);
        assertThat(fixture.frames("imp", "Default", Facing.SOUTH))
                .map(Playback::duration)
                .containsOnly(120_000L);
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void aDeletedRowPhaseOrSpriteStaysAwayUntilTheSourceChangesIt() {
        data.replace(ANIMATION, "    East: [imp@3, imp@4]\n", "").succeed("delete", "sprite/imp@4");
        export(new int[] {9, 1, 2, 3, 4}, "idle 0 0", "walk 1 2", "walk_right 3 4");
        data.succeed("reimport");
        assertThat(fixture.frames("imp", "Moving", Facing.EAST)).isEmpty();
        assertThat(fixture.names("sprite")).hasSize(4);

        data.replace(ANIMATION, "  Moving:\n    frameTime: 100ms\n    South: [imp@1, imp@2]\n", "");
        export(new int[] {8, 1, 2, 3, 4}, "idle 0 0", "walk 1 2", "walk_right 3 4");
        data.succeed("reimport");
        assertThat(data.read(ANIMATION)).doesNotContain("Moving:");

        export(new int[] {8, 1, 2, 7, 3, 4}, "idle 0 0", "walk 1 3", "walk_right 4 5");
        assertThat(data.run("reimport").err()).contains("the phase Moving (deleted here)");
        data.succeed("reimport", "--force");
        assertThat(fixture.pictures("imp", "Moving", Facing.EAST))
                .containsExactly(InteropFixture.picture(3, 4, 4), InteropFixture.picture(4, 4, 4));
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void aDeletedAnimationStaysAwayUntilItIsGivenARole() {
        data.succeed("delete", "animation/imp");
        export(new int[] {9, 1, 2, 3, 4}, "idle 0 0", "walk 1 2", "walk_right 3 4");
        data.succeed("reimport");
        assertThat(fixture.names("animation")).isEmpty();
        fixture.importAndBuild("aseprite", "imp.json", "--map", "idle=Default");
        assertThat(fixture.spriteNumbers("imp", "Moving", Facing.EAST)).containsExactly(3, 4);
    }

    @Test
    void aRenamedTagLeavesWhatAFreshImportMakes() {
        Path files = Samples.own("bundles/org.inlay.interop.tests/cases/renamed-tag");
        for (String state : List.of("before", "after")) {
            List.of("turn.aseprite", "door.aseprite").forEach(file -> {
                fixture.art().write(file, new TestProject(files.resolve(state)).bytes(file));
                fixture.importAndBuild("aseprite", file);
            });
        }
        assertThat(fixture.spriteNumbers("turn", "Default", Facing.EAST)).containsExactly(0);
        assertThat(fixture.spriteNumbers("turn", "Moving", Facing.EAST)).containsExactly(0, 1);
        assertThat(data.read("Animations/turn.anim")).doesNotContain("West");
        assertThat(fixture.names("animation")).containsExactlyInAnyOrder("imp", "turn", "door_open", "door_close");
    }

    @Test
    void theRowOfARemovedTagStaysIfItWasChangedAndIsReported() {
        data.replace(ANIMATION, "[imp@3, imp@4]", "[imp@4, imp@3]");
        export(FIVE, "idle 0 0", "walk 1 2", "walk_left 3 4");
        assertThat(data.succeed("reimport", "--force").err())
                .contains("the row Moving East of animation/imp stays", "[import-differs]");
        assertThat(fixture.spriteNumbers("imp", "Moving", Facing.EAST)).containsExactly(4, 3);
        assertThat(fixture.spriteNumbers("imp", "Moving", Facing.WEST)).containsExactly(3, 4);
    }

    @Test
    void anAnimationFollowsItsRenamedTagAndStaysWhileItIsUsed() {
        export(FIVE, "open 0 1", "shut 2 3", "spin 4 4");
        fixture.importAndBuild("aseprite", "imp.json", "--name", "door");
        data.withTile("gate", 1, "layers: [door_shut, door_spin]");
        export(FIVE, "open 0 1", "close 2 3");
        assertThat(data.succeed("reimport", "sheet/door").err())
                .contains("animation/door_spin stays", "in use")
                .doesNotContain("door_shut");
        assertThat(fixture.names("animation")).containsExactlyInAnyOrder("imp", "door_open", "door_shut", "door_spin");
    }

    @Test
    void anAnimationThatBorrowsAFrameIsNotTakenOverByTheLender() {
        fixture.importAndBuild("aseprite", "imp.json", "--name", "elf");
        data.replace(ANIMATION, "[imp@0]", "[imp@0, elf@1]");
        String borrower = data.read(ANIMATION);
        export(FIVE, "idle 0 0", "walk 1 4");
        data.succeed("reimport", "sheet/elf");
        assertThat(data.read(ANIMATION)).isEqualTo(borrower);
        assertThat(fixture.spriteNumbers("elf", "Moving", Facing.SOUTH)).containsExactly(1, 2, 3, 4);
    }

    @Test
    void aDocumentThatCannotBeReadHoldsUpTheImport() {
        data.replace(ANIMATION, "phases:", "<<<<<<< HEAD\nphases:");
        assertThat(fixture.tryImport("aseprite", "imp.json").err())
                .contains("cannot be read may be from the earlier import");
    }

    @Test
    void pivotsMergeBySprite() {
        pivots(1, 1);
        data.replace(SHEET, "sprites:\n", "sprites:\n  pivots: {0: \"3,3\"}\n");
        pivots(1, 2);
        assertThat(pivots()).containsExactly("3,3", "1,0", "2,0", "2,0", "2,0");
        assertThat(exportPivots(0, 2).err()).contains("the pivot of imp@0").doesNotContain("imp@1");
        data.succeed("reimport", "--force");
        assertThat(pivots()).containsExactly("0,0", "0,0", "2,0", "2,0", "2,0");
    }

    @Test
    void mapCellsMergeAndTheArtistsLayersStay() {
        tileset("");
        fixture.write("a.tmx", MAP.formatted(3, "1,1,1")).importAndBuild("tiled", "a.tmx");
        data.replace("Maps/a.map", "- set0*3\n", "- set0 _ 0\n  - tiles: {name: Mine, rows: [_ _ set0]}\n")
                .succeed("rename", "sheet/set", "grass");
        fixture.write("a.tmx", MAP.formatted(4, "2,1,3,3")).importAndBuild("tiled", "a.tmx");
        assertThat(fixture.render("map/a").crop(0, 0, 4, 4)).isEqualTo(InteropFixture.picture(1, 4, 4));
        assertThat(fixture.render("map/a").crop(4, 0, 4, 4).isTransparent()).isTrue();
        assertThat(fixture.render("map/a").crop(8, 0, 4, 4)).isEqualTo(InteropFixture.picture(0, 4, 4));
        assertThat(fixture.render("map/a").crop(12, 0, 4, 4)).isEqualTo(InteropFixture.picture(2, 4, 4));
        assertThat(data.succeed("reimport", "map/a").out()).startsWith("nothing to change");

        fixture.write("a.tmx", MAP.formatted(2, "2,3"));
        assertThat(data.run("reimport").err())
                .contains("1 cell", "the layer \"a\"", "the cells outside the new size 2x1");
        data.succeed("reimport", "--force");
        assertThat(fixture.render("map/a"))
                .isEqualTo(fixture.art().pixels("set.png").crop(4, 0, 8, 4));
    }

    @Test
    void tileContextsMergeOneByOne() {
        terrain(0, 1, 2, 3, 4, 5);
        fixture.importAndBuild("tiled", "set.tsx");
        Project project = data.open();
        Draft draft = project.draft();
        List<Context> contexts = draft.edit(new Ref("tile", "set"), Tile.class).getContexts();
        Animation blank = (Animation) project.get(new Ref("animation", "blank"));
        contexts.removeIf(context -> context.getNeighbours().size() == 3);
        contexts.stream()
                .filter(context -> context.getNeighbours().size() == 4)
                .forEach(context -> context.getLayers().get(0).setAnimation(blank));
        Contexts.defaultOf(draft.edit(new Ref("tile", "set"), Tile.class))
                .orElseThrow()
                .getLayers()
                .add(TileEdits.newLayer(blank));
        project.apply(draft.changes("Edit"));

        terrain(6, 1, 2, 3, 4, 5);
        data.succeed("reimport");
        assertThat(data.read("Tiles/set.tile"))
                .contains("layers: [set_6, blank]", "layers: [blank]")
                .doesNotContain("set_4");
        terrain(6, 1, 2, 3, 4, 0);
        assertThat(data.run("reimport").err()).contains("the layers in the context N+E+S+W of tile/set");
        data.succeed("reimport", "--force");
        assertThat(data.read("Tiles/set.tile"))
                .contains("layers: [set_6, blank]", "layers: [set_0]")
                .doesNotContain("set_4");
    }

    private void export(int[] pictures, String... tags) {
        AsepriteTest.export(fixture, pictures, tags);
    }

    private void pivots(int first, int later) {
        assertThat(exportPivots(first, later).status()).isZero();
    }

    /** The first two frames get one pivot, and the others another. */
    private Outcome exportPivots(int first, int later) {
        export(FIVE, "idle 0 0", "walk 1 2", "walk_right 3 4");
        String key = "{'frame': %d, 'bounds': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'pivot': {'x': %d, 'y': 0}}";
        fixture.art()
                .replace(
                        "imp.json",
                        "\"frameTags\"",
                        ("'slices': [{'name': 'feet', 'keys': [" + key.formatted(0, first) + ", "
                                        + key.formatted(2, later) + "]}], 'frameTags'")
                                .replace('\'', '"'));
        return data.run("reimport");
    }

    private List<String> pivots() {
        return ((Sheet) data.open().get(new Ref("sheet", "imp")))
                .getSprites().stream()
                        .map(sprite -> Sheets.pivotOf(sprite).orElseThrow().toString())
                        .toList();
    }

    private void tileset(String content) {
        fixture.art().write("set.png", InteropFixture.strip(4, 0, 1, 2, 3, 4, 5, 6));
        fixture.write(
                "set.tsx",
                "<tileset name='set' tilewidth='4' tileheight='4'><image source='set.png'/>" + content + "</tileset>");
    }

    /** The tiles for no join, an end, a corner, a line, three joins and four. */
    private void terrain(int... tiles) {
        List<String> joins = List.of(
                "0,0,0,0,0,0,0,0",
                "1,0,0,0,0,0,0,0",
                "1,0,1,0,0,0,0,0",
                "1,0,0,0,1,0,0,0",
                "1,0,1,0,1,0,0,0",
                "1,0,1,0,1,0,1,0");
        tileset(IntStream.range(0, tiles.length)
                .mapToObj(i -> "<wangtile tileid='" + tiles[i] + "' wangid='" + joins.get(i) + "'/>")
                .collect(Collectors.joining(
                        "",
                        "<transformations rotate='1'/><wangsets><wangset name='pipe' type='edge'><wangcolor name='pipe'/>",
                        "</wangset></wangsets>")));
    }
}
