package org.inlay.graphics;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads a GIF. The JDK decodes each image in the file, and this class locates the images and composes them on the GIF's
 * logical screen.
 *
 * <p>The JDK puts the rows of an interlaced image in the wrong order if it has fewer than five rows. So the JDK is
 * given a copy of the file in which no image is interlaced, and the rows are put in order here.
 */
final class GifReader {
    private static final int HEADER = 13;
    private static final int IMAGE = 0x2C;
    private static final int EXTENSION = 0x21;
    private static final int TRAILER = 0x3B;
    private static final int PLAIN_TEXT = 0x01;
    private static final int CONTROL = 0xF9;
    private static final int APPLICATION = 0xFF;
    private static final int INTERLACED = 0x40;
    private static final int RESTORE_BACKGROUND = 2;
    private static final int RESTORE_PREVIOUS = 3;

    /** The value of the pixel aspect ratio that stands for 1:1, as 0 does. */
    private static final int SQUARE = 49;

    /** The first row and the step of each pass over an interlaced image. */
    private static final int[][] PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

    private record Image(int left, int top, int width, int height, boolean isInterlaced, int disposal, long micros) {}

    private final byte[] uninterlacedFile;
    private final List<Image> images = new ArrayList<>();
    private final Set<String> omissions = new LinkedHashSet<>();
    private int width;
    private int height;
    private int plays = 1;
    private boolean hasTrailer;

    GifReader(byte[] file) throws IOException {
        uninterlacedFile = file.clone();
        try {
            scan(ByteBuffer.wrap(uninterlacedFile).order(ByteOrder.LITTLE_ENDIAN));
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw ImageFiles.damaged(e);
        }
        if (images.isEmpty() || images.stream().anyMatch(image -> image.width == 0 || image.height == 0)) {
            throw ImageFiles.damaged(null);
        }
        // As in a browser, the screen grows if the first image does not fit on it.
        width = Math.max(width, images.get(0).left + images.get(0).width);
        height = Math.max(height, images.get(0).top + images.get(0).height);
    }

    boolean isAnimated() {
        return images.size() > 1;
    }

    List<String> omissions() {
        return List.copyOf(omissions);
    }

    Pixels firstFrame() throws IOException {
        return composeFrames(1, ImageFiles.MAX_PIXELS).get(0).pixels();
    }

    ImageSequence frames(long mostPixels) throws IOException {
        if (!hasTrailer) {
            throw ImageFiles.damaged(null); // frames may be missing
        }
        return new ImageSequence(composeFrames(images.size(), mostPixels), plays);
    }

    private void scan(ByteBuffer in) throws IOException {
        width = in.getChar(6);
        height = in.getChar(8);
        if (in.get(12) != 0 && in.get(12) != SQUARE) {
            omissions.add("has pixels that are not square, and they are shown square");
        }
        in.position(HEADER + paletteBytes(in.get(10)));
        int disposal = 0;
        int delay = 0;
        while (in.hasRemaining() && !hasTrailer) {
            int kind = Byte.toUnsignedInt(in.get());
            if (kind == IMAGE) {
                int flags = in.get(in.position() + 8);
                images.add(new Image(
                        in.getChar(),
                        in.getChar(),
                        in.getChar(),
                        in.getChar(),
                        (flags & INTERLACED) != 0,
                        disposal,
                        ImageSequence.viewerDuration(10_000L * delay)));
                in.put((byte) (flags & ~INTERLACED)).position(in.position() + paletteBytes(flags) + 1);
                skipBlocks(in);
                disposal = 0;
                delay = 0;
            } else if (kind == EXTENSION) {
                int label = Byte.toUnsignedInt(in.get());
                if (label == CONTROL) {
                    disposal = in.get(in.position() + 1) >> 2 & 7;
                    delay = in.getChar(in.position() + 2);
                } else {
                    readExtension(label, in);
                }
                skipBlocks(in);
            } else if (kind == TRAILER) {
                hasTrailer = true;
            } else {
                throw ImageFiles.damaged(null);
            }
        }
    }

    private void readExtension(int label, ByteBuffer in) {
        if (label == PLAIN_TEXT) {
            omissions.add("has text that a viewer would set, and it is not drawn");
        } else if (label == APPLICATION
                && new String(uninterlacedFile, in.position() + 1, 11, StandardCharsets.ISO_8859_1)
                        .matches("NETSCAPE2.0|ANIMEXTS1.0")) {
            int repeats = in.getChar(in.position() + 14);
            plays = repeats == 0 ? 0 : repeats + 1;
        }
    }

    private static int paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 3 << (flags & 7) + 1;
    }

    private static void skipBlocks(ByteBuffer in) {
        for (int length = Byte.toUnsignedInt(in.get()); length > 0; length = Byte.toUnsignedInt(in.get())) {
            in.position(in.position() + length);
        }
    }

    private List<GifWriter.TimedFrame> composeFrames(int count, long mostPixels) throws IOException {
        ImageSequence.requireWithin(mostPixels, width, height, count);
        return ImageFiles.withReader(uninterlacedFile, reader -> {
            List<GifWriter.TimedFrame> composed = new ArrayList<>();
            Pixels screen = Pixels.transparent(width, height);
            for (Image image : images.subList(0, count)) {
                if ((long) image.width * image.height > screen.area()) {
                    throw ImageFiles.damaged(null);
                }
                Pixels stored =
                        ImageFiles.toPixels(ImageFiles.callReader(reader, source -> source.read(composed.size())));
                Pixels shown = new Surface(width, height)
                        .draw(screen, 0, 0)
                        .draw(image.isInterlaced ? deinterlace(stored) : stored, image.left, image.top)
                        .pixels();
                composed.add(new GifWriter.TimedFrame(shown, image.micros));
                screen = switch (image.disposal) {
                    case RESTORE_PREVIOUS -> screen;
                    case RESTORE_BACKGROUND ->
                        ImageSequence.cleared(shown, image.left, image.top, image.width, image.height);
                    default -> shown;
                };
            }
            return composed;
        });
    }

    private static Pixels deinterlace(Pixels stored) {
        int[] storedRows = new int[stored.height()];
        int next = 0;
        for (int[] pass : PASSES) {
            for (int row = pass[0]; row < storedRows.length; row += pass[1]) {
                storedRows[row] = next++;
            }
        }
        return Pixels.of(stored.width(), stored.height(), (x, y) -> stored.argb(x, storedRows[y]));
    }
}
