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
import org.inlay.sprites.imports.ImportBase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Pivot;

/**
 * Merges each sprite's effective pivot three-way, whether that is the sprite's own or its sheet's.
 *
 * @param sheet the draft's sheet, with its final cell size
 * @param formers maps each sprite of the draft that the source still has to its saved version
 */
record PivotMerge(Sheet sheet, Optional<Sheet> saved, Map<Sprite, Sprite> formers, ImportBase base) {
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
                : AnimationMerge.commonest(given.values().stream());
        base.record(PIVOT, spell(common));
        // An import in project format 1 stored only one hash of all pivots.
        boolean areUntouched = !base.isRecorded()
                && Objects.equals(saved.orElseThrow().getOrigin().getPivotHash(), formerHash(saved.get()));
        String ourCommon = spell(Optional.ofNullable(sheet.getPivot()));
        boolean followsSource = areUntouched
                || base.isRecorded()
                        && base.last().getOrDefault(PIVOT, ImportBase.NONE).equals(ourCommon);
        Map<Sprite, Optional<Pivot>> merged = new HashMap<>();
        sheet.getSprites().forEach(sprite -> merged.put(sprite, Sheets.pivotOf(sprite)));
        cels.forEach((cel, sprite) -> {
            Optional<Pivot> theirs = given.get(sprite);
            if (!theirs.equals(common)) {
                base.record(PIVOT + " " + cel.key(), spell(theirs));
            }
            Sprite former = formers.get(sprite);
            String ours = spell(merged.get(sprite));
            if (former == null
                    ? followsSource || sheet.getPivot() == null
                    : base.takes(
                            "the pivot of " + Ref.to(former).name(),
                            areUntouched ? Optional.of(ours) : was(former, theirs),
                            ours,
                            spell(theirs))) {
                merged.put(sprite, theirs);
            }
        });
        if (followsSource) {
            sheet.setPivot(common.orElse(null));
        }
        merged.forEach((sprite, pivot) -> {
            if (!pivot.equals(Sheets.pivotOf(sprite))
                    || !ourCommon.equals(spell(Optional.ofNullable(sheet.getPivot())))) {
                pivot.filter(own -> !own.equals(sheet.getPivot()))
                        .ifPresentOrElse(sprite::setPivot, sprite::unsetPivot);
            }
        });
    }

    /**
     * Returns the pivot that the source gave last time. If nothing is recorded and the source gives none now, it is
     * assumed to have given none.
     */
    private Optional<String> was(Sprite former, Optional<Pivot> theirs) {
        String key = PIVOT + " " + former.getImportedAs();
        return base.was(base.last().containsKey(key) ? key : PIVOT, spell(theirs))
                .or(() -> Optional.of(ImportBase.NONE).filter(none -> theirs.isEmpty()));
    }

    private static String spell(Optional<Pivot> pivot) {
        return pivot.map(Pivot::toString).orElse(ImportBase.NONE);
    }

    /** Hashes a sheet's pivots as an import in project format 1 did. Returns null for a sheet with no pivot at all. */
    private static String formerHash(Sheet sheet) {
        List<String> pivots = Stream.concat(
                        Stream.ofNullable(sheet.getPivot()).map(Pivot::toString),
                        sheet.getSprites().stream()
                                .filter(Sprite::isSetPivot)
                                .map(sprite -> sprite.getNumber() + " " + sprite.getPivot()))
                .toList();
        return pivots.isEmpty() ? null : Sheets.hash(pivots.toString().getBytes(StandardCharsets.UTF_8));
    }
}
