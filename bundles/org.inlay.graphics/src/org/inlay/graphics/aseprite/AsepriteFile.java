package org.inlay.graphics.aseprite;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.ImageFiles;

/**
 * What an {@code .aseprite} file holds, with each frame flattened.
 *
 * @param celTexts the user data of the cels, by frame number
 * @param omissions the file's visual features that are not applied, each as a sentence without its subject
 */
public record AsepriteFile(
        List<GifWriter.TimedFrame> frames,
        List<Tag> tags,
        List<Slice> slices,
        Map<Integer, List<String>> celTexts,
        List<String> omissions) {
    /** The order in which a tag plays its frames. The constants are in the order of their numbers in the file. */
    public enum Direction {
        FORWARD,
        REVERSE,
        PINGPONG,
        PINGPONG_REVERSE
    }

    /**
     * A named range of frames.
     *
     * @param to the last frame, inclusive
     * @param repeat how many times the tag plays, where each way of a ping-pong counts once; 0 means for ever
     * @param text the tag's user data; empty if it has none */
    public record Tag(String name, int from, int to, Direction direction, int repeat, String text) {
        Tag withText(String newText) {
            return new Tag(name, from, to, direction, repeat, newText);
        }
    }

    /** A named rectangle. Each of its keys holds until the next. */
    public record Slice(String name, List<SliceKey> keys) {
        /** Returns the key that applies at a frame. Empty while the slice is hidden. */
        public Optional<SliceKey> at(int frame) {
            return keys.stream()
                    .filter(key -> key.frame <= frame)
                    .max(Comparator.comparingInt(SliceKey::frame))
                    .filter(key -> key.width > 0 && key.height > 0);
        }
    }

    /** @param pivot relative to {@code corner} */
    public record SliceKey(int frame, Point corner, int width, int height, Optional<Point> pivot) {}

    /** A place in pixels. */
    public record Point(int x, int y) {}

    /** Whether a file has Aseprite's magic number. */
    public static boolean hasSignature(byte[] file) {
        return file.length >= 6 && file[4] == (byte) 0xE0 && file[5] == (byte) 0xA5;
    }

    /** Whether a file name ends in {@code .ase} or {@code .aseprite}. */
    public static boolean hasExtension(String fileName) {
        return fileName.matches("(?is).*\\.(ase|aseprite)");
    }

    /**
     * @param mostPixels the limit on the pixels of all frames together
     * @throws IOException whose message says, in a user's words, what is wrong with the file
     */
    public static AsepriteFile read(byte[] file, long mostPixels) throws IOException {
        return new AsepriteChunkReader(file).read(Integer.MAX_VALUE, mostPixels);
    }

    /** Reads only the first frame, for callers that treat the file as a single image. */
    public static AsepriteFile readFirstFrame(byte[] file) throws IOException {
        return new AsepriteChunkReader(file).read(1, ImageFiles.MAX_PIXELS);
    }
}
