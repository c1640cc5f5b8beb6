package org.inlay.sprites.repaint;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.repaint.CellChange.Kind;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * A sheet's image before and after it was repainted, and what became of each sprite's art.
 *
 * @param imageHash identifies the new image
 * @param sprites the sprites whose cell's pixels have changed, by number
 */
public record Repaint(
        Ref sheet, Size cell, Pixels oldImage, Pixels newImage, String imageHash, List<AffectedSprite> sprites) {

    /** A sprite, by its number, with the cell that it is on and what became of the art there. */
    public record AffectedSprite(Ref sprite, Cell from, CellChange change) {}

    /**
     * Compares a saved sheet's image with an older one.
     *
     * @return nothing if the sheet's document records the current image, which means that its sprites are in place
     *     already
     * @throws Refusal if the image or the cell size cannot be used
     */
    public static Optional<Repaint> of(Project project, Ref ref, Supplier<Pixels> oldImage) {
        Sheet sheet = project.draft().edit(ref, Sheet.class);
        Size cell = Sheets.cellSize(sheet);
        String path = SheetImages.path(sheet).orElseThrow(() -> Refusal.badInput(ref + " names no image"));
        byte[] file =
                project.folder().read(path).orElseThrow(() -> Refusal.badInput("the image " + path + " is missing"));
        if (Sheets.hash(file).equals(sheet.getImageHash())) {
            return Optional.empty();
        }
        if (sheet.getCell() != null && !sheet.getCell().equals(cell)) {
            throw Refusal.of("the sprites of " + ref + " were laid out for cells of " + sheet.getCell()
                    + ", and the sheet file says " + cell + "; cells of two sizes cannot be matched");
        }
        Pixels before = oldImage.get();
        Pixels after = decode(path, file);
        Stream.of(before, after)
                .flatMap(image -> SheetEdits.whyUnusable(Grid.of(image, cell)).stream())
                .forEach(reason -> {
                    throw Refusal.of(reason);
                });
        CellMatcher match = new CellMatcher(before, after, cell);
        List<AffectedSprite> affected = sheet.getSprites().stream()
                .map(sprite -> new AffectedSprite(
                        Ref.part(SpriteTypes.SPRITE, ref.name(), sprite.getNumber()),
                        Sheets.cellOf(sprite),
                        match.changeOf(Sheets.cellOf(sprite))))
                .filter(sprite -> sprite.change().kind() != Kind.UNCHANGED)
                .toList();
        return Optional.of(new Repaint(ref, cell, before, after, Sheets.hash(file), affected));
    }

    /** @throws Refusal that names the file, if it is no image */
    public static Pixels decode(Object name, byte[] file) {
        try {
            return ImageFiles.decode(file);
        } catch (IOException e) {
            throw Refusal.cannotRead(name, e);
        }
    }

    /** Returns the new cell of each sprite whose art has moved to exactly one place. */
    public Map<Ref, Cell> moves() {
        return sprites.stream()
                .filter(sprite -> sprite.change().kind() == Kind.MOVED)
                .collect(Collectors.toMap(
                        AffectedSprite::sprite,
                        sprite -> sprite.change().places().get(0),
                        (one, other) -> one,
                        LinkedHashMap::new));
    }

    /**
     * Puts sprites on other cells, leaves the rest where they are, and records the new image.
     *
     * @throws Refusal if a cell is outside the image, or the image has been saved again
     */
    public ChangeSet accept(Project project, Map<Ref, Cell> moves) {
        Draft draft = project.draft();
        Sheet edited = draft.edit(sheet, Sheet.class);
        if (!SheetImages.file(project, edited).map(Sheets::hash).equals(Optional.of(imageHash))) {
            throw Refusal.of("the image of " + sheet + " has changed again since it was compared");
        }
        Grid grid = Grid.of(newImage, cell);
        moves.forEach((ref, to) -> {
            if (!grid.contains(to)) {
                throw Refusal.badInput(ref + " cannot move to " + to + ", which is outside the image");
            }
            Sheets.place(draft.edit(ref, Sprite.class), to);
        });
        edited.setImageHash(imageHash);
        return draft.changes("Follow the repainted " + sheet);
    }
}
