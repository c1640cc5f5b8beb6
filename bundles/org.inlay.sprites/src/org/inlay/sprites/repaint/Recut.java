package org.inlay.sprites.repaint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.CollisionEdits;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * A change of a sheet's cell size.
 *
 * @param cells where each sprite will be, by its number
 * @param problems the problems that the sheet will have afterwards, such as sprites outside the image
 */
public record Recut(ChangeSet changes, Map<Ref, Cell> cells, List<Problem> problems) {

    /** What stays fixed for each sprite when the cell size changes. */
    public enum Anchor {
        /** The sprite's row and column. Use this for an image that was scaled or padded. */
        GRID,
        /** The sprite's top left pixel. Use this for an unchanged image that is cut into other cells. */
        PIXELS
    }

    /** @throws Refusal if no cell of that size fits into the image, or too many do */
    public static Recut of(Project project, Ref ref, Size cell, Anchor anchor) {
        Draft draft = project.draft();
        Sheet sheet = draft.edit(ref, Sheet.class);
        SheetImages images = SheetImages.of(project);
        Size image = images.size(sheet)
                .orElseThrow(() -> Refusal.of(images.failure(sheet).orElseThrow()));
        SheetEdits.whyUnusable(Grid.of(image, cell)).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        Size old = Objects.requireNonNullElse(sheet.getCell(), Sheets.cellSize(sheet));
        Map<Ref, Cell> cells = new LinkedHashMap<>();
        for (Sprite sprite : sheet.getSprites()) {
            if (anchor == Anchor.PIXELS) {
                Position corner = new Position(sprite.getColumn() * old.width(), sprite.getRow() * old.height());
                Sheets.place(
                        sprite,
                        new Cell(
                                sprite.getRow() * old.height() / cell.height(),
                                sprite.getColumn() * old.width() / cell.width()));
                CollisionEdits.move(
                        sprite,
                        corner.minus(new Position(sprite.getColumn() * cell.width(), sprite.getRow() * cell.height())));
            } else {
                CollisionEdits.scale(sprite, old, cell);
            }
            cells.put(Ref.part(SpriteTypes.SPRITE, ref.name(), sprite.getNumber()), Sheets.cellOf(sprite));
        }
        Sheets.resize(sheet, cell);
        if (!cell.equals(old) && sheet.getImageHash() != null) {
            // Record the current image: an older one had other cells, so no art can be followed from it.
            SheetImages.file(project, sheet).map(Sheets::hash).ifPresent(sheet::setImageHash);
        }
        ChangeSet changes = draft.changes("Cut " + ref + " into cells of " + cell);
        return new Recut(changes, cells, project.after(changes).problemsOf(ref));
    }
}
