package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.interop.tests.LdtkJson.DEFINITIONS;
import static org.inlay.interop.tests.LdtkJson.door;
import static org.inlay.interop.tests.LdtkJson.field;
import static org.inlay.interop.tests.LdtkJson.ground;
import static org.inlay.interop.tests.LdtkJson.level;
import static org.inlay.interop.tests.LdtkJson.rectangle;
import static org.inlay.interop.tests.LdtkJson.things;
import static org.inlay.interop.tests.LdtkJson.tile;
import static org.inlay.interop.tests.LdtkJson.walls;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports small LDtk projects, one for each case. Levels are 16x8 pixels, and the tileset has three tiles of 8x8. */
class LdtkTest {
    private static final int BACKGROUND = 0xFF102030;
    private InteropFixture fixture;

    @BeforeEach
    void createProject(@TempDir Path root) {
        fixture = InteropFixture.in(root);
        fixture.art().write("rock.png", InteropFixture.strip(8, 1, 2, 3));
    }

    private static Pixels rock(int index) {
        return InteropFixture.picture(index + 1, 8, 8);
    }

    private static Surface blank() {
        return new Surface(16, 8).draw(Pixels.of(16, 8, (x, y) -> BACKGROUND), 0, 0);
    }

    private void write(String... levels) {
        fixture.write(
                "w.ldtk",
                "{'jsonVersion': '1.5.3', " + DEFINITIONS + ", 'levels': [" + String.join(",", levels) + "]}");
    }

    private void change(String old, String replacement) {
        fixture.art().replace("w.ldtk", old.replace('\'', '"'), replacement.replace('\'', '"'));
    }

    private String runImport() {
        return fixture.importAndBuild("ldtk", "w.ldtk");
    }

    private BlockMap map(String name) {
        return (BlockMap) fixture.data().open().get(new Ref("map", name));
    }

    private MapObject firstObject() {
        return MapObjects.all(map("w_a")).get(0);
    }

    private void assertShows(Surface expected) {
        assertThat(fixture.render("map/w_a")).isEqualTo(expected.pixels());
    }

    private static List<String> spell(List<Property> properties) {
        return properties.stream()
                .map(property -> property.getName()
                        + (property.getType() == null ? "" : ":" + property.getType())
                        + PropertyType.allOf(property).stream()
                                .map(type -> " " + type + " "
                                        + switch (type) {
                                            case MEMBERS -> spell(property.getMembers());
                                            case REF ->
                                                property.getRef() == null
                                                        ? "none"
                                                        : Ref.to(property.getRef())
                                                                .name();
                                            default -> property.eGet(type.feature());
                                        })
                                .collect(Collectors.joining()))
                .toList();
    }

    @Test
    void plainTilesGiveOneLayerWithTheirFlips() {
        write(level("A", ground(tile(0, 0, ", 'f': 1"), tile(1, 8, ", 'f': 2"))));
        assertThat(runImport()).doesNotContain("not-imported");
        assertThat(MapLayers.all(map("w_a"))).extracting(MapLayer::getName).containsExactly("Ground");
        assertThat(spell(map("w_a").getProperties()))
                .containsExactly("iid TEXT iA", "worldX INTEGER -32", "worldY INTEGER 0", "worldDepth INTEGER 0");
        assertShows(blank().draw(rock(0).mirrored(), 0, 0).draw(rock(1).upsideDown(), 8, 0));
    }

    @Test
    void stackedTranslucentAndLooseTilesKeepTheirOrder() {
        write(level(
                "A",
                ground(tile(0, 0, ""), tile(1, 3, ""), tile(2, 8, ""), tile(2, 0, ", 'a': 0.5"), tile(0, -6, ""))));
        runImport();
        assertThat(MapLayers.all(map("w_a")))
                .extracting(layer -> layer.eClass().getName())
                .containsExactly("GroupLayer", "TileLayer", "ObjectLayer", "TileLayer", "TileLayer", "ObjectLayer");
        assertShows(blank().draw(rock(0), 0, 0)
                .draw(rock(1), 3, 0)
                .draw(rock(2), 8, 0)
                .draw(rock(2).multiplied(0x80FFFFFF), 0, 0)
                .draw(rock(0), -6, 0));
    }

