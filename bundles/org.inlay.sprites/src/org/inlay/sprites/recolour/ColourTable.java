package org.inlay.sprites.recolour;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.ColourSwap;
import org.inlay.sprites.model.Recolouring;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Colour;

/**
 * Colours and their replacements. A colour without an opacity stands for all its opacities, and each pixel keeps its
 * own. One with an opacity stands for exactly those pixels, and comes first.
 */
public record ColourTable(Map<Colour, Colour> swaps) {
    private static final int OPAQUE = 0xFF000000;

    public ColourTable {
        swaps = Collections.unmodifiableMap(new LinkedHashMap<>(swaps));
    }

    public static ColourTable of(Recolouring recolouring) {
        Map<Colour, Colour> swaps = new LinkedHashMap<>();
        recolouring.getColours().stream()
                .filter(swap -> swap.getFrom() != null && swap.getTo() != null)
                .forEach(swap -> swaps.putIfAbsent(swap.getFrom(), swap.getTo()));
        return new ColourTable(swaps);
    }

    /**
     * Reads pairs such as {@code ff0000=0000ff}.
     *
     * @throws Refusal that names a pair that is malformed or repeats a colour
     */
    public static ColourTable parse(List<String> pairs) {
        Map<Colour, Colour> swaps = new LinkedHashMap<>();
        for (String pair : pairs) {
            String[] sides = pair.split("=", -1);
            if (sides.length != 2) {
                throw Refusal.badInput(Wording.quote(pair) + " is not FROM=TO, such as ff0000=0000ff");
            }
            try {
                if (swaps.put(Colour.parse(sides[0]), Colour.parse(sides[1])) != null) {
                    throw Refusal.badInput(Colour.parse(sides[0]) + " is replaced twice");
                }
            } catch (IllegalArgumentException e) {
                throw Refusal.badInput(Wording.quote(pair) + ": " + e.getMessage());
            }
        }
        return new ColourTable(swaps);
    }

    /** Returns the colours of an image's visible pixels without their opacity, the most used first. */
    public static List<Colour> coloursOf(Pixels image) {
        Map<Colour, Integer> counts = new LinkedHashMap<>();
        visiblePixels(image).forEach(pixel -> counts.merge(new Colour(pixel | OPAQUE), 1, Integer::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Colour, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether a colour stands for any pixel of an image. */
    static boolean occursIn(Pixels image, Colour colour) {
        return visiblePixels(image).anyMatch(pixel -> pixel == colour.argb() || (pixel | OPAQUE) == colour.argb());
    }

    /** Replaces all colours at once, so two can be exchanged. */
    public Pixels apply(Pixels image) {
        return Pixels.of(image.width(), image.height(), (x, y) -> replace(image.argb(x, y)));
    }

    void writeTo(Recolouring recolouring) {
        recolouring.getColours().clear();
        swaps.forEach((from, to) -> {
            ColourSwap swap = SpritesFactory.eINSTANCE.createColourSwap();
            swap.setFrom(from);
            swap.setTo(to);
            recolouring.getColours().add(swap);
        });
    }

    private int replace(int pixel) {
        int alpha = pixel >>> 24;
        if (alpha == 0) {
            return pixel;
        }
        Colour exact = swaps.get(new Colour(pixel));
        if (exact != null) {
            return exact.argb();
        }
        Colour to = swaps.get(new Colour(pixel | OPAQUE));
        return to == null ? pixel : (alpha * to.alpha() + 127) / 255 << 24 | to.argb() & ~OPAQUE;
    }

    private static IntStream visiblePixels(Pixels image) {
        return IntStream.range(0, image.area())
                .map(index -> image.argb(index % image.width(), index / image.width()))
                .filter(pixel -> pixel >>> 24 != 0);
    }
}
