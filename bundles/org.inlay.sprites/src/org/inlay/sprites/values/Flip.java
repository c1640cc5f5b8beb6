package org.inlay.sprites.values;

import java.util.List;
import java.util.Locale;
import org.inlay.graphics.Pixels;

/**
 * One of the eight ways to mirror and turn a picture. As in Tiled and Godot, the diagonal flip (d) comes first, and
 * then the horizontal (h) and the vertical (v) one. The ordinal is the top three bits of a cell in Tiled.
 */
public enum Flip {
    NONE,
    D,
    V,
    DV,
    H,
    DH,
    HV,
    DHV;

    private static final List<Flip> ALL = List.of(values());

    public static Flip of(boolean horizontal, boolean vertical, boolean diagonal) {
        return ALL.get((horizontal ? 4 : 0) | (vertical ? 2 : 0) | (diagonal ? 1 : 0));
    }

    public static Flip parse(String text) {
        for (Flip flip : ALL) {
            if (flip.name().equalsIgnoreCase(text.strip())) {
                return flip;
            }
        }
        throw new IllegalArgumentException("expected a flip: none, h, v, hv, d, dh, dv or dhv");
    }

    public boolean isHorizontal() {
        return (ordinal() & 4) != 0;
    }

    public boolean isVertical() {
        return (ordinal() & 2) != 0;
    }

    public boolean isDiagonal() {
        return (ordinal() & 1) != 0;
    }

    /** Returns the flip that does this one and then another. */
    public Flip then(Flip next) {
        return of(
                next.isHorizontal() ^ (next.isDiagonal() ? isVertical() : isHorizontal()),
                next.isVertical() ^ (next.isDiagonal() ? isHorizontal() : isVertical()),
                next.isDiagonal() ^ isDiagonal());
    }

    public Pixels apply(Pixels pixels) {
        Pixels first = isDiagonal() ? pixels.transposed() : pixels;
        Pixels second = isHorizontal() ? first.mirrored() : first;
        return isVertical() ? second.upsideDown() : second;
    }

    /** Returns where a point of a picture lies after the flip, given the picture's size before it. */
    public Position apply(Position point, double width, double height) {
        Position first = isDiagonal() ? new Position(point.y(), point.x()) : point;
        return new Position(
                isHorizontal() ? (isDiagonal() ? height : width) - first.x() : first.x(),
                isVertical() ? (isDiagonal() ? width : height) - first.y() : first.y());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
