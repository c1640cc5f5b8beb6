package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.inlay.graphics.ImageFiles;
import org.inlay.levels.ui.level.LevelEditor;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.sheet.SheetEditPart;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.canvas.Minimap;
import org.inlay.ui.canvas.Overview;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Zooming out, Fit and the minimap. */
class ZoomTest {
    private static final int CELLS = 96;

    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void theZoomNeverWrapsToARowOfItsOwn(@TempDir Path root) {
        Composite editor = largeSheet(root).container();
        Label zoom = Widgets.all(editor, Label.class).stream()
                .filter(label -> label.getText().endsWith("×"))
                .findFirst()
                .orElseThrow();
        ToolBar buttons = Widgets.all(editor, ToolBar.class).stream()
                .filter(bar -> Stream.of(bar.getItems())
                        .anyMatch(item -> String.valueOf(item.getToolTipText()).startsWith("Fit")))
                .findFirst()
                .orElseThrow();
        Composite header = Stream.iterate(zoom.getParent(), Composite::getParent)
                .filter(row -> row.getLayout() instanceof RowLayout)
                .findFirst()
                .orElseThrow();
        for (int width = 300; width < 1200; width += 20) {
            header.setSize(width, 300);
            header.layout();
            assertThat(editor.getDisplay().map(zoom, buttons, 0, 0).y)
                    .as("at a width of %d", width)
                    .isLessThan(buttons.getSize().y);
        }
    }

    @Test
    void aLargeSheetOpensFittedAndFitReturnsToThat(@TempDir Path root) {
        CanvasDriver sheet = largeSheet(root);
        double fitted = sheet.viewer().zoom();
        assertThat(fitted).isLessThan(1);
        assertThat(isWhollyVisible(sheet)).isTrue();
        assertThat(Widgets.textOf(sheet.container())).contains("1/" + (int) (1 / fitted) + "×");
        sheet.clickTool("Zoom In");
        assertThat(isWhollyVisible(sheet)).isFalse();
        sheet.clickTool("Fit");
        assertThat(sheet.viewer().zoom()).isEqualTo(fitted);
        sheet.viewer().setZoom(0);
        assertThat(sheet.viewer().zoom()).isEqualTo(1 / 64.0);
        sheet.press(SWT.MOD1 | '0');
        assertThat(sheet.viewer().zoom()).isEqualTo(fitted);
    }

    @Test
    void farOutOnlySelectedSpritesHavePartsAndAClickStillSelects(@TempDir Path root) {
        CanvasDriver sheet = largeSheet(root);
        sheet.viewer().setZoom(1 / 8.0);
        assertThat(sheet.contents().childParts()).isEmpty();
        Point centre = centreOf(sheet);
        int number = CELLS / 2 * CELLS + CELLS / 2;
        assertThat(sheet.hover(centre)).startsWith("big@" + number + ",");
        assertThat(sheet.colourAt(centre)).isEqualTo(TestProject.colourOf(number));
        sheet.click(centre);
        assertThat(sheet.viewer().selected(Sprite.class)).map(Sprite::getNumber).containsExactly(number);
        assertThat(sheet.contents().childParts()).hasSize(1);
    }

    @Test
    void theButtonsKeepTheCentreInPlace(@TempDir Path root) {
        CanvasDriver sheet = largeSheet(root);
        sheet.viewer().setZoom(2);
        sheet.viewer()
                .revealModels(
                        List.of(((SheetEditPart) sheet.contents()).sprites().get(30 * CELLS + 60)));
        sheet.viewer()
                .centreOn(sheet.viewer()
                        .partOf(sheet.viewer().selected(Sprite.class).get(0))
                        .orElseThrow()
                        .area()
                        .getCenter());
        for (String tool : List.of("Zoom In", "Zoom In", "Zoom Out", "Zoom Out", "Zoom Out")) {
            sheet.clickTool(tool);
            assertThat(sheet.hover(centreOf(sheet))).startsWith("big@" + (30 * CELLS + 60) + ",");
        }
    }

    @Test
    void theMinimapScrollsTheSheetAndFollowsItsImage(@TempDir Path root) throws PartInitException {
        CanvasDriver sheet = largeSheet(root);
        sheet.viewer().setZoom(4);
        Minimap minimap = minimap();
        press(minimap, SWT.MouseDown, 0);
        Overview shown = minimap.overview().orElseThrow();
        assertThat(sheet.viewer()
                        .visibleArea()
                        .getCenter()
                        .getDistance(shown.area().getCenter()))
                .isCloseTo(0, within(shown.area().width / 50.0));
        int left = sheet.viewer().visibleArea().x;
        press(minimap, SWT.MouseMove, 20);
        assertThat(sheet.viewer().visibleArea().x).isGreaterThan(left);
        assertThat(minimap.overview()).as("scrolling asks for no new picture").containsSame(shown);
        new TestProject(root).write("Spritesheet/big.png", ImageFiles.encodePng(TestProject.image(CELLS, CELLS + 8)));
        ide.await(
                "the new picture",
                () -> minimap.overview().orElseThrow().picture().height()
                        > shown.picture().height());
    }

