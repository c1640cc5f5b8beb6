package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tiled's terrain sets, in and out. */
class TiledTerrainTest {
    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root);
    }

    @Test
    void theFourTerrainsOfARealMapArePaintedAndGoOutAndInAlike(@TempDir Path root) {
        fixture.withSamples("tiled").importAndBuild("tiled", "orthogonal-outside.tmx");
        List<Tile> tiles = cornerTiles(fixture);
        assertThat(tiles)
                .map(Tile::getLabel)
                .containsExactly("Terrains Grass", "Terrains Dirt", "Terrains Dark Dirt", "Terrains Water");
        assertThat(tiles).map(tile -> tile.getCorners().size()).containsExactly(1, 15, 29, 29);
        fixture.data()
                .write(
                        "Maps/a.map",
                        "format: 2\nsize: 9x5\ntileSize: 16\nlegend:\n"
                                + IntStream.range(0, 4)
                                        .mapToObj(at -> "  - {symbol: " + "gdkw".charAt(at) + ", tile: "
                                                + Ref.to(tiles.get(at)).name() + "}\n")
                                        .collect(Collectors.joining())
                                + "layers:\n  - tiles: {name: a, rows: [g*9, g d*3 g w*3 g, g d k d*2 w*3 g, g d*3 k w*2 g*2, g*9]}\n");
        Pixels painted = fixture.render("map/a");
        assertThat(IntStream.range(0, painted.area())
                        .map(at -> painted.alpha(at % painted.width(), at / painted.width())))
                .containsOnly(255);
        InteropFixture other = InteropFixture.in(root);

        assertThat(Outcome.of(
                                fixture.data().root(),
                                "export",
                                "tiled",
                                ".",
                                other.art().root().toString())
                        .status())
                .isZero();
        assertThat(new TiledPrograms(other.art()).rasterised("a.tmx").crop(8, 8, 144, 80))
                .isEqualTo(painted);
        other.importAndBuild("tiled", "a.tmx");
        assertThat(casesOf(other)).isEqualTo(casesOf(fixture));
    }

    @Test
    void aBorderShowsTheTerrainThatIsThere() {
        fixture.art()
                .write("set.png", InteropFixture.strip(4, IntStream.range(0, 81).toArray()));
        tileset(
                "",
                "edge",
                List.of("grass", "sand", "water"),
                IntStream.range(0, 81)
                        .mapToObj(id -> id
                                + " %d,0,%d,0,%d,0,%d,0"
                                        .formatted(id / 27 + 1, id / 9 % 3 + 1, id / 3 % 3 + 1, id % 3 + 1))
                        .toArray(String[]::new));
        assertThat(fixture.importAndBuild("tiled", "set.tsx")).doesNotContain("warning");
        assertThat(fixture.render(
                        "tile/set_land_grass",
                        "--neighbours",
                        "tile/set_land_sand,empty,tile/set_land_sand,empty,tile/set_land_grass,empty,empty,empty"))
                .isEqualTo(InteropFixture.picture(36, 4, 4));
        assertThat(fixture.render(
                        "tile/set_land_grass",
                        "--neighbours",
                        "tile/set_land_sand,empty,tile/set_land_water,empty,empty,empty,empty,empty"))
                .isEqualTo(InteropFixture.picture(45, 4, 4));
    }

    @Test
    void cornersAreTurnedAndWeightedAndMergeThreeWay() {
        fixture.art().write("set.png", InteropFixture.strip(4, 0, 1, 2, 3, 4, 5, 6));
        moss(1, 2, 3);
        assertThat(fixture.importAndBuild("tiled", "set.tsx")).doesNotContain("warning");
        assertThat(cornerTiles(fixture).get(0).getCorners()).hasSize(15);
        assertThat(fixture.data().read("Tiles/set.tile")).contains("set_6", "weight: 0.25");
        assertThat(fixture.data().succeed("reimport", "sheet/set").out()).startsWith("nothing to change");
        fixture.data().replace("Tiles/set.tile", "[set_1]", "[blank]");
        moss(1, 5, 3);
        fixture.data().succeed("reimport");
        assertThat(fixture.data().read("Tiles/set.tile"))
                .contains("[blank]", "[set_5]")
                .doesNotContain("[set_1]", "set_2");
        moss(2, 5, 3);
        assertThat(fixture.data().run("reimport").err())
                .contains("both you and the source have changed the corners {land, none, none, none}");
    }

    private void moss(int one, int two, int three) {
        tileset(
                "<transformations rotate='1'/><tile id='6' probability='0.25'/>",
                "corner",
                List.of("moss"),
                "0 0,1,0,1,0,1,0,1",
                "6 0,1,0,1,0,1,0,1",
                one + " 0,0,0,0,0,0,0,1",
                two + " 0,1,0,0,0,0,0,1",
                three + " 0,1,0,1,0,0,0,1",
                "4 0,0,0,1,0,0,0,1");
    }

    /** @param markings each a tile's id, a space and its wangid */
    private void tileset(String further, String type, List<String> colours, String... markings) {
        fixture.write(
                "set.tsx",
                "<tileset name='set' tilewidth='4' tileheight='4'><image source='set.png'/>" + further
                        + "<wangsets><wangset name='land' type='" + type + "'>"
                        + colours.stream()
                                .map(name -> "<wangcolor name='" + name + "'/>")
                                .collect(Collectors.joining())
                        + Stream.of(markings)
                                .map(marking -> "<wangtile tileid='" + marking.replace(" ", "' wangid='") + "'/>")
                                .collect(Collectors.joining())
                        + "</wangset></wangsets></tileset>");
    }

    private static List<Tile> cornerTiles(InteropFixture of) {
        Project project = of.data().open();
        return of.names("tile").stream()
                .map(name -> (Tile) project.get(new Ref("tile", name)))
                .sorted(Tiles.LOWEST_FIRST)
                .toList();
    }

    /** Lists each picture of each case, with its weight and the orders of its corners. */
    private static Set<List<Object>> casesOf(InteropFixture of) {
        MapArt art = new MapArt(of.data().open());
        Set<List<Object>> found = new HashSet<>();
        for (Tile tile : cornerTiles(of)) {
            for (CornerCase drawn : tile.getCorners()) {
                List<Integer> orders = CornerTerrains.corners(drawn).stream()
                        .map(corner -> corner == null ? 0 : corner.getOrder())
                        .toList();
                found.add(List.of(orders, drawn.getWeight(), art.unflipped(art.of(tile, drawn.getLayers()), 0)));
                drawn.getVariants()
                        .forEach(variant -> found.add(List.of(
                                orders, variant.getWeight(), art.unflipped(art.of(tile, variant.getLayers()), 0))));
            }
        }
        return found;
    }

    @Test
    void anExportedTerrainComesBackWithItsAnimations(@TempDir Path root) {
        fixture.art().write("sea.png", StreamingPngWriter.encode(InteropFixture.picture(1, 48, 24)));
        assertThat(Outcome.of(fixture.art().root(), "import", "autotile", "sea.png", "../Data", "--layout", "a1")
                        .status())
                .isZero();
        assertThat(Outcome.of(
                                fixture.data().root(),
                                "export",
                                "tiled",
                                ".",
                                fixture.art().root().toString())
                        .status())
                .isZero();
        InteropFixture other = InteropFixture.in(root);
        TestProject.copyOf(fixture.art().root().resolve("tiles"), other.art().root());
        assertThat(other.importAndBuild("tiled", "sea.tsx")).doesNotContain("warning");
        Project before = fixture.data().open();
        Project after = other.data().open();
        for (int mask = 0; mask < 256; mask++) {
            Tile old = (Tile) before.get(new Ref("tile", "sea"));
            Tile fresh = (Tile) after.get(new Ref("tile", "sea"));
            assertThat(new SpritePainter(after).tile(fresh, around(fresh, mask), mask * 70_000L))
                    .isEqualTo(new SpritePainter(before).tile(old, around(old, mask), mask * 70_000L));
        }
    }

    private static Neighbourhood around(Tile tile, int mask) {
        return new Neighbourhood(
                Direction.VALUES.stream()
                        .filter(direction -> (mask >> direction.getValue() & 1) == 1)
                        .collect(Collectors.toMap(direction -> direction, direction -> tile)),
                Set.of());
    }

    @Test
    void aMixedSetDrawsItsBorderOnlyTowardsTheColourThatItShows() {
        fixture.art()
                .write("set.png", InteropFixture.strip(4, IntStream.range(0, 49).toArray()));
        List<Integer> masks = Terrains.cases(Coverage.BLOB);
        tileset(
                "",
                "mixed",
                List.of("grass", "sand", "water"),
                Stream.concat(
                                masks.stream()
                                        .map(mask -> masks.indexOf(mask) + " "
                                                + IntStream.range(0, 8)
                                                        .mapToObj(slot -> (mask >> slot & 1) == 1 ? "1" : "2")
                                                        .collect(Collectors.joining(","))),
                                Stream.of("48 3,3,3,3,3,3,3,3"))
                        .toArray(String[]::new));
        fixture.importAndBuild("tiled", "set.tsx");
        Project project = fixture.data().open();
        SpritePainter painter = new SpritePainter(project);
        Function<String, Tile> named = name -> (Tile) project.get(new Ref("tile", "set_land_" + name));
        for (int mask = 0; mask < 256; mask++) {
            for (String other : List.of("sand", "water")) {
                Map<Direction, Tile> around = new EnumMap<>(Direction.class);
                for (Direction direction : Direction.VALUES) {
                    around.put(direction, named.apply((mask >> direction.getValue() & 1) == 1 ? "grass" : other));
                }
                assertThat(painter.tile(named.apply("grass"), new Neighbourhood(around, Set.of()), 0))
                        .as("the mask %d in %s", mask, other)
                        .isEqualTo(InteropFixture.picture(
                                other.equals("sand") ? masks.indexOf(Terrains.caseOf(Coverage.BLOB, mask)) : 0, 4, 4));
            }
        }
    }
}
