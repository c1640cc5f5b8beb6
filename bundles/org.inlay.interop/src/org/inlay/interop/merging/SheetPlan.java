package org.inlay.interop.merging;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.interop.art.Cel;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Collects the cels of one sheet, and writes the sheet. Each sprite's pixels are merged three-way. Sprites that the
 * source no longer has keep their pictures and are laid out last, as is anything that the artist painted on a cell with
 * no sprite.
 */
final class SheetPlan {

    private static final int DEFAULT_COLUMNS = 16;

    private final ArtworkMerge merge;
    private final Sheet sheet;
    private final Optional<Sheet> saved;
    private final Map<Cel, Sprite> sprites = new IdentityHashMap<>();
    private final Map<Cel, Sprite> deleted = new LinkedHashMap<>();
    private final ImportMergeBase base;

    /** Maps each sprite of the draft that the source still has to its saved version. */
    private final Map<Sprite, Sprite> savedSprites = new HashMap<>();

    private final Set<String> names = new HashSet<>();
    private final Map<Sprite, Sprite> unclaimedSprites = new LinkedHashMap<>();
    private Size largest = new Size(0, 0);
    private boolean isRepainted;

    /** @param sheet the draft's copy of the sheet */
    SheetPlan(ArtworkMerge merge, Sheet sheet, Optional<Sheet> saved) {
        this.merge = merge;
        this.sheet = sheet;
        this.saved = saved;
        this.base = merge.baseOf(saved, Sheet::getImportBase);
        saved.ifPresent(old -> IntStream.range(0, old.getSprites().size())
                .forEach(i -> unclaimedSprites.put(
                        old.getSprites().get(i), sheet.getSprites().get(i))));
        sheet.getSprites().stream()
                .map(Sprite::getName)
                .filter(Objects::nonNull)
                .map(Names::key)
                .forEach(names::add);
    }

    boolean hasImportedAs(String mark) {
        return mark.equals(sheet.getImportedAs());
    }

    boolean accepts(Cel cel) {
        return hasImportedAs(merge.previousImport().importedAs(cel.group()))
                && (sprites.isEmpty() || largest.equals(cel.size()));
    }

    ImportMergeBase base() {
        return base;
    }

    /**
     * Gives a cel its previous sprite. A sprite that the artist has deleted is recreated for now, in case an animation
     * needs it.
     */
    Sprite reuseSprite(Cel cel, SpriteMatcher.PreviousSprite former) {
        if (former.sprite().isPresent()) {
            Sprite sprite = unclaimedSprites.remove(former.sprite().get());
            savedSprites.put(sprite, former.sprite().get());
            return assign(cel, sprite);
        }
        if (former.pixels().equals(ImportMergeBase.hashPixels(cel.pixels()))
                || !base.resolveConflict("the frame " + Wording.quote(former.key()) + " (deleted here)")) {
            // The sprite gets an id only if it turns out to be needed.
            deleted.put(cel, addWithoutId(cel));
            return deleted.get(cel);
        }
        return add(cel);
    }

    Sprite add(Cel cel) {
        Sprite sprite = addWithoutId(cel);
        merge.draft().giveId(sprite);
        return sprite;
    }

    private Sprite addWithoutId(Cel cel) {
        Sprite sprite = Sheets.add(sheet, new Cell(0, 0));
        cel.name()
                .map(name -> name.replaceAll("[^\\p{L}\\p{M}\\p{N}_.-]+", "_"))
                .filter(ResourceEdits::isPartName)
                .ifPresent(name -> sprite.setName(Names.unique(name, taken -> !names.add(Names.key(taken)))));

        return assign(cel, sprite);
    }

