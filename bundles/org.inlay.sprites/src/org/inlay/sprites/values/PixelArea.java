package org.inlay.sprites.values;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A rectangle of whole pixels, with y down, spelt {@code 4,8 16x12}. */
public record PixelArea(int x, int y, int width, int height) {
    private static final Pattern SPELLING =
            Pattern.compile("(-?\\d{1,9}) ?, ?(-?\\d{1,9}) +(\\d{1,9})(?: ?[xX×] ?(\\d{1,9}))?");

    public static PixelArea parse(String text) {
        Matcher match = SPELLING.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("expected a corner and a size, such as 4,8 16x12");
        }
        return new PixelArea(
                Integer.parseInt(match.group(1)),
                Integer.parseInt(match.group(2)),
                Integer.parseInt(match.group(3)),
                Integer.parseInt(match.group(match.group(4) == null ? 3 : 4)));
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public boolean intersects(PixelArea other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public PixelArea expanded(int margin) {
        return new PixelArea(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** Returns the area that this covers in a picture that is reduced by a factor. */
    public PixelArea reduced(int factor) {
        int left = Math.floorDiv(x, factor);
        int top = Math.floorDiv(y, factor);
        return new PixelArea(
                left, top, -Math.floorDiv(-right(), factor) - left, -Math.floorDiv(-bottom(), factor) - top);
    }

    @Override
    public String toString() {
        return x + "," + y + " " + width + "x" + height;
    }

    /** Returns the part that also lies in another area, if there is one. */
    public Optional<PixelArea> intersection(PixelArea other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        PixelArea shared = new PixelArea(
                left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
        return shared.width > 0 && shared.height > 0 ? Optional.of(shared) : Optional.empty();
    }

    /** Returns the smallest area that holds this one and another. */
    public PixelArea union(PixelArea other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new PixelArea(
                left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** Cuts this area into pieces whose sides are at most as long as given, in reading order. */
    public List<PixelArea> pieces(int side) {
        List<PixelArea> pieces = new ArrayList<>();
        for (int top = y; top < bottom(); top += side) {
            for (int left = x; left < right(); left += side) {
                pieces.add(new PixelArea(left, top, Math.min(side, right() - left), Math.min(side, bottom() - top)));
            }
        }
        return pieces;
    }
}
