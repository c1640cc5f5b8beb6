package org.inlay.interop.merging;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.Ref;
import org.inlay.interop.art.Cel;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Pivot;

/**
 * Merges each sprite's effective pivot three-way, whether that is the sprite's own or its sheet's.
 *
 * @param sheet the draft's sheet, with its final cell size
 * @param savedSprites maps each sprite of the draft that the source still has to its saved version
 */
record PivotMerge(Sheet sheet, Optional<Sheet> saved, Map<Sprite, Sprite> savedSprites, ImportMergeBase base) {
    private static final String PIVOT = "pivot";

    void run(Map<Cel, Sprite> cels) {
        Map<Sprite, Optional<Pivot>> given = new LinkedHashMap<>();
        cels.forEach((cel, sprite) -> given.put(
                sprite,
                cel.pivot()
                        .map(pivot -> new Pivot(
                                pivot.x(),
                                pivot.y() + sheet.getCellHeight() - cel.size().height()))));
        Optional<Pivot> common = given.isEmpty() || given.containsValue(Optional.empty())
                ? Optional.empty()
                : AnimationMerge.mostCommon(given.values().stream());
        base.record(PIVOT, format(common));
        // An import in project format 1 stored only one hash of all pivots.
        boolean areUntouched = !base.isRecorded()
                && Objects.equals(saved.orElseThrow().getOrigin().getPivotHash(), legacyPivotHash(saved.get()));
        String ourCommon = format(Optional.ofNullable(sheet.getPivot()));
        boolean followsSource = areUntouched
                || base.isRecorded()
                        && base.baseEntries()
                                .getOrDefault(PIVOT, ImportMergeBase.NONE)
                                .equals(ourCommon);
        Map<Sprite, Optional<Pivot>> merged = new HashMap<>();
        sheet.getSprites().forEach(sprite -> merged.put(sprite, Sheets.pivotOf(sprite)));
        cels.forEach((cel, sprite) -> {
            Optional<Pivot> theirs = given.get(sprite);
            if (!theirs.equals(common)) {
                base.record(PIVOT + " " + cel.key(), format(theirs));
            }
            Sprite former = savedSprites.get(sprite);
            String ours = format(merged.get(sprite));
            if (former == null
                    ? followsSource || sheet.getPivot() == null
                    : base.shouldTakeSource(
                            "the pivot of " + Ref.to(former).name(),
                            areUntouched ? Optional.of(ours) : previousValue(former, theirs),
                            ours,
                            format(theirs))) {
                merged.put(sprite, theirs);
            }
        });
        if (followsSource) {
            sheet.setPivot(common.orElse(null));
        }
        merged.forEach((sprite, pivot) -> {
            if (!pivot.equals(Sheets.pivotOf(sprite))
                    || !ourCommon.equals(format(Optional.ofNullable(sheet.getPivot())))) {
                pivot.filter(own -> !own.equals(sheet.getPivot()))
                        .ifPresentOrElse(sprite::setPivot, sprite::unsetPivot);
            }
        });
    }

    /**
     * Returns the pivot that the source gave last time. If nothing is recorded and the source gives none now, it is
     * assumed to have given none.
     */
    private Optional<String> previousValue(Sprite former, Optional<Pivot> theirs) {
        String key = PIVOT + " " + former.getImportedAs();
        return base.baseValue(base.baseEntries().containsKey(key) ? key : PIVOT, format(theirs))
                .or(() -> Optional.of(ImportMergeBase.NONE).filter(none -> theirs.isEmpty()));
    }

    private static String format(Optional<Pivot> pivot) {
        return pivot.map(Pivot::toString).orElse(ImportMergeBase.NONE);
    }

    /** Hashes a sheet's pivots as an import in project format 1 did. Returns null for a sheet with no pivot at all. */
    private static String legacyPivotHash(Sheet sheet) {
        List<String> pivots = Stream.concat(
                        Stream.ofNullable(sheet.getPivot()).map(Pivot::toString),
                        sheet.getSprites().stream()
                                .filter(Sprite::isSetPivot)
                                .map(sprite -> sprite.getNumber() + " " + sprite.getPivot()))
                .toList();
        return pivots.isEmpty() ? null : Sheets.hash(pivots.toString().getBytes(StandardCharsets.UTF_8));
    }
}