    /**
     * @param shown the sprites that the import's animations and maps show
     * @return the sheet, if it has sprites of the source
     */
    Optional<Ref> write(Set<Ref> shown) {
        deleted.forEach((cel, sprite) -> {
            if (shown.contains(Ref.to(sprite))) {
                merge.draft().giveId(sprite);
            } else {
                sheet.getSprites().remove(sprites.remove(cel));
            }
        });

        Map<Cel, Sprite> ordered = new LinkedHashMap<>();
        for (Cel cel : merge.artwork().cels()) {
            if (sprites.containsKey(cel) || deleted.containsKey(cel)) {
                base.record(SpriteMatcher.PIXELS_KEY_PREFIX + cel.key(), ImportMergeBase.hashPixels(cel.pixels()));
                Optional.ofNullable(sprites.get(cel)).ifPresent(sprite -> ordered.put(cel, sprite));
            }
        }
        writeImage(ordered);
        new PivotMerge(sheet, saved, savedSprites, base).run(ordered);
        new DetailMerge(merge, sheet, savedSprites, base).run(ordered);
        sheet.setOrigin(merge.origin());
        base.store(sheet.getImportBase());
        return Optional.of(Ref.to(sheet)).filter(ref -> !ordered.isEmpty());
    }

    private void writeImage(Map<Cel, Sprite> ordered) {
        String path = SheetImages.path(sheet).orElseThrow(() -> Refusal.of(Ref.to(sheet) + " names no image"));

        Optional<Pixels> image = saved.flatMap(SheetImages.of(merge.project())::image);
        if (merge.project().folder().exists(path) && saved.isPresent() && image.isEmpty()) {
            throw Refusal.of("nothing was imported, since " + path
                    + " cannot be decoded and may hold your work; repair or delete it");
        }
        boolean isAsWritten =
                saved.filter(merge.previousImport()::hasImageAsWritten).isPresent();
        SpritePainter painter = new SpritePainter(merge.project());
        Map<Sprite, Pixels> pictures = new LinkedHashMap<>();
        ordered.forEach((cel, sprite) -> pictures.put(
                sprite,
                mergePixels(
                        cel,
                        Optional.ofNullable(savedSprites.get(sprite)).filter(former -> image.isPresent()),
                        painter,
                        isAsWritten)));
        unclaimedSprites.forEach((former, left) -> {
            left.setImportedAs(null);
            pictures.put(left, painter.sprite(former));
        });
        List<Pixels> loose = image.map(this::picturesWithoutSprites).orElse(List.of());
        Size cell = Stream.concat(pictures.values().stream(), loose.stream())
                .map(picture -> new Size(picture.width(), picture.height()))
                .reduce(pictures.isEmpty() ? Sheets.cellSize(sheet) : largest, SheetPlan::coveringSize);
        if (image.isEmpty()
                || isRepainted
                || savedSprites.size() < ordered.size()
                || !merge.isSourceUnchanged() && !isLaidOut(ordered, cell)) {
            // A picture with no sprite is laid out as if it had one.
            loose.forEach(picture -> pictures.put(SpritesFactory.eINSTANCE.createSprite(), picture));
            Map<Sprite, Cell> places = layOut(ordered, pictures.keySet(), cell);
            byte[] painted = drawSheet(pictures, places, cell);
            places.forEach(Sheets::place);
            sheet.setCell(cell);
            Sheets.resize(sheet, cell);
            sheet.setImageHash(Sheets.hash(painted));
            merge.draft().write(path, painted);
        }
    }

    /** @param isAsWritten whether the image is known to be exactly the file that an import in project format 1 wrote */
    private Pixels mergePixels(Cel cel, Optional<Sprite> former, SpritePainter painter, boolean isAsWritten) {

        if (former.isEmpty()) {
            return cel.pixels();
        }
        Pixels own = painter.sprite(former.get());
        String ours = ImportMergeBase.hashPixels(own);
        String theirs = ImportMergeBase.hashPixels(cel.pixels());
        Optional<String> was = base.baseValue(
                        SpriteMatcher.PIXELS_KEY_PREFIX + former.get().getImportedAs(), theirs)
                .or(() -> Optional.of(ours).filter(hash -> isAsWritten));
        boolean takes =
                base.shouldTakeSource("the pixels of " + Ref.to(former.get()).name(), was, ours, theirs);
        isRepainted |= takes;
        return takes || ours.equals(theirs) ? cel.pixels() : own;
    }

