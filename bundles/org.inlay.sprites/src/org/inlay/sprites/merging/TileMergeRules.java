package org.inlay.sprites.merging;

import org.eclipse.emf.ecore.EClass;
import org.inlay.merge.model.MergeRules;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Tile;

/** Merges what a tile records of its last import. */
public final class TileMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return SpritesPackage.Literals.TILE.isSuperTypeOf(root);
    }

    @Override
    public void beforeMerging(Context context) {
        ImportRecordMerge.agreeOnBases(context.roots().map(root -> ((Tile) root).getImportBase()), context.decisions());
    }
}
