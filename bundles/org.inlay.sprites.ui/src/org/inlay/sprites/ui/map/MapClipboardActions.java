package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.BrushStroke;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.values.Position;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.TextClipboard;

/**
 * Cut, copy, paste, delete and select all, for cells and for objects. What is copied can be pasted into any layer and
 * any map of its project.
 */
final class MapClipboardActions {
    /** The line on the system's clipboard that stands for what was copied last. */
    private static final String MARK = "Inlay map selection";

    /**
     * What was copied last in a project. Cells hold no model objects, and objects are copies with their places in the
     * map's pixels.
     */
    private static final class Copied {
        private Brush cells = Brush.NONE;
        private List<MapObject> objects = List.of();
    }

    private final MapEditor editor;
    private final MapWorkspace workspace;
    private final ObjectGestures objectGestures;

    MapClipboardActions(MapEditor editor, MapWorkspace workspace, ObjectGestures objectGestures) {
        this.editor = editor;
        this.workspace = workspace;
        this.objectGestures = objectGestures;
    }

    void addTo(EditorActions actions, IMenuManager menu) {
        Supplier<Optional<String>> nothing = () -> EditorAction.reasonIf(
                objects().isEmpty() && workspace.selection().isEmpty(), "Select cells or objects first.");
        menu.add(actions.add(
                        "Cut",
                        () -> editor.runAction(() -> {
                            requireRemovable();
                            copy();
                            delete("Cut");
                        }))
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .disabledWhen(nothing));
        menu.add(actions.add("Copy", () -> editor.runAction(this::copy))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(nothing));
        menu.add(actions.add("Paste", () -> editor.runAction(this::paste))
                .command(IWorkbenchCommandConstants.EDIT_PASTE));
        menu.add(actions.add("Delete", () -> editor.runAction(() -> delete("Delete")))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(nothing));
        actions.add("Select All", this::selectAll).command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        menu.add(actions.add("Move to This Layer", () -> editor.runAction(this::moveToLayer))
                .disabledWhen(() -> EditorAction.reasonIf(
                        objects().isEmpty() || !(workspace.layer().orElse(null) instanceof ObjectLayer),
                        "Select objects, and then a layer of objects.")));
    }

    private List<MapObject> objects() {
        return editor.viewer().selected(MapObject.class);
    }

    private Copied copied() {
        return workspace.project().service(Copied.class, project -> new Copied());
    }

    private void copy() {
        List<MapObject> copies = List.copyOf(EcoreUtil.copyAll(objects()));
        IntStream.range(0, copies.size())
                .forEach(index -> copies.get(index).setAt(inMap(objects().get(index))));
        copied().cells = copies.isEmpty() ? Brush.from(workspace.gridLayers(false), workspace.selection()) : Brush.NONE;
        copied().objects = copies;
        TextClipboard.copy(List.of(MARK));
    }

    /**
     * Cells become the brush, so that a click puts them down. Objects go under the pointer, or else beside their
     * originals.
     */
    private void paste() {
        if (!TextClipboard.paste().equals(List.of(MARK))
                || copied().cells.isEmpty() && copied().objects.isEmpty()) {
            throw Refusal.of("copy cells or objects of this project first");
        }
        if (copied().objects.isEmpty()) {
            workspace.select(new CellSet());
            workspace.set(MapWorkspace.Option.RANDOM, false);
            workspace.choose(MapTool.BRUSH);
            workspace.choose(copied().cells);
            return;
        }
        workspace.objectLayer().ifPresent(BrushStroke::requireEditable);
        MapEditPart canvas = editor.canvas();
        List<MapObject> copies = List.copyOf(EcoreUtil.copyAll(copied().objects));
        Position first = copies.get(0).getAt();
        Position distance = editor.pointer()
                .map(at -> objectGestures.snapped(canvas, canvas.toMap(at).minus(first), 1))
                .orElse(new Position(
                        canvas.resolved().cell().width(),
                        canvas.resolved().cell().height()));
        copies.forEach(copy -> copy.setAt(copy.getAt().plus(distance)));
        workspace.session().edit("Paste", () -> objectGestures.addToLayer(copies));
        workspace.choose(MapTool.SELECT_OBJECTS);
        editor.viewer().selectModels(copies);
    }

    private void requireRemovable() {
        objects().forEach(object -> BrushStroke.requireEditable((MapLayer) object.eContainer()));
        Refusal.throwIfPresent(MapObjects.whyNotRemove(workspace.project(), objects()));
    }

    private void delete(String label) {
        requireRemovable();
        List<MapObject> objects = objects();
        List<GridLayer> layers = objects.isEmpty() ? workspace.editableGridLayers(false) : List.of();
        CellSet cells = workspace.selection();
        workspace.session().edit(label, () -> {
            MapObjects.remove(objects);
            layers.forEach(layer -> LayerCells.paint(workspace.project(), layer, cells, any -> Optional.empty()));
        });
    }

    private void selectAll() {
        if (workspace.tool().isForObjects()) {
            editor.viewer().selectModels(MapObjects.all(workspace.map()));
        } else {
            workspace.select(CellSet.all(workspace.map()));
        }
    }

    /** Unlike cutting and pasting, this keeps the objects' numbers, and so the references to them. */
    private void moveToLayer() {
        ObjectLayer layer = workspace.objectLayer().orElseThrow();
        BrushStroke.requireEditable(layer);
        List<MapObject> moved = objects().stream()
                .filter(object -> object.eContainer() != layer)
                .toList();
        workspace
                .session()
                .edit(
                        "Move to Layer",
                        () -> moved.forEach(object -> {
                            object.setAt(
                                    inMap(object).minus(LayerStyle.of(layer).offset()));
                            layer.getObjects().add(object);
                        }));
    }

    private static Position inMap(MapObject object) {
        return object.getAt().plus(LayerStyle.of((MapLayer) object.eContainer()).offset());
    }
}
