package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileEditorTest {
    private static final String SEA = "Tiles/sea.tile";
    private static final int FIRST_LAYER = 8;

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver editor;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("s", 6, 1)
                .withSheet("night", 6, 1)
                .withAnimation("calm", 1, "s@0")
                .withAnimation("shore", 2, "s@1");
        folder.withTile("sand", 1, "layers: [shore]")
                .withTile("sea", 2, "layers: [calm]", "N: sand, layers: [calm, shore]");
        ide.open(folder);
        editor = ide.edit("tile/sea");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cards", "Table"})
    void neighboursAreSetByPickerInkDragAndBrush(String view) {
        editor.clickTool(view);
        pick("Choose a Tile", "blank");
        editor.doubleClick(cell(0, 2));
        editor.click(cell(0, 4));
        editor.clickTool("Empty");
        editor.drag(cell(0, 0), cell(0, 1), SWT.NONE);
        editor.clickTool("Brush");
        editor.clickTool("This Tile");
        editor.drag(cell(0, 5), cell(0, 7), SWT.NONE);
        assertThat(saved()).containsExactly("1 1 0 -1 -2 2 2 2 [1, 2]", "-1 -1 -1 -1 -1 -1 -1 -1 [1]");
        editor.press(SWT.MOD1 | 'z');
        assertThat(saved().get(0)).isEqualTo("1 1 0 -1 -2 -1 -1 -1 [1, 2]");
    }

    @Test
    void theDefaultContextAndTheLastLayerAreGuarded() {
        editor.click(editor.pointOn(card(1), 0.5, 0.03));
        assertThat(Widgets.tool(editor.container(), "Remove").getToolTipText()).contains("The default context stays");
        editor.click(cell(1, 0));
        editor.clickTool("Empty");
        assertThat(Widgets.textOf(editor.container())).contains("Add a context first");
        editor.click(cell(1, FIRST_LAYER));
        assertThat(Widgets.tool(editor.container(), "Remove").getToolTipText()).contains("at least one layer");
        assertThat(ide.page().getActiveEditor().isDirty()).isFalse();
    }

    @Test
    void aCardThatIsNeverDrawnSaysSoBeforeItIsSaved() {
        editor.press(SWT.INSERT);
        editor.click(cell(2, 7));
        editor.clickTool("This Tile");
        assertThat(editor.hover(editor.pointOn(card(2), 0.5, 0.03)))
                .startsWith("Context 2 is never drawn: context 0 asks for less");
        assertThat(Widgets.textOf(editor.container())).contains("is never drawn");
    }

    @Test
    void cardsAndLayersAreAddedReorderedAndPasted() {
        editor.drag(cell(0, FIRST_LAYER + 1), cell(0, FIRST_LAYER), SWT.NONE);
        editor.press(SWT.MOD1 | 'c');
        editor.press(SWT.MOD1 | 'v');
        editor.click(cell(1, 0));
        editor.clickTool("This Tile");
        editor.press(SWT.MOD1 | 'a');
        pick("Choose an Animation", "blank");
        menu("Add a Layer to Each…");
        pick("Replace Which Tile?", "sand");
        pick("Replace It by Which?", "blank");
        menu("Replace a Neighbour Tile…");
        assertThat(saved())
                .containsExactly(
                        "2 -1 -1 -1 -1 -1 -1 -1 [2, 1, 0]",
                        "0 -1 -1 -1 -1 -1 -1 -1 [2, 1, 0]",
                        "-1 -1 -1 -1 -1 -1 -1 -1 [1, 0]");
    }

    @Test
    void allCardsAreAnimatedAndReboundInOneStepEach() {
        editor.press(SWT.MOD1 | 'a');
        ide.whenDialog("Animate", dialog -> {
            Widgets.all(dialog, Spinner.class).get(1).setSelection(2);
            Widgets.click(dialog, "OK");
        });
        menu("Animate…");
        assertThat(folder.read("Animations/shore.anim")).contains("[s@1, s@3, s@5]");
        String before = folder.read(SEA);
        pick("Choose a Sheet of the Same Layout", "night");
        menu("Rebind to Another Sheet…");
        assertThat(folder.read("Animations/night_shore.anim")).contains("[night@1, night@3, night@5]");
        assertThat(saved().get(0)).endsWith("[3, 4]");
        editor.press(SWT.MOD1 | 'z');
        assertThat(folder.read(SEA)).isEqualTo(before);
    }

    @Test
    void theScratchMapFollowsUnsavedEditsAndExplainsAsTheCommandDoes() {
        CanvasDriver scratch = new CanvasDriver(
                ide,
                PixelViewer.of(Widgets.all(editor.container(), FigureCanvas.class)
                                .get(1))
                        .orElseThrow());
        scratch.click(SpriteCanvases.middleOf(scratch, new Cell(1, 2)));
        String reason = folder.succeed(
                        "explain",
                        Stream.concat(Stream.of("--format", "json"), Collections.nCopies(9, "tile/sea").stream())
                                .toArray(String[]::new))
                .json()
                .get("rejected")
                .get(0)
                .get("reason")
                .text();
        assertThat(explanation()).containsExactly("sea: context 0 is drawn", "1: " + reason);

        editor.clickTool("Brush");
        pick("Choose a Tile", "sand");
        editor.clickTool("Other Tile…");
        scratch.click(SpriteCanvases.middleOf(scratch, new Cell(0, 2)));
        assertThat(explanation()).containsExactly("sea: context 1 is drawn");
        editor.click(cell(0, 4));
        assertThat(explanation()).contains("1: S must be tile/sand, but is empty");
    }

    @Test
    void aClickOnTheCoverageGridAddsAMissingCase() {
        folder.write(SEA, "id: 2\nlayout: edges\ncontexts:\n  - layers: [calm]\n");
        ide.await(
                "the missing cases",
                () -> ide.markers().size() == 1
                        && editor.contents().childParts().size() == 1);
        Canvas grid = Widgets.all(editor.container(), Canvas.class).stream()
                .filter(canvas -> String.valueOf(canvas.getToolTipText()).startsWith("15 cases"))
                .findFirst()
                .orElseThrow();
        grid.notifyListeners(SWT.MouseUp, new Event());
        assertThat(saved()).containsExactly("2 -1 2 -1 2 -1 2 -1 [1]", "-1 -1 -1 -1 -1 -1 -1 -1 [1]");
    }

    @Test
    void obscuredNeighboursAndLayersAreEditedForG5() {
        ide.page().closeAllEditors(false);
        folder.succeed("build", "--engine", "sovereign-main");
        OpenProjects.current().orElseThrow().refreshAll();
        editor = ide.edit("tile/sea");
        editor.click(cell(0, 2));
        editor.clickTool("Obscured");
        editor.clickTool("Obscured Layers");
        pick("Choose an Animation", "shore");
        menu("Add a Layer to Each…");
        assertThat(saved().get(0)).isEqualTo("1 -3 -2 -3 -3 -3 -3 -3 [1, 2]");
        assertThat(folder.read(TestProject.TILES)).contains("[1,2],\"ObscuredAnimatedSpriteIds\":[2]");
    }

    @Test
    void aVariantIsAddedFromASpriteWeighedPastedAndRemoved() {
        editor.click(editor.pointOn(card(1), 0.5, 0.03));
        pick("Choose an Animation or a Sprite", "s@4");
        menu("Add Variant…");
        assertThat(folder.read("Animations/sea/sea_variant.anim")).contains("s@4");
        ide.whenDialog("Weight", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("0.25");
            Widgets.click(dialog, "OK");
        });
        menu("Weight…");
        editor.press(SWT.MOD1 | 'c');
        editor.press(SWT.MOD1 | 'v');
        editor.save();
        assertThat(savedSea().getContexts())
                .flatMap(Context::getVariants)
                .map(variant ->
                        Ref.to(variant.getLayers().get(0).getAnimation()).name() + " " + variant.getWeight())
                .containsExactly("sea_variant 0.25", "sea_variant 0.25");
        editor.click(editor.pointOn(card(2), 0.5, 0.03));
        editor.press(SWT.DEL);
        editor.save();
        assertThat(savedSea().getContexts())
                .hasSize(3)
                .flatMap(Context::getVariants)
                .hasSize(1);
    }

    @Test
    void aCornerTileHasCardsForItsCasesAndAGridForThoseItLacks() {
        folder.write(SEA, "id: 2\ncorners:\n  - {nw: sea, ne: sea, sw: sea, se: sea, layers: [calm]}\n");
        ide.await("the corner case", () -> editor.contents().childParts().size() == 1);
        Widgets.all(editor.container(), Canvas.class).stream()
                .filter(canvas -> String.valueOf(canvas.getToolTipText()).startsWith("14 cases"))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.MouseUp, clickOnSecondCase());
        assertThat(editor.contents().childParts()).hasSize(2);
        CanvasDriver scratch = new CanvasDriver(
                ide,
                PixelViewer.of(Widgets.all(editor.container(), FigureCanvas.class)
                                .get(1))
                        .orElseThrow());
        scratch.click(SpriteCanvases.middleOf(scratch, new Cell(1, 2)));
        assertThat(explanation()).as("the scratch map shows the terrain").noneMatch(line -> line.startsWith("Click"));
        pick("Choose a Tile", "sand");
        editor.doubleClick(cell(1, 1));
        editor.drag(cell(0, 4), editor.pointOn(card(1), 0.5, 0.03), SWT.NONE);
        editor.press(SWT.MOD1 | 'a');
        editor.press(SWT.MOD1 | 'c');
        editor.press(SWT.MOD1 | 'v');
        Spinner order = Widgets.all(editor.container(), Spinner.class).get(0);
        order.setSelection(3);
        order.notifyListeners(SWT.Selection, new Event());
        pick("Counts As", "sand");
        Widgets.pick(editor.container(), "Counts as", "Another tile…");
        ide.settle();
        editor.save();
        Tile sea = savedSea();
        assertThat(sea.getOrder()).isEqualTo(3);
        assertThat(Ref.to(sea.getCountsAs()).name()).isEqualTo("sand");
        assertThat(sea.getCorners()).hasSize(4);
        assertThat(Ref.to(sea.getCorners().get(3).getSe()).name()).isEqualTo("sand");
        assertThat(sea.getCorners().get(3).getLayers()).hasSize(2);
    }

    private static Event clickOnSecondCase() {
        Event click = new Event();
        click.x = 25;
        return click;
    }

    private Tile savedSea() {
        return (Tile) folder.open().get(new Ref("tile", "sea"));
    }

    private BaseEditPart<?> card(int position) {
        return editor.contents().childParts().get(position);
    }

    /** A card's neighbours are 0 to 7, and its layers follow. */
    private Point cell(int card, int index) {
        return editor.pointOn(card(card).childParts().get(index));
    }

    private void pick(String title, String name) {
        ide.whenDialog(title, dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText(name);
            Widgets.click(dialog, "OK");
        });
    }

    private void menu(String item) {
        Widgets.choose(editor.control().getMenu(), item);
        ide.settle();
    }

    private List<String> explanation() {
        return Stream.of(Widgets.all(editor.container(), Table.class).get(0).getItems())
                .map(TableItem::getText)
                .toList();
    }

    private List<String> saved() {
        editor.save();
        return JsonValue.parse(folder.read(TestProject.TILES))
                .get("TileSprites")
                .get(2)
                .get("TileContexts")
                .items()
                .stream()
                .map(context ->
                        Stream.of("North", "Northeast", "East", "Southeast", "South", "Southwest", "West", "Northwest")
                                        .map(key -> context.get(key + "TileSpriteId") + " ")
                                        .collect(Collectors.joining())
                                + context.get("AnimatedSpriteIds"))
                .toList();
    }

    @Test
    void aSpriteThatIsDroppedOnACornerCaseBecomesALayer() {
        folder.write(SEA, "id: 2\ncorners:\n  - {nw: sea, ne: sea, sw: sea, se: sea, layers: [calm]}\n");
        ide.await("the corner case", () -> editor.contents().childParts().size() == 1);
        StructuredSelection sprite = new StructuredSelection(new Ref("sprite", "s@4"));
        LocalSelectionTransfer.getTransfer().setSelection(sprite);
        Widgets.drop(
                editor.control(), editor.pointOn(card(0), 0.5, 0.03), LocalSelectionTransfer.getTransfer(), sprite);
        ide.await("the new layer", () -> card(0).childParts().size() == 6);
        editor.save();
        assertThat(folder.read(SEA)).contains("[calm, sea_layer]");
        assertThat(folder.read("Animations/sea/sea_layer.anim")).contains("s@4");
    }
}
