package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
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
            - number: 6
              name: spark
              at: 70,60
              entity:
                template: sting
                overrides: {appearance: {animation: hero, phase: Moving}, collision: {box: "0,0 4x2"}}
                components: {spatial: {offset: "3,-2"}}
            - {number: 7, name: hidden, at: "170,90", entity: {template: villager, without: [appearance]}}
            - {number: 8, name: pilot, at: "20,60", entity: {template: ship, components: {appearance: {animation: robot}}}}
            - {number: 9, name: ghost, at: "175,150", entity: {template: villager, overrides: {collision: {solid: false}}}}
            - {number: 10, at: "150,100", entity: {template: villager, overrides: {appearance: {bitmap: sapling}}}}
            - {number: 11, at: "100,70", entity: {template: tree, components: {spatial: {offset: "5,2"}}}}
    """;

    /** Layers that scroll at their own speeds. */
    private static final String FAR = """
            size: 8x6
            background: "#336699"
            legend: [{symbol: v, sheet: village}]
            layers:
              - image: {name: Sky, image: sheet/small, repeatX: true, repeatY: true, offset: "5,3", parallax: "0.25,0"}
              - tiles: {name: Still, rows: [_, _, "_ _ v1 2"]}
              - group:
                  name: Hills
                  parallax: 0.5,1
                  offset: 3,2
                  layers:
                    - tiles: {name: Hill, parallax: "1,0.5", rows: [_, "_ v13 14"]}
            """;

    /** Objects that a character passes behind. */
    private static final String GROVE = """
            size: 6x5
            background: "#336699"
            layers:
              - objects:
                  name: Things
                  objects:
                    - {number: 1, at: "10,100", size: 64x64, picture: {art: sprite/village@13}}
                    - {number: 2, at: "100,80", picture: {art: sprite/village@14}}
                    - {number: 3, at: "150,120", entity: villager}
            """;

    @TempDir
    Path folder;

    @Test
    void theSampleLooksBlocksAndPaintsAsInInlay() throws IOException {
        GodotRunner godot = new GodotRunner(folder.resolve("game"));
        TestProject project = EngineSamples.sample(folder.resolve("Data"))
                .withSheet("small", 4, 4)
                .write("Entities/tree.entity", "components: {appearance: {bitmap: sapling}}\n")
                .write("Maps/mixed.map", MIXED)
                .write("Maps/far.map", FAR)
                .write("Maps/grove.map", GROVE);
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
        assertThat(result.get("entities").items())
                .map(JsonValue::text)
                .containsExactly(
                        "CharacterBody2D villager.tscn (16.0, 10.0)",
                        "Area2D sting.tscn (4.0, 2.0)",
                        "CharacterBody2D villager.tscn (16.0, 10.0)",
                        "CharacterBody2D ship.tscn (20.0, 20.0)",
                        "Area2D  (16.0, 10.0)",
                        "(11.0, 16.0) Default_East");
        Project open = project.open();
        assertAll(
                () -> EngineSamples.assertAlike(
                        "the camera's view",
                        godot.game().pixels(".shots/camera.png"),
                        new MapPainter(resolved(open, "far"), 0)
                                .seenFrom(new Position(120, 88))
                                .draw(new PixelArea(72, 56, 96, 64))),
                () -> assertCharactersAreSorted(
                        godot,
                        resolved(open, "village"),
                        "Scenery",
                        result.get("feet").get("village")),
                () -> assertCharactersAreSorted(
                        godot,
                        resolved(open, "grove"),
                        "Things",
                        result.get("feet").get("grove")));
    }

    /** A character is behind what stands further south in its layer, and behind the layers above. */
    private static void assertCharactersAreSorted(GodotRunner godot, ResolvedMap map, String name, JsonValue feet) {
        List<String> layers =
                map.layers().stream().map(layer -> layer.source().getName()).toList();
        long micros = 2000L * LATER_MILLIS;
        PixelArea bounds = map.bounds();
        Surface expected = new Surface(bounds.width(), bounds.height());
        new MapPainter(map, micros).draw(expected, bounds);
        Pixels plain = Pixels.of(6, 40, (x, y) -> 0xFFFF00FF);
        Set<Boolean> covered = new HashSet<>();
        for (JsonValue place : feet.items()) {
            int y = place.get(1).integer();
            PixelArea box = new PixelArea(place.get(0).integer(), y - plain.height(), plain.width(), plain.height());
            Surface patch = new Surface(box.width(), box.height());
            patch.draw(plain, 0, 0);
            new MapPainter(map, micros)
                    .only((layer, foot) -> layer.source().getName().equals(name)
                            ? foot > y
                            : layers.indexOf(layer.source().getName()) > layers.indexOf(name))
                    .draw(patch, box);
            Pixels drawn = patch.pixels();
            covered.add(!drawn.equals(plain));
            expected.draw(drawn, box.x() - bounds.x(), box.y() - bounds.y());
        }
        assertThat(covered).containsOnly(true, false);
        EngineSamples.assertAlike(
                "the characters in " + name,
                godot.game().pixels(".shots/characters-" + name + ".png"),
                expected.pixels());
    }

    private static ResolvedMap resolved(Project project, String map) {
        return new ResolvedMap(project, (BlockMap) project.get(new Ref("map", map)));
    }

    @Test
    void tuxemonLooksAndBlocksAsInInlay() throws IOException {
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

    private static JsonValue compare(GodotRunner godot, TestProject project, List<String> maps) throws IOException {
        godot.export(project);
        godot.importFiles();
        godot.game().write(".shots/.gdignore", "");
        JsonValue result = GodotRunner.result(godot.drawing(
                Files.readString(Samples.own("bundles/org.inlay.engines.tests/godot/maps.gd"))
                        .replace("LATER", String.valueOf(LATER_MILLIS))
                        .replace("STEP", String.valueOf(STEP)),
                10));
        Project open = project.open();
        assertAll(maps.stream().map(map -> () -> {
            assertThat(result.get(map).text()).as("what blocks in " + map).isEqualTo(blocked(resolved(open, map)));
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
