package org.inlay.sprites;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.emf.ecore.util.InternalEList;
import org.inlay.core.Draft;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** Queries and small edits on a sheet's model. */
public final class Sheets {
    /** The lowest limit that any engine puts on a texture's width, in pixels. */
    public static final int MAX_WIDTH = 8192;

    private Sheets() {}

    public static Sheet of(Sprite sprite) {
        return (Sheet) sprite.eContainer();
    }

    public static Size cellSize(Sheet sheet) {
        return new Size(sheet.getCellWidth(), sheet.getCellHeight());
    }

    public static Cell cellOf(Sprite sprite) {
        return new Cell(sprite.getRow(), sprite.getColumn());
    }

    /** Returns the sprite on each cell, in reading order. If two share a cell, the higher id wins, as in the engine. */
    public static SortedMap<Cell, Sprite> byCell(Sheet sheet) {
        SortedMap<Cell, Sprite> sprites = new TreeMap<>();
        sheet.getSprites()
                .forEach(sprite -> sprites.merge(
                        cellOf(sprite), sprite, (one, other) -> one.getId() > other.getId() ? one : other));
        return sprites;
    }

    /** The sprite's own pivot, or else its sheet's. */
    public static Optional<Pivot> pivotOf(Sprite sprite) {
        return Optional.ofNullable(
                sprite.isSetPivot() ? sprite.getPivot() : of(sprite).getPivot());
    }

    /** Gives the sheet another cell size, and records that its sprites are meant for it. */
    public static void resize(Sheet sheet, Size cell) {
        sheet.setCellWidth(cell.width());
        sheet.setCellHeight(cell.height());
        if (sheet.getCell() != null) {
            sheet.setCell(cell);
        }
    }

    public static void place(Sprite sprite, Cell cell) {
        sprite.setRow(cell.row());
        sprite.setColumn(cell.column());
    }

    /** Adds a sprite with the sheet's next number and the project's next id. */
    public static Sprite add(Draft draft, Sheet sheet, Cell cell) {
        Sprite sprite = add(sheet, cell);
        draft.giveId(sprite);
        return sprite;
    }

    /** Adds a sprite with the sheet's next number, and no id. */
    public static Sprite add(Sheet sheet, Cell cell) {
        List<Sprite> sprites = sheet.getSprites();
        Sprite sprite = SpritesFactory.eINSTANCE.createSprite();
        sprite.setNumber(Math.max(
                sheet.getNextNumber(),
                sprites.isEmpty() ? 0 : sprites.get(sprites.size() - 1).getNumber() + 1));

        place(sprite, cell);
        ((InternalEList<Sprite>) sprites).addUnique(sprite);
        return sprite;
    }

    /** Records the cell size and image that the sprites are laid out for, where that is not known yet. */
    public static void recordLayout(Sheet sheet, Optional<byte[]> imageFile) {
        if (sheet.getCell() == null && !cellSize(sheet).isEmpty()) {
            sheet.setCell(cellSize(sheet));
        }
        if (sheet.getImageHash() == null) {
            imageFile.map(Sheets::hash).ifPresent(sheet::setImageHash);
        }
    }

    /** The first 64 bits of the file's SHA-256. */
    public static String hash(byte[] file) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(file), 0, Long.BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
