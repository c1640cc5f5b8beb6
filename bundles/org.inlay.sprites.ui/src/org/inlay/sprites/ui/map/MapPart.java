package org.inlay.sprites.ui.map;

import java.util.Map;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Project;
import org.inlay.sprites.maps.Faces;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.maps.Stroke;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Cell;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.canvas.Trace;
import org.inlay.ui.widgets.Clock;

/** The edit part of a map. It has no children for its cells, and draws only the visible area. */
public final class MapPart extends Part<BlockMap> {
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
        Trace.Gesture gesture(MapPart canvas);
    }

    private final Project project;
    private final Owner owner;
    private Stroke wet = Stroke.NONE;
    private Optional<Cell> marked = Optional.empty();
    private Optional<Cell> cursor = Optional.empty();
    private long nextChange = Long.MAX_VALUE;

    public MapPart(Project project, BlockMap map, Owner owner) {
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
        wet = stroke;
        getFigure().repaint();
    }

    /** Marks the cell of the picture at a point, for {@link #marked}. */
    public void mark(Point at) {
        marked = Optional.of(pictureCellAt(at));
        getFigure().repaint();
    }

    /** Shows the keyboard cursor on a cell of the current level, until the mouse is used. */
    void pointAt(Cell cell) {
        cursor = Optional.of(cell);
        getFigure().repaint();
    }

    /** The tile that now shows in the marked cell. */
    public Optional<Faces.Shown> marked() {
        return marked.flatMap(cell -> painter().tileAt(cell));
    }

    /** Repaints if a frame is due, and returns whether anything is animated. */
    public boolean tick() {
        if (Clock.micros() >= nextChange) {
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
        return new Trace(owner.gesture(this));
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle clip = brush.clip();
        int zoom = brush.zoom();
        Rectangle plane = areaOf(new Cell(0, 0)).union(areaOf(new Cell(scene().depth() - 1, scene().width() - 1)));
        brush.fill(clip, brush.palette().backdrop(), Brush.OPAQUE);
        brush.checker(plane);
        ScenePainter painter = painter();
        painter.visit(
                Math.floorDiv(clip.x - MARGIN, zoom),
                Math.floorDiv(clip.y - MARGIN, zoom),
                clip.width / zoom + 2,
                clip.height / zoom + 2,
                (art, x, y) -> brush.art(art, new Point(MARGIN + x * zoom, MARGIN + y * zoom), Brush.OPAQUE));
        Rectangle due = clip.getIntersection(plane);
        for (int x = due.x - (due.x - plane.x) % pitch(); !due.isEmpty() && x < due.right(); x += pitch()) {
            brush.fill(new Rectangle(x, due.y, 1, due.height), brush.palette().line(), GRID_ALPHA);
        }
        for (int y = due.y - (due.y - plane.y) % pitch(); !due.isEmpty() && y < due.bottom(); y += pitch()) {
            brush.fill(new Rectangle(due.x, y, due.width, 1), brush.palette().line(), GRID_ALPHA);
        }
        brush.outline(plane.getExpanded(1, 1), brush.palette().faintInk(), 1, 160);
        marked.ifPresent(cell -> brush.outline(
                areaOf(new Cell(cell.row() - rowsAbove(), cell.column())).expand(2, 2),
                brush.palette().alert(),
                2,
                Brush.OPAQUE));
        cursor.ifPresent(cell -> brush.outline(areaOf(cell), brush.palette().accent(), 2, Brush.OPAQUE));
        nextChange = Math.min(nextChange, painter.nextChange());
        if (nextChange != Long.MAX_VALUE) {
            Clock.wake();
        }
    }

    private Cell pictureCellAt(Point at) {
        return new Cell(Math.floorDiv(at.y - MARGIN, pitch()), Math.floorDiv(at.x - MARGIN, pitch()));
    }

    private int rowsAbove() {
        return Math.max(0, model().getLevels().size() - 1 - owner.level());
    }

    private int pitch() {
        return Maps.tileSize(project, model()) * viewer().zoom();
    }

    private MapScene scene() {
        return new MapScene(
                project, model(), wet.cells().isEmpty() ? new Stroke(owner.level(), Stroke.BLOCKS, Map.of()) : wet);
    }

    private ScenePainter painter() {
        return new ScenePainter(
                project, scene(), owner.hidesLevelsAbove() ? owner.level() : Integer.MAX_VALUE, Clock.micros());
    }
}
