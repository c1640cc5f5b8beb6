package org.inlay.sprites.ui.map;

import java.awt.geom.Path2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.ColorConstants;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.SelectionRequest;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Widget;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.resolved.Surroundings;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.ui.OpenProject;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.Overview;
import org.inlay.ui.widgets.AnimationClock;

/**
 * The edit part of a map. Its picture comes from a {@link MapChunkCache}, and its children are the objects of its
 * visible layers.
 */
public final class MapEditPart extends BaseEditPart<BlockMap> {
    private static final int MARGIN = 12;
    private static final int OVERVIEW_SIDE = 384;
    private static final double DIMMED = 0.3;

    /** The editor or panel that hosts the canvas, and decides how it behaves. */
    public interface Owner {
        /** The layer whose cells the pointer and the grid refer to. */
        default Optional<MapLayer> layer() {
            return Optional.empty();
        }

        default boolean showsGrid() {
            return true;
        }

        default boolean dimsOtherLayers() {
            return false;
        }

        /** Returns the gesture that a press of a mouse button starts. */
        GestureTracker.Gesture gesture(MapEditPart canvas, Press press);

        /** Paints over the map, but under its objects' outlines. */
        default void paintOverlay(
                @SuppressWarnings("unused") MapEditPart canvas, @SuppressWarnings("unused") CanvasGraphics gc) {
            // A plain view has no overlay.
        }
    }

    /** A press of a mouse button, with the keys that are held. */
    public record Press(int button, boolean hasShift, boolean hasControl) {
        static final Press PLAIN = new Press(1, false, false);
    }

    private final OpenProject open;
    private final Owner owner;
    private final MapChunkCache chunks = new MapChunkCache();
    private MapArt art;
    private ResolvedMap resolved;
    private MapCollision collision;
    private PixelArea bounds;
    private Point origin = new Point();
    private Optional<Position> marked = Optional.empty();
    private long nextChange = Long.MAX_VALUE;
    private Widget subscription;
    private ResolvedMap overviewSource;
    private Pixels overviewPicture;

    public MapEditPart(OpenProject open, BlockMap map, Owner owner) {
        super(map);
        this.open = open;
        this.owner = owner;
        this.art = MapArt.forEditor(open.project());
    }

    /** The map as it is shown. */
    public ResolvedMap resolved() {
        return resolved;
    }

    MapCollision collision() {
        if (collision == null) {
            collision = new MapCollision(resolved);
        }
        return collision;
    }

    /** Converts a point of the canvas to the map's pixels. */
    public Position toMap(Point at) {
        return new Position((at.x - origin.x) / viewer().zoom(), (at.y - origin.y) / viewer().zoom());
    }

    public Point toCanvas(Position at) {
        return new Point(origin.x + viewer().scaled(at.x()), origin.y + viewer().scaled(at.y()));
    }

    /** Returns the cell of the current layer at a point. The cell may be outside the map. */
    public Cell cellAt(Point at) {
        return cellAt(toMap(at).minus(cellOrigin()));
    }

    /** Returns the bounds of a cell of the current layer. */
    public Rectangle areaOf(Cell cell) {
        Point from = toCanvas(cornerOf(cell));
        Point to = toCanvas(cornerOf(cell.plus(new Cell(1, 1))));
        return new Rectangle(from.x, from.y, Math.max(1, to.x - from.x), Math.max(1, to.y - from.y));
    }

    /** Returns the top left of a cell of the current layer, in the map's pixels. */
    Position cornerOf(Cell cell) {
        return cellOrigin()
                .plus(new Position(
                        cell.column() * resolved.cell().width(),
                        cell.row() * resolved.cell().height()));
    }

    /** Returns the part of the map's picture that a rectangle of the canvas shows. */
    PixelArea toMap(Rectangle area) {
        Position from = toMap(area.getTopLeft());
        return new PixelArea(
                (int) Math.floor(from.x()),
                (int) Math.floor(from.y()),
                (int) (area.width / viewer().zoom()) + 2,
                (int) (area.height / viewer().zoom()) + 2);
    }

