package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The maps and TileSets of {@code inlay export godot}, in Godot itself. */
class GodotMapsEngineTest {
    private static final int LATER_MILLIS = 730;
    /** Collision is probed at points this far apart. */
    private static final int STEP = 7;
    /** A map with what the others lack: groups, an image, flips, blending, a solid corner terrain and each shape. */
    private static final String MIXED = """
    size: 6x5
    background: "#336699"
    class: "cave \\"one\\""
    legend:
      - {symbol: v, sheet: village}
      - {symbol: s, sheet: small}
      - {symbol: m, tile: moss}
      - {symbol: l, animation: lily}
    layers:
      - image: {name: Sky, image: sheet/small, repeatX: true, offset: "5,3"}
      - tiles: {name: Moss, rows: ["m m", "_ m m"]}
      - group:
          name: Group
          offset: 3,2
          layers:
            - tiles: {name: Shared, rows: [_, _, "v1.h 2.v 3.d 4.dh 5.dv 6.dhv"]}
            - tiles: {name: Own, rows: [_, _, _, "s1.h s2 l"]}
      - tiles: {name: Hidden, visible: false, rows: ["v1*6"]}
      - objects:
          name: Things
          objects:
            - {number: 1, name: rock, at: "130,20", size: 30x20, rotation: 20, solid: true, ellipse: {}}
            - {number: 2, name: route, at: "10,10", polyline: "0,0 20,0 20,30"}
            - {number: 3, name: sign, at: "10,100", size: 60x20, visible: false, text: "a \\"b\\""}
            - {number: 4, name: lily, at: "100,150", size: 64x64, picture: {art: animation/lily, flip: h}}
            - {number: 5, name: guard, at: "40,150", entity: {template: villager, overrides: {appearance: {facing: West}}}}
    """;

    private static final String SCRIPT =
            """
    extends SceneTree
    func _initialize():
      Engine.time_scale = 0
      var views = {}
      var result = {}
      for file in DirAccess.get_files_at("res://art/inlay/maps"):
        var map = load("res://art/inlay/maps/" + file).instantiate()
        var bounds = map.get_meta("bounds")
        var view = SubViewport.new()
        view.size = bounds.size
        view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
        view.add_child(map)
        root.add_child(view)
        views[file.get_basename()] = view
      RenderingServer.set_default_clear_color(Color("204060"))
      await process_frame
      for view in views.values():
        view.canvas_transform = Transform2D(0, -view.get_child(0).get_meta("bounds").position)
      for moment in 2:
        for frame in 2:
          await RenderingServer.frame_post_draw
        for name in views:
          views[name].get_texture().get_image().save_png("res://.shots/%s-%d.png" % [name, moment])
        Engine.time_scale = LATER / 100.0
        await RenderingServer.frame_post_draw
        Engine.time_scale = 0
      for name in views:
        result[name] = blocked(views[name])
      if views.has("mixed"):
        result.objects = objects(views.village.get_child(0), views.mixed.get_child(0))
        result.terrain = terrain()
      print("RESULT ", JSON.stringify(result))
      quit()
    func blocked(view):
      var space = view.find_world_2d().direct_space_state
      var query = PhysicsPointQueryParameters2D.new()
      var text = ""
      for y in range(0, view.size.y, STEP):
        for x in range(0, view.size.x, STEP):
          query.position = Vector2(x + 0.37, y + 0.61)
          text += "#" if space.intersect_point(query, 1) else "."
      return text
    func objects(village, mixed):
      var door = village.get_node("Objects/inn_door")
      var gardener = village.get_node("Objects/gardener")
      return [door.get_class(), str(door.position), door.get_meta("class"), door.get_meta("properties").to,
        village.get_node("Objects/start").get_class(), gardener.scene_file_path,
        mixed.get_meta("class"), mixed.get_node("Things/sign/text").text,
        str(mixed.get_node("Things/route").curve.get_point_position(2)),
        mixed.get_node("Things/guard").get_meta("components").appearance.facing,
        mixed.get_node("Group/Shared").tile_set.resource_path]
    func terrain():
      var layer = TileMapLayer.new()
      layer.tile_set = load("res://art/inlay/tilesets/32x32.tres")
      var sets = range(layer.tile_set.get_terrain_sets_count()).map(func(at): return layer.tile_set.get_terrain_name(at, 0))
      var around = [Vector2i(0, -1), Vector2i(1, -1), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1), Vector2i(-1, 1), Vector2i(-1, 0), Vector2i(-1, -1)]
      var chosen = []
      for mask in 256:
        var cells = [Vector2i.ZERO]
        for bit in 8:
          if mask >> bit & 1:
            cells.append(around[bit])
        layer.clear()
        layer.set_cells_terrain_connect(cells, sets.find("grass"), 0)
        var at = layer.get_cell_atlas_coords(Vector2i.ZERO)
        chosen.append(at.y * 8 + at.x)
      layer.clear()
      layer.set_cells_terrain_connect([Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 1)], sets.find("moss"), 0)
      var corner = layer.get_cell_atlas_coords(Vector2i.ZERO)
      var data = layer.get_cell_tile_data(Vector2i.ZERO)
      var found = {"grass": chosen, "moss": [corner.y * 8 + corner.x, data.get_collision_polygons_count(0), data.get_custom_data("properties").depth]}
      layer.free()
      return found
    """.replace("LATER", String.valueOf(LATER_MILLIS)).replace("STEP", String.valueOf(STEP));

