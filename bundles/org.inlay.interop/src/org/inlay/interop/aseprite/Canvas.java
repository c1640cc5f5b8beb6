package org.inlay.interop.aseprite;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.InflaterInputStream;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.interop.files.Source;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** The layers, cels and palette of an {@code .aseprite} file, which it flattens frame by frame. */
final class Canvas {
    private static final List<String> BLENDS = List.of(
            "normal",
            "multiply",
            "screen",
            "overlay",
            "darken",
            "lighten",
            "colour dodge",
            "colour burn",
            "hard light",
            "soft light",
            "difference",
            "exclusion",
            "hue",
            "saturation",
            "colour",
            "luminosity",
            "addition",
            "subtract",
            "divide");

    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;
    private static final int GROUP = 1;
    private static final int TILEMAP = 2;
    private static final int RAW = 0;
    private static final int LINKED = 1;
    private static final int COMPRESSED = 2;

    /** Of the cels that are kept for links, and of the pixels that are drawn. */
    private static final long MAX_BYTES = 4 * Source.MAX_PIXELS;

    private static final long MAX_WORK = 16 * Source.MAX_PIXELS;

    /** Its opacity and visibility include those of the groups round it. */
    private record Stratum(int depth, boolean shows, int opacity, boolean isBackground) {}

    private record Patch(int layer, int zIndex, Pivot at, int opacity, Size size, ByteBuffer pixels) {}

    private final Source source;
    private final Size size;
    private final int bytesPerPixel;
    private final int flags;
    private final int transparent;
    private final int[] palette = new int[256];
    private final List<Stratum> layers = new ArrayList<>();
    private final Deque<Stratum> groups = new ArrayDeque<>();
    private final List<Map<Integer, Patch>> frames = new ArrayList<>();
    private Map<Integer, Patch> current = new HashMap<>();
    private long bytes;
    private long work;

    /** @param flags of the header: 1 if layers have an opacity, 2 if groups have too */
    Canvas(Source source, Size size, int bits, int flags, int transparent) {
        if (bits != 8 && bits != 16 && bits != 32) {
            throw source.wrong("it has " + bits + " bits to a pixel, and must have 8, 16 or 32");
        }
        this.source = source;
        this.size = size;
        this.bytesPerPixel = bits / Byte.SIZE;
        this.flags = flags;
        this.transparent = transparent;
    }

    /** From red, green, blue and alpha, read as a little-endian number. */
    static int argb(int stored) {
        return Integer.rotateRight(Integer.reverseBytes(stored), Byte.SIZE);
    }

    void setColour(long index, int argb) {
        if (index < palette.length) {
            palette[(int) index] = argb;
        }
    }

    void addLayer(int layerFlags, int type, int depth, int blend, int opacity, String name) {
        while (!groups.isEmpty() && groups.peek().depth >= depth) {
            groups.pop();
        }
        boolean mixes = (flags & (type == GROUP ? 2 : 1)) != 0;
        Stratum layer = new Stratum(
                depth,
                (layerFlags & (VISIBLE | REFERENCE)) == VISIBLE && (groups.isEmpty() || groups.peek().shows),
                times(mixes ? opacity : 255, groups.isEmpty() ? 255 : groups.peek().opacity),
                (layerFlags & BACKGROUND) != 0);
        layers.add(layer);
        if (type == GROUP) {
            groups.push(layer);
        }
        if (layer.shows && type == TILEMAP) {
            source.warn("the layer " + Wording.quote(name)
                    + " is a tilemap, which is left out; convert it, or export JSON");
        } else if (layer.shows && blend != 0 && (type != GROUP || mixes)) {
            source.warn("the blend mode " + (blend < BLENDS.size() ? BLENDS.get(blend) : "number " + blend)
                    + " of the layer " + Wording.quote(name)
                    + " is not supported, so it is drawn as normal; merge the layer down, or export JSON");
        }
    }