    /** Returns whether the sheet's cell size and its sprites' cells are already those that the source gives. */
    private boolean isLaidOut(Map<Cel, Sprite> cels, Size cell) {
        return cell.equals(Sheets.cellSize(sheet))
                && cels.entrySet().stream()
                        .allMatch(entry ->
                                entry.getKey().place().stream().allMatch(Sheets.cellOf(entry.getValue())::equals));
    }

    /** Returns the pictures in the cells that have no sprite, except those that the last import put there. */
    private List<Pixels> picturesWithoutSprites(Pixels image) {
        Size cell = Sheets.cellSize(saved.orElseThrow());
        if (cell.isEmpty()) {
            return List.of(image);
        }
        Set<Cell> taken = Sheets.byCell(saved.orElseThrow()).keySet();
        Set<String> imported = new HashSet<>(base.baseEntries().values());
        return Grid.of(new Size(image.width() + cell.width() - 1, image.height() + cell.height() - 1), cell)
                .cells()
                .filter(place -> !taken.contains(place))
                .map(place -> {
                    int left = place.column() * cell.width();
                    int top = place.row() * cell.height();
                    return image.crop(
                            left,
                            top,
                            Math.min(cell.width(), image.width() - left),
                            Math.min(cell.height(), image.height() - top));
                })
                .filter(picture -> !picture.isTransparent() && !imported.contains(ImportMergeBase.hashPixels(picture)))
                .toList();
    }

    private Sprite assign(Cel cel, Sprite sprite) {
        sprite.setImportedAs(cel.key());
        sprites.put(cel, sprite);
        largest = coveringSize(largest, cel.size());
        return sprite;
    }

    private static Map<Sprite, Cell> layOut(Map<Cel, Sprite> cels, Set<Sprite> all, Size cell) {
        Map<Sprite, Cell> places = new HashMap<>();
        Set<Cell> taken = new HashSet<>();
        cels.forEach((cel, sprite) -> cel.place().filter(taken::add).ifPresent(place -> places.put(sprite, place)));
        int flowing = Math.min(cels.isEmpty() ? all.size() : cels.size(), Math.max(DEFAULT_COLUMNS, (int)
                Math.ceil(Math.sqrt(all.size()))));
        int columns = taken.stream()
                .mapToInt(place -> place.column() + 1)
                .max()
                .orElse(Math.max(1, Math.min(flowing, Sheets.MAX_WIDTH / cell.width())));
        int next = columns
                * taken.stream().mapToInt(place -> place.row() + 1).max().orElse(0);
        for (Sprite sprite : all) {
            if (!places.containsKey(sprite)) {
                places.put(sprite, new Cell(next / columns, next++ % columns));
            }
        }
        return places;
    }

    /**
     * Draws and encodes the sheet's image. A smaller picture lies at the bottom left of its cell, where the game puts
     * it.
     */
    private byte[] drawSheet(Map<Sprite, Pixels> pictures, Map<Sprite, Cell> places, Size cell) {
        long width = (long) cell.width()
                * (places.values().stream().mapToInt(Cell::column).max().orElse(0) + 1);
        long height = (long) cell.height()
                * (places.values().stream().mapToInt(Cell::row).max().orElse(0) + 1);
        if (width * height > 2 * ImportSource.MAX_PIXELS) {
            throw Refusal.of(Ref.to(sheet) + " would have " + width + "x" + height + " pixels, and the limit is "
                    + 2 * ImportSource.MAX_PIXELS + "; import it under another name");
        }
        Surface surface = new Surface((int) width, (int) height);
        pictures.forEach((sprite, pixels) -> surface.draw(
                pixels,
                places.get(sprite).column() * cell.width(),
                (places.get(sprite).row() + 1) * cell.height() - pixels.height()));
        return StreamingPngWriter.encode(surface.pixels());
    }

    private static Size coveringSize(Size one, Size other) {
        return new Size(Math.max(one.width(), other.width()), Math.max(one.height(), other.height()));
    }
}
