package org.inlay.interop.merging;

import java.nio.charset.StandardCharsets;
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
import org.inlay.core.Edits;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.PngStream;
import org.inlay.graphics.Surface;
import org.inlay.interop.art.Cel;
import org.inlay.interop.files.Source;
import org.inlay.sprites.Painter;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** The cels of one sheet, and the writing of it. A sprite that the source no longer has keeps its picture, after the others. */
final class SheetPlan {
    /** The smallest texture of any engine. */
    private static final int WIDEST = 8192;

    private static final int USUAL_COLUMNS = 16;

    private final Merge merge;
    private final Sheet sheet;
    private final Optional<Sheet> saved;
    private final Map<Cel, Sprite> sprites = new IdentityHashMap<>();
    private final Set<Sprite> fresh = new HashSet<>();
    private final Set<String> names = new HashSet<>();
    private final Map<Sprite, Sprite> copies = new LinkedHashMap<>();
    private Size largest = new Size(0, 0);

    /** @param sheet the draft's */
    SheetPlan(Merge merge, Sheet sheet, Optional<Sheet> saved) {
        this.merge = merge;
        this.sheet = sheet;
        this.saved = saved;
        saved.ifPresent(old -> IntStream.range(0, old.getSprites().size())
                .forEach(i ->
                        copies.put(old.getSprites().get(i), sheet.getSprites().get(i))));
        sheet.getSprites().stream()
                .map(Sprite::getName)
                .filter(Objects::nonNull)
                .map(Names::key)
                .forEach(names::add);
    }

    boolean isOf(String mark) {
        return mark.equals(sheet.getImportedAs());
    }

    boolean suits(Cel cel) {
        return isOf(merge.earlier().mark(cel.group())) && (sprites.isEmpty() || largest.equals(cel.size()));
    }

    void keep(Cel cel, Sprite former) {
        take(cel, copies.remove(former));
    }

    void add(Cel cel) {
        Sprite sprite = Sheets.add(sheet, merge.draft().takeId(merge.type(SpriteTypes.SPRITE)), new Cell(0, 0));
        cel.name()
                .map(name -> name.replaceAll("[^\\p{L}\\p{M}\\p{N}_.-]+", "_"))
                .filter(Edits::isPartName)
                .ifPresent(name -> sprite.setName(Names.unique(name, taken -> !names.add(Names.key(taken)))));
        fresh.add(sprite);
        take(cel, sprite);
    }

    /** @return the sprites in the order of the cels */
    Map<Cel, Sprite> write() {
        Map<Cel, Sprite> ordered = new LinkedHashMap<>();
        merge.artwork().cels().stream().filter(sprites::containsKey).forEach(cel -> ordered.put(cel, sprites.get(cel)));
        Size cell = copies.isEmpty() && !largest.isEmpty() ? largest : covering(largest, Sheets.cellSize(sheet));
        Map<Sprite, Pixels> pictures = new LinkedHashMap<>();
        ordered.forEach((cel, sprite) -> pictures.put(sprite, cel.pixels()));
        Painter painter = new Painter(merge.project());
        copies.forEach((former, left) -> {
            left.setImportedAs(null);
            pictures.put(left, painter.sprite(former));
        });
        Map<Sprite, Cell> places = layOut(ordered, pictures.keySet(), cell);
        byte[] image = paint(pictures, places, cell);
        String path = SheetImages.path(sheet).orElseThrow(() -> Refusal.of(Ref.to(sheet) + " names no image"));
        Optional<Origin> last = saved.map(Sheet::getOrigin);
        Optional<String> onDisk = merge.project().folder().read(path).map(Sheets::hash);
        boolean isPainted = onDisk.isPresent() && !onDisk.equals(last.map(Origin::getResultHash));
        if (!isPainted || merge.force() || !last.map(Origin::getResultHash).equals(Optional.of(Sheets.hash(image)))) {
            if (isPainted) {
                merge.overwrite(path);
            }
            places.forEach(Sheets::place);
            sheet.setCell(cell);
            Sheets.resize(sheet, cell);
            sheet.setImageHash(Sheets.hash(image));
            merge.draft().write(path, image);
        }
        Origin origin = merge.origin(Sheets.hash(image));
        origin.setPivotHash(setPivots(ordered, cell, last));
        sheet.setOrigin(origin);
        return ordered;
    }

