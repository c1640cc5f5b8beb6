package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Sash;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.CellRow;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MapEditorTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    private TestProject folder;
    private CanvasDriver editor;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .withSheet("s", 3, 1);
        folder.withAnimation("plain", 1, "s@0")
                .withAnimation("edge", 2, "s@1")
                .withTile("floor", 1, "W: blank, layers: [edge]", "layers: [plain]");
        folder.write(
                        "Materials/rock.material",
                        "id: 2\nsubtypes: [{modifier: 0, top: floor, front: blank}, {modifier: 1, top: floor, front: blank}]")
                .write("Maps/m.map", "size: 6x3\n");
        ide.open(folder);
        editor = ide.edit("map/m");
        choose("rock");
    }

    @Test
    void eachToolPaintsAsOneStepToUndo() {
        editor.drag(at(0, 0), at(0, 5), SWT.NONE);
        editor.press('e');
        editor.click(at(0, 2));
        choose("blank");
        editor.clickTool("Rectangle");
        editor.drag(at(1, 3), at(2, 4), SWT.NONE);
        editor.clickTool("Pipette");
        editor.click(at(0, 0));
        editor.clickTool("Fill");
        editor.click(at(2, 0));
        assertThat(saved()).containsExactly("rock*6", "rock*3 blank*2", "rock*3 blank*2");
        assertThat(folder.read("inlay.yaml")).contains("format: 2");
        editor.press(SWT.MOD1 | 'z');
        editor.press(SWT.MOD1 | 'z');
        assertThat(saved()).containsExactly("rock*2 _ rock*3", "_", "_");
    }

    @Test
    void theKeyboardPaintsCellsAndRectangles() {
        IntStream.of(SWT.ARROW_UP, SWT.CR, 'r', SWT.ARROW_DOWN, SWT.ARROW_RIGHT, SWT.CR)
                .forEach(editor::press);
        IntStream.of(SWT.ARROW_RIGHT, SWT.ARROW_RIGHT, SWT.ARROW_DOWN, SWT.ARROW_DOWN, SWT.SHIFT | SWT.CR)
                .forEach(editor::press);

        assertThat(saved()).containsExactly("rock", "_ rock*3", "_ rock*3");
    }

    @Test
    void thePanelCanBeWidened() {
        int before = editor.control().getSize().x;
        Sash sash = Widgets.all(editor.container(), Sash.class).get(0);
        assertThat(sash.getLocation().x).as("the room to drag it left").isEqualTo(before);
        Event drag = new Event();
        drag.x = before - 100;
        sash.notifyListeners(SWT.Selection, drag);
        assertThat(editor.control().getSize().x).isEqualTo(before - 100);
    }

    @Test
    void randomPaintingVariesTheSubtypeAndAHiddenLayerIsNotPainted() {
        showPage(2);
        Widgets.enter(editor.container(), "Size", "12x6");
        IntStream.of('d', 'f').forEach(editor::press);
        editor.click(at(0, 0));
        assertThat(saved()).hasSize(6).noneMatch(row -> row.contains("_"));
        assertThat(folder.read("Maps/m.map")).contains("modifier: 1");

        TreeItem layer = Widgets.all(editor.container(), Tree.class).get(0).getItem(0);
        layer.setChecked(false);
        Event tick = new Event();
        tick.item = layer;
        tick.detail = SWT.CHECK;
        layer.getParent().notifyListeners(SWT.Selection, tick);
        editor.press('e');
        editor.click(at(0, 0));
        assertThat(editor.colourAt(at(3, 3))).isNotEqualTo(TestProject.colourOf(0));
        assertThat(saved()).noneMatch(row -> row.contains("_"));
    }

    @Test
    void aDragOnTheSheetAndOneClickPaintItsSpritesWhichTurnWithTheBrush() {
        pickFromSheet(0, 2);
        editor.mouse(SWT.MouseMove, at(0, 1), 0, SWT.NONE);
        assertThat(editor.colourAt(at(0, 0))).as("the ghost").isNotEqualTo(editor.colourAt(at(2, 0)));
        editor.click(at(0, 1));
        ide.press(Widgets.all(editor.container(), FigureCanvas.class).get(1), 'z');
        editor.click(at(1, 5));
        assertThat(saved()).containsExactly("s0 1 2 _*2 0.dh", "_*5 s1.dh", "_*5 s2.dh");
    }

    @Test
    void aRightDragPicksABrushThatCanBeSavedAsAStamp() {
        pickFromSheet(1, 2);
        editor.click(at(0, 1));
        editor.mouse(SWT.MouseDown, at(0, 1), 3, SWT.NONE);
        editor.mouse(SWT.MouseMove, at(0, 2), 0, SWT.BUTTON3);
        editor.mouse(SWT.MouseUp, at(0, 2), 3, SWT.BUTTON3);
        ide.whenDialog("Save Brush as Stamp", dialog -> Widgets.click(dialog, "OK"));
        editor.clickTool("Save Brush as Stamp…");
        choose("rock");
        choose("stamp");
        editor.click(at(2, 4));
        assertThat(saved()).containsExactly("s1 2", "_", "_*3 s2");
    }

    @Test
    void selectedCellsMoveAndArePastedIntoAnotherMap() {
        pickFromSheet(0, 1);
        editor.click(at(0, 1));
        editor.press('s');
        editor.drag(at(0, 0), at(0, 1), SWT.NONE);
        editor.drag(at(0, 0), at(1, 2), SWT.NONE);
        assertThat(saved()).containsExactly("_", "_*2 s0 1", "_");
        editor.press(SWT.MOD1 | 'x');
        assertThat(saved()).containsOnly("_");

        folder.write("Maps/n.map", "size: 6x3\n");
        OpenProjects.requireCurrent().refreshAll();
        editor = ide.edit("map/n");
        editor.press(SWT.MOD1 | 'v');
        editor.click(at(2, 5));
        editor.save();
        assertThat(folder.read("Maps/n.map")).contains("- _*4 s0 1");
    }

    @Test
    void anObjectIsDrawnMovedResizedAndKeptWhileADoorLeadsToIt() {
        editor.press('p');
        editor.click(at(2, 5));
        Widgets.enter(editor.container(), "Name", "exit");
        editor.save();
        editor.press('u');
        editor.drag(at(0, 0), at(0, 1), SWT.NONE);
        ide.whenDialog("Where Does It Lead?", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("exit");
            ide.settle();
            Widgets.all(dialog, Text.class).get(0).notifyListeners(SWT.DefaultSelection, new Event());
            if (!dialog.isDisposed()) {
                Widgets.click(dialog, "OK");
            }
        });
        Widgets.click(editor.container(), "Make It a Door…");
        editor.press('v');
        editor.drag(at(0, 1), at(1, 1), SWT.NONE);
        editor.drag(editor.pointOn(editor.contents().childParts().get(1), 1, 1), at(2, 2), SWT.NONE);
        editor.click(at(2, 5));
        editor.press(SWT.DEL);
        editor.save();
        assertThat(folder.read("Maps/m.map"))
                .contains("at: 0,16", "size: 40x24", "ref: map-object/m@exit", "name: exit");
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void aLayerIsAddedAboveTheCurrentOneAndDimsTheOthers() {
        pickFromSheet(0, 0);
        editor.click(at(0, 0));
        Tree layers = Widgets.all(editor.container(), Tree.class).get(0);
        Widgets.choose(layers.getMenu(), "Add Tile Layer");
        editor.click(at(1, 1));
        editor.click(at(2, 2));
        editor.press('h');
        assertThat(editor.colourAt(at(1, 1)))
                .isEqualTo(TestProject.colourOf(0))
                .isNotEqualTo(editor.colourAt(at(0, 0)));
        assertThat(Widgets.rows(layers)).containsExactly("Tiles 2", "Tiles");
        editor.clickTool("Lower Layer");
        assertThat(Widgets.rows(layers)).containsExactly("Tiles", "Tiles 2");
    }

    @Test
    void aWrongCellIsDiagnosedAndMendedFromTheMap() {
        editor.drag(at(1, 1), at(1, 3), SWT.NONE);
        editor.clickTool("Explain");
        editor.click(at(1, 1));
        Table answer = Widgets.all(editor.container(), Table.class).get(0);
        assertThat(answer.getItems())
                .extracting(TableItem::getText)
                .containsExactly("floor: context 1 is drawn", "0: W must be tile/blank, but is empty");
        Event open = new Event();
        open.item = answer.getItem(1);
        answer.notifyListeners(SWT.DefaultSelection, open);

        CanvasDriver cards = ide.activeEditor();
        cards.click(cards.pointOn(cards.viewer()
                .partOf(cards.viewer().selected(Context.class).get(0))
                .orElseThrow()
                .childParts()
                .get(6)));
        cards.clickTool("Empty");
        editor = ide.edit("map/m");
        assertThat(editor.colourAt(at(1, 1))).isEqualTo(TestProject.colourOf(1));
    }

    @Test
    void anImageBecomesAPaintedAnimatedShorelineInSevenActions() {
        new TestProject(scratch)
                .write("sea.png", ImageFiles.encodePng(TestProject.image(12, 6).scaled(48, 24)));
        ide.whenDialog("New Autotile", dialog -> {
            Widgets.field(dialog, "Image").setText(scratch.resolve("sea.png").toString());
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Autotile…");
        ide.whenDialog("New Map", dialog -> Widgets.click(dialog, "Finish"));
        ide.menu("File", "New", "Map…");
        editor = ide.activeEditor();
        choose("sea");
        editor.drag(at(1, 1), at(1, 4), SWT.NONE);
        assertThat(folder.read("Spritesheet/sea.yaml"))
                .as("its 8-pixel tiles are enlarged")
                .contains("SpriteWidth: 16");
        Point shore = at(1, 2);
        int first = editor.colourAt(shore);
        ide.await("the next frame", () -> editor.colourAt(shore) != first);
    }

    private Point at(int row, int column) {
        return SpriteCanvases.middleOf(editor, new Cell(row, column));
    }

    private void showPage(int index) {
        CTabFolder pages = Widgets.all(editor.container(), CTabFolder.class).get(0);
        pages.setSelection(index);
        pages.notifyListeners(SWT.Selection, new Event());
        ide.settle();
    }

    private void pickFromSheet(int first, int last) {
        showPage(0);
        CanvasDriver sheet = new CanvasDriver(
                ide,
                PixelViewer.of(Widgets.all(editor.container(), FigureCanvas.class)
                                .get(1))
                        .orElseThrow());
        sheet.drag(
                sheet.pointOn(sheet.contents(), (first + 0.5) / 3, 0.5),
                sheet.pointOn(sheet.contents(), (last + 0.5) / 3, 0.5),
                SWT.NONE);
    }

    @Test
    void aNarrowEditorLeavesMoreThanHalfOfItsWidthToTheMap() {
        editor.control().getParent().setSize(620, 500);
        assertThat(editor.control().getSize().x).isBetween(310, 400);
    }

    private void choose(String name) {
        showPage(1);
        Table list = Widgets.all(editor.container(), Table.class).get(0);
        list.setSelection(
                Stream.of(list.getItems()).map(TableItem::getText).toList().indexOf(name));
        list.notifyListeners(SWT.Selection, new Event());
    }

    /** Saves, and gives all rows of the map's layers. */
    private List<String> saved() {
        editor.save();
        assertThat(ide.markers()).isEmpty();
        return MapLayers.all((BlockMap) folder.open().get(new Ref("map", "m")), GridLayer.class).stream()
                .flatMap(layer -> layer.getRows().stream())
                .map(CellRow::toString)
                .toList();
    }
}
