package org.inlay.sprites.diff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.versions.FileContents;
import org.inlay.versions.diff.Comparison;
import org.inlay.versions.diff.FileComparison;

/** Says which sprites of a sheet have been repainted or moved. A sprite is known by its number. */
final class SheetChanges {
    private static final int MOST_LISTED = 8;

    private final Comparison comparison;
    private final Sheet old;
    private final Sheet now;
    private final Map<Integer, Sprite> oldSprites = new HashMap<>();
    private final SheetImages oldImages;
    private final SheetImages newImages;

    SheetChanges(Comparison comparison, Sheet old, Sheet now) {
        this.comparison = comparison;
        this.old = old;
        this.now = now;
        this.oldImages = SheetImages.of(comparison.before());
        this.newImages = SheetImages.of(comparison.after());
        old.getSprites().forEach(sprite -> oldSprites.putIfAbsent(sprite.getNumber(), sprite));
    }

    static String nameOf(Sprite sprite) {
        return Objects.requireNonNullElse(sprite.getName(), String.valueOf(sprite.getNumber()));
    }

    void describe() {
        markAddedAndRemoved();
        if (!Objects.equals(old.getPivot(), now.getPivot())
                || !Objects.equals(old.getOffset(), now.getOffset())
                || old.getFit() != now.getFit()) {
            now.getSprites().forEach(comparison::looksDifferent);
        }
        boolean isRecut = !Sheets.cellSize(old).equals(Sheets.cellSize(now));
        if (isRecut) {
            comparison.say("cell size changed from " + Sheets.cellSize(old) + " to " + Sheets.cellSize(now));
        }
        if (!Objects.equals(old.getFilename(), now.getFilename()) && Ref.to(old).equals(Ref.to(now))) {
            comparison.say("uses " + now.getFilename() + " in place of " + old.getFilename());
        }
        List<Sprite> moved = kept().filter(sprite -> !Sheets.cellOf(sprite).equals(Sheets.cellOf(earlier(sprite))))
                .toList();
        say(moved, "moved on the sheet");
        String oldPath = SheetImages.path(old).orElse("");
        String newPath = SheetImages.path(now).orElse("");
        boolean isSameFile = FileContents.same(
                comparison.before().snapshot(), oldPath, comparison.after().snapshot(), newPath);
        if (isSameFile && !isRecut && moved.isEmpty()) {
            return;
        }
        Optional<Pixels> oldImage = oldImages.image(old);
        Optional<Pixels> newImage = newImages.image(now);
        if (oldImage.isPresent() && newImage.isPresent()) {
            comparePixels(oldImage.get(), newImage.get(), isRecut || !moved.isEmpty());
        } else if (!isSameFile) {
            FileComparison.describe(comparison.before(), oldPath, comparison.after(), newPath)
                    .ifPresent(phrase -> comparison.say("the image " + phrase));
        }
    }

    private void markAddedAndRemoved() {
        Set<Integer> numbers = now.getSprites().stream().map(Sprite::getNumber).collect(Collectors.toSet());
        Stream.concat(old.getSprites().stream(), now.getSprites().stream())
                .filter(sprite -> numbers.contains(sprite.getNumber()) != oldSprites.containsKey(sprite.getNumber()))
                .forEach(comparison::looksDifferent);
    }

    private void comparePixels(Pixels oldImage, Pixels newImage, boolean isRearranged) {
        List<Sprite> repainted = kept().filter(
                        sprite -> !FileComparison.looksSame(cut(oldImage, earlier(sprite)), cut(newImage, sprite)))
                .toList();
        say(repainted, "repainted");
        repainted.forEach(comparison::looksDifferent);
        if (!FileComparison.looksSame(oldImage, newImage)) {
            comparison.looksDifferent(now);
            Size oldSize = new Size(oldImage.width(), oldImage.height());
            Size newSize = new Size(newImage.width(), newImage.height());
            if (!oldSize.equals(newSize)) {
                comparison.say("image resized from " + oldSize + " to " + newSize);
            } else if (repainted.isEmpty() && !isRearranged) {
                comparison.say("painted where there was no sprite");
            }
        }
    }

    private static Pixels cut(Pixels image, Sprite sprite) {
        Grid grid = Grid.of(image, Sheets.cellSize(Sheets.of(sprite)));
        Cell cell = Sheets.cellOf(sprite);
        return grid.contains(cell) ? grid.cut(image, cell) : Pixels.transparent(1, 1);
    }

    private Stream<Sprite> kept() {
        return now.getSprites().stream().filter(sprite -> oldSprites.containsKey(sprite.getNumber()));
    }

    private Sprite earlier(Sprite sprite) {
        return oldSprites.get(sprite.getNumber());
    }

    private void say(List<Sprite> sprites, String verb) {
        if (!sprites.isEmpty()) {
            List<String> names = sprites.stream().map(SheetChanges::nameOf).toList();
            comparison.say(
                    (names.size() == 1 ? "sprite " : "sprites ") + Wording.shortList(names, MOST_LISTED) + " " + verb);
        }
    }
}
