package org.inlay.versions.tests;

import static org.inlay.versions.tests.DocumentVersions.edited;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Side;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.Test;

/** The merge of a map: by cell, by layer and by object. */
class MapMergeTest {
    private static final MapPaint WATER = MapPaint.of(new Ref("material", "water"));
    private static final MapPaint CLIFF = MapPaint.of(new Ref("material", "cliff"));

    private final Project project = Project.openWithoutCache(Samples.own("Data"));
    private final DocumentVersions village = new DocumentVersions(project, "map", "Maps/village.map");
    private final String base = village.text();

    private String after(Consumer<BlockMap> change) {
        return village.changed(base, BlockMap.class, change);
    }

    private Consumer<BlockMap> paint(MapPaint paint, int row, int column, int width) {
        return map -> LayerCells.paint(
                project,
                (GridLayer) map.getLayers().get(0),
                CellSet.rectangle(new Cell(row, column), new Cell(row, column + width - 1)),
                cell -> Optional.of(paint));
    }

    private Consumer<BlockMap> resize(int width, int height, int rows, int columns) {
        return map -> Maps.resize(project, map, new Size(width, height), new Cell(rows, columns));
    }

    private static Consumer<BlockMap> moveGardener() {
        return map -> MapObjects.all(map).get(3).setAt(new Position(10, 20));
    }

    /** Asserts that the merge of two changes is what making them in turn gives. */
    private void assertInTurn(Consumer<BlockMap> first, Consumer<BlockMap> second) {
        assertEquals(after(first.andThen(second)), village.clean(base, after(first), after(second)));
    }

    @Test
    void mergesTwoCellsOfOneRow() {
        assertInTurn(paint(WATER, 1, 2, 1), paint(CLIFF, 1, 3, 1));
    }

    @Test
    void cellsAndObjectsFollowTheOtherSidesResize() {
        Consumer<BlockMap> edits = paint(WATER, 5, 6, 2).andThen(moveGardener());
        assertInTurn(edits, resize(27, 18, 2, 3));
        assertInTurn(edits, resize(20, 12, -1, -3));
        assertInTurn(edits, resize(24, 16, 1, 2));
        assertEquals(
                after(resize(29, 17, 1, 3)),
                village.clean(base, after(resize(27, 16, 0, 3)), after(resize(26, 17, 1, 0))));
    }

    @Test
    void aResizeAtUnknownEdgesConflictsWithPaintingAndPlacingOnly() {
        String map = "size: %dx1\nlegend:\n  - {symbol: g, material: grass}\n  - {symbol: w, material: water}\n"
                + "layers:\n  - blocks: {name: A, rows: [%s]}\n";
        String object = "  - objects: {name: B, objects: [{number: 1, at: '1,1'}]}\n";
        String plain = map.formatted(4, "g*4");
        String painted = map.formatted(4, "g w g*2");
        for (String resized : List.of(map.formatted(6, "g*6"), map.formatted(3, "g*3"))) {
            for (String other : List.of(painted, plain + object)) {
                assertEquals(
                        Map.of(Side.OURS, resized, Side.THEIRS, other),
                        village.conflict(
                                plain,
                                resized,
                                other,
                                "both sides changed it in ways that do not fit together: one resized the map, and"
                                        + " nothing shows at which edges, so the other's cells and objects have no"
                                        + " certain place"));
            }
            assertEquals("label: Lawn\n" + resized, village.clean(plain, resized, "label: Lawn\n" + plain));
            assertEquals(resized + object, village.clean(plain, resized, resized + object));
        }

        Consumer<BlockMap> widen = resize(6, 1, 0, 2);
        assertEquals(
                village.changed(painted, BlockMap.class, widen),
                village.clean(plain, village.changed(plain, BlockMap.class, widen), painted));
    }

    @Test
    void movingAllOfOneLayerIsNoShift() {
        assertInTurn(
                paint(WATER, 5, 6, 2),
                map -> ((GridLayer) map.getLayers().get(2)).getRows().move(0, 15));
    }

    @Test
    void touchingCellsThatBothPaintedAreOneConflict() {
        String ours = after(paint(WATER, 1, 2, 3));
        String theirs = after(paint(CLIFF, 1, 3, 3));
        Map<Side, String> texts = village.conflict(
                base,
                ours,
                theirs,
                "2 cells on Ground at row 1, column 3: ours painted water, and theirs painted cliff");
        assertEquals(after(paint(CLIFF, 1, 3, 3).andThen(paint(WATER, 1, 2, 3))), texts.get(Side.OURS));
        assertEquals(after(paint(WATER, 1, 2, 3).andThen(paint(CLIFF, 1, 3, 3))), texts.get(Side.THEIRS));
        assertEquals(
                List.of(new Conflict.Spot(3, 1), new Conflict.Spot(4, 1)),
                village.merge(base, ours, theirs, Map.of()).conflicts().get(0).cells());
    }