    /** Marks the place at a point, for {@link #marked}. */
    public void mark(Point at) {
        marked = Optional.of(toMap(at));
        getFigure().repaint();
    }

    /** The uppermost tile that now shows at the marked place. */
    public Optional<Surroundings> marked() {
        return marked.flatMap(place -> explainedGrid(place).flatMap(grid -> surroundingsAt(grid, place)));
    }

    /** Repaints if a frame is due, and returns whether anything is animated. */
    public boolean tick() {
        if (AnimationClock.micros() >= nextChange) {
            nextChange = Long.MAX_VALUE;
            getFigure().repaint();
        }
        return nextChange != Long.MAX_VALUE;
    }

    @Override
    public Rectangle area() {
        return new Rectangle(
                0, 0, viewer().scaled(bounds.width()) + 2 * MARGIN, viewer().scaled(bounds.height()) + 2 * MARGIN);
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        SelectionRequest press = (SelectionRequest) request;
        return new GestureTracker(
                owner.gesture(
                        this,
                        new Press(press.getLastButtonPressed(), press.isShiftKeyPressed(), viewer().isHeld(SWT.MOD1))),
                press.getLastButtonPressed() == 3 ? 3 : 1);
    }

    @Override
    public void activate() {
        super.activate();
        // Listeners last as long as a widget, and this part may be replaced before its viewer is disposed.
        subscription = new Menu(viewer().getControl());
        open.onChange(subscription, changed -> {
            if (changed.stream()
                    .anyMatch(ref ->
                            !ref.type().equals(SpriteTypes.MAP) && !ref.type().equals(SpriteTypes.STAMP))) {
                art = MapArt.forEditor(open.project());
                if (!model().eIsProxy()) {
                    refreshAll();
                }
            }
        });
    }

    @Override
    public void deactivate() {
        subscription.dispose();
        chunks.clear();
        super.deactivate();
    }

    @Override
    protected void refreshVisuals() {
        resolved = new ResolvedMap(art, model());
        collision = null;
        bounds = resolved.bounds();
        Rectangle room = viewer().visibleArea();
        origin = new Point(
                Math.max(MARGIN, (room.width - viewer().scaled(bounds.width())) / 2),
                Math.max(MARGIN, (room.height - viewer().scaled(bounds.height())) / 2) - viewer().scaled(bounds.y()));
        Map<MapLayer, Double> opacities = new HashMap<>();
        owner.layer()
                .filter(current -> owner.dimsOtherLayers())
                .ifPresent(current -> MapLayers.all(model()).stream()
                        .filter(layer -> !EcoreUtil.isAncestor(current, layer))
                        .forEach(layer -> opacities.put(layer, DIMMED)));
        Pivot grid = new Pivot(
                Math.floorMod(Math.round(cellOrigin().x()), resolved.cell().width()),
                Math.floorMod(Math.round(cellOrigin().y()), resolved.cell().height()));
        chunks.show(
                resolved,
                new MapChunkCache.Look(
                        viewer().palette(), Optional.of(grid).filter(shown -> owner.showsGrid()), opacities));
        super.refreshVisuals();
    }

    @Override
    protected List<MapObject> childModels() {
        return MapLayers.all(model(), ObjectLayer.class).stream()
                .filter(MapLayers::isVisible)
                .flatMap(layer -> layer.getObjects().stream())
                .toList();
    }

    @Override
    protected EditPart createChild(Object object) {
        return new MapObjectEditPart(this, (MapObject) object);
    }

    @Override
    protected double smallestZoom() {
        return 1 / 256.0;
    }

    @Override
    protected Optional<Overview> overview() {
        if (overviewSource == null || !resolved.changesSince(overviewSource).equals(Optional.of(List.of()))) {
            overviewPicture = MapPainter.overview(resolved, OVERVIEW_SIDE);
        }
        overviewSource = resolved;
        return Optional.of(new Overview(overviewPicture, zoomedArea()));
    }

