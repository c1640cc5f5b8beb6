package org.inlay.interop.merging;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Ref;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedMap;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.Sprite;

/** What the artworks of one import have become so far. A map finds the sprites of its tilesets here. */
public final class MergedArt {
    private final Set<Cel> shown = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<CelSequence, Ref> animations = new IdentityHashMap<>();
    private final Map<Cel, Sprite> sprites = new IdentityHashMap<>();
    private final Map<Ref, ImportedMap.FlippedCel> equivalents = new HashMap<>();

    public MergedArt(List<Artwork> artworks) {
        artworks.stream()
                .flatMap(artwork -> artwork.maps().stream())
                .flatMap(ImportedMap::shownCels)
                .forEach(shown::add);
    }
    /** Whether a map of the import shows a cel. */
    boolean isShown(Cel cel) {
        return shown.contains(cel);
    }
    /** The animation of each sequence, which the merge of animations fills in. */
    Map<CelSequence, Ref> animations() {
        return animations;
    }

    void add(Artwork artwork, Map<Cel, Sprite> made) {
        sprites.putAll(made);
        artwork.details()
                .equivalents()
                .forEach((sequence, cell) -> Optional.ofNullable(animations.get(sequence))
                        .ifPresent(animation -> equivalents.put(animation.key(), cell)));
    }

    Sprite spriteOf(Cel cel) {
        return sprites.get(cel);
    }

    MapPaint paintOf(ImportedMap.FlippedCel cell) {
        return MapPaint.of(spriteOf(cell.cel())).orElseThrow().flipped(cell.flip());
    }
    /**
     * Returns the sprite and flip that an animation was imported for, if it was imported for a tile that a map still
     * shows.
     */
    Optional<MapPaint> equivalentOf(Ref animation) {
        return Optional.ofNullable(equivalents.get(animation.key()))
                .filter(cell -> spriteOf(cell.cel()).eContainer() != null)
                .map(this::paintOf);
    }
}
