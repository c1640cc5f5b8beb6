package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.inlay.graphics.ImageFiles;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.TestProject;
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
        assertThat(saved()).containsExactly("rrrrrr", "rrrbb_", "rrrbb_");
        editor.press(SWT.MOD1 | 'z');
        editor.press(SWT.MOD1 | 'z');
        assertThat(saved()).containsExactly("rr_rrr", "______", "______");
    }

    @Test
    void theKeyboardPaintsCellsAndRectangles() {
        IntStream.of(SWT.ARROW_UP, SWT.CR, 'r', SWT.ARROW_DOWN, SWT.ARROW_RIGHT, SWT.CR)
                .forEach(editor::press);
        IntStream.of(SWT.ARROW_RIGHT, SWT.ARROW_RIGHT, SWT.ARROW_DOWN, SWT.ARROW_DOWN, SWT.SHIFT | SWT.CR)
                .forEach(editor::press);

        assertThat(saved()).containsExactly("r_____", "_rrr__", "_rrr__");
    }

    @Test
    void aRandomSubtypeVariesAndALevelCanBeHidden() {
        Widgets.enter(editor.container(), "Size", "12x6");
        Widgets.all(editor.container(), Combo.class).get(0).select(2);
        editor.clickTool("Fill");
        editor.click(at(0, 0));
        assertThat(String.join("", saved())).matches("[rR]{72}").contains("r", "R");

        Spinner level = Widgets.all(editor.container(), Spinner.class).get(0);
        level.setSelection(1);
        choose("edge");
        editor.clickTool("Brush");
        editor.click(at(2, 2));
        Point painted = at(2, 2);
        level.setSelection(0);
        assertThat(editor.colourAt(painted)).isEqualTo(TestProject.colourOf(1));
        Widgets.click(editor.container(), "Hide levels above");
        assertThat(editor.colourAt(painted)).isEqualTo(TestProject.colourOf(0));
        assertThat(saved()).contains("__e_________");
    }

    @Test
    void aWrongCellIsDiagnosedAndMendedFromTheMap() {
        editor.drag(at(1, 1), at(1, 3), SWT.NONE);
        editor.clickTool("Explain");
        editor.click(at(1, 1));
        Table answer = Widgets.all(editor.container(), Table.class).get(1);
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
        return editor.pointOn(new Cell(row, column));
    }

    private void choose(String name) {
        Table list = Widgets.all(editor.container(), Table.class).get(0);
        list.setSelection(
                Stream.of(list.getItems()).map(TableItem::getText).toList().indexOf(name));
        list.notifyListeners(SWT.Selection, new Event());
    }

    /** Saves, and gives all rows of the file. */
    private List<String> saved() {
        editor.save();
        assertThat(ide.markers()).isEmpty();
        return folder.read("Maps/m.map")
                .lines()
                .filter(line -> line.matches("[ -]+\\w+"))
                .map(line -> line.replaceAll("[ -]", ""))
                .toList();
    }
}
