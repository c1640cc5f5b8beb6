package org.inlay.sprites.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Findings;
import org.inlay.core.Fix;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** A sheet needs its sheet file, an image and a cell size, and each sprite needs a cell of its own. */
public final class SheetRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Sheet sheet = (Sheet) root;
        Document document = (Document) sheet.eResource();
        String companion = document.type().companionOf(document.path()).orElseThrow();
        if (!findings.project().folder().exists(companion)) {
            reportMissingFile(sheet, companion, findings);
            return;
        }
        checkCellSize(sheet, findings);

        SheetImages images = SheetImages.of(findings.project());
        images.failure(sheet)
                .ifPresent(failure ->
                        findings.error(sheet, SpritesPackage.Literals.SHEET__FILENAME, "bad-image", failure));
        images.grid(sheet)
                .filter(grid -> !grid.cell().isEmpty())
                .ifPresent(grid -> checkSpritesWithinGrid(sheet, grid, findings));
        Map<Cell, Sprite> shown = Sheets.byCell(sheet);
        for (Sprite sprite : sheet.getSprites()) {
            checkDetails(sprite, findings);
            Sprite other = shown.get(Sheets.cellOf(sprite));
            if (other != sprite) {
                findings.warning(
                        other,
                        "shared-cell",
                        Ref.to(other) + " and " + Ref.to(sprite) + " are both on " + Sheets.cellOf(sprite));
                Stream.of(sprite, other)
                        .forEach(each -> findings.offer(deleteFix("Delete " + Ref.to(each), List.of(each))));
            }
        }
    }

    @Override
    public void expect(Project project, List<Ref> documents) {
        SheetImages.of(project)
                .prefetchSizes(documents.stream()
                        .flatMap(sheet -> project.resolve(sheet).stream())
                        .map(Sheet.class::cast)
                        .toList());
    }

    private static void checkDetails(Sprite sprite, Findings findings) {
        if (sprite.getWeight() < 0) {
            findings.error(sprite, "bad-value", "the weight of " + Ref.to(sprite) + " cannot be less than 0");
        }
        // Most sprites have no details, and asking for an empty list would allocate it.
        if (sprite.eIsSet(SpritesPackage.Literals.PROPERTY_OWNER__PROPERTIES)) {
            MapObjectRule.checkProperties(sprite.getProperties(), findings);
        }
        if (sprite.eIsSet(SpritesPackage.Literals.SPRITE__COLLISION)) {
            sprite.getCollision().forEach(shape -> MapObjectRule.checkShape(shape, findings));
        }
    }

    private static void reportMissingFile(Sheet sheet, String companion, Findings findings) {
        String image = sheet.getMissingImage();
        if (image == null) {
            findings.error(
                    sheet,
                    "missing-sheet",
                    "the sheet file " + companion + " is missing; restore it, or delete this file too");
            return;
        }
        Project project = findings.project();
        String stem = Names.key(Names.stem(image));
        String hint = project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                .filter(entry -> !entry.ref().equals(Ref.to(sheet))
                        && Names.key(entry.ref().name()).startsWith(stem))
                .filter(entry -> project.resolve(entry.ref())
                        .filter(other -> ((Sheet) other).getSprites().isEmpty())
                        .isPresent())
                .map(entry -> "; if " + entry.file() + " is meant, rename it to " + companion)
                .findFirst()
                .orElse("; add " + companion);
        findings.error(
                sheet,
                SpritesPackage.Literals.SHEET__MISSING_IMAGE,
                "missing-sheet",
                "no sheet file has the Filename " + Wording.quote(image) + ", which is the sheet of "
                        + Wording.count(sheet.getSprites().size(), "sprite") + hint);
    }

    private static void checkCellSize(Sheet sheet, Findings findings) {
        Size size = Sheets.cellSize(sheet);
        if (size.width() <= 0) {
            findings.error(
                    sheet,
                    SpritesPackage.Literals.SHEET__CELL_WIDTH,
                    "cell-size",
                    "SpriteWidth must be given, and be more than 0");
        }
        if (size.height() <= 0) {
            findings.error(
                    sheet,
                    SpritesPackage.Literals.SHEET__CELL_HEIGHT,
                    "cell-size",
                    "SpriteHeight must be given, and be more than 0");
        }
        if (!size.isEmpty()
                && sheet.getCell() != null
                && !size.equals(sheet.getCell())
                && !sheet.getSprites().isEmpty()) {
            findings.warning(
                    sheet,
                    SpritesPackage.Literals.SHEET__CELL,
                    "cell-size-changed",
                    "the sprites were laid out for cells of " + sheet.getCell() + ", but the sheet file now says "
                            + size + "; if that is meant, write \"cell: " + size + "\" here");
            findings.offer(
                    "Keep cells of " + size + ", and each sprite's row and column",
                    sheet,
                    Sheet.class,
                    copy -> copy.setCell(size));
            findings.offer(
                    "Go back to cells of " + sheet.getCell(),
                    sheet,
                    Sheet.class,
                    copy -> Sheets.resize(copy, copy.getCell()));
        }
    }

    /** Reports sprites outside the image: one problem for each run, however many of its sprites are outside. */
    private static void checkSpritesWithinGrid(Sheet sheet, Grid grid, Findings findings) {
        Document document = (Document) sheet.eResource();
        List<Sprite> outside = sheet.getSprites().stream()
                .filter(sprite -> !grid.contains(Sheets.cellOf(sprite)))
                .toList();
        outside.stream()
                .collect(Collectors.groupingBy(document::locate))
                .values()
                .forEach(run -> {
                    findings.error(
                            run.get(0),
                            "outside-grid",
                            Ref.to(run.get(0))
                                    + (run.get(0).isSetId()
                                            ? " (id " + run.get(0).getId() + ")"
                                            : "") + " is on " + Sheets.cellOf(run.get(0))
                                    + ", but " + sheet.getFilename() + " has only "
                                    + Wording.count(grid.rows(), "row") + " and "
                                    + Wording.count(grid.columns(), "column")
                                    + " of " + grid.cell() + ", counted from 0"
                                    + (run.size() > 1
                                            ? "; the same goes for " + Wording.count(run.size() - 1, "more sprite")
                                                    + " of this row"
                                            : ""));
                    findings.offer(deleteFix("Delete the sprites that are outside the image", outside));
                });
    }

    /** Returns a fix that deletes sprites. If any is in use, the fix is refused with a list of the users. */
    private static Fix deleteFix(String label, List<Sprite> sprites) {
        return new Fix(
                label,
                false,
                draft -> ResourceEdits.delete(
                        draft, sprites.stream().map(Ref::to).toList()));
    }
}
