package org.inlay.sprites.ui.sheet;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Where a sheet's sprites lie on the canvas.
 *
 * @param image where the whole image lies; nothing if the sprites are shown separately
 * @param sprites the art of each sprite that is shown, in reading order
 */
record SheetLayout(Rectangle canvas, Optional<Rectangle> image, Map<Sprite, Rectangle> sprites) {
    static final int MARGIN = 20;
    static final int CAPTION = 22;

    private static final int GAP = 14;
    private static final int MIN_PITCH = 72;

    /** Lays out the whole image, centred in the available space, with each sprite on its cell. */
    static SheetLayout whole(Sheet sheet, Pixels pixels, double zoom, Rectangle room) {
        Rectangle image =
                new Rectangle(0, 0, (int) Math.ceil(pixels.width() * zoom), (int) Math.ceil(pixels.height() * zoom));
        image.translate(
                Math.max(MARGIN, (room.width - image.width) / 2), Math.max(MARGIN, (room.height - image.height) / 2));
        Grid grid = Grid.of(pixels, Sheets.cellSize(sheet));

        Map<Sprite, Rectangle> sprites = new LinkedHashMap<>();
        Sheets.byCell(sheet).forEach((cell, sprite) -> {
            if (grid.contains(cell)) {
                sprites.put(sprite, cellArea(image, grid.cell(), cell, zoom));
            }
        });
        return new SheetLayout(
                new Rectangle(0, 0, image.width + 2 * MARGIN, image.height + 2 * MARGIN), Optional.of(image), sprites);
    }

    /** Lays out the sprites separately in order of number, each with room for a caption, in as many columns as fit. */
    static SheetLayout separate(Sheet sheet, Size cell, double zoom, Rectangle room) {
        int width = (int) Math.ceil(cell.width() * zoom);
        int height = (int) Math.ceil(cell.height() * zoom);
        int pitch = Math.max(MIN_PITCH, width + GAP);
        int columns = Math.max(1, (room.width - 2 * MARGIN) / pitch);
        Map<Sprite, Rectangle> sprites = new LinkedHashMap<>();
        Rectangle canvas = new Rectangle(0, 0, pitch + 2 * MARGIN, 0);
        for (Sprite sprite : sheet.getSprites()) {
            int index = sprites.size();
            Rectangle art = new Rectangle(
                    MARGIN + index % columns * pitch + (pitch - width) / 2,
                    MARGIN + index / columns * (height + CAPTION + GAP),
                    width,
                    height);
            sprites.put(sprite, art);
            canvas.height = art.bottom() + CAPTION + MARGIN;
        }
        return new SheetLayout(canvas, Optional.empty(), sprites);
    }

    /** Where a cell lies on the canvas. It is at least one pixel a side, so that it can be selected at any zoom. */
    static Rectangle cellArea(Rectangle image, Size size, Cell cell, double zoom) {
        double width = size.width() * zoom;
        double height = size.height() * zoom;
        int left = (int) (cell.column() * width);
        int top = (int) (cell.row() * height);
        return new Rectangle(
                image.x + left,
                image.y + top,
                Math.max(1, (int) ((cell.column() + 1) * width) - left),
                Math.max(1, (int) ((cell.row() + 1) * height) - top));
    }

    Optional<Sprite> spriteAt(Point at) {
        return sprites.entrySet().stream()
                .filter(sprite -> sprite.getValue().contains(at))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Returns the bounds of a sprite's edit part: its art and any caption. */
    Rectangle areaOf(Sprite sprite) {
        Rectangle art = sprites.get(sprite);
        int spare = Math.max(0, MIN_PITCH - 4 - art.width) / 2;
        return image.isPresent() ? art : art.getExpanded(spare, 0).resize(0, CAPTION);
    }
}