    @Test
    void aLargeStageOpensFittedAndHasAMinimap(@TempDir Path root) throws PartInitException {
        TestProject folder = TestProject.copyOf(Samples.own("Data"), root);
        folder.write("Levels/wide.level", "size: 6000x4000\n");
        ide.open(folder);
        ide.edit("level/wide");
        CanvasDriver stage = new CanvasDriver(ide, ((LevelEditor) ide.page().getActiveEditor()).stage());
        assertThat(stage.viewer().zoom()).isLessThan(1);
        assertThat(isWhollyVisible(stage)).isTrue();
        stage.viewer().setZoom(1);
        press(minimap(), SWT.MouseDown, 0);
        assertThat(stage.viewer().visibleArea().contains(3000, 2000)).isTrue();
    }

    @Test
    void everyCanvasPaintsAtEveryZoomBelowOne(@TempDir Path root) {
        ide.open(TestProject.copyOf(Samples.own("Data"), root));
        for (String ref : List.of(
                "sheet/hero",
                "animation/hero",
                "tile/water",
                "material/grass",
                "asset/oak",
                "asset/sprout",
                "asset/litter",
                "asset/hero",
                "entity/wasp",
                "level/patrol")) {
            CanvasDriver opened = ide.edit(ref);
            CanvasDriver canvas = ide.page().getActiveEditor() instanceof LevelEditor level
                    ? new CanvasDriver(ide, level.stage())
                    : opened;
            for (double zoom = 1 / 2.0; zoom >= 1 / 16.0; zoom /= 2) {
                canvas.viewer().setZoom(zoom);
                canvas.colourAt(centreOf(canvas));
                assertThat(canvas.viewer().zoom()).as(ref).isEqualTo(zoom);
            }
            canvas.viewer().zoomToFit();
            assertThat(canvas.viewer().zoom()).as(ref).isGreaterThan(1 / 16.0);
        }
        assertThat(ide.edit("asset/chime").viewer().nextZoom(-1))
                .as("a waveform is never narrower than its canvas")
                .isEmpty();
    }

    @Test
    void aStageZoomedFarOutFollowsItsMap(@TempDir Path root) {
        TestProject folder = TestProject.copyOf(Samples.own("Data"), root)
                .write("Maps/plain.map", plainMap("grass"))
                .write("Levels/plain.level", "map: plain\n");
        ide.open(folder);
        ide.edit("level/plain");
        CanvasDriver stage = new CanvasDriver(ide, ((LevelEditor) ide.page().getActiveEditor()).stage());
        stage.viewer().setZoom(1 / 64.0);
        int sampled = stage.colourAt(centreOf(stage));
        stage.viewer().setZoom(1 / 8.0);
        int composed = stage.colourAt(centreOf(stage));
        folder.write("Maps/plain.map", plainMap("sand"));
        ide.await("the sand", () -> stage.colourAt(centreOf(stage)) != composed);
        stage.viewer().setZoom(1 / 64.0);
        assertThat(stage.colourAt(centreOf(stage))).isNotEqualTo(sampled);
    }

    private static String plainMap(String material) {
        return "size: 64x64\nlegend:\n  - {symbol: g, material: " + material + "}\nlevels:\n  - blocks:\n"
                + ("      - " + "g".repeat(64) + "\n").repeat(64);
    }

    private CanvasDriver largeSheet(Path root) {
        ide.open(TestProject.blank(root).withSheet("big", CELLS, CELLS));
        return ide.edit("sheet/big");
    }

    private Minimap minimap() throws PartInitException {
        ide.page().showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE);
        ide.await(
                "the minimap",
                () -> Widgets.all(ide.shell(), Minimap.class).stream().anyMatch(Minimap::isVisible));
        ide.settle();
        return Widgets.all(ide.shell(), Minimap.class).stream()
                .filter(Minimap::isVisible)
                .findFirst()
                .orElseThrow();
    }

    /** Sends an event of the left button, some way right of the minimap's centre. */
    private static void press(Minimap minimap, int type, int offset) {
        Event event = new Event();
        event.x = minimap.getSize().x / 2 + offset;
        event.y = minimap.getSize().y / 2;
        event.button = 1;
        event.stateMask = SWT.BUTTON1;
        minimap.notifyListeners(type, event);
    }

    private static Point centreOf(CanvasDriver canvas) {
        Rectangle sight = canvas.viewer().visibleArea();
        return new Point(sight.width / 2, sight.height / 2);
    }

    private static boolean isWhollyVisible(CanvasDriver canvas) {
        return canvas.viewer().visibleArea().contains(canvas.contents().area());
    }
}
