package org.inlay.graphics;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads the chunks of a PNG that the JDK ignores. Each frame of an animated PNG is given to the JDK as a PNG of its
 * own.
 */
final class PngChunkReader {
    private static final int SIGNATURE = 8;
    private static final int DISPOSE_BACKGROUND = 1;
    private static final int DISPOSE_PREVIOUS = 2;
    private static final int BLEND_SOURCE = 0;

    /** The gamma of sRGB, as a PNG states it. */
    private static final int SRGB_GAMMA = 45_455;

    private record Chunk(String type, ByteBuffer data) {}

    /** A frame's control chunk, and its compressed rows. */
    private record Frame(ByteBuffer control, List<ByteBuffer> rows) {}

    private final byte[] file;
    private final List<Chunk> chunks = new ArrayList<>();

    /** Splits a file into chunks. If the file is truncated, only the complete chunks are kept. */
    PngChunkReader(byte[] file) {
        this.file = file;
        ByteBuffer in = ByteBuffer.wrap(file);
        for (int at = SIGNATURE;
                at + 12 <= file.length && Integer.toUnsignedLong(in.getInt(at)) <= file.length - at - 12;
                at += 12 + in.getInt(at)) {
            chunks.add(new Chunk(
                    new String(file, at + 4, 4, StandardCharsets.ISO_8859_1), in.slice(at + 8, in.getInt(at))));
        }
    }

    boolean isAnimated() {
        return chunk("acTL").isPresent();
    }

    Optional<ByteBuffer> chunk(String type) {
        return chunks.stream()
                .filter(chunk -> chunk.type.equals(type))
                .findFirst()
                .map(chunk -> chunk.data.duplicate());
    }

    List<String> omissions() {
        List<String> omissions = new ArrayList<>();
        // Paint programs embed sRGB under these names, and "ICC profile" says nothing either way.
        Optional<String> profile = chunk("iCCP")
                .map(data -> StandardCharsets.ISO_8859_1.decode(data).toString().split("\0", 2)[0]);
        profile.filter(name -> !name.matches("(?is).*(srgb|icc).*"))
                .ifPresent(name -> omissions.add(
                        "has the colour profile " + name + ", and its colours are taken as they are stored"));
        if (profile.isEmpty()
                && chunk("sRGB").isEmpty()
                && chunk("gAMA")
                        .filter(data -> data.limit() == 4 && Math.abs(data.getInt() - SRGB_GAMMA) > 1000)
                        .isPresent()) {
            omissions.add("has a gamma other than 2.2, and its colours are taken as they are stored");
        }
        if (chunk("pHYs")
                .filter(data -> data.limit() == 9 && Math.abs((double) data.getInt(0) / data.getInt(4) - 1) > 0.02)
                .isPresent()) {
            omissions.add("has pixels that are not square, and they are shown square");
        }
        return omissions;
    }

    ImageSequence frames(long mostPixels) throws IOException {
        try {
            ByteBuffer header = chunk("IHDR").orElseThrow();
            ByteBuffer animation = chunk("acTL").orElseThrow();
            List<Frame> frames = splitFrames();
            if (frames.isEmpty()
                    || frames.size() != animation.getInt(0)
                    || chunk("IEND").isEmpty()) {
                throw ImageFiles.damaged(null);
            }
            ImageSequence.requireWithin(mostPixels, header.getInt(0), header.getInt(4), frames.size());
            return new ImageSequence(
                    composeFrames(frames, Pixels.transparent(header.getInt(0), header.getInt(4))), animation.getInt(4));
        } catch (NoSuchElementException
                | IndexOutOfBoundsException
                | IllegalArgumentException
                | NegativeArraySizeException e) {
            throw ImageFiles.damaged(e);
        }
    }

    /**
     * Groups the chunks into frames. An image before the first control chunk is not a frame: it is the fallback for
     * viewers without animation.
     */
    private List<Frame> splitFrames() {
        List<Frame> frames = new ArrayList<>();
        for (Chunk chunk : chunks) {
            if (chunk.type.equals("fcTL")) {
                frames.add(new Frame(chunk.data, new ArrayList<>()));
            } else if (!frames.isEmpty() && List.of("IDAT", "fdAT").contains(chunk.type)) {
                frames.get(frames.size() - 1)
                        .rows
                        .add(chunk.data.duplicate().position(chunk.type.equals("fdAT") ? 4 : 0));
            }
        }
        return frames;
    }

    private List<GifWriter.TimedFrame> composeFrames(List<Frame> frames, Pixels blank) throws IOException {
        List<GifWriter.TimedFrame> composed = new ArrayList<>();
        Pixels screen = blank;
        for (Frame frame : frames) {
            ByteBuffer control = frame.control;
            int width = control.getInt(4);
            int height = control.getInt(8);
            int left = Objects.checkFromIndexSize(control.getInt(12), width, screen.width());
            int top = Objects.checkFromIndexSize(control.getInt(16), height, screen.height());
            Pixels patch = ImageFiles.decode(asPng(frame));
            Surface surface = new Surface(screen.width(), screen.height()).put(screen, 0, 0);
            Pixels shown = (control.get(25) == BLEND_SOURCE
                            ? surface.put(patch, left, top)
                            : surface.draw(patch, left, top))
                    .pixels();
            int perSecond = control.getChar(22) == 0 ? 100 : control.getChar(22);
            composed.add(new GifWriter.TimedFrame(
                    shown, ImageSequence.viewerDuration(Math.round(1e6 * control.getChar(20) / perSecond))));
            screen = switch (control.get(24)) {
                case DISPOSE_PREVIOUS -> screen;
                case DISPOSE_BACKGROUND -> ImageSequence.cleared(shown, left, top, width, height);
                default -> shown;
            };
        }
        return composed;
    }

    private byte[] asPng(Frame frame) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.write(file, 0, SIGNATURE);
        write(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .put(frame.control.slice(4, 8))
                        .put(chunk("IHDR").orElseThrow().slice(8, 5))
                        .flip());
        Stream.of("PLTE", "tRNS").forEach(type -> chunk(type).ifPresent(data -> write(png, type, data)));
        frame.rows.forEach(rows -> write(png, "IDAT", rows));
        write(png, "IEND", ByteBuffer.allocate(0));
        return png.toByteArray();
    }

    private static void write(ByteArrayOutputStream png, String type, ByteBuffer data) {
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        png.writeBytes(StreamingPngWriter.chunk(type, bytes));
    }
}
