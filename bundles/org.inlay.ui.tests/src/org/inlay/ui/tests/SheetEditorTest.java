package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.inlay.graphics.ImageFiles;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.PreviewCanvas;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SheetEditorTest {
    private static final String SHEET = "Spritesheet/bat.sprites";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver editor;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 2).withAnimation("fly", 1, "bat@1");
        ide.open(folder);
        editor = ide.edit("sheet/bat");
    }

    @Test
    void aSelectedBlockBecomesATerrainOnTheSheetsOwnSprites() {
        folder.withSheet("block", 3, 6);
        OpenProjects.current().orElseThrow().refreshAll();
        CanvasDriver block = ide.edit("sheet/block");
        block.press(SWT.MOD1 | 'a');
        ide.whenDialog("New Autotile", dialog -> {
            assertThat(Widgets.textOf(dialog)).contains("LPC terrain block");
            Widgets.field(dialog, "Name").setText("moss");
            Widgets.click(dialog, "Finish");
        });
        Widgets.choose(block.control().getMenu(), "Make Terrain…");
        ide.settle();
        assertThat(folder.read("Animations/moss/moss_15.anim")).contains("block@10");
        assertThat(folder.snapshot()).doesNotContainKey("Spritesheet/moss.png");
    }

    @Test
    void hoveringShowsTheIdAndTheUsers() {
        assertThat(editor.hover(editor.pointOn(SpriteCanvases.sprite(editor, 1))))
                .isEqualTo("bat@1, id 2\nUsed by animation/fly");
        assertThat(editor.hover(editor.pointOn(SpriteCanvases.sprite(editor, 6))))
                .isEqualTo("bat@6, id 7\nNot used");
    }

    @Test
    void aGrownImageReloadsAndItsMissingSpritesAreGeneratedAndUndone() {
        assertThat(Widgets.tool(editor.container(), "Generate Missing Sprites").getToolTipText())
                .endsWith("Every cell has a sprite.");
        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(4, 3)));
        ide.await(
                "the larger image",
                () -> Widgets.tool(editor.container(), "Generate Missing Sprites")
                        .isEnabled());
        ide.awaitBuild();
        Map<String, String> before = folder.snapshot();
        assertThat(editor.hover(editor.pointOn(SpriteCanvases.sprite(editor, 5), 0.5, 1.3)))
                .isEqualTo("No sprite yet on row 2, column 1");

        editor.clickTool("Generate Missing Sprites");
        ide.awaitBuild();
        assertThat(folder.read(TestProject.SPRITES))
                .endsWith("{\"Id\":12,\"SpritesheetName\":\"bat.png\",\"Row\":2,\"Column\":3}]}");
        assertThat(editor.contents().childParts()).hasSize(12);

        editor.press(SWT.MOD1 | 'z');
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(before);
        ide.menu("Edit", "Redo Generate sprites for sheet/bat");
        ide.awaitBuild();
        assertThat(folder.read(TestProject.SPRITES)).contains("\"Id\":12");
    }

    @Test
    void spritesAreGeneratedForACellSizeThatIsNotSavedYet() {
        narrowCells("8");
        ide.whenAsked("Save First", "Save bat first?", "Save");
        editor.clickTool("Generate Missing Sprites");
        ide.awaitBuild();
        assertThat(folder.read(TestProject.SPRITES))
                .endsWith("{\"Id\":16,\"SpritesheetName\":\"bat.png\",\"Row\":1,\"Column\":7}]}");
    }

    @Test
    void aMarqueeSelectsARunThatPlaysAndBecomesAnAnimation() {
        editor.drag(
                editor.pointOn(SpriteCanvases.sprite(editor, 5)),
                editor.pointOn(SpriteCanvases.sprite(editor, 7)),
                SWT.NONE);
        PreviewCanvas preview =
                Widgets.all(editor.container(), PreviewCanvas.class).get(0);
        ide.await("the run's last sprite", () -> preview.shown() == 2);
        ide.whenDialog("Make Animation", dialog -> {
            Widgets.field(dialog, "Name").setText("FLY");
            assertThat(Widgets.textOf(dialog)).contains("animation/fly has that name");
            assertThat(Widgets.button(dialog, "Finish").isEnabled()).isFalse();
            Widgets.field(dialog, "Name").setText("dive");
            Widgets.click(dialog, "Finish");
        });
        editor.clickTool("Make Animation…");
        ide.awaitBuild();
        assertThat(folder.read(TestProject.ANIMATIONS))
                .endsWith(
                        "{\"Id\":2,\"Phases\":{\"Default\":{\"AnimationTimestep\":200000,\"Faces\":{\"South\":{\"SpriteIds\":[6,7,8]}}}}}]}");
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("dive");
    }

    @Test
    void stillsAreMadeFromTheSeparateViewInTheOrderOfSelection() {
        editor.clickTool("Separate Sprites");
        editor.click(editor.pointOn(SpriteCanvases.sprite(editor, 3)));
        editor.click(editor.pointOn(SpriteCanvases.sprite(editor, 0)), SWT.MOD1);
        editor.clickTool("Make a Still of Each");
        ide.awaitBuild();
        assertThat(folder.read(TestProject.ANIMATIONS)).containsSubsequence("\"Id\":2", "[4]", "\"Id\":3", "[1]");
    }

    @Test
    void pivotsAreSetByClicking() {
        String before = folder.read(SHEET);
        editor.clickTool("Set the Sheet's Pivot");
        editor.click(editor.pointOn(SpriteCanvases.sprite(editor, 2), 8.5 / 16, 15.5 / 16));
        editor.clickTool("Set One Sprite's Pivot");
        editor.click(editor.pointOn(SpriteCanvases.sprite(editor, 5), 1.5 / 16, 2.5 / 16));
        editor.save();
        assertThat(folder.read(SHEET))
                .isEqualTo(before.replace("sprites:", "pivot: 8,15\nsprites:") + "  pivots:\n    5: 1,2\n");

        editor.press(SWT.MOD1 | 'z');
        editor.press(SWT.MOD1 | 'z');
        editor.save();
        assertThat(folder.read(SHEET)).isEqualTo(before);
    }

    @Test
    void cellSizeAndCreditsGoIntoTheEnginesSheetFile() {
        ide.whenAsked("Change Cell Size", "8x16", "OK");
        Widgets.enter(editor.container(), "Cell size", "8x16");
        ide.await("the cells", () -> folder.read(SHEET).contains("8x16"));
        Widgets.enter(editor.container(), "Licence", "CC0: all of it");
        Widgets.field(editor.container(), "Author").setText("one\ntwo");
        editor.save();
        assertThat(folder.read("Spritesheet/bat.yaml"))
                .isEqualTo(
                        "Filename: bat.png\nSpriteWidth: 8\nSpriteHeight: 16\nAuthor: \"one\\ntwo\"\nLicense: \"CC0: all of it\"\n");
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void anUnsavedEditShowsAtOnceInOtherEditorsAndSurvivesSwitching() {
        narrowCells("32");
        CanvasDriver animation = ide.edit("animation/fly");
        assertThat(animation.colourAt(animation.pointOn(SpriteCanvases.frame(animation, Facing.SOUTH, 0), 0.9, 0.9)))
                .isEqualTo(TestProject.colourOf(3));
        ide.edit("sheet/bat").save();
        assertThat(folder.read("Spritesheet/bat.yaml")).contains("SpriteWidth: 32");
    }

    @Test
    void namingASpriteAsksToSaveFirstAndKeepsItSelected() {
        Widgets.enter(editor.container(), "Pivot", "1,1");
        ide.whenAsked("Save First", "Save bat first?", "Save");
        ide.whenDialog("Rename Sprite", dialog -> {
            Widgets.field(dialog, "Name").setText("wings_up");
            Widgets.click(dialog, "OK");
        });
        editor.doubleClick(editor.pointOn(SpriteCanvases.sprite(editor, 1)));
        ide.await("the name", () -> folder.read(SHEET).contains("1: wings_up"));
        assertThat(folder.read(SHEET)).contains("pivot: 1,1");
        assertThat(editor.viewer().selected(Sprite.class)).map(Sprite::getName).containsExactly("wings_up");
    }

    @Test
    void spritesCopiedHereArePastedAsFrames() {
        editor.click(editor.pointOn(SpriteCanvases.sprite(editor, 6)));
        editor.press(SWT.SHIFT | SWT.ARROW_LEFT);
        editor.press(SWT.MOD1 | 'c');
        CanvasDriver animation = ide.edit("animation/fly");
        animation.press(SWT.MOD1 | 'v');
        animation.save();
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("[2,7,6]");
    }

    @Test
    void aLargeSheetHasPartsOnlyForWhatIsInSight() {
        folder.withSheet("big", 96, 96);
        OpenProjects.current().orElseThrow().refreshAll();
        CanvasDriver big = ide.edit("sheet/big");
        big.viewer().setZoom(1);
        Point middle = new Point(300, 200);
        for (int notch = 0; notch < 3; notch++) {
            big.mouse(SWT.MouseVerticalWheel, middle, 0, SWT.MOD1);
        }
        assertThat(big.viewer().zoom()).isEqualTo(4);
        assertThat(big.contents().childParts()).hasSizeBetween(50, 600);
        String before = big.hover(middle);

        big.mouse(SWT.MouseDown, middle, 2, SWT.NONE);
        big.mouse(SWT.MouseMove, new Point(44, 200), 0, SWT.BUTTON2);
        big.mouse(SWT.MouseUp, new Point(44, 200), 2, SWT.BUTTON2);
        assertThat(big.hover(new Point(44, 200))).isEqualTo(before).isNotEqualTo(big.hover(middle));
    }

    @Test
    void aCorruptImageIsNamedAndLosesNoSprite() {
        String before = folder.read(SHEET);
        folder.write("Spritesheet/bat.png", "half a file");
        ide.await(
                "the notice",
                () -> Widgets.textOf(editor.container()).contains("Spritesheet/bat.png cannot be decoded"));
        assertThat(editor.contents().childParts()).hasSize(8);
        assertThat(folder.read(SHEET)).isEqualTo(before);
    }

    /** Sets the cells' width as the Properties view does, which leaves it unsaved. */
    private void narrowCells(String width) {
        DocumentSession session = ((DocumentEditor<?>) ide.page().getActiveEditor()).session();
        session.edit("Set Cell Width", () -> ((Sheet) session.document().root()).setCellWidth(Integer.parseInt(width)));
    }
}