    @Test
    void aLayerKeepsItsOffsetOpacityVisibilityAndParallax() {
        write(level("A", walls(", 'visible': false"), ground(tile(0, 0, ""))));
        change(
                "'layerDefUid': 10,",
                "'layerDefUid': 10, '__opacity': 0.5, '__pxTotalOffsetX': 3, '__pxTotalOffsetY': -2,");
        change("'uid': 10,", "'uid': 10, 'parallaxFactorX': 0.25,");
        assertThat(runImport()).contains("parallax scaling is not applied");
        assertThat(map("w_a").getLayers().get(0).getParallax()).isEqualTo(new Position(0.75, 1));
        assertShows(blank().draw(rock(0).multiplied(0x80FFFFFF), 3, -2));
    }

    @Test
    void layersOfDifferentGridsShareTheSmallerCell() {
        write(level("A", walls(""), ground(tile(0, 0, ""))));
        change("'Tiles', 'gridSize': 8", "'Tiles', 'gridSize': 12");
        change("'uid': 10,", "'uid': 10, 'tilePivotX': 1,");
        runImport();
        assertThat(map("w_a").getTileSize()).isEqualTo(4);
        assertThat(MapObjects.all(map("w_a"))).isEmpty();
        assertThat(spell(map("w_a").getProperties())).contains("width INTEGER 16", "height INTEGER 8");
        assertThat(fixture.render("map/w_a").crop(0, 0, 16, 8))
                .isEqualTo(blank().draw(rock(0), 4, 0)
                        .draw(Pixels.of(8, 8, (x, y) -> 0xFFFF0000), 8, 0)
                        .pixels());
    }

    @Test
    void paddingAndSpacingAreCutAway() {
        fixture.art()
                .write(
                        "rock.png",
                        StreamingPngWriter.encode(new Surface(30, 10)
                                .put(rock(0), 1, 1)
                                .put(rock(1), 11, 1)
                                .pixels()));
        write(level("A", ground("{'px': [0,0], 'src': [11,1]}")));
        change("'tileGridSize': 8,", "'tileGridSize': 8, 'padding': 1, 'spacing': 2,");
        runImport();
        assertThat(fixture.names("sheet")).containsExactlyInAnyOrder("w_rock", "w_walls_values");
        assertShows(blank().draw(rock(1), 0, 0));
    }

    @Test
    void spritesCarryCustomDataTagsAndValues() {
        write(level("A", walls("")));
        runImport();
        Project project = fixture.data().open();
        assertThat(((Sheet) project.get(new Ref("sheet", "w_rock"))).getSprites())
                .extracting(sprite -> spell(sprite.getProperties()))
                .containsExactly(
                        List.of(), List.of("customData TEXT hp: 3", "Wet FLAG true"), List.of("Wet FLAG true"));
        Sprite stone = ((Sheet) project.get(new Ref("sheet", "w_walls_values")))
                .getSprites()
                .get(0);
        assertThat(stone.getClass_()).isEqualTo("stone");
        assertThat(spell(stone.getProperties())).containsExactly("value INTEGER 3", "group TEXT hard");
    }

    @Test
    void anIntGridIsHiddenWhereAutomaticTilesShowIt() {
        write(
                level("A", walls(", '__tilesetDefUid': 1, 'autoLayerTiles': [" + tile(1, 0, "") + "]")),
                level("B", walls("")));
        runImport();
        assertShows(blank().draw(rock(1), 0, 0));
        assertThat(((TileLayer) map("w_a").getLayers().get(0))
                        .getRows()
                        .get(0)
                        .at(1)
                        .hasNumber())
                .isTrue();
        assertThat(fixture.render("map/w_b").argb(8, 0)).isEqualTo(0xFFFF0000);
    }

