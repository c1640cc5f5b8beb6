package org.inlay.interop.merging;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;

/**
 * Gives the keys by which a base refers to resources. The key of something that was imported does not change when that
 * is renamed.
 */
final class ReferenceKeys {
    /** The entry of a sheet's base that tells the sheet from all others. */
    static final String SHEET_KEY = "sheet";

    private final Draft draft;
    private final Map<Ref, String> documents = new HashMap<>();

    ReferenceKeys(Draft draft) {
        this.draft = draft;
    }
    /** Gives a map of the import its key. */
    void addMap(Ref map, String key) {
        documents.put(map.key(), "imported map " + key);
    }

    String keyOf(Ref ref) {
        if (ref.type().equals(SpriteTypes.SPRITE) || ref.type().equals(SpriteTypes.MAP_OBJECT)) {
            String number = ref.partName().matches("\\d+")
                    ? ref.partName()
                    : find(ref)
                            .map(part -> String.valueOf(
                                    part instanceof Sprite sprite
                                            ? sprite.getNumber()
                                            : ((MapObject) part).getNumber()))
                            .orElse(ref.partName());
            return keyOf(documentOf(ref)) + "@" + number;
        }
        return documents.computeIfAbsent(
                ref.key(), first -> find(ref).map(ReferenceKeys::importedKey).orElse(ref.toString()));
    }
    /** Returns the sheet of a sprite, or the map of an object. Any other reference is returned as it is. */
    static Ref documentOf(Ref ref) {
        return ref.type().equals(SpriteTypes.SPRITE)
                ? new Ref(SpriteTypes.SHEET, ref.documentName())
                : ref.type().equals(SpriteTypes.MAP_OBJECT) ? new Ref(SpriteTypes.MAP, ref.documentName()) : ref;
    }
    /** A part is looked up as it was saved, since the merge may rename it. */
    private Optional<EObject> find(Ref ref) {
        return ref.partName().isEmpty()
                ? draft.current(ref).or(() -> draft.project().resolve(ref))
                : draft.project().resolve(ref).or(() -> draft.current(ref));
    }
    /** Returns null for a resource that no import has made. */
    private static String importedKey(EObject resource) {
        if (resource instanceof Animation animation && animation.getImportedAs() != null) {
            return ImportMergeBase.parse(animation.getImportBase()).get(ArtworkMerge.IMPORT_ID_KEY) + " "
                    + animation.getImportedAs();
        }
        return resource instanceof Sheet sheet
                ? ImportMergeBase.parse(sheet.getImportBase()).get(SHEET_KEY)
                : null;
    }
}
