package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.inlay.core.Ref;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.ui.animation.FrameCanvas;
import org.inlay.sprites.values.PixelArea;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.FormDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FrameMarkerEditingTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver editor;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 4);
        folder.write(
                "Animations/fly.anim",
                "id: 1\nphases:\n  Default:\n    frameTime: 200ms\n    South: [bat@0, bat@1]\n    East: [bat@2]\n    West: {mirror: East}\n");
        ide.open(folder);
        editor = ide.edit("animation/fly");
    }

    @Test
    void aBoxIsDrawnResizedMovedCopiedAndRemovedInOneStepEach() {
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        drag(2, 2, 7, 7);
        drag(8, 8, 10, 9);
        drag(5, 5, 6, 5);
        assertThat(markers(Facing.SOUTH, 0)).containsExactly("BOX hit 3,2 8x7");
        editor.press(SWT.MOD1 | 'z');
        assertThat(markers(Facing.SOUTH, 0)).containsExactly("BOX hit 2,2 8x7");
        editor.clickTool("Copy to Whole Row");
        editor.clickTool("Remove Marker");
        assertThat(markers(Facing.SOUTH, 0)).isEmpty();
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)));
        editor.press(SWT.MOD1 | 'c');
        editor.press(SWT.MOD1 | 'v');
        assertThat(markers(Facing.SOUTH, 2)).containsExactly("BOX hit 2,2 8x7");
    }

    @Test
    void namesOfAllOtherAnimationsAreOfferedButNotReadOnOpening() {
        String still = "phases:\n  Default:\n    South: [bat@0]\n";
        IntStream.range(0, 250).forEach(number -> folder.write("Animations/a" + number + ".anim", still));
        folder.write(
                "Animations/zap.anim",
                "phases:\n  Default:\n    South:\n      - {sprite: bat@0, boxes: {spark: \"0,0 2x2\"}}\n");
        ide.page().closeAllEditors(false);
        ide.open(folder);
        editor = ide.edit("animation/fly");
        Combo names = Widgets.all(editor.container(), Combo.class).stream()
                .filter(combo -> combo.getText().equals("hit"))
                .findFirst()
                .orElseThrow();
        assertThat(names.getItems()).doesNotContain("spark");
        names.notifyListeners(SWT.MouseEnter, new Event());
        ide.await("the names", () -> List.of(names.getItems()).contains("spark"));
        assertThat(names.getText()).isEqualTo("hit");
    }

    @Test
    void aBoxDrawnOnAMirrorIsStoredOnItsSource() {
        editor.click(editor.pointOn(SpriteCanvases.lane(editor, Facing.WEST), 0.01, 0.5));
        drag(1, 2, 4, 7);
        assertThat(markers(Facing.EAST, 0)).containsExactly("BOX hit 11,2 4x6");
    }

    @Test
    void makeAnimationGivesEachOfFourRowsAFacing() {
        CanvasDriver sheet = ide.edit("sheet/bat");
        sheet.drag(
                sheet.pointOn(SpriteCanvases.sprite(sheet, 0)),
                sheet.pointOn(SpriteCanvases.sprite(sheet, 13)),
                SWT.NONE);
        ide.whenDialog("Make Animation", dialog -> {
            assertThat(Widgets.field(dialog, "Name").getText()).isEqualTo("bat");
            Widgets.field(dialog, "Name").setText("dive");
            Widgets.pick(dialog, "Order", "North, West, South, East");
            Widgets.click(dialog, "Finish");
        });
        sheet.clickTool("Make Animation…");
        ide.awaitBuild();
        assertThat(folder.read("Animations/dive.anim"))
                .contains(
                        "North: [bat@0, bat@1]",
                        "West: [bat@4, bat@5]",
                        "South: [bat@8, bat@9]",
                        "East: [bat@12, bat@13]");
    }

    private List<String> markers(Facing facing, int index) {
        return FrameMarker.allOf(
                        (Frame) SpriteCanvases.frame(editor, facing, index).getModel())
                .stream()
                .map(FrameMarker::toField)
                .toList();
    }

    private void drag(int fromX, int fromY, int toX, int toY) {
        mouse(SWT.MouseDown, fromX, fromY);
        mouse(SWT.MouseMove, toX, toY);
        mouse(SWT.MouseUp, toX, toY);
        ide.settle();
    }

    private void mouse(int type, int x, int y) {
        FrameCanvas canvas = Widgets.all(editor.container(), FrameCanvas.class).get(0);
        Rectangle pixel = canvas.boundsOf(new PixelArea(x, y, 1, 1));
        Event event = new Event();
        event.x = pixel.x + 1;
        event.y = pixel.y + 1;
        event.button = 1;
        canvas.notifyListeners(type, event);
    }

    @Test
    void nextFollowsARenameAndARemovalInTheFormAndInTheEditor() throws PartInitException {
        String file = "Animations/bite.anim";
        folder.write(
                file,
                "id: 2\nphases:\n  Default: {frameTime: 1s, South: [bat@0]}\n  Bite: {frameTime: 1s, mode: once, next: chew, South: [bat@1], id: 3}\n  Chew: {frameTime: 1s, South: [bat@2], id: 4}\n");
        OpenProject open = OpenProjects.current().orElseThrow();
        ide.await(
                "the new animation",
                () -> open.project().index().find(new Ref("animation", "bite")).isPresent());
        IDE.openEditor(ide.page(), open.file(file), "org.inlay.ui.formEditor");
        FormDriver form = FormDriver.active(ide);
        Animation bite = (Animation) open.project().get(new Ref("animation", "bite"));
        Phase first = bite.getPhases().get(1);
        DocumentEditor<?> part = (DocumentEditor<?>) ide.page().getActiveEditor();
        part.reveal(bite.getPhases().get(2));
        form.enter("Name", "Rest");
        assertThat(first.getNext()).isEqualTo("Rest");
        Widgets.clickTool(form.container(), "Remove");
        assertThat(first.getNext()).isNull();
        form.undo(2);
        assertThat(first.getNext()).isEqualTo("chew");
        ide.page().closeEditor(part, false);

        CanvasDriver lanes = ide.edit("animation/bite");
        Animation shown = (Animation) lanes.contents().getModel();
        ((DocumentEditor<?>) ide.page().getActiveEditor())
                .reveal(shown.getPhases().get(2));
        lanes.clickTool("Remove Phase");
        assertThat(shown.getPhases()).extracting(Phase::getNext).containsExactly(null, null);
    }
}
