package org.inlay.sprites.internal;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Importer;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.edits.AutotileLayout;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.edits.SheetRegion;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.PixelArea;

/** {@code inlay import autotile}. */
public final class AutotileImporter implements Importer {

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        Project project = draft.project();
        Optional<AutotileLayout> named =
                Optional.ofNullable(options.get("layout")).map(AutotileLayout::named);
        Optional<PixelArea> region = Optional.ofNullable(options.get("region")).map(AutotileImporter::region);
        Optional<Ref> against = Optional.ofNullable(options.get("against")).map(AutotileImporter::tile);
        Optional<Sheet> sheet = SheetRegion.sheetAt(project, source);
        Path path = sheet.flatMap(SheetImages::path)
                .map(project.folder().root()::resolve)
                .orElse(source);
        byte[] file = SheetEdits.readImage(path, draft.report());
        Pixels whole = SheetEdits.decodePng(path.toString(), file);
        PixelArea area = region.orElse(new PixelArea(0, 0, whole.width(), whole.height()));
        int tileSize = project.settings().tileSize();
        Pixels image;
        Autotile autotile;
        try {
            image = SheetRegion.crop(whole, area);
            autotile = new Autotile(
                    image, named.isPresent() ? named.get() : AutotileLayout.recognise(image, tileSize), tileSize);
        } catch (Refusal misfit) {
            throw Refusal.of(path + ": " + misfit.getMessage());
        }
        String chosen = name.orElseGet(() -> SheetEdits.nameFor(path));
        // A whole image that is cut into other cells than its sheet's needs a sheet of its own.
        Optional<SheetRegion> inPlace = sheet.map(found -> new SheetRegion(Ref.to(found), area))
                .filter(found -> region.isPresent()
                        || found.whyNotCells(project, autotile.tileSize()).isEmpty());
        if (inPlace.isPresent()) {
            autotile.create(draft, chosen, against, inPlace.get());
        } else {
            autotile.create(
                    draft,
                    new Autotile.Request(
                            chosen,
                            region.isPresent() ? ImageFiles.encodePng(image) : file,
                            against,
                            options.getOrDefault(
                                    "author", sheet.map(Sheet::getAuthor).orElse("")),
                            options.getOrDefault(
                                    "license", sheet.map(Sheet::getLicense).orElse(""))));
        }
    }

    private static PixelArea region(String text) {
        if (!text.matches("\\d{1,9}(, ?\\d{1,9}){3}")) {
            throw Refusal.badInput(
                    Wording.quote(text) + " is no region; write X,Y,WIDTH,HEIGHT in pixels, such as 672,0,96,192");
        }
        int[] numbers = Stream.of(text.split(", ?")).mapToInt(Integer::parseInt).toArray();
        return new PixelArea(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static Ref tile(String text) {
        return Ref.parse(text)
                .filter(ref -> ref.type().equals(SpriteTypes.TILE))
                .orElseThrow(() -> Refusal.badInput(Wording.quote(text) + " is no tile; write tile/name or tile#id"));
    }
}
