package org.inlay.interop.merging;

import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Ref;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelDetails;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage;

/**
 * Merges the {@link CelDetails} of one sheet and its sprites three-way.
 *
 * @param savedSprites maps each sprite of the draft that the source still has to its saved version
 */
record DetailMerge(ArtworkMerge merge, Sheet sheet, Map<Sprite, Sprite> savedSprites, ImportMergeBase base) {
    private static final String DETAILS = "details";
    private static final List<EStructuralFeature> OF_SHEET = List.of(
            SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
            SpritesPackage.Literals.SHEET__OFFSET,
            SpritesPackage.Literals.SHEET__FIT);
    private static final List<EStructuralFeature> OF_SPRITE = List.of(
            SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
            SpritesPackage.Literals.SPRITE__WEIGHT,
            SpritesPackage.Literals.SPRITE__PLAYS,
            SpritesPackage.Literals.SPRITE__COLLISION);

    void run(Map<Cel, Sprite> cels) {
        CelDetails details = merge.artwork().details();
        FieldMerge fields = new FieldMerge(base, new ReferenceKeys(merge.draft()));
        base.record(
                ReferenceKeys.SHEET_KEY,
                base.baseEntries()
                        .getOrDefault(
                                ReferenceKeys.SHEET_KEY,
                                ImportMergeBase.hash(merge.origin().getId() + Ref.to(sheet))));
        cels.keySet().stream()
                .findFirst()
                .ifPresent(
                        first -> fields.merge(DETAILS, DETAILS, "", sheet, details.sheetOf(first.group()), OF_SHEET));
        cels.forEach((cel, sprite) -> {
            Sprite given = details.spriteOf(cel);
            given.setPlays(details.playedBy(cel)
                    .map(merge.art().animations()::get)
                    .map(animation -> (Animation) merge.project().reference(animation))
                    .orElse(null));
            fields.merge(
                    DETAILS + " " + cel.key(),
                    savedSprites.containsKey(sprite)
                            ? DETAILS + " " + savedSprites.get(sprite).getImportedAs()
                            : "",
                    " of sprite " + sprite.getNumber(),
                    sprite,
                    given,
                    OF_SPRITE);
        });
    }
}
