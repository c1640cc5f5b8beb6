package org.inlay.sprites.merging;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.graphics.ImageFiles;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.SpritesPackage;

/** Gives the cells of a sheet's image, and merges the record of which image the sprites are laid out for. */
public final class SheetMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return SpritesPackage.Literals.SHEET.isSuperTypeOf(root);
    }

    @Override
    public Optional<ImageFiles.Extent> cellSize(EObject root) {
        return Optional.of(Sheets.cellSize((Sheet) root))
                .filter(size -> !size.isEmpty())
                .map(size -> new ImageFiles.Extent(size.width(), size.height()));
    }

    /** Without the merged image, one of the two hashes stays, and the sheet counts as repainted since. */
    @Override
    public void beforeMerging(Context context) {
        ThreeWay<Sheet> sheets = context.roots().map(Sheet.class::cast);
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
}
