package org.inlay.sprites.ui.sheet;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.swt.SWT;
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
import org.inlay.ui.canvas.MarqueeTracker;
import org.inlay.ui.canvas.Overview;
import org.inlay.ui.widgets.PixelImages;

/** The edit part of a sheet. It draws the image and its grid, and has children only for visible or selected sprites. */
public final class SheetEditPart extends BaseEditPart<Sheet> {
    private static final int GRID_ALPHA = 90;
    private static final int SHADE_ALPHA = 110;
    /** Below this many screen pixels a cell, lines would hide the art, and a part for each sprite would be slow. */
    private static final int MIN_CELL_PITCH = 8;

    private static final int OVERVIEW_SIZE = 256;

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

        /** What a press anywhere on the canvas does in place of selecting. */
        default Optional<DragTracker> drawingTool() {
            return Optional.empty();
        }

        default boolean showsCollision() {
            return false;
        }

        /** Draws over the sheet's image. */
        default void paintOverImage(@SuppressWarnings("unused") CanvasGraphics gc) {
            // Only an owner with a drawing tool has anything to draw.
        }

        void open(Sprite sprite);
    }

    private final Project project;
    private final Owner owner;
    private SheetLayout layout;
    private boolean isFarOut;
    private Set<Object> requestedModels = Set.of();

    public SheetEditPart(Project project, Sheet sheet, Owner owner) {
        super(sheet);
        this.project = project;
        this.owner = owner;
    }

    /** The largest zoom at which a sheet's image fits into the available space. */
    public static double fittingZoom(Project project, Sheet sheet, org.eclipse.swt.graphics.Point room) {
        Pixels image = SpritePainter.forPreview(project).sheet(sheet);
        double margins = 2 * SheetLayout.MARGIN;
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
        isFarOut =
                layout.image().isPresent() && viewer().scaled(Math.min(cell.width(), cell.height())) < MIN_CELL_PITCH;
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
                .filter(sprite -> !isFarOut && near.intersects(sprite.getValue())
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

    /** Zoomed far out, an unselected sprite has no part, so a click on it arrives here. */
    @Override
    public DragTracker getDragTracker(Request request) {
        return owner.drawingTool().orElseGet(this::selectionTracker);
    }

    private DragTracker selectionTracker() {
        return new MarqueeTracker(this) {
            @Override
            protected void performSelection() {
                Optional<Sprite> hit = layout.spriteAt(viewer().toCanvas(getStartLocation()));
                if (hit.isEmpty()) {
                    super.performSelection();
                    return;
                }
                List<Sprite> selected = viewer().selected(Sprite.class);
                if (getCurrentInput().isShiftKeyDown() && !selected.isEmpty()) {
                    viewer().selectModels(between(sprites(), selected.get(0), hit.get()));
                } else if (getCurrentInput().isModKeyDown(SWT.MOD1)) {
                    viewer().selectModels(Stream.concat(selected.stream(), hit.stream())
                            .toList());
                } else {
                    viewer().selectModels(List.of(hit.get()));
                }
            }
        };
    }

    @Override
    protected double smallestZoom() {
        return 1 / 64.0;
    }

    @Override
    protected Rectangle zoomedArea() {
        return layout.image().orElseGet(this::area);
    }

    @Override
    protected Optional<Overview> overview() {
        return layout.image()
                .flatMap(area -> SheetImages.of(project)
                        .image(model())
                        .map(image -> new Overview(
                                PixelImages.reduced(image, Math.max(image.width(), image.height()) / OVERVIEW_SIZE),
                                area)));
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return layout.spriteAt(at)
                .map(sprite -> SpriteEditPart.describe(project, sprite))
                .or(() -> layout.image()
                        .filter(image -> image.contains(at))
                        .flatMap(image -> SheetImages.of(project)
                                .grid(model())
                                .filter(grid -> grid.size() > 0)
                                .map(grid -> {
                                    Cell cell = cellAt(at, image, grid);
                                    return grid.contains(cell)
                                            ? "No sprite yet on " + cell
                                            : "Left over: no whole cell fits here";
                                })));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        layout.image()
                .ifPresent(area -> SheetImages.of(project).image(model()).ifPresent(image -> {
                    gc.drawChecker(area);
                    gc.drawArt(image, area.getLocation(), CanvasGraphics.OPAQUE);
                    paintGrid(gc, area, Grid.of(image, Sheets.cellSize(model())));
                    owner.paintOverImage(gc);
                }));
    }

    /** Draws faint lines between the cells, and shades whatever is not a sprite. */
    private void paintGrid(CanvasGraphics gc, Rectangle image, Grid grid) {
        Rectangle whole = new Rectangle(
                image.x,
                image.y,
                gc.scaled(grid.columns() * grid.cell().width()),
                gc.scaled(grid.rows() * grid.cell().height()));
        Color backdrop = gc.palette().backdrop();
        gc.fill(new Rectangle(whole.right(), image.y, image.width - whole.width, image.height), backdrop, SHADE_ALPHA);
        gc.fill(
                new Rectangle(image.x, whole.bottom(), whole.width, image.height - whole.height),
                backdrop,
                SHADE_ALPHA);
        Rectangle due = gc.clip().intersect(whole);
        if (due.isEmpty() || isFarOut) {
            return;
        }
        Set<Cell> taken = childParts().stream()
                .map(part -> cellAt(part.area().getCenter(), image, grid))
                .collect(Collectors.toSet());
        Cell first = cellAt(due.getLocation(), image, grid);
        Cell last = cellAt(due.getBottomRight(), image, grid);
        for (int row = first.row(); row <= last.row(); row++) {
            for (int column = first.column(); column <= last.column(); column++) {
                Cell cell = new Cell(row, column);
                if (grid.contains(cell) && !taken.contains(cell)) {
                    Rectangle area = SheetLayout.cellArea(image, grid.cell(), cell, gc.zoom());
                    gc.fill(area, backdrop, SHADE_ALPHA);
                    gc.drawOutline(area, gc.palette().line(), 1, GRID_ALPHA);
                }
            }
        }
    }

    private Cell cellAt(Point at, Rectangle image, Grid grid) {
        double zoom = viewer().zoom();
        return new Cell((int) ((at.y - image.y) / zoom / grid.cell().height()), (int)
                ((at.x - image.x) / zoom / grid.cell().width()));
    }
}
