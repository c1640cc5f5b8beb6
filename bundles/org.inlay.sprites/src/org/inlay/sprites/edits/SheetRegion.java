package org.inlay.sprites.edits;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/** A part of the image of one of the project's sheets, in pixels. */
public record SheetRegion(Ref sheet, PixelArea area) {
    /**
     * Finds the sheet whose image a file is, or that a path ending in {@code sheet/NAME} names where there is no such
     * file.
     */
    public static Optional<Sheet> sheetAt(Project project, Path source) {
        int names = source.getNameCount();
        if (!Files.exists(source)
                && names > 1
                && source.getName(names - 2).toString().equals(SpriteTypes.SHEET)
                && !source.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            return Optional.of((Sheet)
                    project.get(new Ref(SpriteTypes.SHEET, source.getFileName().toString())));
        }
        try {
            Path root = project.folder().root().toRealPath();
            Path file = source.toRealPath();
            return Optional.of(file).filter(path -> path.startsWith(root)).stream()
                    .flatMap(
                            path -> project
                                    .index()
                                    .usersOfFile(
                                            root.relativize(path).toString().replace(File.separatorChar, '/'))
                                    .stream())
                    .flatMap(entry -> project.resolve(entry.ref()).stream())
                    .filter(Sheet.class::isInstance)
                    .map(Sheet.class::cast)
                    .findFirst();
        } catch (IOException e) {
            return Optional.empty(); // reading the file reports the cause
        }
    }

    /** @throws Refusal if the area is empty or reaches beyond the image */
    public static Pixels crop(Pixels image, PixelArea area) {
        if (area.x() < 0
                || area.y() < 0
                || area.width() < 1
                || area.height() < 1
                || area.right() > image.width()
                || area.bottom() > image.height()) {
            throw Refusal.of("the region " + area + " does not lie within the image, which is "
                    + new Size(image.width(), image.height()));
        }
        return image.crop(area.x(), area.y(), area.width(), area.height());
    }

    /** Why the sheet's sprites are not the region's tiles of a size, if they are not. */
    public Optional<String> whyNotCells(Project project, int tileSize) {
        Size cell = Sheets.cellSize((Sheet) project.get(sheet));
        if (!cell.equals(new Size(tileSize, tileSize))) {
            return Optional.of("the tiles of the region " + area + " would be " + tileSize
                    + " pixels, but the cells of " + sheet + " are " + cell);
        }
        return area.x() % tileSize == 0 && area.y() % tileSize == 0
                ? Optional.empty()
                : Optional.of("the region " + area + " does not start on a cell of " + sheet
                        + "; its X and Y must be multiples of " + tileSize);
    }

    /**
     * Returns the sprite on each of the region's cells, by the cell's number in reading order. A cell that has no
     * sprite gets one when it is asked for.
     */
    IntFunction<Ref> sprites(Draft draft) {
        Sheet saved = (Sheet) draft.project().get(sheet);
        int size = saved.getCellWidth();
        int columns = area.width() / size;
        Map<Cell, Sprite> sprites = Sheets.byCell(saved);
        return number -> {
            Sprite sprite = sprites.computeIfAbsent(
                    new Cell(area.y() / size + number / columns, area.x() / size + number % columns),
                    cell -> Sheets.add(draft, draft.edit(sheet, Sheet.class), cell));
            return Ref.to(sprite);
        };
    }
}
