package org.inlay.sprites.resolved;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Flip;

/**
 * What one cell shows. {@link MapArt} makes one instance for each distinct value, so instances can be compared and
 * hashed by identity.
 */
public final class CellArt {
    private final List<EObject> stack;
    private final Flip flip;
    private final Optional<Tile> tile;

    CellArt(List<EObject> stack, Flip flip, Optional<Tile> tile) {
        this.stack = stack;
        this.flip = flip;
        this.tile = tile;
    }

    /**
     * The sprites and animations, bottom first, aligned at their bottom left corners. Each may be an unresolved proxy.
     * Empty if the tile or subtype is missing.
     */
    public List<EObject> stack() {
        return stack;
    }

    public Flip flip() {
        return flip;
    }

    /** The terrain tile that chose the stack, if one did. */
    public Optional<Tile> tile() {
        return tile;
    }

    /** Returns the sprite, if the cell was painted with one. */
    public Optional<Sprite> sprite() {
        return tile.isEmpty() && stack.size() == 1 && stack.get(0) instanceof Sprite sprite && !sprite.eIsProxy()
                ? Optional.of(sprite)
                : Optional.empty();
    }
}