    @Test
    void cuttingOffWhatTheOtherSidePaintedConflicts() {
        Map<Side, String> texts = village.conflict(
                base,
                after(resize(22, 17, 0, 0)),
                after(paint(WATER, 1, 23, 1)),
                "the right edge: ours cut off 2 columns, and theirs painted there");
        assertEquals(after(resize(22, 17, 0, 0)), texts.get(Side.OURS));
        assertEquals(after(paint(WATER, 1, 23, 1).andThen(resize(24, 17, 0, 0))), texts.get(Side.THEIRS));
    }

    @Test
    void aDeletedLayerConflictsWithPaintingButNotWithResizing() {
        Consumer<BlockMap> delete = map -> map.getLayers().remove(0);
        assertInTurn(delete, resize(27, 18, 2, 3));
        String painted = after(paint(WATER, 1, 2, 1));
        assertEquals(
                painted,
                village.conflict(
                                base,
                                after(delete),
                                painted,
                                "block layer Ground: ours deleted it, and theirs changed it")
                        .get(Side.THEIRS));
    }

    @Test
    void editsFollowALayerOrAnObjectThatTheOtherSideMovedOrRenamed() {
        assertInTurn(paint(WATER, 1, 2, 1).andThen(moveGardener()), map -> {
            GroupLayer group = (GroupLayer) MapLayers.create(SpritesPackage.Literals.GROUP_LAYER, "Low");
            ObjectLayer people = (ObjectLayer) MapLayers.create(SpritesPackage.Literals.OBJECT_LAYER, "People");
            people.getObjects().add(MapObjects.all(map).get(3));
            MapLayers.rename(map.getLayers().get(0), "Soil");
            group.getLayers().add(map.getLayers().get(0));
            map.getLayers().addAll(List.of(group, people));
        });
        String painted = after(paint(WATER, 1, 2, 1));
        assertEquals(
                edited(painted, "name: Ground", "name: Soil"),
                village.clean(base, painted, edited(base, "name: Ground", "name: Soil")));
    }

    @Test
    void twoNewObjectsWithOneNumberAreNotMixed() {
        String theirs = base + "        - {number: 5, size: 8x8}\n";
        assertEquals(
                theirs,
                village.conflict(
                                base,
                                base + "        - {number: 5, at: '1,1'}\n",
                                theirs,
                                "map object 5: both sides added it, with different content")
                        .get(Side.THEIRS));
    }

    @Test
    void aSymbolKeepsTheMeaningThatItsSideGaveIt() {
        String small =
                "size: 3x1\nlegend:\n  - {symbol: g, material: grass}\n%slayers:\n  - blocks: {name: A, rows: [%s]}\n";
        String plain = small.formatted("", "g*3");
        String water = small.formatted("  - {symbol: w, material: water}\n", "w g*2");
        assertEquals(
                List.of("water", "grass", "sand"),
                firstRow(village.clean(plain, water, small.formatted("  - {symbol: w, material: sand}\n", "g*2 w"))));
        assertEquals(
                small.formatted("  - {symbol: w, material: water}\n", "w g w"),
                village.clean(plain, water, small.formatted("  - {symbol: x, material: water}\n", "g*2 x")));
        assertEquals(
                List.of("water", "grass", "grass"),
                firstRow(village.clean(small.formatted("  - {symbol: w, material: water}\n", "g*3"), plain, water)));
    }

    @Test
    void mergesAMapThatOneSideConvertedFromTheFirstFormat() {
        String old =
                "size: 3x1\nlegend:\n  - {symbol: '.', material: grass}\n  - {symbol: '~', material: water}\nlevels:\n  - blocks: ['...']\n";
        String converted = village.changed(old, BlockMap.class, paint(CLIFF, 0, 0, 1));
        String merged = village.clean(old, converted, edited(old, "...", "..~"));
        assertEquals(List.of("cliff", "grass", "water"), firstRow(merged));
        assertEquals(2, village.merger().formatOf(village.bytes(merged)));
        assertEquals(
                List.of("water", "grass", "water"),
                firstRow(village.clean(old, edited(old, "...", "~.."), edited(old, "...", "..~"))));
    }

    private List<String> firstRow(String text) {
        BlockMap map = (BlockMap) village.read(text);
        return ((GridLayer) map.getLayers().get(0))
                .getRows().get(0).cells(0).stream()
                        .map(code -> new Legend(map)
                                .paintOf(code)
                                .orElseThrow()
                                .ref()
                                .name())
                        .toList();
    }
}
