package org.inlay.interop.art;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;

/**
 * What a source says of its cels and their sheets, besides pictures. A reader sets the values on stand-ins that are in
 * no project.
 */
public final class CelDetails {
    private final Map<Cel, Sprite> sprites = new IdentityHashMap<>();
    private final Map<CelSequence, ImportedMap.FlippedCel> equivalents = new IdentityHashMap<>();
    private final Map<String, Sheet> sheets = new HashMap<>();
    private final Map<Cel, CelSequence> played = new IdentityHashMap<>();
    /** Returns the stand-in for a cel's sprite. Its class, weight, properties and collision shapes are imported. */
    public Sprite spriteOf(Cel cel) {
        return sprites.computeIfAbsent(cel, first -> SpritesFactory.eINSTANCE.createSprite());
    }
    /** Returns the stand-in for the sheets of a group of cels. Its offset, fit, class and properties are imported. */
    public Sheet sheetOf(String group) {
        return sheets.computeIfAbsent(group, first -> SpritesFactory.eINSTANCE.createSheet());
    }
    /** Makes a cel's sprite play a sequence, which must be one of the artwork's. */
    public void setPlayed(Cel cel, CelSequence sequence) {
        played.put(cel, sequence);
    }
    /**
     * Notes that a sequence is what one cell shows. An import in project format 1 painted its animation where a sprite
     * is painted now.
     */
    public void setEquivalent(CelSequence sequence, ImportedMap.FlippedCel cell) {
        equivalents.put(sequence, cell);
    }

    public Map<CelSequence, ImportedMap.FlippedCel> equivalents() {
        return Collections.unmodifiableMap(equivalents);
    }

    public Optional<CelSequence> playedBy(Cel cel) {
        return Optional.ofNullable(played.get(cel));
    }
}
