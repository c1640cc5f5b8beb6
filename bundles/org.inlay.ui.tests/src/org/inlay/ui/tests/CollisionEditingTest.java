package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.inlay.core.Ref;
import org.inlay.sprites.collision.TestWalk;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.ui.walk.WalkCanvas;
import org.inlay.sprites.ui.walk.WalkView;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CollisionEditingTest {
    private static final String SHEET = "Spritesheet/wood.sprites";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .withSheet("wood", 4, 2)
                .withAnimation("hero", 1, "wood@7")
                .withTile("hedge", 1, "layers: [hero]");
        folder.write("Entities/guard.entity", "components:\n  health: {max: 3}\n")
                .write("Maps/inn.map", "size: 4x4\n")
                .write(
                        "Maps/town.map",
                        "size: 4x4\nlayers:\n  - objects:\n      name: Things\n      objects:\n        - {number: 1, size: 64x16, properties: {to: {ref: map/inn}}}\n        - {number: 2, at: '8,56', entity: guard}\n");
        ide.open(folder);
    }

    @Test
    void aRectangleAndAPolygonAcrossCellsGoToTheirSprites() {
        CanvasDriver editor = ide.edit("sheet/wood");
        Point inside = editor.pointOn(SpriteCanvases.sprite(editor, 1), 0.25, 0.75);
        int plain = editor.colourAt(inside);
        editor.clickTool("Draw a Collision Rectangle");
        editor.drag(
                editor.pointOn(SpriteCanvases.sprite(editor, 0)),
                editor.pointOn(SpriteCanvases.sprite(editor, 5)),
                SWT.NONE);
        assertThat(editor.colourAt(inside)).isNotEqualTo(plain);
        editor.clickTool("Draw a Collision Polygon");
        editor.click(editor.pointOn(SpriteCanvases.sprite(editor, 7)));
        editor.press(SWT.ESC);
        assertThat(Widgets.textOf(editor.container())).contains("Click each corner");
        Stream.of(2, 3, 6, 2).forEach(number -> editor.click(editor.pointOn(SpriteCanvases.sprite(editor, number))));
        editor.save();
        assertThat(folder.read(SHEET))
                .contains("{at: \"8,8\", size: 8x8}", "{at: \"0,8\", size: 8x8}", "polygon")
                .doesNotContain(" 7:");
    }

    @Test
    void theSelectionIsTracedClearedAndGivenValues() {
        CanvasDriver editor = ide.edit("sheet/wood");
        editor.drag(
                editor.pointOn(SpriteCanvases.sprite(editor, 0)),
                editor.pointOn(SpriteCanvases.sprite(editor, 2)),
                SWT.NONE);
        editor.clickTool("Trace from Alpha");
        ide.whenDialog("Sprite Properties", dialog -> {
            Widgets.enter(dialog, "Class", "tree");
            Widgets.click(dialog, "Close");
        });
        editor.clickTool("Properties…");
        editor.click(editor.pointOn(SpriteCanvases.sprite(editor, 1)));
        editor.clickTool("Clear Collision");
        Widgets.enter(editor.container(), "Offset", "0,4");
        Widgets.pick(editor.container(), "Fit", "contain");
        editor.save();
        assertThat(folder.read(SHEET)).contains("fit: contain", "0,4");
        assertThat(((Sheet) folder.open().get(new Ref("sheet", "wood")))
                        .getSprites()
                        .subList(0, 4))
                .map(sprite -> sprite.getClass_() + " " + sprite.getCollision().size())
                .containsExactly("tree 1", "tree 0", "tree 1", "null 0");
    }

    @Test
    void aTileAndAMaterialAreMadeSolid() {
        Map.of("tile/hedge", "Tiles/hedge.tile", "material/blank", "Materials/blank.material")
                .forEach((ref, file) -> {
                    CanvasDriver editor = ide.edit(ref);
                    Widgets.click(editor.container(), "Solid");
                    editor.save();
                    assertThat(folder.read(file)).contains("solid: true");
                });
    }

    @Test
    void aPlacedEntityOverridesAFieldInTheMapEditor() {
        CanvasDriver editor = ide.edit("map/town");
        ((DocumentEditor<?>) ide.page().getActiveEditor())
                .reveal(MapObjects.all((BlockMap) editor.contents().model()).get(1));
        Widgets.enter(editor.container(), "Max", "9");
        editor.save();
        assertThat(folder.read("Maps/town.map")).contains("template: guard", "max: 9");
    }

    @Test
    void aWalkThroughADoorShowsTheOtherMap() {
        WalkView.show(OpenProjects.requireCurrent(), Optional.of(new Ref("map", "town")));
        WalkCanvas canvas = Widgets.all(ide.shell(), WalkCanvas.class).get(0);
        Event key = new Event();
        key.keyCode = SWT.ARROW_UP;
        // The key repeats, since a change of focus while the view opens releases it.
        ide.await("the inn", () -> {
            canvas.notifyListeners(SWT.KeyDown, key);
            return canvas.walk().flatMap(TestWalk::place).equals(Optional.of(new Ref("map", "inn")));
        });
        assertThat(Widgets.all(canvas.getParent(), Button.class))
                .map(Button::getText)
                .contains("hero", "inn");
        ide.page().hideView(ide.page().findView(WalkView.ID));
    }
}