    @Test
    void fieldsKeepTheirTypesAndNullsTheirPlaces() {
        write(level(
                "A",
                things(door(
                        "d",
                        ", '__tags': ['way']",
                        field("iid", "Int", "-4"),
                        field("speed", "Float", "1.5"),
                        field("open", "Bool", "false"),
                        field("say", "Multilines", "'no: #1\\nyes'"),
                        field("empty", "String", "''"),
                        field("tint", "Color", "'#FF8000'"),
                        field("sound", "FilePath", "'a/b.wav'"),
                        field("key", "LocalEnum.Item", "'Gold'"),
                        field("lock", "ExternEnum.Lock", "null"),
                        field("to", "EntityRef", "null"),
                        field("path", "Array<Point>", "[null, {'cx': 1, 'cy': 2}]"),
                        field("odds", "Array<Int>", "[7, null, 9]"),
                        field("none", "Array<String>", "[]"),
                        field("icon", "Tile", rectangle(1, 8, 8))))));
        runImport();
        assertThat(spell(firstObject().getProperties()))
                .containsExactly(
                        "iid INTEGER -4",
                        "speed NUMBER 1.5",
                        "open FLAG false",
                        "say TEXT no: #1\nyes",
                        "empty TEXT ",
                        "tint COLOUR #ff8000",
                        "sound FILE a/b.wav",
                        "key:Item TEXT Gold",
                        "lock:Lock",
                        "to REF none",
                        "path:Array MEMBERS [0:Point, 1:Point MEMBERS [cx INTEGER 1, cy INTEGER 2]]",
                        "odds:Array MEMBERS [0 INTEGER 7, 1:Int, 2 INTEGER 9]",
                        "none:Array MEMBERS []",
                        "icon REF w_rock@1",
                        "iid_2 TEXT d",
                        "tags:Array MEMBERS [0 TEXT way]",
                        "pivotX NUMBER 0.5",
                        "pivotY NUMBER 1.0");
        Map<String, String> before = fixture.data().snapshot();
        runImport();
        assertThat(fixture.data().snapshot()).isEqualTo(before);
    }

    @Test
    void referencesLeadAcrossWorldsAndLevelFiles() {
        fixture.write(
                "w/b.ldtkl", level("B", things(door("back", "", field("to", "EntityRef", "{'entityIid': 'front'}")))));
        fixture.write(
                "w.ldtk",
                "{" + DEFINITIONS + ", 'levels': [], 'worlds': [{'identifier': 'Day', 'levels': ["
                        + level(
                                "A",
                                things(door(
                                        "front",
                                        "",
                                        field("to", "EntityRef", "{'entityIid': 'back'}"),
                                        field("lost", "EntityRef", "{'entityIid': 'gone'}"))))
                        + "]}, {'identifier': 'Night', 'worldLayout': 'LinearVertical', 'levels': [{'layerInstances': null, 'externalRelPath': 'w/b.ldtkl'}]}]}");
        assertThat(runImport()).contains("no level has the entity \"gone\"");
        assertThat(spell(MapObjects.all(map("w_day_a")).get(0).getProperties()))
                .contains("to REF w_night_b@1", "lost REF none");
        assertThat(spell(MapObjects.all(map("w_night_b")).get(0).getProperties()))
                .contains("to REF w_day_a@1");
        assertThat(spell(map("w_night_b").getProperties())).contains("world TEXT Night", "worldOrder INTEGER 0");
    }

    @Test
    void anEntitysTileFitsAroundItsPivot() {
        write(level("A", things(door("d", ", '__tile': " + rectangle(1, 8, 8)))));
        runImport();
        assertShows(blank().draw(rock(1), 4, 0));
        assertThat(spell(firstObject().getProperties())).contains("width INTEGER 16", "height INTEGER 8");
        change("FitInside", "NineSlice");
        assertThat(runImport()).contains("\"NineSlice\" is not applied");
        assertShows(blank().draw(rock(1).scaled(16, 8), 0, 0));
    }

    @Test
    void anEntityMayShowSeveralTiles() {
        write(level("A", things(door("d", ", '__tile': " + rectangle(1, 8, 16)))));
        runImport();
        assertShows(blank().draw(rock(1), 0, 0).draw(rock(2), 8, 0));
    }

