package org.inlay.graphics;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Decodes Truevision TGA: colour-mapped, true-colour and grey, plain or run-length encoded. The JDK has no reader for
 * it.
 */
final class TgaReader {
    private static final int HEADER = 18;
    private static final int MAPPED = 1;
    private static final int TRUE_COLOUR = 2;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;
    private static final int LONGEST_RUN = 128;
    private static final int FROM_RIGHT = 0x10;
    private static final int FROM_TOP = 0x20;
    private static final int STRAIGHT = 3;
    private static final int PREMULTIPLIED = 4;
    private static final int OPAQUE = 0xFF000000;

    private final ByteBuffer in;
    private final int kind;
    private final int depth;
    private final int descriptor;
    private final int firstEntry;
    private int[] palette;

    private TgaReader(byte[] file) {
        in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        kind = file[2] & ~RUN_LENGTH;
        firstEntry = in.getChar(3);
        depth = file[16];
        descriptor = file[17];
    }

    /** Whether a file's header makes sense as a TGA's. The format has no signature to check. */
    static boolean isPlausible(byte[] file) {
        if (file.length < HEADER || (file[1] & ~1) != 0 || file[1] == 1 && !isColourDepth(file[7])) {
            return false;
        }
        boolean isOneOrTwoBytes = file[16] == 8 || file[16] == 16;
        return switch (file[2] & ~RUN_LENGTH) {
            case MAPPED -> file[1] == 1 && isOneOrTwoBytes;
            case TRUE_COLOUR -> isColourDepth(file[16]);
            case GREY -> isOneOrTwoBytes;
            default -> false;
        };
    }

    /** @param file one that {@link #isPlausible is plausible} */
    static Pixels decode(byte[] file) throws IOException {
        try {
            return new TgaReader(file).read();
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw ImageFiles.damaged(e);
        }
    }

    private static boolean isColourDepth(int bits) {
        return bits == 15 || bits == 16 || bits == 24 || bits == 32;
    }

    private Pixels read() throws IOException {
        int width = in.getChar(12);
        int height = in.getChar(14);
        ImageFiles.requireWithinLimit(width, height);
        in.position(HEADER + Byte.toUnsignedInt(in.get(0)));
        palette = new int[in.get(1) == 1 ? in.getChar(5) : 0];
        Arrays.setAll(palette, entry -> colour(in.get(7)));
        if (width * height > (long) in.remaining() * LONGEST_RUN) {
            throw new BufferUnderflowException(); // fail before allocating so many pixels
        }
        int[] stored = new int[width * height];
        if ((in.get(2) & RUN_LENGTH) == 0) {
            Arrays.setAll(stored, at -> pixel());
        } else {
            readRuns(stored);
        }
        int alphaKind = alphaKind();
        if (alphaKind == PREMULTIPLIED) {
            Arrays.setAll(stored, at -> Pixels.unmultiplied(stored[at]));
        }
        // Programs that have no use for a fourth channel leave it at 0, and say that it holds no alpha.
        int lift = alphaKind < STRAIGHT
                        || !declaresAlpha() && Arrays.stream(stored).allMatch(argb -> argb >>> 24 == 0)
                ? OPAQUE
                : 0;
        return Pixels.of(
                width,
                height,
                (x, y) -> lift
                        | stored[
                                ((descriptor & FROM_TOP) == 0 ? height - 1 - y : y) * width
                                        + ((descriptor & FROM_RIGHT) == 0 ? x : width - 1 - x)]);
    }

    /**
     * Returns the attribute type in the extension area of version 2. Below {@link #STRAIGHT}, the fourth channel is not
     * alpha.
     */
    private int alphaKind() {
        int footer = in.limit() - 26;
        boolean hasFooter = footer >= HEADER
                && new String(in.array(), footer + 8, 16, StandardCharsets.ISO_8859_1).equals("TRUEVISION-XFILE");
        int extension = hasFooter ? in.getInt(footer) : 0;
        return extension > 0 && extension <= footer - 495 ? in.get(extension + 494) : STRAIGHT;
    }

    private void readRuns(int[] stored) {
        for (int at = 0; at < stored.length; ) {
            byte head = in.get();
            int end = at + (head & LONGEST_RUN - 1) + 1;
            stored[at++] = pixel();
            for (; at < end; at++) {
                stored[at] = head < 0 ? stored[at - 1] : pixel();
            }
        }
    }

    private int pixel() {
        if (kind == TRUE_COLOUR) {
            return colour(depth);
        }
        int value = depth == 8 ? Byte.toUnsignedInt(in.get()) : in.getChar();
        return kind == MAPPED
                ? palette[value - firstEntry]
                : (depth == 8 ? OPAQUE : value >> 8 << 24) | (value & 0xFF) * 0x010101;
    }

    private int colour(int bits) {
        if (bits > 16) {
            return bits == 32 ? in.getInt() : OPAQUE | in.getChar() | Byte.toUnsignedInt(in.get()) << 16;
        }
        int packed = in.getChar();
        int argb = bits == 16 && declaresAlpha() && packed >> 15 == 0 ? 0 : 0xFF;
        for (int shift = 10; shift >= 0; shift -= 5) {
            argb = argb << 8 | ((packed >> shift & 31) * 255 + 15) / 31;
        }
        return argb;
    }

    private boolean declaresAlpha() {
        return (descriptor & 0x0F) != 0;
    }
}
