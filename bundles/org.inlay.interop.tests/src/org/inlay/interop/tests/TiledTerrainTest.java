package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.testkit.Outcome;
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
}