    @Override
    protected Rectangle zoomedArea() {
        return new Rectangle(
                toCanvas(new Position(bounds.x(), bounds.y())),
                new Dimension(
                        Math.max(1, viewer().scaled(bounds.width())), Math.max(1, viewer().scaled(bounds.height()))));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle picture = zoomedArea();
        if (!picture.contains(gc.clip())) {
            gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        }
        nextChange = Math.min(nextChange, chunks.paint(gc, origin, picture));
        if (!picture.contains(gc.clip())) {
            gc.drawOutline(picture.getExpanded(1, 1), gc.palette().faintInk(), 1, 160);
        }
        marked.ifPresent(place ->
                gc.drawOutline(explainedArea(place).expand(2, 2), gc.palette().alert(), 2, CanvasGraphics.OPAQUE));
        owner.paintOverlay(this, gc);
        if (nextChange != Long.MAX_VALUE) {
            AnimationClock.wake();
        }
    }

    /** Draws an outline that is given in the map's pixels, with a dark edge that shows on any art. */
    void drawOutline(CanvasGraphics gc, Path2D outline, boolean isClosed, Color colour, int fillAlpha) {
        Graphics graphics = gc.graphics();
        for (List<Position> piece : ObjectOutlines.corners(outline)) {
            int[] points = Stream.concat(piece.stream(), piece.stream().limit(isClosed ? 1 : 0))
                    .map(this::toCanvas)
                    .flatMapToInt(point -> IntStream.of(point.x, point.y))
                    .toArray();
            if (isClosed && fillAlpha > 0) {
                graphics.setAlpha(fillAlpha);
                graphics.setBackgroundColor(colour);
                graphics.fillPolygon(points);
            }
            for (int width : new int[] {3, 1}) {
                graphics.setAlpha(width == 1 ? CanvasGraphics.OPAQUE : 90);
                graphics.setLineWidth(width);
                graphics.setForegroundColor(width == 1 ? colour : ColorConstants.black);
                graphics.drawPolyline(points);
            }
        }
    }

    private Cell cellAt(Position inGrid) {
        return new Cell((int) Math.floor(inGrid.y() / resolved.cell().height()), (int)
                Math.floor(inGrid.x() / resolved.cell().width()));
    }

    private static Position originOf(ResolvedGrid grid) {
        return grid.style()
                .offset()
                .plus(new Position(grid.shift().x(), grid.shift().y()));
    }

    private Position cellOrigin() {
        return owner.layer()
                .map(layer -> LayerStyle.of(layer)
                        .offset()
                        .minus(new Position(
                                0,
                                layer instanceof GridLayer grid
                                        ? ResolvedMap.levelOf(grid)
                                                * resolved.cell().height()
                                        : 0)))
                .orElse(Position.ZERO);
    }

    private Optional<ResolvedGrid> explainedGrid(Position place) {
        return resolved.grids()
                .filter(grid ->
                        grid.style().isVisible() && surroundingsAt(grid, place).isPresent())
                .reduce((lower, upper) -> upper);
    }

    private Optional<Surroundings> surroundingsAt(ResolvedGrid grid, Position place) {
        return grid.surroundings(cellAt(place.minus(originOf(grid))));
    }

    /**
     * Returns the area of the picture that is explained at a place. That of a corner terrain lies between four cells.
     */
    private Rectangle explainedArea(Position place) {
        Position origin = explainedGrid(place).map(MapEditPart::originOf).orElseGet(this::cellOrigin);
        Cell cell = cellAt(place.minus(origin));
        Position extent = new Position(resolved.cell().width(), resolved.cell().height());
        Position from = origin.plus(new Position(cell.column() * extent.x(), cell.row() * extent.y()));
        return new Rectangle(toCanvas(from), toCanvas(from.plus(extent))).resize(-1, -1);
    }
}