    private void take(Cel cel, Sprite sprite) {
        sprite.setImportedAs(cel.key());
        sprites.put(cel, sprite);
        largest = covering(largest, cel.size());
    }

    private static Map<Sprite, Cell> layOut(Map<Cel, Sprite> cels, Set<Sprite> all, Size cell) {
        Map<Sprite, Cell> places = new HashMap<>();
        Set<Cell> taken = new HashSet<>();
        cels.forEach((cel, sprite) -> cel.place().filter(taken::add).ifPresent(place -> places.put(sprite, place)));
        int flowing = Math.min(cels.isEmpty() ? all.size() : cels.size(), Math.max(USUAL_COLUMNS, (int)
                Math.ceil(Math.sqrt(all.size()))));
        int columns = taken.stream()
                .mapToInt(place -> place.column() + 1)
                .max()
                .orElse(Math.max(1, Math.min(flowing, WIDEST / cell.width())));
        int next = columns
                * taken.stream().mapToInt(place -> place.row() + 1).max().orElse(0);
        for (Sprite sprite : all) {
            if (!places.containsKey(sprite)) {
                places.put(sprite, new Cell(next / columns, next++ % columns));
            }
        }
        return places;
    }

    /** A smaller picture lies at the bottom left of its cell, where the game puts it. */
    private byte[] paint(Map<Sprite, Pixels> pictures, Map<Sprite, Cell> places, Size cell) {
        long width = (long) cell.width()
                * (places.values().stream().mapToInt(Cell::column).max().orElse(0) + 1);
        long height = (long) cell.height()
                * (places.values().stream().mapToInt(Cell::row).max().orElse(0) + 1);
        if (width * height > 2 * Source.MAX_PIXELS) {
            throw Refusal.of(Ref.to(sheet) + " would have " + width + "x" + height + " pixels, and the limit is "
                    + 2 * Source.MAX_PIXELS + "; import it under another name");
        }
        Surface surface = new Surface((int) width, (int) height);
        pictures.forEach((sprite, pixels) -> surface.draw(
                pixels,
                places.get(sprite).column() * cell.width(),
                (places.get(sprite).row() + 1) * cell.height() - pixels.height()));
        return PngStream.encode(surface.pixels());
    }

    /** Once a user has changed any, the source's count only for new sprites, and only if the sheet has none for all. */
    private String setPivots(Map<Cel, Sprite> cels, Size cell, Optional<Origin> last) {
        boolean isUntouched =
                last.isEmpty() || Objects.equals(last.get().getPivotHash(), pivotHash(saved.orElseThrow()));
        Map<Sprite, Pivot> given = new LinkedHashMap<>();
        cels.forEach((cel, sprite) -> cel.pivot()
                .ifPresent(pivot -> given.put(
                        sprite,
                        new Pivot(
                                pivot.x(),
                                pivot.y() + cell.height() - cel.size().height()))));
        if (!isUntouched) {
            given.keySet().stream()
                    .filter(sprite -> fresh.contains(sprite) && sheet.getPivot() == null)
                    .forEach(sprite -> sprite.setPivot(given.get(sprite)));
            return last.get().getPivotHash();
        }
        sheet.setPivot(
                given.size() < cels.size() || cels.isEmpty()
                        ? null
                        : AnimationMerge.commonest(given.values().stream()));
        cels.values().forEach(Sprite::unsetPivot);
        given.forEach((sprite, pivot) ->
                Optional.of(pivot).filter(own -> !own.equals(sheet.getPivot())).ifPresent(sprite::setPivot));
        return pivotHash(sheet);
    }

    /** Null for a sheet with no pivot at all. */
    private static String pivotHash(Sheet sheet) {
        List<String> pivots = Stream.concat(
                        Stream.ofNullable(sheet.getPivot()).map(Pivot::toString),
                        sheet.getSprites().stream()
                                .filter(Sprite::isSetPivot)
                                .map(sprite -> sprite.getNumber() + " " + sprite.getPivot()))
                .toList();
        return pivots.isEmpty() ? null : Sheets.hash(pivots.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Size covering(Size one, Size other) {
        return new Size(Math.max(one.width(), other.width()), Math.max(one.height(), other.height()));
    }
}
