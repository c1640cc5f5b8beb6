package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Spinner;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.Stroke;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Level;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.ui.imports.ImportRunner;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.Notice;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;

/** Edits a map, one level at a time. */
public final class MapEditor extends CanvasEditor<BlockMap> implements MapEditPart.Owner {
    /** The mouse tools, each with its shortcut key. */
    private enum Tool {
        BRUSH("Brush", 'b'),
        RECTANGLE("Rectangle", 'r'),
        FILL("Fill", 'f'),
        ERASER("Eraser", 'e'),
        PIPETTE("Pipette", 'i'),
        EXPLAIN("Explain", 'w');

        private final String label;
        private final char key;

        Tool(String label, char key) {
            this.label = label;
            this.key = key;
        }
    }

    private Tool tool = Tool.BRUSH;
    private MapPanel panel;
    private Spinner level;
    private Button hideAbove;

    public MapEditor() {
        super(BlockMap.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        panel = new MapPanel(
                frame.body(),
                session().openProject(),
                () -> selectTool(tool.compareTo(Tool.FILL) > 0 ? Tool.BRUSH : tool));
        frame.toolBar(Stream.of(Tool.values())
                .map(choice -> {
                    EditorAction action = actions()
                            .toggle(choice.label, () -> tool == choice, on -> selectTool(choice))
                            .icon(Icons.of(MapEditor.class, choice.name().toLowerCase(Locale.ROOT)))
                            .hint(choice.label + " (" + Character.toUpperCase(choice.key) + ")");
                    viewer().bind(choice.key, action);
                    return action;
                })
                .toArray(IAction[]::new));
        KeyboardCellCursor.install(viewer(), actions(), this);
        WidgetFactory.label(SWT.NONE).text("Level").create(frame.header());
        level = WidgetFactory.spinner(SWT.BORDER).bounds(0, Maps.MAX_LEVELS - 1).create(frame.header());
        level.addModifyListener(event -> refresh());
        hideAbove = WidgetFactory.button(SWT.CHECK)
                .text("Hide levels above")
                .onSelect(event -> refresh())
                .create(frame.header());
        WidgetFactory.label(SWT.NONE).text("Size").create(frame.header());
        createField(frame.header(), SWT.NONE, () -> model().getSize().toString(), this::resize)
                .setLayoutData(new RowData(84, SWT.DEFAULT));
        frame.menu()
                .add(actions()
                        .add("Tidy the Legend", this::tidyLegend)
                        .hint("Forget what the map no longer shows, so that it can be deleted"));
        AnimationClock.subscribe(
                viewer().getControl(), () -> viewer().getContents() instanceof MapEditPart canvas && canvas.tick());
    }

    @Override
    protected BaseEditPart<?> createContents(BlockMap map) {
        return new MapEditPart(session().project(), map, this);
    }

    @Override
    protected void refreshControls() {
        panel.explanation().show(((MapEditPart) viewer().getContents()).marked());
    }

    @Override
    protected Optional<Notice> notice() {
        return ImportRunner.staleSourceNotice(session().openProject(), Stream.of(model()));
    }

    @Override
    protected double initialZoom(Point room) {
        int size = Maps.tileSize(session().project(), model());
        return Math.min(
                room.x / (Math.max(1, model().getSize().width()) * size),
                room.y / ((model().getSize().height() + model().getLevels().size() + 1) * size));
    }

    @Override
    protected String hint() {
        return switch (tool) {
            case EXPLAIN ->
                "Click a cell to see which context won and why. Double-click a line of the answer to edit that context.";
            case PIPETTE -> "Click a cell of this level to paint with what it holds.";
            case ERASER -> "Erases blocks while a material is chosen, and otherwise the chosen overlay.";
            default -> "Materials become blocks on this level. Tiles and animations go into an overlay on top of them.";
        };
    }

    @Override
    public void reveal(EObject object) {
        for (EObject holder = object; holder != null; holder = holder.eContainer()) {
            if (holder instanceof Level found) {
                level.setSelection(model().getLevels().indexOf(found));
            }
        }
    }

    @Override
    public int level() {
        return level.getSelection();
    }

    @Override
    public boolean hidesLevelsAbove() {
        return hideAbove.getSelection();
    }

    @Override
    public GestureTracker.Gesture gesture(MapEditPart canvas) {
        if (tool == Tool.EXPLAIN) {
            return new PointGesture(at -> {
                canvas.mark(at);
                update();
            });
        }
        if (tool == Tool.PIPETTE) {
            return new PointGesture(at -> pickPaint(canvas.cellAt(at)));
        }
        if (tool != Tool.ERASER && !panel.hasPaint()) {
            return new PointGesture(
                    at -> viewer().explain("Choose a material, tile or animation to paint with first."));
        }
        PaintGesture.Shape shape = tool == Tool.RECTANGLE
                ? PaintGesture.Shape.RECTANGLE
                : tool == Tool.FILL ? PaintGesture.Shape.REGION : PaintGesture.Shape.LINE;
        return new PaintGesture(
                canvas,
                shape,
                level(),
                panel.layer(),
                tool == Tool.ERASER ? Optional::empty : panel::nextPaint,
                stroke -> session().edit(tool.label, () -> Maps.paint(model(), stroke)));
    }

    /** The pipette: chooses the uppermost paint of a cell on the current level. */
    private void pickPaint(Cell cell) {
        MapScene scene = new MapScene(session().project(), model());
        for (int layer = scene.overlayCount(level()) - 1; layer >= Stroke.BLOCKS; layer--) {
            Optional<MapPaint> paint = scene.overlay(cell.column(), scene.depth() - 1 - cell.row(), level(), layer);
            if (paint.isPresent()) {
                panel.choose(paint, layer);
                selectTool(Tool.BRUSH);
                return;
            }
        }
    }

    private void selectTool(Tool choice) {
        tool = choice;
        update();
    }

    private void tidyLegend() {
        List<Swatch> unused = Maps.unusedSwatches(model());
        if (unused.isEmpty()) {
            viewer().explain("The map shows everything in its legend.");
        } else {
            session().edit("Tidy the Legend", () -> model().getLegend().removeAll(unused));
        }
    }

    private void resize(String text) {
        Size size = Size.parse(text);
        if (size.isEmpty() || Math.max(size.width(), size.height()) > Maps.MAX_SIDE) {
            throw new IllegalArgumentException("a map has from 1 to " + Maps.MAX_SIDE + " blocks each way");
        }
        session().edit("Resize", () -> Maps.resize(model(), size));
    }
}
