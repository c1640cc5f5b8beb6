package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import org.inlay.sprites.maps.BrushStroke;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Keys;

/**
 * Keyboard control of a map. Arrow keys move over the cells, Enter clicks, and Shift+Enter drags from the last click.
 * While objects are selected, the arrow keys move those by a pixel, or with Shift by a cell.
 */
final class KeyboardCellCursor {
    private final MapEditor editor;
    private final MapWorkspace workspace;
    private Cell at = new Cell(0, 0);
    private Cell clicked = at;

    KeyboardCellCursor(MapEditor editor, MapWorkspace workspace) {
        this.editor = editor;
        this.workspace = workspace;
    }

    void install(EditorActions actions) {
        editor.viewer()
                .onArrowKey((way, withShift) -> editor.runAction(() -> step(
                        new Cell(way.y, way.x),
                        withShift ? editor.canvas().resolved().cell() : new Size(1, 1))));
        actions.add("Use the Tool", () -> dragFrom(at)).command(Keys.CHOOSE);
        actions.add("Drag the Tool", () -> dragFrom(clicked)).command(MapActions.KEYS + ".drag");
    }

    private void step(Cell way, Size objectStep) {
        List<MapObject> objects =
                workspace.tool() == MapTool.SELECT_OBJECTS ? editor.viewer().selected(MapObject.class) : List.of();
        if (objects.isEmpty()) {
            move(way);
            return;
        }
        objects.forEach(object -> BrushStroke.requireEditable((MapLayer) object.eContainer()));
        workspace
                .session()
                .edit(
                        "Move Objects",
                        () -> objects.forEach(object -> object.setAt(object.getAt()
                                .plus(new Position(
                                        way.column() * objectStep.width(), way.row() * objectStep.height())))));
    }

    private void move(Cell way) {
        at = Maps.contains(workspace.map(), at.plus(way))
                ? at.plus(way)
                : Maps.contains(workspace.map(), at) ? at : new Cell(0, 0);
        editor.viewer().scrollIntoView(editor.canvas().areaOf(at));
        editor.pointAt(Optional.of(editor.canvas().areaOf(at).getCenter()));
    }

    private void dragFrom(Cell start) {
        move(new Cell(0, 0));
        MapEditPart canvas = editor.canvas();
        GestureTracker.Gesture gesture = editor.gesture(canvas, MapEditPart.Press.PLAIN);
        gesture.pointerMoved(canvas.areaOf(start).getCenter());
        gesture.pointerMoved(canvas.areaOf(at).getCenter());
        gesture.end(true);
        clicked = at;
    }
}
