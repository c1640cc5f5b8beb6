package org.inlay.sprites.ui.map;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.swt.SWT;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.GestureTracker;

/**
 * A sheet's picture in the map editor's panel. A drag across it makes a brush of those sprites, and with Ctrl adds to
 * the brush.
 */
final class SheetPaletteEditPart extends BaseEditPart<Sheet> {
    private static final int MIN_GRID_PITCH = 8;

    private final Project project;
    private final Consumer<Brush> chosen;
    private CellSet selection = new CellSet();

    SheetPaletteEditPart(Project project, Sheet sheet, Consumer<Brush> chosen) {
        super(sheet);
        this.project = project;
        this.chosen = chosen;
    }

    /** Marks those sprites of a brush that lie on this sheet, unless the marked cells already give that brush. */
    void show(Brush brush) {
        Set<Ref> refs = brush.paints().stream().map(MapPaint::ref).collect(Collectors.toSet());
        if (!refs.equals(brush().paints().stream().map(MapPaint::ref).collect(Collectors.toSet()))) {
            selection = new CellSet();
            refs.stream()
                    .flatMap(ref -> project.resolve(ref).stream())
                    .filter(found -> found.eContainer() == model())
                    .forEach(sprite -> selection.add(Sheets.cellOf((Sprite) sprite)));
            if (!selection.isEmpty()) {
                viewer().scrollIntoView(areaOf(selection.corner()));
            }
            getFigure().repaint();
        }
    }

    /** Returns the bounds of a cell on the canvas. */
    Rectangle areaOf(Cell cell) {
        Size size = cellSize();
        return new Rectangle(
                viewer().scaled(cell.column() * size.width()),
                viewer().scaled(cell.row() * size.height()),
                Math.max(1, viewer().scaled(size.width())),
                Math.max(1, viewer().scaled(size.height())));
    }

    @Override
    public Rectangle area() {
        Size image = SheetImages.of(project).size(model()).orElse(cellSize());
        return new Rectangle(0, 0, viewer().scaled(image.width()), viewer().scaled(image.height()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        CellSet kept = viewer().isHeld(SWT.MOD1) ? selection : new CellSet();
        return new GestureTracker(new GestureTracker.Gesture() {
            private Cell first;

            @Override
            public void pointerMoved(Point at) {
                first = Objects.requireNonNullElse(first, cellAt(at));
                selection = CellSet.rectangle(first, cellAt(at));
                selection.addAll(kept);
                viewer().scrollIntoView(new Rectangle(at, at));
                getFigure().repaint();
            }

            @Override
            public void end(boolean completed) {
                if (completed) {
                    chosen.accept(brush());
                }
            }
        });
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return Optional.ofNullable(Sheets.byCell(model()).get(cellAt(at)))
                .filter(sprite -> sprite.getName() != null || sprite.getClass_() != null)
                .map(sprite -> Objects.requireNonNullElse(sprite.getName(), sprite.getClass_()));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        Rectangle whole = area();
        gc.drawChecker(whole);
        gc.drawArt(SpritePainter.forPreview(project).sheet(model()), new Point(), CanvasGraphics.OPAQUE);
        Rectangle pitch = areaOf(new Cell(0, 0));
        for (int x = pitch.width; pitch.width >= MIN_GRID_PITCH && x < whole.width; x += pitch.width) {
            gc.fill(new Rectangle(x, 0, 1, whole.height), gc.palette().faintInk(), 50);
        }
        for (int y = pitch.height; pitch.height >= MIN_GRID_PITCH && y < whole.height; y += pitch.height) {
            gc.fill(new Rectangle(0, y, whole.width, 1), gc.palette().faintInk(), 50);
        }
        selection.stream()
                .map(this::areaOf)
                .forEach(cell -> gc.fill(cell, gc.palette().accent(), 70));
        selection.stream()
                .map(this::areaOf)
                .reduce(Rectangle::union)
                .ifPresent(all -> gc.drawOutline(all, gc.palette().accent(), 2, CanvasGraphics.OPAQUE));
    }

    /** Blank cells of a larger brush are left out, so that the corners of a tree do not erase what is under them. */
    private Brush brush() {
        Map<Cell, Sprite> sprites = Sheets.byCell(model());
        SpritePainter painter = SpritePainter.forPreview(project);
        boolean isSingle = selection.size() == 1;
        Map<Cell, MapPaint> cells = new HashMap<>();
        selection.stream()
                .filter(cell -> sprites.containsKey(cell)
                        && (isSingle || !painter.sprite(sprites.get(cell)).isTransparent()))
                .forEach(cell -> cells.put(cell, MapPaint.of(sprites.get(cell)).orElseThrow()));
        return Brush.of(cells);
    }

    private Cell cellAt(Point at) {
        Size size = cellSize();
        Rectangle whole = area();
        return new Cell((int) (Math.max(0, Math.min(at.y, whole.height - 1)) / viewer().zoom() / size.height()), (int)
                (Math.max(0, Math.min(at.x, whole.width - 1)) / viewer().zoom() / size.width()));
    }

    private Size cellSize() {
        return new Size(Math.max(1, model().getCellWidth()), Math.max(1, model().getCellHeight()));
    }
}
