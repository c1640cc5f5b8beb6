package org.inlay.sprites.pictures;

import java.util.Arrays;
import java.util.List;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Size;
import org.inlay.versions.pictures.Illustrator;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.MarkedScenes;
import org.inlay.versions.pictures.PairCollector;
import org.inlay.versions.pictures.Scene;
import org.inlay.versions.pictures.Sides;
import org.inlay.versions.pictures.Subject;

/** Shows a sheet's image, and marks the cells that were repainted or whose sprite has changed. */
public final class SheetIllustrator implements Illustrator {
    @Override
    public void illustrate(Sides<Subject> sides, PairCollector collector) {
        sides.stream()
                .forEach(side -> SheetImages.of(side.project())
                        .failure((Sheet) side.resource())
                        .ifPresent(why ->
                                collector.note("The " + (side == sides.after().orElse(null) ? "later" : "earlier")
                                        + " image is not shown: " + why)));
        Sides<Pixels> images = sides.flatMap(side -> SheetImages.of(side.project())
                .size((Sheet) side.resource())
                .map(size -> SpritePainter.forPreview(side.project()).sheet((Sheet) side.resource())));
        if (images.isEmpty()) {
            return;
        }
        Sides<Sheet> sheets = sides.map(side -> (Sheet) side.resource());
        Size given = Sheets.cellSize(sheets.latest());
        Size cell = given.isEmpty()
                ? new Size(images.latest().width(), images.latest().height())
                : given;
        MarkedScenes scenes = new MarkedScenes(images.map(Scene::of));
        if (images.hasBoth()) {
            scenes.markCells(images.before().orElseThrow(), images.latest(), cell.width(), cell.height());
            sheets.match(Sheets::byCell).values().stream()
                    .filter(sprite -> sprite.map(Sprite::getNumber).differ()
                            || sprite.map(SheetIllustrator::geometryOf).differ())
                    .forEach(sprite -> scenes.mark(sprite.map(SheetIllustrator::areaOf)));
        }
        scenes.addTo(collector, area -> "From row " + area.y() / cell.height() + ", column " + area.x() / cell.width());
    }

    private static List<Object> geometryOf(Sprite sprite) {
        return Arrays.asList(
                sprite.getPivot(),
                sprite.getCollision().stream().map(MapIllustrator::contentOf).toList());
    }

    private static ImageArea areaOf(Sprite sprite) {
        Size cell = Sheets.cellSize(Sheets.of(sprite));
        return new ImageArea(
                sprite.getColumn() * cell.width(), sprite.getRow() * cell.height(), cell.width(), cell.height());
    }
}
