package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Pivot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {

    private static final String TILESET =
            "<tileset name='set' tilewidth='4' tileheight='4'><image source='set.png'/>%s</tileset>";
    private static final String MAP =
            "<map orientation='orthogonal' width='%d' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' source='set.tsx'/><layer name='ground' width='%<d' height='1'>%s</layer></map>";

    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root).write("set.tsx", TILESET.formatted(""));
        fixture.art().write("set.png", InteropFixture.strip(4, 0, 1, 2));
    }

    @Test
    void marginSpacingColourKeyAndAnimationAreRead() {
        Pixels second = Pixels.of(4, 4, (x, y) -> x == y ? 0xFFFF00FF : 0xFF102030);
        fixture.art()
                .write(
                        "img/set.png",
                        StreamingPngWriter.encode(new Surface(11, 5)
                                .draw(InteropFixture.picture(0, 4, 4), 1, 1)
                                .draw(second, 7, 1)
                                .pixels()));
        fixture.write(
                        "set.tsj",
                        "{'tilewidth': 4, 'tileheight': 4, 'margin': 1, 'spacing': 2, 'image': 'img\\\\set.png', 'transparentcolor': '#ff00ff', 'tiles': [{'id': 0, 'animation': [{'tileid': 1, 'duration': 40}, {'tileid': 0, 'duration': 120}]}]}")
                .importAndBuild("tiled", "set.tsj");

        assertThat(fixture.pictures("set_0", "Default", Facing.SOUTH))
                .containsExactly(Pixels.of(4, 4, (x, y) -> x == y ? 0 : 0xFF102030), InteropFixture.picture(0, 4, 4));
        assertThat(fixture.frames("set_0", "Default", Facing.SOUTH))
                .map(Playback::duration)
                .containsExactly(40_000L, 120_000L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wangblob.tsx", "wangblob.tsj"})
    void aBlobSetDrawsTheTileOfEachNeighbourhood(String file) {
        List<Integer> layout = List.of(
                0, 4, 92, 124, 116, 80, 0, 16, 20, 87, 223, 241, 21, 64, 29, 117, 85, 71, 221, 125, 112, 31, 253, 113,
                28, 127, 247, 209, 23, 199, 213, 95, 255, 245, 81, 5, 84, 93, 119, 215, 193, 17, 0, 1, 7, 197, 69, 68,
                65);

        assertThat(fixture.withSamples("tiled").importAndBuild("tiled", file))
                .contains("\"Blob Blue\" becomes a tile without its borders", "has no tile for 1 case");
        Project project = fixture.data().open();
        Tile tile = (Tile) project.get(new Ref("tile", "wangblob_blob_yellow"));
        Pixels image = InteropFixture.withoutHiddenColours(fixture.art().pixels("wangblob.png"));
        for (int mask = 0; mask < 256; mask++) {
            int cell = layout.indexOf(Terrains.caseOf(Coverage.BLOB, mask));
            assertThat(new SpritePainter(project).tile(tile, around(tile, mask), 0))
                    .as("the mask %d", mask)
                    .isEqualTo(image.crop(cell % 7 * 32, cell / 7 * 32, 32, 32));
        }
    }

    @Test
    void turnedTilesStandInWhereTheSetAllowsIt() {
        fixture.art().write("set.png", InteropFixture.strip(4, 0, 1, 2, 3, 4, 5));
        List<String> ids = List.of(
                "0,0,0,0,0,0,0,0",
                "1,0,0,0,0,0,0,0",
                "1,0,1,0,0,0,0,0",
                "0x00010001",
                "1,0,1,0,1,0,0,0",
                "1,0,1,0,1,0,1,0");
        String tiles = ids.stream()
                .map(id -> "<wangtile tileid='" + ids.indexOf(id) + "' wangid='" + id + "'/>")
                .collect(Collectors.joining());

        assertThat(fixture.write(
                                "set.tsx",
                                TILESET.formatted(
                                        "<transformations rotate='1'/><wangsets><wangset name='pipe' type='edge'><wangcolor name='pipe'/>"
                                                + tiles + "</wangset></wangsets>"))
                        .importAndBuild("tiled", "set.tsx"))
                .doesNotContain("warning");
        Pixels north = InteropFixture.picture(1, 4, 4);
        assertThat(fixture.render("tile/set", "--neighbours", "empty,empty,tile/set,empty,empty,empty,empty,empty"))
                .isEqualTo(Pixels.of(4, 4, (x, y) -> north.argb(y, 3 - x)));
        assertThat(fixture.data().problems()).isEmpty();
    }

    @Test
    void aCollectionKeepsEachSizeAndAnOffsetIsKept() {
        fixture.withSamples("tiled").importAndBuild("tiled", "forest.tsx");

        assertThat(fixture.names("sheet"))
                .containsExactlyInAnyOrder("forest", "forest_160x208", "forest_160x112", "forest_25x25");
        assertThat(fixture.pictures("forest_13", "Default", Facing.SOUTH))
                .last()
                .isEqualTo(InteropFixture.withoutHiddenColours(
                        fixture.art().pixels("squirrel.png").crop(116, 850, 25, 25)));
        assertThat(fixture.importAndBuild("tiled", "perspective_walls.tsx")).doesNotContain("warning");
        assertThat(((Sheet) fixture.data().open().get(new Ref("sheet", "perspective_walls"))).getOffset())
                .isEqualTo(new Pivot(-32, 0));
    }

    @Test
    void aRealMapHasTiledsPixels() {
        fixture.withSamples("tiled").importAndBuild("tiled", "orthogonal-outside.tmx");
        fixture.data()
                .replace("Maps/orthogonal-outside.map", "name: Objects\n", "name: Objects\n      visible: false\n");
        assertThat(fixture.render("map/orthogonal-outside"))
                .isEqualTo(rasterised("orthogonal-outside.tmx", "--hide-layer", "Objects"));
    }

    @Test
    void allEightFlipsHaveTiledsPixels() {
        fixture.write(
                        "a.tmx",
                        MAP.formatted(
                                8,
                                "<data encoding='csv'>"
                                        + LongStream.range(0, 8)
                                                .mapToObj(bits -> String.valueOf(bits << 29 | 2))
                                                .collect(Collectors.joining(","))
                                        + "</data>"))
                .importAndBuild("tiled", "a.tmx");

        assertThat(fixture.render("map/a")).isEqualTo(rasterised("a.tmx"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<data encoding='csv'>3,0,\n1</data>",
                "<data><tile gid='3'/><tile/><tile gid='1'/></data>",
                "<data encoding='base64'>AwAAAAAAAAABAAAA</data>",
                "<data encoding='base64' compression='zstd'>KLUv/SAMYQAAAwAAAAAAAAABAAAA</data>",
                "{'width': 3, 'height': 1, 'tilewidth': 4, 'tileheight': 4, 'tilesets': [{'firstgid': 1, 'source': 'gone/set.tsx'}], 'layers': [{'type': 'group', 'layers': [{'type': 'tilelayer', 'data': [3.0, 0, 1]}]}, {'type': 'tilelayer', 'visible': false, 'data': [2, 2, 2]}]}",
                "{'infinite': true, 'tilewidth': 4, 'tileheight': 4, 'tilesets': [{'firstgid': 1, 'source': 'set.tsx'}], 'layers': [{'type': 'tilelayer', 'chunks': [{'x': -2, 'y': 5, 'width': 1, 'height': 1, 'data': [3]}, {'x': 0, 'y': 5, 'width': 1, 'height': 1, 'data': [1]}]}]}"
            })
    void eachFormOfAMapGivesTheSame(String text) {
        fixture.write("a.tmx", text.startsWith("{") ? text : MAP.formatted(3, text))
                .importAndBuild("tiled", "a.tmx");

        assertThat(fixture.render("map/a"))
                .isEqualTo(new Surface(12, 4)
                        .draw(InteropFixture.picture(2, 4, 4), 0, 0)
                        .draw(InteropFixture.picture(0, 4, 4), 8, 0)
                        .pixels());
    }

    @Test
    void mapsShareTheirTilesetAndFollowIt() {
        fixture.write("a.tmx", MAP.formatted(1, "<data encoding='csv'>2147483650</data>"))
                .write("b.tmx", MAP.formatted(1, "<data encoding='csv'>3</data>"));
        fixture.importAndBuild("tiled", "a.tmx");
        fixture.importAndBuild("tiled", "");
        fixture.art().write("set.png", InteropFixture.strip(4, 0, 7, 8, 9));
        fixture.data().succeed("reimport");

        assertThat(fixture.names("sheet")).containsExactly("set");
        assertThat(fixture.names("animation")).isEmpty();
        assertThat(fixture.names("sprite")).hasSize(4);
        assertThat(fixture.render("map/a"))
                .isEqualTo(InteropFixture.picture(7, 4, 4).mirrored());
        assertThat(fixture.render("map/b")).isEqualTo(InteropFixture.picture(8, 4, 4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1,2|1,9|has no tile 8",
                "1,2|1|has 1 cell, and needs 2",
                "1,2|1,x|whole numbers",
                "'csv'|'base64' compression='zstd'|damaged",
                "'csv'|'base64' compression='lz4'|lz4",
                "orthogonal|isometric|is isometric, and only orthogonal",
                "orthogonal|staggered|is staggered",
                "orthogonal|hexagonal|is hexagonal",
                "name='ground'|mode='odd'|must be one of normal, add",
                "name='ground'|tintcolor='red'|must be a colour",
                "</map>|<objectgroup><object template='lost.tx'/></objectgroup></map>|lost.tx",
                "</map>|<objectgroup><object><polygon points='1,2 3'/></object></objectgroup></map>|points",
                "'csv'|'base64' compression='zlib'|damaged",
                "</map>||truncated",
                "</data>|</date>|</data>",
                "width='2'|width='2000000'|from 1 to 4096",
                "set.tsx|lost.tsx|lost.tsx",
                "<map |<!DOCTYPE map [<!ENTITY cells SYSTEM 'cells.txt'>]><map |entity",
                "1,2|&cells;|entity"
            })
    void aWrongMapIsRefusedByName(String old, String wrong, String cause) {
        fixture.write("cells.txt", "1,2")
                .write(
                        "a.tmx",
                        MAP.formatted(2, "<data encoding='csv'>1,2</data>").replace(old, Objects.toString(wrong, "")));

        fixture.assertRefused("tiled", "a.tmx", "a.tmx", cause);
    }

    @Test
    void anOldFilesDtdIsNotRead() {
        fixture.write("map.dtd", "<!ATTLIST tileset margin CDATA '1'>")
                .write(
                        "set.tsx",
                        "<!DOCTYPE tileset SYSTEM '"
                                + fixture.art().root().resolve("map.dtd").toUri() + "'>" + TILESET.formatted(""))
                .importAndBuild("tiled", "set.tsx");

        assertThat(fixture.render("sprite/set@0")).isEqualTo(InteropFixture.picture(0, 4, 4));
    }

    private static Neighbourhood around(Tile tile, int mask) {
        return new Neighbourhood(
                Direction.VALUES.stream()
                        .filter(direction -> (mask >> direction.getValue() & 1) == 1)
                        .collect(Collectors.toMap(direction -> direction, direction -> tile)),
                Set.of());
    }

    private Pixels rasterised(String map, String... options) {
        return new TiledPrograms(fixture.art()).rasterised(map, options);
    }

    /** The cells were compressed by {@code zstd -19}. */
    @Test
    void cellsThatZstandardHasCompressedAreRead() {
        fixture.write(
                        "a.tmx",
                        MAP.formatted(
                                600,
                                "<data encoding='base64' compression='zstd'>KLUv/QRo1QAAksICgjIQL+943nO89wIDAAm5gk9PNaC4+wQD/vaB</data>"))
                .importAndBuild("tiled", "a.tmx");
        Surface expected = new Surface(2400, 4);
        IntStream.range(0, 600)
                .forEach(cell -> expected.draw(InteropFixture.picture(cell * cell / 7 % 3, 4, 4), 4 * cell, 0));
        assertThat(fixture.render("map/a")).isEqualTo(expected.pixels());
    }
}
