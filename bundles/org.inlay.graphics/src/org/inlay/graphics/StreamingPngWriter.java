package org.inlay.graphics;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Encodes a PNG that is too large to hold in memory, one band of rows at a time. Bands are compressed independently, on
 * all cores, while the next is drawn. Rows are not filtered: tile art repeats, and filtering would hide that from
 * deflate.
 */
public final class StreamingPngWriter {
    private static final int BAND_PIXELS = 1 << 18;
    private static final int LEVEL = 3;
    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504E470D0A1A0A");
    /** 8 bits, RGBA, deflate, the usual filters, not interlaced. */
    private static final byte[] FORMAT = {8, 6, 0, 0, 0};

    private static final byte[] ZLIB_START = {0x78, 0x5E};
    /** An empty block that is marked as the last. */
    private static final short DEFLATE_END = 0x0300;

    /** Draws one band of the picture. Bands are drawn on the caller's thread, from the top down. */
    public interface BandPainter {
        /** @param band transparent; its first row is the picture's row {@code top} */
        void draw(Surface band, int top, int rows);
    }

    private StreamingPngWriter() {}

    /**
     * Encodes a picture that is in memory, on the caller's thread. For pixel art this is quicker than
     * {@link ImageFiles#encodePng}.
     */
    public static byte[] encode(Pixels pixels) {
        List<byte[]> parts = start(pixels.width(), pixels.height());
        byte[] raw = scanlines(pixels.buffer(), pixels.width(), pixels.height());
        Adler32 checksum = new Adler32();
        checksum.update(raw);
        parts.add(chunk("IDAT", deflate(raw)));
        return end(parts, checksum);
    }

    public static byte[] encode(int width, int height, BandPainter painter) {
        List<byte[]> parts = start(width, height);
        int bandRows = Math.max(1, Math.min(height, BAND_PIXELS / width));
        Surface band = new Surface(width, bandRows);
        Adler32 checksum = new Adler32();
        int cores = Runtime.getRuntime().availableProcessors();
        ExecutorService workers = Executors.newFixedThreadPool(cores);
        try {
            Deque<CompletableFuture<byte[]>> pending = new ArrayDeque<>();
            for (int top = 0; top < height; top += bandRows) {
                int rows = Math.min(bandRows, height - top);
                Arrays.fill(band.buffer(), 0);
                painter.draw(band, top, rows);
                byte[] raw = scanlines(band.buffer(), width, rows);
                checksum.update(raw);
                pending.add(CompletableFuture.supplyAsync(() -> chunk("IDAT", deflate(raw)), workers));
                if (pending.size() > 2 * cores) {
                    parts.add(pending.remove().join());
                }
            }
            pending.forEach(part -> parts.add(part.join()));
        } finally {
            workers.shutdown();
        }
        return end(parts, checksum);
    }

    private static List<byte[]> start(int width, int height) {
        return new ArrayList<>(List.of(
                SIGNATURE,
                chunk(
                        "IHDR",
                        ByteBuffer.allocate(13)
                                .putInt(width)
                                .putInt(height)
                                .put(FORMAT)
                                .array()),
                chunk("IDAT", ZLIB_START)));
    }

    private static byte[] end(List<byte[]> parts, Adler32 checksum) {
        parts.add(chunk(
                "IDAT",
                ByteBuffer.allocate(6)
                        .putShort(DEFLATE_END)
                        .putInt((int) checksum.getValue())
                        .array()));
        parts.add(chunk("IEND", new byte[0]));
        ByteBuffer file = ByteBuffer.allocate(
                Math.toIntExact(parts.stream().mapToLong(part -> part.length).sum()));
        parts.forEach(file::put);
        return file.array();
    }

    private static byte[] scanlines(int[] argb, int width, int rows) {
        ByteBuffer raw = ByteBuffer.allocate(rows * (1 + Integer.BYTES * width));
        int[] rgba = new int[width];
        for (int row = 0; row < rows; row++) {
            for (int x = 0; x < width; x++) {
                int pixel = argb[row * width + x];
                rgba[x] = pixel << 8 | pixel >>> 24;
            }
            raw.position(row * (1 + Integer.BYTES * width) + 1).asIntBuffer().put(rgba);
        }
        return raw.array();
    }

    /**
     * Compresses a band into blocks that end on a byte and are not marked as the last, so that bands can be
     * concatenated.
     */
    static byte[] deflate(byte[] raw) {
        Deflater deflater = new Deflater(LEVEL, true);
        try {
            deflater.setInput(raw);
            ByteArrayOutputStream blocks = new ByteArrayOutputStream();
            byte[] buffer = new byte[Math.min(1 << 16, raw.length + 64)];
            for (int length = buffer.length; length == buffer.length; ) {
                length = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
                blocks.write(buffer, 0, length);
            }
            return blocks.toByteArray();
        } finally {
            deflater.end();
        }
    }

    static byte[] chunk(String name, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) crc.getValue()).array();
    }
}
