package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.TextAlignment;
import org.inlay.sprites.model.TextShape;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.ShapeSize;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a Tiled map holds besides its cells. */
class TiledMapTest {
    private static final String TILESET =
            "<tileset name='set' tilewidth='4' tileheight='4' %s><image source='set.png'/>%s</tileset>";
    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root).write("set.tsx", TILESET.formatted("", ""));
        fixture.art().write("set.png", InteropFixture.strip(4, 0, 1, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.tmj"})
    void objectsOfEveryShapeAreRead(String file) {
        BlockMap map = imported(file, "", """
  <objectgroup id='7' name='Things' color='#102030' draworder='index'>
   <object id='3' name='door' type='exit' x='1.5' y='2' width='3' height='4' rotation='45' visible='0'>
    <properties><property name='solid' type='bool' value='true'/></properties></object>
   <object id='5' name='Door' x='1' y='1'><point/></object>
   <object id='6' name='two words' width='2' height='2'><ellipse/></object>
   <object id='8'><polygon points='0,0 4,0 2,-3.5'/></object>
   <object id='9'><polyline points='0,0 1,1'/></object>
   <object id='10' width='9' height='9'><text wrap='1' bold='1' halign='center' valign='bottom' color='#80ff0000'> Hi</text></object>
   <object id='11' gid='2147483650' x='0' y='4' width='4' height='4'/>
  </objectgroup>""");
        ObjectLayer layer = (ObjectLayer) map.getLayers().get(0);
        List<MapObject> objects = layer.getObjects();
        assertThat(List.of(MapLayers.keyOf(layer), layer.getColour().toString(), layer.isYSort()))
                .isEqualTo(List.of("7", "#102030", false));
        assertThat(objects)
                .map(object -> object.getNumber() + " " + object.getName() + " " + object.getLabel() + " "
                        + (object.getShape() == null ? "" : Kinds.nameOf(object.getShape())))
                .containsExactly(
                        "3 door null ",
                        "5 null Door point",
                        "6 null two words ellipse",
                        "8 null null polygon",
                        "9 null null polyline",
                        "10 null null text",
                        "11 null null picture");
        assertThat(objects.get(0))
                .extracting(
                        MapObject::getClass_,
                        MapObject::getAt,
                        MapObject::getSize,
                        MapObject::getRotation,
                        MapObject::isVisible,
                        MapObject::isSolid,
                        MapObject::getProperties)
                .containsExactly("exit", new Position(1.5, 2), new ShapeSize(3, 4), 45.0, false, true, List.of());
        assertThat(((PathShape) objects.get(3).getShape()).getPoints()).hasToString("0,0 4,0 2,-3.5");
        assertThat((TextShape) objects.get(5).getShape())
                .extracting(
                        TextShape::getText,
                        TextShape::isWrap,
                        TextShape::isBold,
                        TextShape::getAcross,
                        TextShape::getDown,
                        TextShape::getColour)
                .containsExactly(" Hi", true, true, TextAlignment.CENTRE, TextAlignment.END, new Colour(0x80FF0000));
        assertThat(fixture.render("map/a").crop(0, 0, 4, 4))
                .isEqualTo(InteropFixture.picture(1, 4, 4).mirrored());
    }

    @Test
    void propertiesKeepTheirTypesAndTheirText() {
        String file = "a.tmx";
        BlockMap map = imported(file, "class='town'", """
  <properties>
   <property name='Speed' type='float' value='0.25'/><property name='a: b' value='true'/><property name='empty' value=''/>
   <property name='exit' type='object' value='2'/><property name='glow' type='color' value='#80102030'/>
   <property name='none' type='object' value='0'/><property name='plain' type='color' value=''/>
   <property name='script' type='file' value='../x.lua'/><property name='speed' type='int' value='-3'/>
   <property name='stats' type='class' propertytype='Stats'><properties><property name='hp' type='int' value='5'/></properties></property>
   <property name='void' type='class' propertytype='Stats'/><property name='words'> one
  \ttwo\s
  </property>
  </properties>
  <objectgroup id='1' name='o'><object id='2' name='gate'/></objectgroup>""");
        assertThat(map.getClass_()).isEqualTo("town");
        assertThat(map.getProperties())
                .map(TiledMapTest::spelt)
                .containsExactlyInAnyOrder(
                        "Speed NUMBER 0.25",
                        "a: b TEXT true",
                        "empty TEXT ",
                        "exit REF gate",
                        "glow COLOUR #10203080",
                        "none REF null",
                        "plain COLOUR null",
                        "script FILE ../x.lua",
                        "speed INTEGER -3",
                        "stats MEMBERS Stats [hp INTEGER 5]",
                        "void MEMBERS Stats []",
                        "words TEXT  one\n\ttwo \n");
        assertThat(fixture.data().succeed("reimport", "map/a").out()).startsWith("nothing to change");
        fixture.art().replace(file, "-3", "-4");
        fixture.data().succeed("reimport");
        assertThat(map().getProperties()).map(TiledMapTest::spelt).contains("Speed NUMBER 0.25", "speed INTEGER -4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<template><tileset firstgid='5' source='../set.tsx'/><object name='chest' type='box' gid='7' width='4' height='4'><properties><property name='gold' type='int' value='1'/><property name='key' type='file' value='k.lua'/></properties></object></template>",
                "{'type': 'template', 'tileset': {'firstgid': 5, 'source': '../set.tsx'}, 'object': {'name': 'chest', 'type': 'box', 'gid': 7, 'width': 4, 'height': 4, 'properties': [{'name': 'gold', 'type': 'int', 'value': 1}, {'name': 'key', 'type': 'file', 'value': 'k.lua'}]}}"
            })
    void aTemplateIsMergedInAndFollowed(String template) {
        String file = "shared/chest." + (template.startsWith("{") ? "tj" : "tx");
        fixture.write(file, template);
        MapObject object = MapObjects.all(
                        imported(
                                "a.tmx",
                                "",
                                "<objectgroup name='o'><object id='1' template='" + file
                                        + "' x='0' y='4'><properties><property name='gold' type='int' value='9'/></properties></object></objectgroup>"))
                .get(0);
        assertThat(List.of(object.getName(), object.getClass_(), object.getSharedAs()))
                .containsExactly("chest", "box", "chest");
        assertThat(object.getProperties())
                .map(TiledMapTest::spelt)
                .containsExactly("gold INTEGER 9", "key FILE shared/k.lua");
        assertThat(fixture.render("map/a").crop(0, 0, 4, 4)).isEqualTo(InteropFixture.picture(2, 4, 4));
        fixture.art().replace(file, "box", "crate");
        fixture.data().succeed("reimport");
        assertThat(MapObjects.all(map()).get(0).getClass_()).isEqualTo("crate");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.tmj"})
    void layersKeepTheirValues(String file) {
        BlockMap map = imported(file, "backgroundcolor='#334455' renderorder='left-up'", """
  <group id='1' name='Far' opacity='0.5' offsetx='1' offsety='-2' parallaxx='0.5' tintcolor='#ff8080' locked='1'>
   <imagelayer id='2' name='Sky' repeatx='1'><image source='set.png'/></imagelayer>
   <layer id='3' name='Sky' width='2' height='1' visible='0'><data encoding='csv'>1,2</data></layer>
  </group>""");
        GroupLayer group = (GroupLayer) map.getLayers().get(0);
        ImageLayer image = (ImageLayer) group.getLayers().get(0);
        assertThat(List.of(
                        map.getBackground(),
                        map.getCellOrder(),
                        group.getOpacity(),
                        group.getOffset(),
                        group.getParallax(),
                        group.getTint(),
                        group.isLocked(),
                        image.isRepeatX(),
                        group.getLayers().get(1).isVisible()))
                .hasToString("[#334455, left-up, 0.5, 1,-2, 0.5,1, #ff8080, true, true, false]");
        assertThat(fixture.render(Ref.to(image.getImage()).toString()))
                .isEqualTo(fixture.art().pixels("set.png"));
    }

    @Test
    void aTileKeepsItsDetailsAndPlaysItsAnimation() {
        fixture.write(
                "set.tsx",
                TILESET.formatted(
                        "class='land'",
                        "<tile id='1' type='water' probability='0.5'><properties><property name='depth' type='int' value='2'/></properties><objectgroup><object id='1' name='rim' x='1' y='0' width='2' height='4'><capsule/></object></objectgroup><animation><frame tileid='2' duration='100'/><frame tileid='0' duration='100'/></animation></tile>"));
        imported("a.tmx", "", "<layer name='a'><data encoding='csv'>1073741826,1</data></layer>");
        Sprite sprite = (Sprite) fixture.data().open().get(new Ref("sprite", "set@1"));
        assertThat(List.of(
                        Sheets.of(sprite).getClass_(),
                        sprite.getClass_(),
                        sprite.getWeight(),
                        spelt(sprite.getProperties().get(0))))
                .hasToString("[land, water, 0.5, depth INTEGER 2]");
        assertThat(sprite.getCollision())
                .map(shape -> shape.getLabel() + " " + shape.getAt() + " " + shape.getSize() + " "
                        + Kinds.nameOf(shape.getShape()))
                .containsExactly("rim 1,0 2x4 capsule");
        assertThat(fixture.names("animation")).containsExactly("set_1");
        assertThat(fixture.render("map/a", "--time", "150000").crop(0, 0, 4, 4))
                .isEqualTo(InteropFixture.picture(0, 4, 4).upsideDown());
    }

    @Test
    void tilesThatRenderAtTheGridsSizeAreScaledToIt() {
        fixture.write("set.tsx", TILESET.formatted("tilerendersize='grid'", "").replace("'4'", "'8'"));
        fixture.art()
                .write(
                        "set.png",
                        StreamingPngWriter.encode(
                                fixture.art().pixels("set.png").scaled(24, 8)));
        imported("a.tmx", "", "<layer name='a'><data encoding='csv'>1,2</data></layer>");
        assertThat(fixture.render("map/a"))
                .isEqualTo(new Surface(8, 4)
                        .draw(InteropFixture.picture(0, 4, 4), 0, 0)
                        .draw(InteropFixture.picture(1, 4, 4), 4, 0)
                        .pixels());
    }

    @Test
    void aMultiplyLayerDarkensTheTileBelow() {
        fixture.art()
                .write(
                        "set.png",
                        StreamingPngWriter.encode(Pixels.of(8, 4, (x, y) -> x < 4 ? 0xFFC86432 : 0xFF808080)));
        imported(
                "a.tmx",
                "",
                "<layer name='a'><data encoding='csv'>1,1</data></layer><layer name='shade' mode='multiply'><data encoding='csv'>2,0</data></layer>");
        assertThat(List.of(
                        fixture.render("map/a").argb(0, 0),
                        fixture.render("map/a").argb(4, 0)))
                .containsExactly(0xFF643219, 0xFFC86432);
    }

    @ParameterizedTest
    @ValueSource(strings = {"unspecified", "topleft", "center", "right", "bottom"})
    void alignedObjectsOverOblongCellsLieWhereTiledDrawsThem(String alignment) {
        fixture.write("set.tsx", TILESET.formatted("objectalignment='" + alignment + "'", ""))
                .write(
                        "a.tmx",
                        "<map orientation='orthogonal' width='3' height='2' tilewidth='6' tileheight='8'><tileset firstgid='1' source='set.tsx'/><layer name='a' width='3' height='2'><data encoding='csv'>1,0,2,0,0,3</data></layer><objectgroup name='o'><object id='1' gid='2' x='8' y='8' width='8' height='4' rotation='90'/></objectgroup></map>")
                .importAndBuild("tiled", "a.tmx");
        assertThat(InteropFixture.withoutHiddenColours(fixture.render("map/a")))
                .isEqualTo(new TiledPrograms(fixture.art()).rasterised("a.tmx"));
    }

    @Test
    void objectsMoveWithTheCellsOfAnInfiniteMapAndWhatIsNotAppliedIsReported() {
        write(
                "infinite='1' parallaxoriginx='3'",
                "<layer name='a'><data encoding='csv'><chunk x='-2' y='1' width='1' height='1'>1</chunk></data></layer><imagelayer name='sketch'><image source='gone.png'/></imagelayer><objectgroup name='o'><object id='1' x='-8' y='5'><properties><property name='to' type='object' value='9'/></properties></object></objectgroup>");
        assertThat(fixture.importAndBuild("tiled", "a.tmx"))
                .contains("by 8,-4 pixels", "parallax origin", "\"sketch\" has no picture", "no object has that id");
        assertThat(MapObjects.all(map()).get(0).getAt()).isEqualTo(new Position(0, 1));
    }

    private void write(String attributes, String content) {
        fixture.write(
                "a.tmx",
                "<map orientation='orthogonal' width='2' height='1' tilewidth='4' tileheight='4' " + attributes
                        + "><tileset firstgid='1' source='set.tsx'/>" + content + "</map>");
    }
    /** Imports a map as it is written or, for a .tmj, as Tiled converts it. */
    private BlockMap imported(String file, String attributes, String content) {
        write(attributes, content);
        if (file.endsWith(".tmj")) {
            new TiledPrograms(fixture.art()).convertToJson("a.tmx", file);
        }
        assertThat(fixture.importAndBuild("tiled", file)).doesNotContain("warning");
        return map();
    }

    private BlockMap map() {
        return (BlockMap) fixture.data().open().get(new Ref("map", "a"));
    }

    private static String spelt(Property property) {
        PropertyType type = PropertyType.of(property);
        Object value = property.eGet(type.feature());
        return property.getName() + " " + type + " " + (property.getType() == null ? "" : property.getType() + " ")
                + (type == PropertyType.MEMBERS
                        ? property.getMembers().stream()
                                .map(TiledMapTest::spelt)
                                .toList()
                        : value instanceof MapObject object ? object.getName() : value);
    }

    @Test
    void propertiesInJsonKeepTheirTypes() {
        fixture.write(
                        "a.tmj",
                        "{'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, 'layers': [], 'properties': [{'name': 'on', 'type': 'bool', 'value': true}, {'name': 'words', 'type': 'string', 'value': ' a\\nb '}, {'name': 'stats', 'type': 'class', 'propertytype': 'Stats', 'value': {'hp': 5, 'Hp': '5', 'rate': 0.5, 'more': {'name': false}}}]}")
                .importAndBuild("tiled", "a.tmj");
        assertThat(map().getProperties())
                .map(TiledMapTest::spelt)
                .containsExactly(
                        "on FLAG true",
                        "words TEXT  a\nb ",
                        "stats MEMBERS Stats [hp INTEGER 5, Hp TEXT 5, rate NUMBER 0.5, more MEMBERS [name FLAG false]]");
    }
}
