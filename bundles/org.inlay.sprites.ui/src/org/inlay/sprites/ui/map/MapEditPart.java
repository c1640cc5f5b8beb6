package org.inlay.sprites.ui.map;

import java.util.Map;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Project;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.SceneFaces;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.maps.Stroke;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Cell;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.widgets.AnimationClock;

/** The edit part of a map. It has no children for its cells, and draws only the visible area. */
public final class MapEditPart extends BaseEditPart<BlockMap> {
    private static final int MARGIN = 12;
    private static final int GRID_ALPHA = 50;

    /** The editor or panel that hosts the canvas, and decides how it behaves. */
    public interface Owner {
        /** The level that is being painted. */
        default int level() {
            return 0;
        }

        default boolean hidesLevelsAbove() {
            return false;
        }

        /** Returns the gesture that a press of the first mouse button starts. */
        GestureTracker.Gesture gesture(MapEditPart canvas);
    }

    private final Project project;
    private final Owner owner;
    private Stroke pendingStroke = Stroke.NONE;
    private Optional<Cell> marked = Optional.empty();
    private Optional<Cell> cursor = Optional.empty();
    private long nextChange = Long.MAX_VALUE;

    public MapEditPart(Project project, BlockMap map, Owner owner) {
        super(map);
        this.project = project;
        this.owner = owner;
    }

    /** Returns the cell of the current level whose top face is at a point. The cell may be outside the map. */
    public Cell cellAt(Point at) {
        Cell shown = pictureCellAt(at);
        return new Cell(shown.row() - rowsAbove(), shown.column());
    }

    /** Returns the bounds of a cell's top face on the current level. */
    public Rectangle areaOf(Cell cell) {
        return new Rectangle(
                MARGIN + cell.column() * pitch(), MARGIN + (cell.row() + rowsAbove()) * pitch(), pitch(), pitch());
    }

    /** Shows paint that is not in the map yet. */
    public void show(Stroke stroke) {
        pendingStroke = stroke;
        getFigure().repaint();
    }

    /** Marks the cell of the picture at a point, for {@link #marked}. */
    public void mark(Point at) {
        marked = Optional.of(pictureCellAt(at));
        getFigure().repaint();
    }

    /** Shows the keyboard cursor on a cell of the current level, until the mouse is used. */
    void showCursorAt(Cell cell) {
        cursor = Optional.of(cell);
        getFigure().repaint();
    }

    /** The tile that now shows in the marked cell. */
    public Optional<SceneFaces.ShownTile> marked() {
        return marked.flatMap(cell -> painter().tileAt(cell));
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
        MapScene scene = scene();
        return new Rectangle(
                0, 0, scene.width() * pitch() + 2 * MARGIN, (scene.depth() + scene.height()) * pitch() + 2 * MARGIN);
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        cursor = Optional.empty();
        return new GestureTracker(owner.gesture(this));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle clip = gc.clip();
        int zoom = (int) gc.zoom();
        Rectangle plane = areaOf(new Cell(0, 0)).union(areaOf(new Cell(scene().depth() - 1, scene().width() - 1)));
        gc.fill(clip, gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        gc.drawChecker(plane);
        ScenePainter painter = painter();
        painter.forEachPicture(
                Math.floorDiv(clip.x - MARGIN, zoom),
                Math.floorDiv(clip.y - MARGIN, zoom),
                clip.width / zoom + 2,
                clip.height / zoom + 2,
                (art, x, y) -> gc.drawArt(art, new Point(MARGIN + x * zoom, MARGIN + y * zoom), CanvasGraphics.OPAQUE));
        Rectangle due = clip.getIntersection(plane);
        for (int x = due.x - (due.x - plane.x) % pitch(); !due.isEmpty() && x < due.right(); x += pitch()) {
            gc.fill(new Rectangle(x, due.y, 1, due.height), gc.palette().line(), GRID_ALPHA);
        }
        for (int y = due.y - (due.y - plane.y) % pitch(); !due.isEmpty() && y < due.bottom(); y += pitch()) {
            gc.fill(new Rectangle(due.x, y, due.width, 1), gc.palette().line(), GRID_ALPHA);
        }
        gc.drawOutline(plane.getExpanded(1, 1), gc.palette().faintInk(), 1, 160);
        marked.ifPresent(cell -> gc.drawOutline(
                areaOf(new Cell(cell.row() - rowsAbove(), cell.column())).expand(2, 2),
                gc.palette().alert(),
                2,
                CanvasGraphics.OPAQUE));
        cursor.ifPresent(cell -> gc.drawOutline(areaOf(cell), gc.palette().accent(), 2, CanvasGraphics.OPAQUE));
        nextChange = Math.min(nextChange, painter.nextChange());
        if (nextChange != Long.MAX_VALUE) {
            AnimationClock.wake();
        }
    }

    private Cell pictureCellAt(Point at) {
        return new Cell(Math.floorDiv(at.y - MARGIN, pitch()), Math.floorDiv(at.x - MARGIN, pitch()));
    }

    private int rowsAbove() {
        return Math.max(0, model().getLevels().size() - 1 - owner.level());
    }

    private int pitch() {
        return viewer().scaled(Maps.tileSize(project, model()));
    }

    @Override
    protected double smallestZoom() {
        return 1;
    }

    private MapScene scene() {
        return new MapScene(
                project,
                model(),
                pendingStroke.cells().isEmpty() ? new Stroke(owner.level(), Stroke.BLOCKS, Map.of()) : pendingStroke);
    }

    private ScenePainter painter() {
        return new ScenePainter(
                project,
                scene(),
                owner.hidesLevelsAbove() ? owner.level() : Integer.MAX_VALUE,
                AnimationClock.micros());
    }
}