    @TempDir
    Path folder;

    @Test
    void theSampleLooksBlocksAndPaintsAsInInlay() {
        GodotRunner godot = new GodotRunner(folder.resolve("game"));
        TestProject project = EngineSamples.sample(folder.resolve("Data"))
                .withSheet("small", 4, 4)
                .write("Maps/mixed.map", MIXED);
        addMoss(project);
        JsonValue result = compare(
                godot,
                project,
                Stream.concat(EngineSamples.SAMPLE_MAPS.stream(), Stream.of("mixed"))
                        .toList());
        assertThat(result.get("village").text()).contains("#", ".");
        assertThat(godot.game().pixels(".shots/coast-1.png"))
                .isNotEqualTo(godot.game().pixels(".shots/coast-0.png"));
        assertThat(result.get("objects").items())
                .map(JsonValue::text)
                .containsExactly(
                        "Area2D",
                        "(352.0, 176.0)",
                        "door",
                        "map-object/inn@entrance",
                        "Marker2D",
                        "res://art/inlay/entities/villager.tscn",
                        "cave \"one\"",
                        "a \"b\"",
                        "(20.0, 30.0)",
                        "West",
                        "res://art/inlay/tilesets/32x32.tres");
        assertThat(result.get("terrain").get("grass").integers())
                .isEqualTo(IntStream.range(0, 256)
                        .mapToObj(mask -> Terrains.cases(Coverage.BLOB).indexOf(Terrains.caseOf(Coverage.BLOB, mask)))
                        .toList());
        assertThat(result.get("terrain").get("moss").integers())
                .containsExactly(CornerTerrains.FULL - CornerTerrains.SE, 1, 3);
    }

    @Test
    void tuxemonLooksAndBlocksAsInInlay() {
        GodotRunner godot = new GodotRunner(folder.resolve("game"));
        compare(godot, EngineSamples.tuxemon(folder), EngineSamples.TUXEMON_MAPS);
    }

    private static void addMoss(TestProject project) {
        project.withSheet("moss", 4, 4);
        StringBuilder cases = new StringBuilder("solid: true\ncorners:\n");
        for (int mask : CornerTerrains.MASKS) {
            project.withAnimation("moss" + mask, 5000 + mask, "moss@" + mask);
            cases.append(IntStream.range(0, 4)
                    .filter(corner -> (mask >> corner & 1) == 1)
                    .mapToObj(corner -> CornerTerrains.CORNERS.get(corner).getName() + ": moss, ")
                    .collect(Collectors.joining("", "  - {", "layers: [moss" + mask + "]}\n")));
        }
        project.write("Tiles/moss.tile", cases.toString());
        Draft draft = project.open().draft();
        Property depth = PropertyType.INTEGER.create("depth");
        depth.setInteger(3);
        draft.edit(new Ref("sprite", "moss@" + CornerTerrains.SE), Sprite.class)
                .getProperties()
                .add(depth);
        draft.project().apply(draft.changes("Add a property"));
    }

    private static JsonValue compare(GodotRunner godot, TestProject project, List<String> maps) {
        godot.export(project);
        godot.importFiles();
        godot.game().write(".shots/.gdignore", "");
        JsonValue result = GodotRunner.result(godot.drawing(SCRIPT, 10));
        Project open = project.open();
        assertAll(maps.stream().map(map -> () -> {
            assertThat(result.get(map).text())
                    .as("what blocks in " + map)
                    .isEqualTo(blocked(new ResolvedMap(open, (BlockMap) open.get(new Ref("map", map)))));
            for (int moment = 0; moment < 2; moment++) {
                EngineSamples.assertAlike(
                        map + " at moment " + moment,
                        godot.game().pixels(".shots/" + map + "-" + moment + ".png"),
                        EngineSamples.render(project, map, moment * LATER_MILLIS));
            }
        }));
        return result;
    }

    private static String blocked(ResolvedMap map) {
        PixelArea bounds = map.bounds();
        List<Path2D> shapes = new MapCollision(map).shapesIn(bounds.expanded(1024));
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < bounds.height(); y += STEP) {
            for (int x = 0; x < bounds.width(); x += STEP) {
                Point2D probe = new Point2D.Double(x + 0.37, y + 0.61);
                text.append(shapes.stream().anyMatch(shape -> shape.contains(probe)) ? '#' : '.');
            }
        }
        return text.toString();
    }
}
