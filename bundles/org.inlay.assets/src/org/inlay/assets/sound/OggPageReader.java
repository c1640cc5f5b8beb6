package org.inlay.assets.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/**
 * Reads the pages of an Ogg file (RFC 3533) without decoding them. For the cost of the checksums, this finds the
 * sound's length and detects a damaged or truncated file.
 */
final class OggPageReader {
    private static final int CAPTURE = 0x5367674F;
    private static final int FLAGS = 5;
    private static final int GRANULE = 6;
    private static final int SERIAL = 14;
    private static final int SEQUENCE = 18;
    private static final int CHECKSUM = 22;
    private static final int HEADER = 27;
    private static final int LAST_PAGE = 4;
    /**
     * The start of the Vorbis identification header, up to its version. The next two constants are offsets in that
     * header.
     */
    private static final String VORBIS = "\1vorbis\0\0\0\0";

    private static final int CHANNELS = 11;
    private static final int RATE = 12;

    private static final int[] CRC = IntStream.range(0, 256)
            .map(value -> {
                int remainder = value << 24;
                for (int bit = 0; bit < Byte.SIZE; bit++) {
                    remainder = remainder << 1 ^ (remainder < 0 ? 0x04C11DB7 : 0);
                }
                return remainder;
            })
            .toArray();

    private OggPageReader() {}

    static SoundFormat inspect(byte[] file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        try {
            int page = 0;
            for (int next = verifyPage(in, page); (file[page + FLAGS] & LAST_PAGE) == 0; next = verifyPage(in, page)) {
                if (in.getInt(next + SERIAL) != in.getInt(SERIAL)
                        || in.getInt(next + SEQUENCE) != in.getInt(page + SEQUENCE) + 1) {
                    throw SoundFiles.damaged();
                }
                page = next;
            }
            int packet = HEADER + Byte.toUnsignedInt(file[HEADER - 1]);
            if (!new String(file, packet, VORBIS.length(), StandardCharsets.ISO_8859_1).equals(VORBIS)) {
                throw new IOException("the Ogg holds something else than Vorbis, such as Opus");
            }
            SoundFormat format = new SoundFormat(
                    "Ogg Vorbis",
                    in.getInt(packet + RATE),
                    Byte.toUnsignedInt(file[packet + CHANNELS]),
                    in.getLong(page + GRANULE));
            if (format.sampleRate() < 1 || format.channels() < 1 || format.frames() < 0) {
                throw SoundFiles.damaged();
            }
            return format;
        } catch (IndexOutOfBoundsException cutShort) {
            throw SoundFiles.damaged();
        }
    }

    /** Verifies a page's checksum, and returns the offset of the next page. */
    private static int verifyPage(ByteBuffer in, int page) throws IOException {
        int segments = Byte.toUnsignedInt(in.get(page + HEADER - 1));
        int end = page + HEADER + segments;
        for (int segment = 0; segment < segments; segment++) {
            end += Byte.toUnsignedInt(in.get(page + HEADER + segment));
        }
        int crc = 0;
        for (int at = page; at < end; at++) {
            boolean isChecksum = at >= page + CHECKSUM && at < page + CHECKSUM + Integer.BYTES;
            crc = crc << 8 ^ CRC[crc >>> 24 ^ (isChecksum ? 0 : Byte.toUnsignedInt(in.get(at)))];
        }
        if (in.getInt(page) != CAPTURE || in.getInt(page + CHECKSUM) != crc) {
            throw SoundFiles.damaged();
        }
        return end;
    }
}
