package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.PointList;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * The 108 maps of a real game go into a project and out again. Their XML is compared through the platform's parser, not
 * Inlay's.
 */
class TuxemonTest {
    private static InteropFixture fixture;
    private static TestProject exported;
    private static List<String> maps;

    @BeforeAll
    static void importAndExport(@TempDir Path root) throws IOException {
        fixture = InteropFixture.withoutEngine(root);
        exported = new TestProject(root.resolve("exported"));
        try (ZipFile zip = new ZipFile(Samples.external("tuxemon.zip").toFile())) {
            List<? extends ZipEntry> files =
                    zip.stream().filter(entry -> !entry.isDirectory()).toList();
            for (ZipEntry entry : files) {
                try (InputStream in = zip.getInputStream(entry)) {
                    fixture.art().write(entry.getName(), in.readAllBytes());
                }
            }
            maps = files.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".tmx"))
                    .sorted()
                    .toList();
        }
        Outcome imported = fixture.tryImport("tiled", "maps");
        assertThat(imported.status()).as(imported.err()).isZero();
        assertThat(imported.err()).doesNotContain("[unreadable]");
        Outcome written = Outcome.of(root, "export", "tiled", "Data", "exported");
        assertThat(written.status()).as(written.err()).isZero();
    }

    @Test
    void allMapsComeInAndPassTheCheck() {
        Project project = fixture.data().open();
        assertThat(maps).hasSize(108);
        assertThat(maps.stream()
                        .mapToInt(map -> MapObjects.all((BlockMap) project.get(new Ref("map", nameOf(map))))
                                .size())
                        .sum())
                .isEqualTo(3908);
        fixture.data().succeed("check");
    }

    @Test
    void everyObjectAndPropertyGoesOutAsItCameIn() throws IOException {
        List<String> differences = new ArrayList<>();
        for (String map : maps) {
            List<String> given = facts(fixture.art().root().resolve(map));
            List<String> written = facts(exported.root().resolve(nameOf(map) + ".tmx"));
            given.stream()
                    .filter(fact -> !written.contains(fact))
                    .forEach(fact -> differences.add(map + " lost " + fact));
            written.stream()
                    .filter(fact -> !given.contains(fact))
                    .forEach(fact -> differences.add(map + " gained " + fact));
        }
        assertThat(differences).isEmpty();
    }

    @Test
    void tiledDrawsSourceAndExportAlike() {
        assertThat(everyNth(11))
                .allSatisfy(map -> assertAlike(
                        map,
                        new TiledPrograms(exported).rasterised(nameOf(map) + ".tmx"),
                        new TiledPrograms(fixture.art()).rasterised(map)));
    }

    @Test
    void inlayDrawsTheTilesAsTiledDoes() {
        assertThat(everyNth(22)).allSatisfy(map -> {
            String[] hidden = elements(fixture.art().root().resolve(map), "objectgroup")
                    .flatMap(layer -> Stream.of("--hide-layer", layer.getAttribute("name")))
                    .toArray(String[]::new);
            assertAlike(
                    map,
                    InteropFixture.withoutHiddenColours(fixture.render("map/" + nameOf(map))),
                    new TiledPrograms(fixture.art()).rasterised(map, hidden));
        });
    }

    private static List<String> everyNth(int step) {
        return IntStream.range(0, maps.size())
                .filter(index -> index % step == 0)
                .mapToObj(maps::get)
                .toList();
    }

    private static String nameOf(String map) {
        return Names.stem(map);
    }

    private static void assertAlike(String map, Pixels one, Pixels other) {
        assertThat(new Size(one.width(), one.height())).as(map).isEqualTo(new Size(other.width(), other.height()));
        assertThat(IntStream.range(0, one.area())
                        .mapToObj(at -> new Cell(at / one.width(), at % one.width()))
                        .filter(at -> one.argb(at.column(), at.row()) != other.argb(at.column(), at.row()))
                        .filter(at -> IntStream.of(0, 8, 16, 24)
                                .anyMatch(shift -> Math.abs((one.argb(at.column(), at.row()) >>> shift & 255)
                                                - (other.argb(at.column(), at.row()) >>> shift & 255))
                                        > 1))
                        .limit(5))
                .as(map)
                .isEmpty();
    }
    /** Lists a map's objects, their points and all properties, each with its owner. */
    private static List<String> facts(Path map) throws IOException {
        return Stream.of(
                        elements(map, "object")
                                .map(object -> ownerOf(object) + " "
                                        + Stream.of("name", "type")
                                                .map(object::getAttribute)
                                                .toList()
                                        + Stream.of("x", "y", "width", "height", "rotation")
                                                .map(key -> Double.valueOf("0"
                                                        .concat(object.getAttribute(key))
                                                        .replace("0-", "-")))
                                                .toList()
                                        + object.getAttribute("visible").equals("0")),
                        Stream.concat(elements(map, "polygon"), elements(map, "polyline"))
                                .map(path -> ownerOf(path) + PointList.parse(path.getAttribute("points"))),
                        elements(map, "property")
                                .map(property -> ownerOf(property) + " "
                                        + property.getAttribute("type").replace("string", "") + " "
                                        + property.getAttribute("value") + property.getTextContent()))
                .flatMap(some -> some)
                .sorted()
                .toList();
    }

    /**
     * An object is told by its place in its layer, since some maps give one id twice, and the second object then gets a
     * new one.
     */
    private static String ownerOf(Element element) {
        return element.getParentNode() instanceof Element parent
                ? ownerOf(parent) + "/" + element.getTagName() + " "
                        + (element.getTagName().equals("object")
                                ? Stream.iterate(
                                                element.getPreviousSibling(),
                                                Objects::nonNull,
                                                node -> node.getPreviousSibling())
                                        .filter(node -> node.getNodeName().equals("object"))
                                        .count()
                                : element.getAttribute("name"))
                : "";
    }

    private static Stream<Element> elements(Path file, String name) throws IOException {
        try {
            NodeList found = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile())
                    .getElementsByTagName(name);
            return IntStream.range(0, found.getLength()).mapToObj(index -> (Element) found.item(index));
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(e);
        }
    }
}
