package org.inlay.ui.widgets;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.ToIntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.inlay.graphics.Pixels;

/** Draws pixels with SWT. Their images are cached by content, and the least recently used are disposed. */
public final class PixelImages {
    private static final int MAX_IMAGES = 2_000;
    private static final long MAX_PIXELS = 32L << 20;
    private static final int CHECKER_SQUARE = 8;
    private static final int CHECKER_TILE = 256;
    private static final Map<Pixels, Image> IMAGES = new LinkedHashMap<>(16, 0.75f, true);
    private static final Map<List<Object>, Pixels> CHECKERS = new HashMap<>();
    private static final Map<Pixels, Pixels> HALVES = new WeakHashMap<>();
    private static long cachedPixels;

    private PixelImages() {}

    /** Returns a cached image. Draw it at once and do not keep it: a later call may dispose of it. */
    public static Image image(Pixels pixels) {
        Image image = IMAGES.get(pixels);
        if (image == null) {
            if (IMAGES.isEmpty()) {
                Display.getCurrent().disposeExec(() -> IMAGES.values().forEach(Image::dispose));
            }
            cachedPixels += pixels.area();
            evictOldest();
            image = new Image(Display.getCurrent(), toImageData(pixels));
            IMAGES.put(pixels, image);
        }
        return image;
    }

    /** Returns the largest bounds for the pixels, centred in a box: at a whole zoom, or shrunk if they are too big. */
    public static Rectangle fit(Pixels pixels, Rectangle box) {
        double scale = Math.min(box.width / (double) pixels.width(), box.height / (double) pixels.height());
        scale = scale >= 1 ? Math.floor(scale) : scale;
        int width = Math.max(1, (int) (pixels.width() * scale));
        int height = Math.max(1, (int) (pixels.height() * scale));
        return new Rectangle(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
    }

    /** Draws the pixels where they {@link #fit}, and returns those bounds. */
    public static Rectangle drawFitted(GC gc, Pixels pixels, Rectangle box) {
        Rectangle target = fit(pixels, box);
        gc.setInterpolation(target.width >= pixels.width() ? SWT.NONE : SWT.HIGH);
        Pixels drawn = reduced(pixels, Math.min(pixels.width() / target.width, pixels.height() / target.height));
        gc.drawImage(
                image(drawn), 0, 0, drawn.width(), drawn.height(), target.x, target.y, target.width, target.height);
        return target;
    }

    /** Fills an area with the checkerboard that stands for transparency. */
    public static void drawChecker(GC gc, Rectangle area, ThemePalette palette) {
        Image tile = image(checker(palette, Math.max(area.width, area.height)));
        for (int y = 0; y < area.height; y += CHECKER_TILE) {
            for (int x = 0; x < area.width; x += CHECKER_TILE) {
                int width = Math.min(CHECKER_TILE, area.width - x);
                int height = Math.min(CHECKER_TILE, area.height - y);
                gc.drawImage(tile, 0, 0, width, height, area.x + x, area.y + y, width, height);
            }
        }
    }

    /**
     * Returns a seamless checkerboard square that is no larger than needed to cover a length. SWT copies a whole image
     * each time that it draws any of it.
     */
    public static Pixels checker(ThemePalette palette, int length) {
        int side = Math.min(CHECKER_TILE, 2 * Integer.highestOneBit(Math.max(CHECKER_SQUARE, length - 1)));
        return CHECKERS.computeIfAbsent(
                List.of(palette, side),
                key -> Pixels.of(side, side, (x, y) -> {
                    Color colour = (x / CHECKER_SQUARE + y / CHECKER_SQUARE) % 2 == 0
                            ? palette.checkerLight()
                            : palette.checkerDark();
                    return 0xFF000000 | PackedColours.pack(colour.getRGB());
                }));
    }

    /** Shortens text to a width. The ellipsis replaces the start, since names tend to differ at their ends. */
    public static String shorten(ToIntFunction<String> widthOf, String text, int width) {
        String shown = text;
        for (int cut = 1; widthOf.applyAsInt(shown) > width && cut < text.length(); cut++) {
            shown = "…" + text.substring(cut);
        }
        return shown;
    }

    /**
     * Shrinks pixels by the largest power of two that is not above the factor and leaves at least one pixel. Each
     * halving is cached, so that a whole sheet is not shrunk again at each repaint.
     */
    public static Pixels reduced(Pixels pixels, int factor) {
        if (factor < 2 || pixels.width() < 2 || pixels.height() < 2) {
            return pixels;
        }
        return reduced(HALVES.computeIfAbsent(pixels, whole -> whole.reduced(2)), factor / 2);
    }

    private static void evictOldest() {
        Iterator<Map.Entry<Pixels, Image>> oldest = IMAGES.entrySet().iterator();
        while (oldest.hasNext() && (cachedPixels > MAX_PIXELS || IMAGES.size() >= MAX_IMAGES)) {
            Map.Entry<Pixels, Image> entry = oldest.next();
            cachedPixels -= entry.getKey().area();
            entry.getValue().dispose();
            oldest.remove();
        }
    }

    /** The pixels in SWT's form, for an image that the caller owns. */
    public static ImageData toImageData(Pixels pixels) {
        int width = pixels.width();
        ImageData data = new ImageData(width, pixels.height(), 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        data.alphaData = new byte[width * pixels.height()];
        int[] row = new int[width];
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < width; x++) {
                row[x] = pixels.argb(x, y);
                data.alphaData[y * width + x] = (byte) (row[x] >>> 24);
            }
            data.setPixels(0, y, width, row, 0);
        }
        return data;
    }
}