    @Test
    void theEditorsIconsAreReportedOnce() {
        write(level(
                "A",
                things(
                        door("d", ", '__tile': " + rectangle(2, 0, 8)),
                        door("e", ", '__tile': " + rectangle(2, 16, 8)))));
        assertThat(runImport()).containsOnlyOnce("a part of the LDtk editor");
        assertThat(firstObject().getShape()).isNull();
        assertThat(firstObject().getAt()).isEqualTo(Position.ZERO);
    }

    @Test
    void aBackgroundIsCroppedScaledOrRepeated() {
        fixture.art().write("sky.png", InteropFixture.strip(8, 1));
        write(level("A"));
        change(
                "'worldX'",
                "'bgRelPath': 'sky.png', 'bgPos': 'Cover', '__bgPos': {'topLeftPx': [0,0], 'scale': [2,2], 'cropRect': [0,2,8,4]}, 'worldX'");
        runImport();
        assertShows(blank().draw(rock(0).scaled(16, 16), 0, -4));
        change("Cover", "Repeat");
        runImport();
        assertShows(blank().draw(rock(0), 0, 0).draw(rock(0), 8, 0));
    }

    @Test
    void importingAgainKeepsTheArtistsWork() {
        write(level(
                "A",
                things(door("d", "", field("hp", "Int", "1"), field("say", "String", "'hello'"))),
                ground(tile(0, 0, ""))));
        runImport();
        String file = fixture.data().snapshot().keySet().stream()
                .filter(path -> path.endsWith("w_a.map"))
                .findFirst()
                .orElseThrow();
        fixture.data().replace(file, "say: hello", "say: welcome").replace(file, "name: Ground", "name: Floor");
        write(level(
                "A",
                things(door("new", ""), door("d", "", field("hp", "Int", "2"), field("say", "String", "'hello'"))),
                ground(tile(0, 0, ""), tile(1, 8, ""), tile(2, 8, ""))));
        change("'identifier': 'A'", "'identifier': 'Cellar'");
        runImport();
        assertThat(fixture.names("map")).containsExactly("w_a");
        assertThat(MapObjects.all(map("w_a")))
                .hasSize(2)
                .filteredOn(object -> object.getNumber() == 1)
                .flatExtracting(object -> spell(object.getProperties()))
                .contains("hp INTEGER 2", "say TEXT welcome", "iid TEXT d");
        assertThat(MapLayers.all(map("w_a"), TileLayer.class))
                .extracting(MapLayer::getName)
                .containsExactly("Floor", "Ground 2");
        assertShows(blank().draw(rock(0), 0, 0).draw(rock(2), 8, 0));
    }

    @Test
    void anUndefinedValueIsReported() {
        write(level("A", walls("")));
        change("[0,3]", "[5,3]");
        assertThat(runImport()).contains("with the value 5 are left empty");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1.5.3|0.9.3|open it in LDtk 1.0 or later",
                "'defs'|'other'|no LDtk project",
                "rock.png|gone.png|gone.png",
                "'src': [0,0]|'src': [24,0]|has no tile at 24,0",
                "'px': [0,0]|'px': [0]|a list of 2 numbers",
                "'layerDefUid': 10|'layerDefUid': 99|no layer with the uid 99",
                "[0,3]|[3]|has 2x1 cells, but 1 value",
                "'pxWid': 16|'pxWid': 99999|at most 4096 a side",
                "#102030|blue|a colour is written as",
                "'iid': 'd'|'iid': 'iA'|used twice",
                "'__value': 1|'__value': 'many'|\"hp\" must be a number",
                "'layerInstances'|'externalRelPath': 'gone.ldtkl', 'other'|gone.ldtkl",
                "'levels'|'other'|it has no level",
                "'f': 0|'a': 2|must be from 0 to 1"
            })
    void badInputIsRefusedByItsCause(String old, String replacement, String cause) {
        write(level("A", things(door("d", "", field("hp", "Int", "1"))), walls(""), ground(tile(0, 0, ", 'f': 0"))));
        change(old, replacement);
        fixture.assertRefused("ldtk", "w.ldtk", "w.ldtk", cause);
    }

    @Test
    void aLevelFilePointsToItsProject() {
        fixture.write("a.ldtkl", level("A"));
        fixture.assertRefused("ldtk", "a.ldtkl", "import the .ldtk file");
    }
}
