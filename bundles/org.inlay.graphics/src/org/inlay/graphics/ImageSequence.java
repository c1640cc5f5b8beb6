package org.inlay.graphics;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.inlay.graphics.aseprite.AsepriteFile;

/**
 * The frames of an image file, each as a viewer shows it. A still image has one.
 *
 * @param playCount how many times a viewer plays the frames; 0 means for ever
 */
public record ImageSequence(List<GifWriter.TimedFrame> frames, int playCount) {
    /** Viewers show a frame this long if it asks for 10 ms or less. */
    private static final long DEFAULT_FRAME_MICROS = 100_000;

    private static final long TOO_SHORT_MICROS = 10_000;

    /**
     * Decodes an animated GIF or PNG, an Aseprite file, or any still image {@link ImageFiles#decodeUpright upright}.
     *
     * @param mostPixels the limit on the pixels of all frames together
     * @throws IOException whose message says, in a user's words, what is wrong with the file
     */
    public static ImageSequence decode(byte[] file, long mostPixels) throws IOException {
        if (AsepriteFile.hasSignature(file)) {
            return new ImageSequence(AsepriteFile.read(file, mostPixels).frames(), 0);
        }
        Optional<ImageFormat> format = ImageFormat.of(file);
        if (format.equals(Optional.of(ImageFormat.GIF))) {
            return new GifReader(file).frames(mostPixels);
        }
        if (format.equals(Optional.of(ImageFormat.PNG)) && new PngChunkReader(file).isAnimated()) {
            return new PngChunkReader(file).frames(mostPixels);
        }
        return new ImageSequence(List.of(new GifWriter.TimedFrame(ImageFiles.decodeUpright(file), 0)), 0);
    }

    /**
     * Lists the visual features of a file that {@link #decode} does not apply, each as a sentence without its subject.
     */
    public static List<String> omissions(byte[] file) throws IOException {
        if (AsepriteFile.hasSignature(file)) {
            return AsepriteFile.read(file, ImageFiles.MAX_PIXELS).omissions();
        }
        return switch (ImageFormat.of(file).orElse(ImageFormat.BMP)) {
            case GIF -> new GifReader(file).omissions();
            case PNG -> new PngChunkReader(file).omissions();
            default -> List.of();
        };
    }

    /**
     * Lists the visual features that are lost when only one picture is taken from a file, each as a sentence without
     * its subject.
     */
    public static List<String> omissionsOfStill(byte[] file) throws IOException {
        if (AsepriteFile.hasSignature(file)) {
            return AsepriteFile.readFirstFrame(file).omissions();
        }
        List<String> omissions = new ArrayList<>(omissions(file));
        if (isAnimated(file)) {
            omissions.add("is animated, and only one picture of it is taken");
        }
        return omissions;
    }

    /** Whether a file is an animated GIF or PNG, of which {@link ImageFiles#decode} gives only one picture. */
    public static boolean isAnimated(byte[] file) throws IOException {
        return switch (ImageFormat.of(file).orElse(ImageFormat.BMP)) {
            case GIF -> new GifReader(file).isAnimated();
            case PNG -> new PngChunkReader(file).isAnimated();
            default -> false;
        };
    }

    static long viewerDuration(long micros) {
        return micros <= TOO_SHORT_MICROS ? DEFAULT_FRAME_MICROS : micros;
    }

    static void requireWithin(long mostPixels, int width, int height, int frames) throws IOException {
        ImageFiles.requireWithinLimit(width, height);
        if ((long) width * height * frames > mostPixels) {
            throw new IOException(
                    "its frames have " + (long) width * height * frames + " pixels, and the limit is " + mostPixels);
        }
    }

    /** A picture with one rectangle made transparent. */
    static Pixels cleared(Pixels picture, int left, int top, int width, int height) {
        return Pixels.of(
                picture.width(),
                picture.height(),
                (x, y) -> x >= left && y >= top && x < left + width && y < top + height ? 0 : picture.argb(x, y));
    }
}
