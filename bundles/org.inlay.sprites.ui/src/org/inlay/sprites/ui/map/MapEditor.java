package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.ui.imports.ImportRunner;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.PixelArea;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.Notice;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.Keys;

/**
 * Edits a map or a stamp: its cells and objects on the canvas, and its layers, palettes and properties in a panel
 * beside it.
 */
public final class MapEditor extends CanvasEditor<BlockMap> implements MapEditPart.Owner {
    private static final int PANEL_WIDTH = 400;
    private static final int LEAST_PANEL_WIDTH = 280;
    private static final int MAX_INITIAL_ZOOM = 4;
    /**
     * A map opens at full size if this much of its width and its height then shows, since half size loses most of the
     * pixels.
     */
    private static final double ENOUGH_IN_SIGHT = 0.75;

    private MapWorkspace workspace;
    private CellGestures cells;
    private ObjectGestures objects;
    private MapSidePanel panel;
    private Label coordinates;
    private Optional<Point> pointer = Optional.empty();
    private MapTool shownTool = MapTool.BRUSH;

    public MapEditor() {
        super(BlockMap.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        workspace = new MapWorkspace(session(), this::workspaceChanged);
        cells = new CellGestures(workspace);
        objects = new ObjectGestures(workspace, () -> panel.show(MapSidePanel.Page.PROPERTIES));
        MapActions mapActions = new MapActions(this, workspace, actions());
        panel = new MapSidePanel(
                frame.resizablePanel(PANEL_WIDTH, LEAST_PANEL_WIDTH),
                mapActions,
                new LayerActions(this, workspace, actions()));
        new MapClipboardActions(this, workspace, objects).addTo(actions(), frame.menu());
        mapActions.addTo(frame);
        new KeyboardCellCursor(this, workspace).install(actions());
        actions()
                .add("Deselect", () -> {
                    objects.corners().clear();
                    viewer().deselectAll();
                    workspace.select(new CellSet());
                })
                .command(Keys.CANCEL);

        coordinates = WidgetFactory.label(SWT.NONE)
                .tooltip("The column and row under the pointer")
                .layoutData(new RowData(72, SWT.DEFAULT))
                .create(frame.header());
        Control control = viewer().getControl();
        control.addListener(
                SWT.MouseMove, event -> pointAt(Optional.of(viewer().toCanvas(new Point(event.x, event.y)))));
        control.addListener(SWT.MouseExit, event -> pointAt(Optional.empty()));
        // With a tool for cells, the right button picks a brush.
        control.addListener(
                SWT.MenuDetect,
                event -> event.doit =
                        event.detail == SWT.MENU_KEYBOARD || workspace.tool().isForObjects() || isOverSelection());
        viewer().acceptResourceDrops();
        AnimationClock.subscribe(control, () -> viewer().getContents() instanceof MapEditPart canvas && canvas.tick());
    }

    @Override
    protected BaseEditPart<?> createContents(BlockMap map) {
        MapEditPart canvas = new MapEditPart(session().openProject(), map, this);
        canvas.installEditPolicy(DropPolicy.ROLE, new MapDropPolicy(workspace, objects));
        return canvas;
    }

    @Override
    protected void refreshControls() {
        panel.refresh();
    }

    @Override
    protected Optional<Notice> notice() {
        return ImportRunner.staleSourceNotice(session().openProject(), Stream.of(model()));
    }

    @Override
    protected double initialZoom(org.eclipse.swt.graphics.Point room) {
        PixelArea bounds = canvas().resolved().bounds();
        double fitting = Math.min((room.x - 24.0) / bounds.width(), (room.y - 24.0) / bounds.height());
        return fitting < ENOUGH_IN_SIGHT ? fitting : Math.max(1, Math.min(MAX_INITIAL_ZOOM, fitting));
    }

    @Override
    protected String hint() {
        return workspace.tool().hint();
    }

    /** Layers are listed topmost first, as in the panel. */
    @Override
    protected List<? extends EObject> outlineChildren(EObject object) {
        return object instanceof ObjectLayer layer ? layer.getObjects() : LayerPanel.layersIn(object);
    }

    @Override
    protected String outlineLabel(EObject object) {
        return object instanceof MapLayer layer ? LayerPanel.label(layer) : MapObjects.describe((MapObject) object);
    }

    /** While no object is selected, the Outline marks the current layer. */
    @Override
    protected List<? extends EObject> outlineSelection() {
        List<MapObject> selected = viewer().selected(MapObject.class);
        return selected.isEmpty() && isShown() ? layer().stream().toList() : selected;
    }

    /**
     * Selects an object or a layer. For an entry of the legend, selects the cells that use it on the topmost layer that
     * has any.
     */
    @Override
    public void reveal(EObject object) {
        for (EObject holder = object; holder != null; holder = holder.eContainer()) {
            if (holder instanceof MapObject found) {
                workspace.choose(MapTool.SELECT_OBJECTS);
                viewer().revealModels(List.of(found));
                panel.show(MapSidePanel.Page.PROPERTIES);
                return;
            } else if (holder instanceof MapLayer layer) {
                viewer().deselectAll();
                workspace.workOn(layer);
                return;
            } else if (holder instanceof Swatch swatch) {
                revealCells(swatch);
            }
        }
    }

    @Override
    public Optional<MapLayer> layer() {
        return workspace.layer();
    }

    @Override
    public boolean showsGrid() {
        return workspace.has(MapWorkspace.Option.GRID);
    }

    @Override
    public boolean dimsOtherLayers() {
        return workspace.has(MapWorkspace.Option.DIM_OTHERS);
    }

    @Override
    public GestureTracker.Gesture gesture(MapEditPart canvas, MapEditPart.Press press) {
        commitFields();
        return new StartingGesture(viewer()::explain, at -> {
            if (workspace.tool().isForObjects()) {
                return objects.start(canvas, press, at);
            }
            if (press.button() == 3 && isOverSelection()) {
                return new PointGesture(any -> {});
            }
            return workspace.tool() == MapTool.EXPLAIN && press.button() == 1
                    ? new PointGesture(point -> {
                        canvas.mark(point);
                        panel.show(MapSidePanel.Page.EXPLAIN);
                    })
                    : cells.start(canvas, press, at);
        });
    }

    @Override
    public void paintOverlay(MapEditPart canvas, CanvasGraphics gc) {
        new MapOverlay(workspace, cells, objects).paint(canvas, gc, pointer);
    }

    MapEditPart canvas() {
        return (MapEditPart) viewer().getContents();
    }

    /** Where the mouse or the keyboard's cursor is on the canvas. */
    Optional<Point> pointer() {
        return pointer;
    }

    void pointAt(Optional<Point> at) {
        if (isShown()) {
            Optional<Cell> cell = at.map(canvas()::cellAt);
            if (workspace.tool() == MapTool.PICTURE
                    || !objects.corners().isEmpty()
                    || !cell.equals(pointer.map(canvas()::cellAt))) {
                canvas().getFigure().repaint();
            }
            pointer = at;
            String text = cell.filter(found -> Maps.contains(model(), found))
                    .map(found -> found.column() + ", " + found.row())
                    .orElse("");
            if (!text.equals(coordinates.getText())) {
                coordinates.setText(text);
            }
        }
    }

    private boolean isOverSelection() {
        return pointer.map(canvas()::cellAt)
                        .filter(workspace.selection()::contains)
                        .isPresent()
                && !workspace.tool().usesBrush();
    }

    private void revealCells(Swatch swatch) {
        MapLayers.all(model(), GridLayer.class).stream()
                .filter(layer -> layer.getRows().stream()
                        .flatMap(row -> row.codes().stream())
                        .anyMatch(code -> code.symbol().equals(swatch.getSymbol())))
                .reduce((lower, upper) -> upper)
                .ifPresent(layer -> {
                    CellSet found = new CellSet();
                    CellSet.all(model()).stream()
                            .filter(cell ->
                                    LayerCells.codeAt(layer, cell).symbol().equals(swatch.getSymbol()))
                            .forEach(found::add);
                    workspace.choose(layer);
                    workspace.choose(MapTool.SELECT_CELLS);
                    workspace.select(found);
                    found.stream().findFirst().ifPresent(first -> viewer().scrollIntoView(canvas().areaOf(first)));
                });
    }

    /** Cells and objects are never selected together, so that Delete and Copy mean one thing. */
    private void workspaceChanged() {
        if (workspace.tool() != shownTool) {
            shownTool = workspace.tool();
            objects.corners().clear();
            if (shownTool.isForObjects()) {
                workspace.select(new CellSet());
            } else {
                viewer().deselectAll();
            }
        }
        if (isShown()) {
            viewer().refresh();
            update();
        }
    }
}