    void addCel(int layer, Pivot at, int opacity, int type, int zIndex, ByteBuffer in) {
        if (layer >= layers.size()) {
            throw source.wrong("a cel is on layer " + layer + ", and there are " + layers.size());
        }
        if (!layers.get(layer).shows) {
            return;
        }
        if (type == LINKED) {
            int frame = in.getChar();
            if (frame >= frames.size()) {
                throw source.wrong("a cel of frame " + frames.size() + " is linked to frame " + frame
                        + ", which does not come before it");
            }
            Optional.ofNullable(frames.get(frame).get(layer))
                    .ifPresent(first ->
                            current.put(layer, new Patch(layer, zIndex, at, opacity, first.size, first.pixels)));
        } else if (type == RAW || type == COMPRESSED) {
            Size extent = new Size(in.getChar(), in.getChar());
            current.put(
                    layer,
                    new Patch(
                            layer,
                            zIndex,
                            at,
                            opacity,
                            extent,
                            ByteBuffer.wrap(pixels(in, (long) extent.width() * extent.height() * bytesPerPixel, type))
                                    .order(ByteOrder.LITTLE_ENDIAN)));
        }
    }

    Pixels finishFrame() {
        Surface surface = new Surface(size.width(), size.height());
        current.values().stream()
                .sorted(Comparator.<Patch>comparingInt(patch -> patch.layer + patch.zIndex)
                        .thenComparingInt(Patch::zIndex))
                .forEach(patch -> draw(patch, surface));
        frames.add(current);
        current = new HashMap<>();
        return surface.pixels();
    }

    private byte[] pixels(ByteBuffer in, long length, int type) {
        bytes += length;
        if (bytes > MAX_BYTES) {
            throw source.wrong("its cels take more than " + (MAX_BYTES >> 20) + " MB");
        }
        InputStream stored = new ByteArrayInputStream(in.array(), in.arrayOffset() + in.position(), in.remaining());
        try (InputStream stream = type == RAW ? stored : new InflaterInputStream(stored)) {
            byte[] pixels = stream.readNBytes((int) length);
            // Reading on to the end has the checksum verified.
            if (pixels.length < length || type == COMPRESSED && stream.read() >= 0) {
                throw new EOFException();
            }
            return pixels;
        } catch (IOException e) {
            throw source.wrong("a cel of frame " + frames.size() + " is truncated or damaged");
        }
    }

    private void draw(Patch patch, Surface surface) {
        Stratum layer = layers.get(patch.layer);
        int left = Math.max(0, -patch.at.x());
        int top = Math.max(0, -patch.at.y());
        int width = Math.max(0, Math.min(patch.size.width(), size.width() - patch.at.x()) - left);
        int height = Math.max(0, Math.min(patch.size.height(), size.height() - patch.at.y()) - top);
        if (width == 0 || height == 0) {
            return;
        }
        work += (long) width * height;
        if (work > MAX_WORK) {
            throw source.wrong("its layers cover more than " + MAX_WORK + " pixels together; merge some");
        }
        int opacity = times(patch.opacity, layer.opacity);
        surface.draw(
                Pixels.of(width, height, (x, y) -> {
                    int argb = colour(
                            patch.pixels,
                            ((top + y) * patch.size.width() + left + x) * bytesPerPixel,
                            layer.isBackground);
                    return times(argb >>> 24, opacity) << 24 | argb & 0xFFFFFF;
                }),
                patch.at.x() + left,
                patch.at.y() + top);
    }

    private int colour(ByteBuffer pixels, int at, boolean isBackground) {
        int first = pixels.get(at) & 255;
        return switch (bytesPerPixel) {
            case 1 -> first == transparent && !isBackground ? 0 : palette[first];
            case 2 -> pixels.get(at + 1) << 24 | first * 0x010101;
            default -> argb(pixels.getInt(at));
        };
    }

    private static int times(int one, int other) {
        return (one * other + 127) / 255;
    }
}
