package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.testkit.Git.git;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.engines.tests.PaintedCells.Address;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.model.Sheet;
import org.inlay.testkit.Git;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real Godot draws a user's scene after the project has been edited and merged, and reads weights and sorting back.
 */
class GodotCellsEngineTest {
    private static final String SCRIPT = """
extends SceneTree

func _initialize():
    var layer = load("res://mine.tscn").instantiate()
    var old = %d
    var new = %d
    var hill = load("res://hill.tscn").instantiate()
    for cell in hill.get_used_cells_by_id(old):
        hill.set_cell(cell, new, hill.get_cell_atlas_coords(cell), hill.get_cell_alternative_tile(cell))
    var view = SubViewport.new()
    view.size = Vector2i(16 * layer.get_used_cells().size(), 32)
    view.transparent_bg = true
    view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
    root.add_child(view)
    view.add_child(layer)
    view.add_child(hill)
    hill.position.y = 16
    await RenderingServer.frame_post_draw
    await RenderingServer.frame_post_draw
    view.get_texture().get_image().save_png("res://.drawn.png")
    var weights = {}
    var origins = {}
    for index in layer.tile_set.get_source_count():
        var source = layer.tile_set.get_source(layer.tile_set.get_source_id(index))
        for tile in source.get_tiles_count():
            var at = source.get_tile_id(tile)
            var key = "%%s %%d,%%d" %% [source.resource_name, at.x, at.y]
            weights[key] = roundi(source.get_tile_data(at, 0).probability * 100)
            origins[key] = source.get_tile_data(at, 0).y_sort_origin
    var map = load("res://art/inlay/maps/wood.tscn").instantiate()
    var trees = map.get_node("trees")
    var feet = []
    for row in 2:
        var cell = Vector2i(0, row)
        feet.append(int(trees.map_to_local(cell).y) + trees.y_sort_origin + trees.get_cell_tile_data(cell).y_sort_origin)
    print("RESULT ", JSON.stringify({"weights": weights, "origins": origins, "feet": feet, "sorted": int(trees.y_sort_enabled)}))
    map.free()
    quit()
""";

    @Test
    void aUsersSceneKeepsItsPicturesAndTilesHaveTheirWeightsAndOrigins(@TempDir Path folder) {
        GodotRunner godot = new GodotRunner(folder.resolve("game"));
        TestProject out = new TestProject(godot.game().root().resolve(GodotRunner.EXPORT));
        TestProject project = TestProject.blank(folder.resolve("Data"), "none")
                .write("inlay.yaml", "format: 2\nengine: none\ntileSize: 16\n")
                .withSheet("town", 3, 2)
                .withAnimation("a", 1, "town@0")
                .withAnimation("b", 2, "town@1")
                .withAnimation("c", 3, "town@2")
                .withTile("grass", 1, "layers: [a], weight: 8, variants: [[b], {layers: [c], weight: 0.5}]");
        godot.export(project);
        git(project, "init", "--initial-branch", "main");
        Git.commit(project);

        git(project, "checkout", "-b", "topic");
        godot.export(project.withSheet("those", 2, 2));
        int disputed = PaintedCells.sourceOf(out, "sheet-those");
        writeScene(godot, "hill", List.of(new Address(disputed, 1, 1)));
        Pixels hill = PaintedCells.in(out).get(new Address(disputed, 1, 1));
        Git.commit(project);

        git(project, "checkout", "main");
        godot.export(project.withSheet("first", 2, 1));
        Map<Address, Pixels> painted = PaintedCells.in(out);
        painted.remove(new Address(PaintedCells.sourceOf(out, "tile-grass"), 0, 6));
        writeScene(godot, "mine", List.copyOf(painted.keySet()));
        edit(project);
        Git.commit(project);
        git(project, "merge", "topic");
        assertThat(godot.export(project).err()).contains("sheet/those has moved from the source id " + disputed);

        godot.importFiles();
        JsonValue result = GodotRunner.result(
                godot.drawing(SCRIPT.formatted(disputed, PaintedCells.sourceOf(out, "sheet-those")), 60));
        Surface expected =
                new Surface(painted.size() * TestProject.CELL, 2 * TestProject.CELL).put(hill, 0, TestProject.CELL);
        List<Pixels> pictures = List.copyOf(painted.values());
        IntStream.range(0, pictures.size())
                .forEach(index -> expected.put(pictures.get(index), index * TestProject.CELL, 0));
        EngineSamples.assertAlike("the user's scenes", godot.game().pixels(".drawn.png"), expected.pixels());
        assertThat(Stream.of("lawn 0,0", "lawn 0,12", "city 0,0", "city 1,0")
                        .map(tile -> result.get("weights").get(tile).integer()))
                .containsExactly(800, 50, 100, 25);
        assertThat(result.get("origins").members().values())
                .map(JsonValue::integer)
                .containsOnly(TestProject.CELL / 2);
        assertThat(result.get("sorted").integer()).isOne();
        assertThat(result.get("feet").integers())
                .as("the heights at which a tree's crown and trunk are sorted")
                .containsExactly(32, 32);
    }

    /** Removes a variant, moves every sprite on its sheet, renames, and adds a map with a tree of two cells. */
    private static void edit(TestProject project) {
        project.replace("Tiles/grass.tile", "[b], ", "");
        Draft draft = project.open().draft();
        Sheet sheet = draft.edit(new Ref("sheet", "town"), Sheet.class);
        sheet.getSprites().forEach(sprite -> sprite.setRow(1 - sprite.getRow()));
        sheet.getSprites().get(1).setWeight(0.25);
        sheet.setImageHash(null);
        draft.write(
                "Spritesheet/town.png",
                StreamingPngWriter.encode(TestProject.image(3, 2).upsideDown()));
        draft.project().apply(draft.changes("Rearrange"));
        project.succeed("rename", "sheet/town", "city");
        project.succeed("rename", "tile/grass", "lawn");
        project.succeed("rename", "animation/c", "clover");
        project.withSheet("town", 1, 2)
                .write(
                        "Maps/wood.map",
                        "format: 2\nsize: 1x2\nlegend:\n  - {symbol: t, sheet: town}\nlayers:\n  - tiles: {name: trees, ySort: true, rows: [t0, t1]}\n");
    }

    /** Writes a scene as Godot saves one, with a row of cells. */
    private static void writeScene(GodotRunner godot, String name, List<Address> cells) {
        ByteBuffer data = ByteBuffer.allocate(Short.BYTES * (1 + 6 * cells.size()))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) 0);
        for (int index = 0; index < cells.size(); index++) {
            Address at = cells.get(index);
            IntStream.of(index, 0, at.source(), at.column(), at.row(), 0)
                    .forEach(value -> data.putShort((short) value));
        }
        godot.game()
                .write(
                        name + ".tscn",
                        "[gd_scene format=4]\n\n[ext_resource type=\"TileSet\" path=\"res://" + GodotRunner.EXPORT
                                + "/tilesets/16x16.tres\" id=\"1\"]\n\n[node name=\"" + name
                                + "\" type=\"TileMapLayer\"]\ntile_map_data = PackedByteArray(\""
                                + Base64.getEncoder().encodeToString(data.array())
                                + "\")\ntile_set = ExtResource(\"1\")\n");
    }
}
