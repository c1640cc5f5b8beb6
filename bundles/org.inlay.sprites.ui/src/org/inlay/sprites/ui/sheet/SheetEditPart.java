package org.inlay.sprites.ui.sheet;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.eclipse.swt.graphics.Color;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;

/** The edit part of a sheet. It draws the image and its grid, and has children only for visible or selected sprites. */
public final class SheetEditPart extends BaseEditPart<Sheet> {
    private static final int GRID_ALPHA = 90;
    private static final int SHADE_ALPHA = 110;
    /** Below this many screen pixels a cell, grid lines would hide the art. */
    private static final int MIN_GRID_PITCH = 4;

    /** The editor or dialog that hosts the canvas, and decides how it behaves. */
    public interface Owner {
        /** Whether the sprites are shown apart rather than on the image. */
        default boolean isSeparate() {
            return false;
        }

        /** What a click does in place of selecting, given the pixel of the sprite that it hit. */
        default Optional<BiConsumer<Sprite, Pivot>> pixelTool() {
            return Optional.empty();
        }

        void open(Sprite sprite);
    }

    private final Project project;
    private final Owner owner;
    private SheetLayout layout;
    private Set<Object> requestedModels = Set.of();

    public SheetEditPart(Project project, Sheet sheet, Owner owner) {
        super(sheet);
        this.project = project;
        this.owner = owner;
    }

    /** The largest zoom at which a sheet's image fits into the available space. */
    public static int fittingZoom(Project project, Sheet sheet, org.eclipse.swt.graphics.Point room) {
        Pixels image = new SpritePainter(project).sheet(sheet);
        int margins = 2 * SheetLayout.MARGIN;
        return Math.min(6, Math.min((room.x - margins) / image.width(), (room.y - margins) / image.height()));
    }

    /** The sprites that the canvas shows, in reading order. */
    public List<Sprite> sprites() {
        return List.copyOf(layout.sprites().keySet());
    }

    Project project() {
        return project;
    }

    Owner owner() {
        return owner;
    }

    SheetLayout layout() {
        return layout;
    }

    @Override
    public Rectangle area() {
        return layout.canvas();
    }

    @Override
    protected void refreshVisuals() {
        Optional<Pixels> image = SheetImages.of(project).image(model());
        int tile = project.settings().tileSize();
        Size cell = SheetImages.of(project)
                .grid(model())
                .filter(grid -> grid.size() > 0)
                .map(Grid::cell)
                .orElse(new Size(tile, tile));
        layout = image.isPresent() && !owner.isSeparate()
                ? SheetLayout.whole(model(), image.get(), viewer().zoom(), viewer().visibleArea())
                : SheetLayout.separate(model(), cell, viewer().zoom(), viewer().visibleArea());
        super.refreshVisuals();
    }

    @Override
    protected List<Sprite> childModels() {
        Set<Sprite> selected = new HashSet<>(viewer().selected(Sprite.class));
        // Include one more cell on each side, so that the arrow keys have a sprite to move to.
        Rectangle near = layout.sprites().keySet().stream()
                .findFirst()
                .map(layout::areaOf)
                .map(cell -> viewer().visibleArea()
                        .expand(cell.width + SheetLayout.MARGIN, cell.height + SheetLayout.MARGIN))
                .orElseGet(Rectangle::new);
        return layout.sprites().entrySet().stream()
                .filter(sprite -> near.intersects(sprite.getValue())
                        || selected.contains(sprite.getKey())
                        || requestedModels.contains(sprite.getKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    protected EditPart createChild(Object sprite) {
        return new SpriteEditPart(this, (Sprite) sprite);
    }

    @Override
    protected void ensurePartsFor(List<?> models) {
        requestedModels = new HashSet<>(models);
        refreshChildren();
        requestedModels = Set.of();
    }

    @Override
    protected void collectTouched(Rectangle marquee, Collection<Object> models) {
        layout.sprites().forEach((sprite, art) -> {
            if (art.intersects(marquee)) {
                models.add(sprite);
            }
        });
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        int zoom = viewer().zoom();
        return layout.image()
                .filter(image -> image.contains(at))
                .flatMap(image -> SheetImages.of(project)
                        .grid(model())
                        .filter(grid -> grid.size() > 0)
                        .map(grid -> {
                            Cell cell = new Cell(
                                    (at.y - image.y) / zoom / grid.cell().height(),
                                    (at.x - image.x) / zoom / grid.cell().width());
                            return grid.contains(cell)
                                    ? "No sprite yet on " + cell
                                    : "Left over: no whole cell fits here";
                        }));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        layout.image()
                .ifPresent(area -> SheetImages.of(project).image(model()).ifPresent(image -> {
                    gc.drawChecker(area);
                    gc.drawArt(image, area.getLocation(), CanvasGraphics.OPAQUE);
                    paintGrid(gc, area, Grid.of(image, Sheets.cellSize(model())));
                }));
    }

    /** Draws faint lines between the cells, and shades whatever is not a sprite. */
    private void paintGrid(CanvasGraphics gc, Rectangle image, Grid grid) {
        int width = grid.cell().width() * gc.zoom();
        int height = grid.cell().height() * gc.zoom();
        Rectangle whole = new Rectangle(image.x, image.y, grid.columns() * width, grid.rows() * height);
        Color backdrop = gc.palette().backdrop();
        gc.fill(new Rectangle(whole.right(), image.y, image.width - whole.width, image.height), backdrop, SHADE_ALPHA);
        gc.fill(
                new Rectangle(image.x, whole.bottom(), whole.width, image.height - whole.height),
                backdrop,
                SHADE_ALPHA);
        Rectangle due = gc.clip().intersect(whole);
        if (due.isEmpty() || Math.min(width, height) < MIN_GRID_PITCH) {
            return;
        }
        Set<Point> taken = childParts().stream()
                .map(part -> part.area().getLocation())
                .collect(Collectors.toCollection(() ->
                        new TreeSet<>(Comparator.<Point>comparingInt(at -> at.x).thenComparingInt(at -> at.y))));
        for (int y = due.y - (due.y - whole.y) % height; y < due.bottom(); y += height) {
            for (int x = due.x - (due.x - whole.x) % width; x < due.right(); x += width) {
                if (!taken.contains(new Point(x, y))) {
                    Rectangle cell = new Rectangle(x, y, width, height);
                    gc.fill(cell, backdrop, SHADE_ALPHA);
                    gc.drawOutline(cell, gc.palette().line(), 1, GRID_ALPHA);
                }
            }
        }
    }
}
