package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.BrushStroke;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapLayersTest {
    private static final Ref MAP = new Ref("map", "m");
    private static final String HEAD = "size: 4x2\nlegend:\n  - {symbol: s, sheet: s}\nlayers:\n";

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root, "none")
                .replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .withSheet("s", 3, 3);
    }

    @Test
    void anyRowReadsBackAsItsCells() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            List<CellCode> cells = Stream.generate(() -> switch (random.nextInt(4)) {
                        case 0 -> CellCode.EMPTY;
                        case 1 -> new CellCode("grass", CellCode.NO_NUMBER, Flip.NONE);
                        default ->
                            new CellCode(
                                    random.nextBoolean() ? "a" : "é",
                                    random.nextInt(2),
                                    Flip.values()[random.nextInt(2) * random.nextInt(8)]);
                    })
                    .limit(20)
                    .toList();
            assertThat(CellRow.parse(CellRow.of(cells).toString()).cells(20)).isEqualTo(cells);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "12, is no cell",
        "s1*0, is no cell",
        "s1.q, expected a flip",
        "s1;s2, is no cell",
        "_*999999999, at most 4096",
        "t1, does not give a sheet",
        "s, does not give a tile",
        "s1*5, has 5 cells",
        "s99, has no sprite"
    })
    void aWrongRowIsNamed(String row, String message) {
        assertThat(folder.write("Maps/m.map", HEAD + "  - tiles: {name: A, rows: [" + row + "]}\n")
                        .problems())
                .anyMatch(line -> line.startsWith("Maps/m.map:") && line.contains(message));
    }

    @Test
    void flipsComposeAsTheirPicturesDo() {
        Pixels picture = TestProject.image(3, 2);
        for (Flip first : Flip.values()) {
            assertThat(Flip.values())
                    .allSatisfy(second -> assertThat(first.then(second).apply(picture))
                            .isEqualTo(second.apply(first.apply(picture))));
            Position moved = first.apply(new Position(20.5, 2.5), 48, 32);
            assertThat(first.apply(picture).argb((int) moved.x(), (int) moved.y()))
                    .isEqualTo(picture.argb(20, 2));
        }
    }

    @Test
    void paintingOneCellChangesOneLineAndMakesNoDocument() {
        String text = HEAD + "  - tiles:\n      name: A\n      rows:\n        - s0*4 # north\n        - s1*4\n";
        Set<String> files = folder.write("Maps/m.map", text).snapshot().keySet();
        edit((project, map) -> LayerCells.paint(
                project,
                (GridLayer) map.getLayers().get(0),
                CellSet.rectangle(new Cell(0, 1), new Cell(0, 1)),
                cell -> Optional.of(sprite(7).flipped(Flip.H))));
        assertThat(folder.read("Maps/m.map")).isEqualTo(text.replace("s0*4", "s0 7.h 0*2"));
        assertThat(folder.snapshot().keySet()).isEqualTo(files);
    }

    @Test
    void paintedSpritesAreUsedAndFollowRefactorings() {
        folder.withSheet("other", 3, 3).write("Maps/m.map", HEAD + "  - tiles: {name: A, rows: [s0 4.v 4]}\n");
        assertThat(folder.succeed("usages", "sprite/s@4").out()).contains("Maps/m.map");
        assertThat(folder.run("delete", "sprite/s@4").err()).contains("used by map/m");
        folder.succeed("delete", "sprite/s@5");
        folder.succeed("rename", "sheet/s", "town");
        folder.succeed("replace", "sprite/town@4", "sprite/other@2");
        assertThat(folder.read("Maps/m.map")).contains("sheet: town", "sheet: other", "s0 other2.v 2");
        assertThat(folder.problems()).noneMatch(line -> line.contains("error"));
    }

    @Test
    void aDoorFollowsItsDestinationThroughRenames() {
        folder.write(
                "Maps/inn.map",
                "size: 1x1\nlayers:\n  - objects: {name: O, objects: [{number: 1, name: entrance, point: {}}]}\n");
        folder.write(
                "Maps/m.map",
                HEAD
                        + "  - objects: {name: O, objects: [{number: 1, properties: {to: {ref: map-object/inn@entrance}, hello: 'a: b'}}]}\n");
        assertThat(folder.succeed("usages", "map/inn@entrance").out()).contains("Maps/m.map");
        assertThat(folder.run("delete", "map/inn").err()).contains("used by map/m");
        folder.succeed("rename", "map/inn", "tavern");
        folder.succeed("rename", "map-object/tavern@entrance", "way_in");
        assertThat(folder.read("Maps/m.map")).contains("ref: map-object/tavern@way_in", "'a: b'");
        assertThat(folder.replace("Maps/tavern.map", "way_in", "way_out").problems())
                .anyMatch(line -> line.contains("unknown-reference"));
    }

    @Test
    void aSwitchThatRefersToItsGateIsNoDoor() {
        Project project = folder.write(
                        "Maps/m.map",
                        HEAD
                                + "  - objects: {name: O, objects: [{number: 1, properties: {opens: {ref: map-object/m@2}}}, {number: 2, properties: {to: {ref: map-object/m@1}}}]}\n")
                .open();
        assertThat(MapObjects.all((BlockMap) project.get(MAP)))
                .map(object -> MapObjects.destination(object).isPresent())
                .containsExactly(false, true);
    }

    @Test
    void groupsPassOnTheirOffsetTintAndVisibility() {
        String group = HEAD
                + "  - group:\n      name: G\n      offset: 16,0\n      tint: '#ff0000'\n      layers:\n        - tiles: {name: A, offset: '0,16', opacity: 0.5, rows: [s0]}\n";
        Pixels picture = draw(group);
        assertThat(picture.argb(16, 16)).isEqualTo(0x80000000 | TestProject.colourOf(0) & 0xFF0000);
        assertThat(picture.argb(15, 15)).isZero();
        assertThat(draw(group.replace("name: G", "name: G\n      visible: false"))
                        .isTransparent())
                .isTrue();
    }

    @Test
    void picturesAreSortedByTheirFeetAndTurnAboutThem() {
        Pixels picture = draw(
                HEAD
                        + "  - objects:\n      name: O\n      objects:\n        - {number: 1, at: '0,24', picture: sprite/s@1}\n        - {number: 2, at: '0,16', picture: sprite/s@2}\n        - {number: 3, at: '32,0', size: 32x16, rotation: 90, picture: sprite/s@3}\n");
        assertThat(List.of(picture.argb(4, 4), picture.argb(4, 12), picture.argb(40, 30), picture.argb(50, 8)))
                .containsExactly(TestProject.colourOf(2), TestProject.colourOf(1), TestProject.colourOf(3), 0);
    }

    @Test
    void anEditChangesThePictureOnlyWhereItSays() {
        Project project = folder.withSheet("tall", 1, 2)
                .replace("Spritesheet/tall.yaml", "SpriteHeight: 16", "SpriteHeight: 32")
                .write("Maps/m.map", HEAD.replace("4x2", "24x24") + "  - tiles: {name: A, offset: '3,5'}\n")
                .open();
        BlockMap map = (BlockMap) project.get(MAP);
        MapArt art = new MapArt(project);
        Random random = new Random(8);
        for (int round = 0; round < 30; round++) {
            ResolvedMap before = new ResolvedMap(art, map);
            Cell cell = new Cell(random.nextInt(24), random.nextInt(24));
            MapPaint paint = random.nextBoolean() ? sprite(round % 9) : MapPaint.of(new Ref("sprite", "tall@0"));
            LayerCells.paint(
                    project,
                    (GridLayer) map.getLayers().get(0),
                    CellSet.rectangle(cell, cell),
                    any -> Optional.of(paint));
            ResolvedMap after = new ResolvedMap(art, map);
            List<PixelArea> areas = after.changesSince(before).orElseThrow();
            Pixels old = MapPainter.overview(before, 999);
            Pixels now = MapPainter.overview(after, 999);
            assertThat(areas).hasSizeLessThan(2).allMatch(area -> area.width() < 200);
            assertThat(Pixels.of(
                            384,
                            384,
                            (x, y) -> (areas.stream().anyMatch(new PixelArea(x, y, 1, 1)::intersects) ? now : old)
                                    .argb(x, y)))
                    .isEqualTo(now);
        }
    }

    @Test
    void randomPaintingFollowsTheSpritesWeights() {
        folder.write(
                        "Spritesheet/s.sprites",
                        folder.read("Spritesheet/s.sprites") + "  details:\n    1: {weight: 3}\n    2: {weight: 0}\n")
                .write("Maps/m.map", "size: 40x40\n");
        Brush brush = Brush.of(Map.of(new Cell(0, 0), sprite(0), new Cell(0, 1), sprite(1), new Cell(0, 2), sprite(2)));
        BlockMap map = edit((project, copy) -> new BrushStroke(project, brush, new Cell(0, 0), OptionalLong.of(1))
                .paint(copy, Optional.empty(), CellSet.all(copy)));
        Map<Integer, Long> counts = CellSet.all(map).stream()
                .collect(Collectors.groupingBy(
                        cell -> LayerCells.codeAt((GridLayer) map.getLayers().get(0), cell)
                                .number(),
                        Collectors.counting()));
        assertThat(counts).containsOnlyKeys(0, 1);
        assertThat(counts.get(1)).isBetween(1130L, 1270L);
    }

    @Test
    void resizingFromTheNorthWestMovesCellsAndObjects() {
        folder.write(
                "Maps/m.map",
                HEAD
                        + "  - tiles: {name: A, rows: [s0 1, s2 3]}\n  - objects: {name: O, objects: [{number: 1, at: '20,4'}]}\n");
        BlockMap map = edit((project, copy) -> Maps.resize(project, copy, new Size(3, 3), new Cell(1, -1)));
        assertThat(((GridLayer) map.getLayers().get(0)).getRows())
                .map(CellRow::toString)
                .containsExactly("_", "s1", "s3");
        assertThat(MapObjects.all(map).get(0).getAt()).isEqualTo(new Position(4, 20));
    }

    @Test
    void keysAndNumbersArePermanent() {
        folder.write("Maps/m.map", HEAD + "  - objects: {name: Doors, objects: [{number: 1, name: a}, {number: 2}]}\n");
        BlockMap map = edit((project, copy) -> {
            MapLayers.rename(copy.getLayers().get(0), "Exits");
            MapObjects.remove(List.of(MapObjects.all(copy).get(1)));
            MapLayers.add(copy, EcoreUtil.copy(copy.getLayers().get(0)), Optional.empty());
        });
        assertThat(map.getLayers()).map(MapLayers::keyOf).containsExactly("doors", "exits_2");
        assertThat(MapObjects.all(map))
                .map(object -> object.getNumber() + object.getName())
                .containsExactly("1a", "3a_2");
    }

    @Test
    void aProjectsOwnTypeNamedStampIsUsed() {
        folder.write(
                        "stamp.ecore",
                        "<ecore:EPackage xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xmlns:ecore='http://www.eclipse.org/emf/2002/Ecore' name='post' nsURI='urn:post' nsPrefix='post'><eClassifiers xsi:type='ecore:EClass' name='Stamp'/></ecore:EPackage>")
                .write("inlay.yaml", folder.read("inlay.yaml") + "types: [stamp.ecore]\n");
        assertThat(folder.open().types().get("stamp").eClass().getEPackage().getNsURI())
                .isEqualTo("urn:post");
    }

    private static MapPaint sprite(int number) {
        return MapPaint.of(Ref.part("sprite", "s", number));
    }

    private BlockMap edit(BiConsumer<Project, BlockMap> change) {
        Project project = folder.open();
        Draft draft = project.draft();
        change.accept(project, draft.edit(MAP, BlockMap.class));
        project.apply(draft.changes("Edit"));
        return (BlockMap) project.get(MAP);
    }

    private Pixels draw(String text) {
        Project project = folder.write("Maps/m.map", text).open();
        return MapPainter.overview(new ResolvedMap(project, (BlockMap) project.get(MAP)), 999);
    }
}
