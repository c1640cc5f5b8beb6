package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Reals;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports the projects that come with LDtk, and compares them with what their JSON says. */
class LdtkSamplesTest {
    @TempDir
    Path root;

    private InteropFixture fixture;

    @ParameterizedTest
    @CsvSource({
        "AutoLayers_1_basic",
        "AutoLayers_2_stamps",
        "Entities",
        "SeparateLevelFiles",
        "Typical_TopDown_example",
        "WorldMap_Free_layout",
        "Test_file_for_API_showing_all_features"
    })
    void aProjectComesInWholeAndDrawsAsItsTilesSay(String name) throws IOException {
        fixture = InteropFixture.withoutEngine(root);
        try (ZipFile zip = new ZipFile(Samples.external("ldtk.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                fixture.art().write(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        fixture.importAndBuild("ldtk", name + ".ldtk");
        assertThat(fixture.data().succeed("check").out()).doesNotContain("error:");
        DataNode json = read(name + ".ldtk");
        Project project = fixture.data().open();
        Map<String, BlockMap> maps = fixture.names("map").stream()
                .map(map -> (BlockMap) project.get(new Ref("map", map)))
                .collect(Collectors.toMap(LdtkSamplesTest::iid, map -> map));
        assertThat(maps).hasSameSizeAs(json.childrenOf("levels"));
        for (DataNode listed : json.childrenOf("levels")) {
            DataNode level = listed.find("externalRelPath")
                    .map(path -> read(path.text()))
                    .orElse(listed);
            BlockMap map = maps.get(level.text("iid", ""));
            assertFields(level, map);
            assertEntities(level, map);
            assertPicture(json, level, map);
        }
        Map<String, String> before = fixture.data().snapshot();
        fixture.importAndBuild("ldtk", name + ".ldtk");
        assertThat(fixture.data().snapshot()).isEqualTo(before);
    }

    private DataNode read(String file) {
        Path path = fixture.art().root().resolve(file);
        return new ImportSource(path, new Report()).readData(path);
    }

    private static String iid(PropertyOwner owner) {
        return owner.getProperties().stream()
                .filter(property -> property.getName().equals("iid"))
                .map(Property::getText)
                .findFirst()
                .orElse("");
    }

    private static double[] numbers(DataNode owner, String key) {
        return Stream.of(owner.text(key, "").split(","))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static void assertEntities(DataNode level, BlockMap map) {
        Map<String, MapObject> objects = MapObjects.all(map).stream()
                .filter(object -> object.getClass_() != null)
                .collect(Collectors.toMap(LdtkSamplesTest::iid, object -> object));
        List<DataNode> entities = level.childrenOf("layerInstances").stream()
                .flatMap(layer -> layer.childrenOf("entityInstances").stream())
                .toList();
        assertThat(objects).hasSameSizeAs(entities);
        for (DataNode entity : entities) {
            MapObject object = objects.get(entity.text("iid", ""));
            double[] pivot = numbers(entity, "__pivot");
            assertThat(object.getClass_()).isEqualTo(entity.text("__identifier", ""));
            assertThat(object.getSize())
                    .isEqualTo(new ShapeSize(entity.number("width", 0), entity.number("height", 0)));
            assertThat(new double[] {
                        object.getAt().x() + pivot[0] * object.getSize().width(),
                        object.getAt().y() + pivot[1] * object.getSize().height()
                    })
                    .containsExactly(numbers(entity, "px"));
            assertFields(entity, object);
        }
    }

    private static void assertFields(DataNode json, PropertyOwner owner) {
        List<DataNode> fields = json.childrenOf("fieldInstances");
        for (int index = 0; index < fields.size(); index++) {
            Property property = owner.getProperties().get(index);
            assertThat(property.getName()).isEqualTo(fields.get(index).text("__identifier", ""));
            assertThat(spelling(property))
                    .as(property.getName())
                    .isEqualToIgnoringCase(fields.get(index)
                            .find("__value")
                            .map(LdtkSamplesTest::spelling)
                            .orElse(""));
        }
    }

    private static String spelling(DataNode value) {
        return value.children().isEmpty()
                ? value.text()
                : value.find("entityIid")
                        .map(DataNode::text)
                        .orElseGet(() -> value.children().stream()
                                .map(LdtkSamplesTest::spelling)
                                .collect(Collectors.joining(",")));
    }

    private static String spelling(Property property) {
        PropertyType type = PropertyType.of(property);
        return switch (type) {
            case MEMBERS ->
                property.getMembers().stream().map(LdtkSamplesTest::spelling).collect(Collectors.joining(","));
            case REF -> property.getRef() == null ? "" : iid((MapObject) property.getRef());
            case NUMBER -> Reals.format(property.getNumber());
            default -> Objects.toString(property.eGet(type.feature()), "");
        };
    }

    /** No sample has an entity with a picture outside the editor's icons, so none is drawn here. */
    private void assertPicture(DataNode json, DataNode level, BlockMap map) {
        int width = (int) level.number("pxWid", 0);
        int height = (int) level.number("pxHei", 0);
        int colour = Colour.parse(level.text("__bgColor", "")).argb();
        Surface surface = new Surface(width, height).draw(Pixels.of(width, height, (x, y) -> colour), 0, 0);
        level.find("bgRelPath").ifPresent(path -> {
            Pixels image = image(path.text());
            double[] scale = numbers(level.get("__bgPos"), "scale");
            double[] crop = numbers(level.get("__bgPos"), "cropRect");
            surface.draw(
                    image.scaled(
                            (int) Math.round(image.width() * scale[0]), (int) Math.round(image.height() * scale[1])),
                    (int) Math.round(-crop[0] * scale[0]),
                    (int) Math.round(-crop[1] * scale[1]));
        });
        List<DataNode> layers = new ArrayList<>(level.childrenOf("layerInstances"));
        Collections.reverse(layers);
        for (DataNode layer : layers) {
            if (layer.flag("visible", true)) {
                drawValues(json, layers, layer, surface);
                drawTiles(layer, surface);
            }
        }
        Pixels expected = surface.pixels();
        Pixels shown = fixture.render(Ref.to(map).toString());
        assertThat(IntStream.range(0, width * height)
                        .filter(at -> IntStream.of(0, 8, 16, 24)
                                .anyMatch(shift -> Math.abs((expected.argb(at % width, at / width) >>> shift & 255)
                                                - (shown.argb(at % width, at / width) >>> shift & 255))
                                        > 1))
                        .count())
                .as("pixels of " + Ref.to(map) + " that differ by more than a shade")
                .isZero();
    }

    private static void drawValues(DataNode json, List<DataNode> layers, DataNode layer, Surface surface) {
        if (layers.stream()
                .anyMatch(other -> !other.childrenOf("autoLayerTiles").isEmpty()
                        && (other == layer
                                || definition(json, other)
                                        .text("autoSourceLayerDefUid", "")
                                        .equals(layer.text("layerDefUid", ""))))) {
            return;
        }
        int[] values = layer.get("intGridCsv").integers();
        int grid = (int) layer.number("__gridSize", 0);
        int columns = (int) layer.number("__cWid", 0);
        for (DataNode value : definition(json, layer).childrenOf("intGridValues")) {
            int colour = Colour.parse(value.text("color", "")).argb();
            IntStream.range(0, values.length)
                    .filter(at -> values[at] == value.number("value", 0))
                    .forEach(at -> draw(
                            surface,
                            layer,
                            Pixels.of(grid, grid, (x, y) -> colour),
                            new double[] {at % columns * grid, at / columns * grid},
                            1));
        }
    }

    private void drawTiles(DataNode layer, Surface surface) {
        int grid = (int) layer.number("__gridSize", 0);
        layer.find("__tilesetRelPath")
                .map(path -> image(path.text()))
                .ifPresent(image -> Stream.of("gridTiles", "autoLayerTiles")
                        .flatMap(list -> layer.childrenOf(list).stream())
                        .forEach(tile -> {
                            double[] from = numbers(tile, "src");
                            int flips = (int) tile.number("f", 0);
                            draw(
                                    surface,
                                    layer,
                                    Pixels.of(
                                            grid,
                                            grid,
                                            (x, y) -> image.argb(
                                                    (int) from[0] + (flips % 2 == 1 ? grid - 1 - x : x),
                                                    (int) from[1] + (flips >= 2 ? grid - 1 - y : y))),
                                    numbers(tile, "px"),
                                    tile.number("a", 1));
                        }));
    }

    private static void draw(Surface surface, DataNode layer, Pixels tile, double[] at, double alpha) {
        surface.draw(
                Pixels.of(
                        tile.width(),
                        tile.height(),
                        (x, y) -> tile.argb(x, y) & 0xFFFFFF
                                | (int) Math.round(tile.alpha(x, y) * alpha * layer.number("__opacity", 1)) << 24),
                (int) (at[0] + layer.number("__pxTotalOffsetX", 0)),
                (int) (at[1] + layer.number("__pxTotalOffsetY", 0)));
    }

    private static DataNode definition(DataNode json, DataNode layer) {
        return json.get("defs").childrenOf("layers").stream()
                .filter(each -> each.text("uid", "").equals(layer.text("layerDefUid", "")))
                .findFirst()
                .orElseThrow();
    }

    private Pixels image(String file) {
        Path path = fixture.art().root().resolve(file);
        return new ImportSource(path, new Report()).readImage(path);
    }
}
