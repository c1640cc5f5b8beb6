package org.inlay.sovereign.internal;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Location;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Size;

/**
 * What the engine reads of a sheet that has a sheet file and names an image.
 *
 * @param location the location of the sheet's {@code Filename}
 * @param image the image's size, if the image can be decoded
 * @param mirrors the {@link MirrorSheet} that the build derives from this sheet, if any
 */
record EngineSheetInfo(
        Ref ref,
        Location location,
        String filename,
        String imagePath,
        Size cell,
        Optional<Size> image,
        boolean hasSprites,
        Optional<EngineSheetInfo> mirrors) {

    /** Returns all sheets, in the order in which the engine reads the sheet files. */
    static List<EngineSheetInfo> all(Project project) {
        return project.index().entries(project.types().get(SpriteTypes.SHEET)).stream()
                .flatMap(entry -> fromCacheStrings(
                        entry.ref(),
                        project.keep(
                                        entry.ref(),
                                        "sovereign.sheet",
                                        () -> of(project, entry.ref())
                                                .map(EngineSheetInfo::toCacheStrings)
                                                .orElse(List.of()))
                                .iterator())
                        .stream())
                .distinct()
                .sorted(Comparator.comparing(EngineSheetInfo::file))
                .toList();
    }

    /** Returns the path of the sheet file. */
    String file() {
        return location.file();
    }

    private List<String> toCacheStrings() {
        return Stream.concat(
                        Stream.of(
                                        location,
                                        filename,
                                        imagePath,
                                        cell.width(),
                                        cell.height(),
                                        image.map(Size::width).orElse(0),
                                        image.map(Size::height).orElse(0),
                                        hasSprites)
                                .map(Object::toString),
                        mirrors.stream().flatMap(derived -> derived.toCacheStrings().stream()))
                .toList();
    }

    private static Optional<EngineSheetInfo> fromCacheStrings(Ref ref, Iterator<String> texts) {
        Supplier<Size> size = () -> new Size(Integer.parseInt(texts.next()), Integer.parseInt(texts.next()));
        return texts.hasNext()
                ? Optional.of(new EngineSheetInfo(
                        ref,
                        Location.parse(texts.next()),
                        texts.next(),
                        texts.next(),
                        size.get(),
                        Optional.of(size.get()).filter(found -> !found.isEmpty()),
                        Boolean.parseBoolean(texts.next()),
                        fromCacheStrings(ref, texts)))
                : Optional.empty();
    }

    private static Optional<EngineSheetInfo> of(Project project, Ref ref) {
        return project.resolve(ref)
                .map(Sheet.class::cast)
                .flatMap(sheet -> SheetImages.path(sheet).map(path -> {
                    Location place =
                            ((Document) sheet.eResource()).locate(sheet, SpritesPackage.Literals.SHEET__FILENAME);
                    Size cell = Sheets.cellSize(sheet);
                    return new EngineSheetInfo(
                            ref,
                            place,
                            sheet.getFilename(),
                            path,
                            cell,
                            SheetImages.of(project).size(sheet),
                            !sheet.getSprites().isEmpty(),
                            MirrorSheet.of(sheet)
                                    .map(derived -> new EngineSheetInfo(
                                            ref,
                                            place,
                                            derived.image(),
                                            path,
                                            cell,
                                            Optional.of(derived.size()),
                                            true,
                                            Optional.empty())));
                }));
    }
}
