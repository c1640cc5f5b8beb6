package org.inlay.sprites.merging;

import java.io.IOException;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Recolouring;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.recolour.RecolourState;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.sprites.values.Size;

/**
 * Gives the cells of a sheet's image, and merges the records of which image the sprites are laid out for and how it was
 * recoloured.
 */
public final class SheetMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return SpritesPackage.Literals.SHEET.isSuperTypeOf(root);
    }

    @Override
    public Optional<ImageFiles.Extent> cellSize(Project project, EObject root) {
        return Optional.of(Sheets.cellSize((Sheet) root))
                .filter(size -> !size.isEmpty())
                .map(size -> new ImageFiles.Extent(size.width(), size.height()));
    }

    /**
     * If both sides have made a recoloured image again, only what both have painted on it by hand can be in dispute.
     */
    @Override
    public Optional<Side> sideForImage(ThreeWay<Project> sides, Ref ref) {
        if (!sides.map(side ->
                        recoloured(side, ref).map(sheet -> sheet.getRecolour().getResultHash()))
                .isConflict()) {
            return Optional.empty();
        }
        return Stream.of(Side.values())
                .filter(side -> isAsMade(sides.on(side.other()), ref))
                .findFirst();
    }

    /**
     * A recoloured image that mixes two made ones counts as made, but from no known source, so it is out of date. One
     * with hand painting keeps the hash of a made image, so it still counts as painted on.
     */
    @Override
    public void agreeOnDerived(
            ThreeWay<EObject> roots, ThreeWay<Project> sides, Ref ref, Function<String, Optional<byte[]>> images) {
        keepUnrecordedRepaint(roots.map(Sheet.class::cast), sides, ref);
        ThreeWay<Recolouring> records = roots.map(root -> ((Sheet) root).getRecolour());
        if (records.stream().anyMatch(Objects::isNull)) {
            return;
        }
        ThreeWay<String> results = records.map(Recolouring::getResultHash);
        if (!results.isConflict() && !records.map(Recolouring::getSourceHash).isConflict()) {
            return;
        }
        String result = recoloured(sides.ours(), ref)
                .flatMap(SheetImages::path)
                .flatMap(images)
                .filter(file -> Stream.of(Side.values()).allMatch(side -> isAsMade(sides.on(side), ref)))
                .map(file -> RecolourState.resultHash(Repaint.decode(ref, file)))
                .orElseGet(results::merged);
        String source = Stream.of(records.ours(), records.theirs())
                .filter(record -> Objects.equals(record.getResultHash(), result))
                .findFirst()
                .map(Recolouring::getSourceHash)
                .orElse(null);
        for (Side side : Side.values()) {
            records.on(side).setResultHash(result);
            records.on(side).setSourceHash(source);
        }
    }

    /** If a side's image is not the one that its sprites were laid out for, nor is the merged image. */
    private static void keepUnrecordedRepaint(ThreeWay<Sheet> sheets, ThreeWay<Project> sides, Ref ref) {
        ThreeWay<String> hashes = sheets.map(Sheet::getImageHash);
        Stream.of(Side.values())
                .filter(side -> hashes.isConflict() && hashes.on(side) != null)
                .filter(side -> sides.on(side)
                        .resolve(ref)
                        .flatMap(sheet -> SheetImages.path((Sheet) sheet))
                        .flatMap(sides.on(side).folder()::read)
                        .filter(file -> !Sheets.hash(file).equals(hashes.on(side)))
                        .isPresent())
                .findFirst()
                .ifPresent(side -> sheets.on(side.other()).setImageHash(hashes.on(side)));
    }

    private static Optional<Sheet> recoloured(Project project, Ref ref) {
        return project.resolve(ref)
                .filter(Sheet.class::isInstance)
                .map(Sheet.class::cast)
                .filter(sheet -> sheet.getRecolour() != null);
    }

    private static boolean isAsMade(Project project, Ref ref) {
        return recoloured(project, ref)
                .filter(sheet -> !RecolourState.isPainted(project, sheet))
                .isPresent();
    }

    /** Without the merged image, one of the two hashes stays, and the sheet counts as repainted since. */
    @Override
    public void beforeMerging(Context context) {
        ThreeWay<Sheet> sheets = context.roots().map(Sheet.class::cast);
        ImportRecordMerge.agreeOnOrigins(sheets.map(Sheet::getOrigin));
        ImportRecordMerge.agreeOnBases(
                sheets.map(Sheet::getImportBase),
                context.decisions(),
                () -> context.image()
                        .map(file -> hashesOfCells(sheets.ours(), file))
                        .orElse(Set.of()));
        ThreeWay<String> hashes = sheets.map(Sheet::getImageHash);
        if (hashes.isConflict()) {
            String hash = context.image()
                    .map(Sheets::hash)
                    .or(() -> Stream.of(hashes.ours(), hashes.theirs())
                            .filter(Objects::nonNull)
                            .min(Comparator.naturalOrder()))
                    .orElseThrow();
            sheets.ours().setImageHash(hash);
            sheets.theirs().setImageHash(hash);
        }
    }

    private static Set<String> hashesOfCells(Sheet sheet, byte[] file) {
        Size size = Sheets.cellSize(sheet);
        if (size.isEmpty()) {
            return Set.of();
        }
        try {
            Pixels image = ImageFiles.decode(file);
            Grid grid = Grid.of(image, size);
            return grid.cells()
                    .map(cell -> grid.cut(image, cell))
                    .map(ImportMergeBase::hashPixels)
                    .collect(Collectors.toSet());
        } catch (IOException reportedByCheck) {
            return Set.of();
        }
    }
}
