package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MapObjectEditingTest {
    private static final int WHITE = 0xFFFFFFFF;

    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    private TestProject folder;
    private CanvasDriver editor;

    @Test
    void aSmallSelectedDoorIsMovedByItsMiddleAndFollowedFromAHandle() {
        open("{number: 1, at: '16,16', size: 8x8, properties: {to: {ref: map/n}}}");
        editor.viewer().setZoom(1);
        Point middle = editor.pointOn(object(0));
        editor.click(middle);
        assertThat(Widgets.all(editor.container(), Button.class))
                .extracting(Button::getText)
                .doesNotContain("Make It a Door…");
        editor.drag(middle, new Point(middle.x + 16, middle.y), SWT.NONE);
        editor.save();
        assertThat(folder.read("Maps/m.map")).contains("at: \"32,16\"", "size: 8x8");

        editor.doubleClick(editor.pointOn(object(0), 0.5, 0.9));
        ide.await(
                "the door's destination",
                () -> ide.page().getActiveEditor().getTitle().equals("n"));
    }

    @Test
    void aDoorsCaptionLeavesThePlaceBelowItClear() {
        open("{number: 1, name: door, at: '32,16', size: 16x8}");
        Point below = editor.pointOn(object(0), 0.5, 1);
        Point above = editor.pointOn(object(0), 0.5, 0);
        assertThat(editor.colourAt(new Point(below.x + 3, below.y + 8))).isEqualTo(WHITE);
        assertThat(editor.colourAt(new Point(above.x + 3, above.y - 21))).isNotEqualTo(WHITE);
    }

    @Test
    void severalSelectedObjectsAreFramedUntilEscape() {
        open("{number: 1, at: '16,16', size: 8x8}, {number: 2, at: '48,16', size: 8x8}");
        Point edge = editor.pointOn(object(0), 0, 0.5);
        Point frame = new Point(edge.x - 6, edge.y);
        editor.press(SWT.MOD1 | 'a');
        assertThat(editor.colourAt(frame)).isNotEqualTo(WHITE);
        editor.press(SWT.ESC);
        assertThat(editor.colourAt(frame)).isEqualTo(WHITE);
    }

    @Test
    void textTurnsWithItsObjectAndIsStruckOut() {
        open("{number: 1, at: '40,4', size: 40x20, rotation: 90, text: {text: 'i      i', strikeout: true}}");
        Point from = editor.pointOn(object(0), 0.1, 0.4);
        Point to = editor.pointOn(object(0), 0.9, 0.4);
        assertThat(IntStream.range(from.x, to.x).map(x -> editor.colourAt(new Point(x, from.y))))
                .as("a line across the spaces")
                .contains(0xFF000000);
    }

    @Test
    void aPointTakesTheThemesInk() {
        open("{number: 1, at: '16,16', point: {}}");
        var ink = editor.viewer().palette().ink();
        assertThat(editor.colourAt(editor.pointOn(object(0), 0, 0)))
                .isEqualTo(0xFF000000 | ink.getRed() << 16 | ink.getGreen() << 8 | ink.getBlue());
    }

    @Test
    void aPolygonHasNoSizeToType() {
        open("{number: 1, at: '16,16', polygon: '0,0 16,0 16,16'}");
        editor.click(editor.pointOn(object(0), 0.8, 0.3));
        assertThat(Widgets.textOf(editor.container())).contains("Rotation").doesNotContain("Size");
    }

    @Test
    void theToolFollowsTheLayerThatIsChosenAndTheOutlineListsLayersAsThePanelDoes() {
        open("{number: 1, name: door, size: 8x8}");
        chooseLayer(1);
        assertThat(Widgets.tool(editor.container(), "Brush").getSelection()).isTrue();
        chooseLayer(0);
        assertThat(Widgets.tool(editor.container(), "Select Objects").getSelection())
                .isTrue();

        ide.view(IPageLayout.ID_OUTLINE);
        ide.settle();
        assertThat(Widgets.all(ide.shell(), Tree.class))
                .map(tree -> Widgets.rows(tree).stream().map(String::strip).toList())
                .contains(List.of("Things", "door", "Ground"));

        Tree outline = Widgets.all(ide.shell(), Tree.class).stream()
                .filter(tree ->
                        Widgets.rows(tree).stream().anyMatch(row -> row.strip().equals("door")))
                .findFirst()
                .orElseThrow();
        assertThat(outline.getSelection()).extracting(TreeItem::getText).containsExactly("Things");
        chooseLayer(1);
        assertThat(outline.getSelection()).extracting(TreeItem::getText).containsExactly("Ground");

        folder.withTile("top", 1, "W: empty, layers: [blank]", "layers: [blank]");
        OpenProjects.requireCurrent().refreshAll();
        ide.edit("tile/top");
        assertThat(Widgets.all(ide.shell(), Tree.class))
                .map(tree -> Widgets.rows(tree).stream().map(String::strip).toList())
                .contains(List.of("Context 0", "blank", "Context 1, default", "blank"));
    }

    @Test
    void aMapThatNearlyFitsOpensAtFullSize() {
        open("");
        Point room = editor.control().getSize();
        folder.write("Maps/wide.map", "size: " + (room.x / 16 + 2) + "x3\n")
                .write("Maps/wider.map", "size: " + (room.x * 3 / 32) + "x3\n");
        OpenProjects.requireCurrent().refreshAll();
        assertThat(ide.edit("map/wide").viewer().zoom()).isEqualTo(1);
        assertThat(ide.edit("map/wider").viewer().zoom()).isEqualTo(0.5);
    }

    @Test
    void aSheetOfTwelveCellsOf32PixelsShowsAtFullSize() {
        open("");
        assertThat(Widgets.all(editor.container(), FigureCanvas.class).get(1).getSize().x - 4)
                .isGreaterThanOrEqualTo(12 * 32);
    }

    /** Opens a white map without a grid, with the tool that selects objects. */
    private void open(String objects) {
        folder = TestProject.blank(scratch.resolve("Data"))
                .replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .write("Maps/n.map", "size: 2x2\n")
                .write(
                        "Maps/m.map",
                        "size: 6x3\nbackground: '#ffffff'\nlayers:\n  - tiles: {name: Ground}\n  - objects: {name: Things, objects: ["
                                + objects + "]}\n");
        ide.open(folder);
        editor = ide.edit("map/m");
        editor.press('q');
        editor.press('v');
    }

    private BaseEditPart<?> object(int index) {
        return editor.contents().childParts().get(index);
    }

    private void chooseLayer(int row) {
        Tree layers = Widgets.all(editor.container(), Tree.class).get(0);
        layers.setSelection(layers.getItem(row));
        layers.notifyListeners(SWT.Selection, new Event());
        ide.settle();
    }
}
