package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Position;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Importing a Tiled map again keeps what the artist has done to its layers, objects and sprites. */
class MapReimportTest {
    private static final Ref MAP = new Ref("map", "a");
    private static final String DOOR =
            "<object id='1' name='door' x='1' y='1'><properties><property name='to' value='inn'/><property name='key' value='red'/></properties></object>";
    private static final String SIGN = "<object id='2' name='sign' x='2' y='2'/>";
    private static final String GROUND = "<layer id='1' name='Ground'><data encoding='csv'>1,2</data></layer>";
    private static final String ROOF = "<layer id='3' name='Roof'><data encoding='csv'>0,3</data></layer>";
    private InteropFixture fixture;
    private TestProject data;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root);
        data = fixture.data();
        fixture.art().write("set.png", InteropFixture.strip(4, 0, 1, 2));
        fixture.write(
                        "set.tsx",
                        "<tileset name='set' tilewidth='4' tileheight='4'><image source='set.png'/><tile id='1' type='grass' probability='2'/></tileset>")
                .write(
                        "a.tmx",
                        "<map width='2' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' source='set.tsx'/>"
                                + GROUND + "<objectgroup id='2' name='Things'>" + DOOR + SIGN + "</objectgroup>" + ROOF
                                + "</map>")
                .importAndBuild("tiled", "a.tmx");
    }

    @Test
    void fieldsAndPropertiesMergeOneByOne() {
        edit(map -> {
            object(map, 1).setAt(new Position(7, 7));
            object(map, 1).getProperties().get(0).setText("shop");
            MapLayers.rename(map.getLayers().get(0), "Floor");
        });
        change("'red'", "'blue'");
        change("name='door'", "name='door' type='exit'");
        change("name='Ground'", "name='Ground' opacity='0.5'");
        data.succeed("reimport");
        MapObject door = object(map(), 1);
        assertThat(List.of(
                        door.getAt(),
                        door.getClass_(),
                        map().getLayers().get(0).getName(),
                        map().getLayers().get(0).getOpacity()))
                .hasToString("[7,7, exit, Floor, 0.5]");
        assertThat(door.getProperties()).map(Property::getText).containsExactly("shop", "blue");
        assertThat(data.succeed("reimport", "map/a").out()).startsWith("nothing to change");
    }

    @ParameterizedTest
    @CsvSource({"project, shop", "source, cave"})
    void whatBothHaveChangedIsAsked(String side, String value) {
        edit(map -> object(map, 1).getProperties().get(0).setText("shop"));
        change("'inn'", "'cave'");
        Map<String, String> before = data.snapshot();
        assertThat(data.run("reimport").err()).contains("the property \"to\" of the object 1 \"door\"");
        assertThat(data.snapshot()).isEqualTo(before);
        data.succeed("reimport", "--prefer", side);
        assertThat(object(map(), 1).getProperties().get(0).getText()).isEqualTo(value);
    }

    @Test
    void aNewObjectGivesWayToTheArtistsNumberAndName() {
        edit(map -> {
            MapObject own = SpritesFactory.eINSTANCE.createMapObject();
            own.setName("well");
            MapObjects.add((ObjectLayer) map.getLayers().get(1), List.of(own));
        });
        change(
                SIGN,
                SIGN
                        + "<object id='3' name='well'/><object id='4'><properties><property name='near' type='object' value='3'/></properties></object>");
        data.succeed("reimport");
        assertThat(MapObjects.all(map()))
                .map(object -> object.getNumber() + " " + object.getName() + " " + object.getLabel())
                .containsExactly("1 door null", "2 sign null", "5 null well", "4 null null", "3 well null");
        assertThat(((MapObject) object(map(), 4).getProperties().get(0).getRef()).getNumber())
                .isEqualTo(5);
        assertThat(data.succeed("reimport", "map/a").out()).startsWith("nothing to change");
    }

    @Test
    void whatTheArtistDeletedStaysAwayUnlessTheSourceChangesIt() {
        edit(map -> {
            MapObjects.remove(List.of(object(map, 2)));
            MapLayers.remove(map.getLayers().get(2));
        });
        change("1,2", "2,2");
        data.succeed("reimport");
        assertThat(MapObjects.all(map())).hasSize(1);
        assertThat(layers()).containsExactly("Ground", "Things");
        change("0,3", "3,3");
        change("x='2'", "x='3'");
        assertThat(data.run("reimport").err())
                .contains("the layer \"Roof\" (deleted here)", "the object 2 \"sign\" (deleted here)");
        data.succeed("reimport", "--force");
        assertThat(MapObjects.all(map())).hasSize(2);
        assertThat(layers()).containsExactly("Ground", "Things", "Roof");
    }

    @Test
    void whatTheSourceLostGoesUnlessItIsChanged() {
        edit(map -> object(map, 1).setSolid(true));
        data.replace("Maps/a.map", "- _ set2", "- set0 2");
        change("<objectgroup id='2' name='Things'>" + DOOR + SIGN + "</objectgroup>" + ROOF, "");
        change(GROUND, "");
        assertThat(data.succeed("reimport").err()).contains("\"door\" of map/a stays", "\"Roof\" of map/a stays");
        assertThat(layers()).containsExactly("Things", "Roof");
        assertThat(MapObjects.all(map())).map(MapObject::getName).containsExactly("door");
    }

    @Test
    void referencesFromOtherMapsStayWhole() {
        data.write(
                "Maps/b.map",
                "size: 1x1\nproperties:\n  one: {ref: " + Ref.to(object(map(), 1)) + "}\n  two: {ref: "
                        + Ref.to(object(map(), 2)) + "}\n");
        change("name='door'", "name='gate'");
        change(SIGN, "");
        assertThat(data.succeed("reimport").err()).contains("\"sign\" of map/a stays", "in use");
        assertThat(data.read("Maps/b.map")).contains("a@gate", "a@sign");
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void aLinkToAnObjectThatTheArtistDeletedIsLeftEmpty() {
        edit(map -> MapObjects.remove(List.of(object(map, 2))));
        change("<property name='key' value='red'/>", "<property name='key' type='object' value='2'/>");
        assertThat(data.succeed("reimport").err()).contains("\"key\" is left empty");
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void layersFollowTheSourcesOrderAndGroupsAroundTheArtistsOwn() {
        edit(map -> MapLayers.add(
                map,
                MapLayers.create(SpritesPackage.Literals.TILE_LAYER, "Mine"),
                Optional.of(map.getLayers().get(0))));
        change(ROOF, "");
        change(GROUND, ROOF);
        change("</map>", GROUND + "</map>");
        data.succeed("reimport");
        assertThat(layers()).containsExactly("Roof", "Mine", "Things", "Ground");
        change(GROUND, "<group id='4' name='Low'>" + GROUND + "</group>");
        data.succeed("reimport");
        assertThat(((GroupLayer) map().getLayers().get(3)).getLayers())
                .map(MapLayer::getName)
                .containsExactly("Ground");
    }

    @Test
    void spriteDetailsMergeOneByOne() {
        data.replace("Spritesheet/set.sprites", "class: grass", "class: moss");
        fixture.art().replace("set.tsx", "probability=\"2\"", "probability=\"3\"");
        data.succeed("reimport");
        assertThat((Sprite) data.open().get(new Ref("sprite", "set@1")))
                .extracting(Sprite::getClass_, Sprite::getWeight)
                .containsExactly("moss", 3.0);
        fixture.art().replace("set.tsx", "grass", "sand");
        assertThat(data.run("reimport").err()).contains("the field \"class\" of sprite 1");
    }

    @Test
    void aDeletedSpriteReturnsWhenTheMapShowsIt() {
        change("0,3", "0,0");
        data.succeed("reimport");
        data.succeed("delete", "sprite/set@2");
        change("0,0", "3,0");
        data.succeed("reimport");
        assertThat(fixture.render("map/a").crop(0, 0, 4, 4)).isEqualTo(InteropFixture.picture(2, 4, 4));
        assertThat(data.problems()).isEmpty();
    }

    private void change(String old, String replacement) {
        fixture.art().replace("a.tmx", old.replace('\'', '"'), replacement.replace('\'', '"'));
    }

    private void edit(Consumer<BlockMap> change) {
        Project project = data.open();
        Draft draft = project.draft();
        change.accept(draft.edit(MAP, BlockMap.class));
        project.apply(draft.changes("Edit"));
    }

    private BlockMap map() {
        return (BlockMap) data.open().get(MAP);
    }

    private List<String> layers() {
        return map().getLayers().stream().map(MapLayer::getName).toList();
    }

    private static MapObject object(BlockMap map, int number) {
        return MapObjects.all(map).stream()
                .filter(object -> object.getNumber() == number)
                .findFirst()
                .orElseThrow();
    }
}
