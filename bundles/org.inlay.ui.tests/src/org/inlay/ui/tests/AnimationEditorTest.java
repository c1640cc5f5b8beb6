package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.views.properties.IPropertySheetEntry;
import org.eclipse.ui.views.properties.PropertySheet;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.AnimationClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationEditorTest {
    private static final String FLY = "Animations/fly.anim";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver editor;

    /** Sprite {@code bat@N} has the engine id N + 1. */
    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 2).withAnimation("fly", 1, "bat@0, bat@1, bat@2");
        ide.open(folder);
        editor = ide.edit("animation/fly");
    }

    @Test
    void aDragReordersFramesAndCanBeUndoneAndRedone() {
        String before = folder.read(TestProject.ANIMATIONS);
        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)),
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 2), 0.9, 0.5),
                SWT.NONE);
        assertThat(folder.read(TestProject.ANIMATIONS)).isEqualTo(before);
        editor.save();
        assertThat(folder.read(TestProject.ANIMATIONS)).isEqualTo(before.replace("[1,2,3]", "[2,3,1]"));

        editor.press(SWT.MOD1 | 'z');
        editor.save();
        assertThat(folder.read(TestProject.ANIMATIONS)).isEqualTo(before);

        ide.menu("Edit", "Redo Move Frames");
        assertThat(saved()).isEqualTo("Default 200000 South [2, 3, 1]");
    }

    @Test
    void framesMoveToAnotherFacingOrWithCtrlAreCopied() {
        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)),
                SpriteCanvases.plusSlotOf(editor, Facing.EAST),
                SWT.NONE);
        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)),
                SpriteCanvases.plusSlotOf(editor, Facing.NORTH),
                SWT.MOD1);
        assertThat(saved()).isEqualTo("Default 200000 South [1, 3] East [2] North [1]");

        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.EAST, 0)),
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0), 0.1, 0.5),
                SWT.NONE);
        assertThat(saved()).isEqualTo("Default 200000 South [2, 1, 3] North [1]");
    }

    @Test
    void thePickerFindsAnotherSheetByItsName() {
        ide.whenDialog("Add Frames to West", dialog -> {
            Widgets.click(dialog, "bat…");
            CanvasDriver picker = CanvasDriver.in(ide, dialog);
            picker.click(picker.pointOn(SpriteCanvases.sprite(picker, 0)));
            Widgets.click(dialog, "OK");
        });
        ide.whenDialog("Choose a Sheet", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("blank");
            Widgets.click(dialog, "OK");
        });
        editor.click(SpriteCanvases.plusSlotOf(editor, Facing.WEST));
        assertThat(saved()).isEqualTo("Default 200000 South [1, 2, 3] West [0]");
    }

    @Test
    void thePickerAddsARunAndReplacesAFrame() {
        ide.whenDialog("Add Frames to West", dialog -> {
            CanvasDriver picker = CanvasDriver.in(ide, dialog);
            picker.click(picker.pointOn(SpriteCanvases.sprite(picker, 2)));
            picker.click(picker.pointOn(SpriteCanvases.sprite(picker, 5)), SWT.SHIFT);
            Widgets.click(dialog, "OK");
        });
        editor.click(SpriteCanvases.plusSlotOf(editor, Facing.WEST));
        ide.whenDialog("Replace 1 Frame", dialog -> {
            CanvasDriver picker = CanvasDriver.in(ide, dialog);
            picker.click(picker.pointOn(SpriteCanvases.sprite(picker, 7)));
            Widgets.click(dialog, "OK");
        });
        editor.doubleClick(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)));
        assertThat(saved()).isEqualTo("Default 200000 South [1, 8, 3] West [3, 4, 5, 6]");
    }

    @Test
    void spritesDroppedFromResourcesAreInsertedOrReplace() {
        drop(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)), "sprite/bat@7");
        drop(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0), 0.05, 0.5), "sprite/bat@4", "sprite/bat@5");
        drop(SpriteCanvases.plusSlotOf(editor, Facing.EAST), "tile/blank");
        assertThat(Widgets.textOf(editor.container())).contains("Only sprites and sheets");
        assertThat(saved()).isEqualTo("Default 200000 South [5, 6, 1, 8, 3]");
    }

    @Test
    void theKeyboardAloneSelectsMovesCutsAndPastes() {
        editor.press(SWT.ARROW_RIGHT);
        editor.press(SWT.MOD1 | SWT.ARROW_RIGHT);
        editor.press(SWT.SHIFT | SWT.ARROW_RIGHT);
        editor.press(SWT.MOD1 | 'x');
        editor.press(SWT.ARROW_DOWN);
        editor.press(SWT.MOD1 | 'v');
        assertThat(saved()).isEqualTo("Default 200000 South [2] Southwest [1, 3]");
    }

    @Test
    void theLastSouthFrameAndTheDefaultPhaseAreGuardedWithTheReason() {
        editor.drag(
                editor.pointOn(SpriteCanvases.lane(editor, Facing.SOUTH), 0.01, 0.5),
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 2)),
                SWT.NONE);
        ToolItem remove = Widgets.tool(editor.container(), "Remove Frames");
        assertThat(remove.isEnabled()).isFalse();
        assertThat(remove.getToolTipText()).contains("The last South frame stays");
        editor.press(SWT.DEL);
        assertThat(Widgets.textOf(editor.container())).contains("The last South frame stays");
        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)),
                SpriteCanvases.plusSlotOf(editor, Facing.EAST),
                SWT.NONE);
        assertThat(Widgets.textOf(editor.container())).contains("Hold Ctrl to copy");
        assertThat(Widgets.tool(editor.container(), "Remove Phase").getToolTipText())
                .contains("The Default phase stays");
        assertThat(ide.page().getActiveEditor().isDirty()).isFalse();

        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)), SWT.MOD1);
        editor.press(SWT.DEL);
        assertThat(saved()).isEqualTo("Default 200000 South [2]");
    }

    @Test
    void eachPhaseHasItsOwnFrameTime() {
        Widgets.click(editor.container(), "Add Moving");
        ide.settle();
        Widgets.enter(editor.container(), "Frame time", "0");
        assertThat(Widgets.textOf(editor.container())).contains("refuses a frame time of 0");
        // Typed, but not entered: saving must take it all the same.
        Widgets.field(editor.container(), "Frame time").setText("199.999");
        ide.menu("File", "Save");
        assertThat(saved()).isEqualTo("Default 200000 South [1, 2, 3]; Moving 199999 South [1]");

        editor.clickTool("Remove Phase");
        assertThat(saved()).isEqualTo("Default 200000 South [1, 2, 3]");
    }

    @Test
    void aLaneWithoutFramesSaysWhereItFallsBackTo() {
        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 2)),
                SpriteCanvases.plusSlotOf(editor, Facing.WEST),
                SWT.NONE);
        assertThat(editor.hover(editor.pointOn(SpriteCanvases.lane(editor, Facing.NORTHWEST), 0.01, 0.5)))
                .endsWith("those of West.");
        assertThat(editor.hover(editor.pointOn(SpriteCanvases.lane(editor, Facing.NORTH), 0.01, 0.5)))
                .endsWith("those of South.");
    }

    @Test
    void thePreviewPlaysPausesStepsAndShowsOnionSkin() {
        Point preview = editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0), -0.9, 0.9);
        ide.await("the third frame", () -> editor.colourAt(preview) == TestProject.colourOf(2));
        editor.press('p');
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        assertThat(editor.colourAt(preview)).isEqualTo(TestProject.colourOf(0));
        editor.clickTool("Next Frame");
        assertThat(editor.colourAt(preview)).isEqualTo(TestProject.colourOf(1));
        editor.press(',');
        editor.press(',');
        assertThat(editor.colourAt(preview)).isEqualTo(TestProject.colourOf(2));
        editor.clickTool("Onion Skin");
        assertThat(editor.colourAt(preview)).isNotEqualTo(TestProject.colourOf(2));
    }

    @Test
    void theClockStopsWhenNothingMoves() {
        ide.await("the clock to run", AnimationClock::isRunning);
        editor.press('p');
        Widgets.all(ide.shell(), Text.class).get(0).setText("nothing is called this");
        ide.await("the clock to stop", () -> !AnimationClock.isRunning());
    }

    @Test
    void aRepaintedImageShowsByItself() {
        Point frame = editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1));
        assertThat(editor.colourAt(frame)).isEqualTo(TestProject.colourOf(1));
        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(Pixels.of(64, 32, (x, y) -> 0xFF123456)));
        ide.await("the new image", () -> editor.colourAt(frame) == 0xFF123456);
    }

    @Test
    void aBrokenDocumentSaysWhyAndComesBackWhenMended() {
        folder.write(FLY, "id: 1\nphases: [");
        ide.await(
                "the error page",
                () -> Widgets.textOf(editor.container()).contains("Animations/fly.anim, line 2: not valid YAML"));
        folder.withAnimation("fly", 1, "bat@5, owl@1");
        ide.await("the canvas", () -> editor.viewer().getContents() != null);
        ide.settle();
        assertThat(editor.hover(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1))))
                .startsWith("owl@1 does not exist");

        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)),
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0), 0.1, 0.5),
                SWT.NONE);
        editor.save();
        assertThat(folder.read(FLY)).contains("[owl@1, bat@5]");
    }

    @ParameterizedTest
    @CsvSource({"Mine, '[2, 3]'", "The One on Disk, [8]"})
    void savingOverAChangeOnDiskAsks(String answer, String frames) {
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        editor.press(SWT.DEL);
        folder.withAnimation("fly", 1, "bat@7");
        ide.await(
                "the build of the other version",
                () -> folder.read(TestProject.ANIMATIONS).contains("[8]"));
        ide.whenAsked("Changed on Disk", "Animations/fly.anim has changed on disk", answer);
        assertThat(saved()).isEqualTo("Default 200000 South " + frames);
        assertThat(SpriteCanvases.lane(editor, Facing.SOUTH).childParts()).hasSize(frames.split(",").length);
    }

    @Test
    void closingWithoutSavingForgetsTheEdit() {
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        editor.press(SWT.DEL);
        ide.page().closeAllEditors(false);
        assertThat(SpriteCanvases.lane(ide.edit("animation/fly"), Facing.SOUTH).childParts())
                .hasSize(3);
    }

    @Test
    void anEditorClosesWhenItsDocumentGoes() {
        folder.delete(FLY);
        ide.await(
                "the editor to close",
                () -> ide.page().getEditorReferences().length == 0
                        || !(ide.page().getActiveEditor() instanceof DocumentEditor<?>));
    }

    @Test
    void theOutlineAndThePropertiesViewReachTheModel() throws PartInitException {
        ide.page().showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE);
        IViewPart properties = ide.page().showView(IPageLayout.ID_PROP_SHEET, null, IWorkbenchPage.VIEW_VISIBLE);
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)));
        assertThat(Widgets.all(ide.shell(), Tree.class).stream()
                        .flatMap(tree -> Stream.of(tree.getSelection()))
                        .map(TreeItem::getText))
                .contains("bat@1");

        Tree table = (Tree) ((PropertySheet) properties).getCurrentPage().getControl();
        IPropertySheetEntry duration = (IPropertySheetEntry) Stream.of(table.getItems())
                .filter(item -> item.getText().equals("Duration"))
                .findFirst()
                .orElseThrow()
                .getData();
        duration.getEditor(table).setValue("100ms");
        duration.applyEditorValue();
        assertThat(saved()).isEqualTo("Default 100000 South [1, 1, 2, 3, 3]");
        ide.page().showView("org.inlay.ui.resources");
        ide.page().showView("org.inlay.ui.problems");
    }

    private void drop(Point at, String... refs) {
        StructuredSelection load = new StructuredSelection(
                Stream.of(refs).map(ref -> Ref.parse(ref).orElseThrow()).toList());
        LocalSelectionTransfer.getTransfer().setSelection(load);
        Widgets.drop(editor.control(), at, LocalSelectionTransfer.getTransfer(), load);
        ide.settle();
    }

    /** Saves, and sums up what the engine's file then says of the animation. */
    private String saved() {
        editor.save();
        return JsonValue.parse(folder.read(TestProject.ANIMATIONS))
                .get("AnimatedSprites")
                .get(1)
                .get("Phases")
                .members()
                .entrySet()
                .stream()
                .map(phase -> phase.getKey() + " " + phase.getValue().get("AnimationTimestep")
                        + phase.getValue().get("Faces").members().entrySet().stream()
                                .map(face -> " " + face.getKey() + " "
                                        + face.getValue().get("SpriteIds"))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("; "));
    }
}
