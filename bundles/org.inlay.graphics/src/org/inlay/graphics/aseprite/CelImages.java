package org.inlay.graphics.aseprite;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.InflaterInputStream;

/** Unpacks the images and tilemaps of cels, and knows the palette and the tilesets that give them their colours. */
final class CelImages {
    /** The limit on all unpacked bytes together. They are all kept, since a later cel may link to any earlier one. */
    private static final long MAX_BYTES = 128 << 20;

    private static final int HAS_LINK = 1;
    private static final int HAS_TILES = 2;
    private static final int ZERO_IS_EMPTY = 4;

    /** The stored value of an absent pixel, whatever the colour depth. */
    private static final long NO_PIXEL = -1;

    /**
     * A cel's stored pixels. A tilemap can be far larger than the memory, so its pixels are looked up when they are
     * drawn.
     */
    record Image(long width, long height, StoredPixels pixels) {}

    /** Gives the bytes of a pixel as an unsigned little-endian number. */
    interface StoredPixels {
        long at(int x, int y);
    }

    /** A tileset, whose image has the tiles one below the other. */
    private record Tileset(int count, int width, int height, boolean isZeroEmpty, Image tiles) {}

    private final int bytesPerPixel;
    private final int transparentIndex;
    private final int[] palette = new int[256];
    private final Map<Integer, Tileset> tilesets = new HashMap<>();
    private long unpacked;

    CelImages(int bits, int transparentIndex) throws IOException {
        if (bits != 8 && bits != 16 && bits != 32) {
            throw new IOException("it has " + bits + " bits to a pixel, and must have 8, 16 or 32");
        }
        this.bytesPerPixel = bits / Byte.SIZE;
        this.transparentIndex = transparentIndex;
    }

    /** Converts red, green, blue and alpha bytes, read as a little-endian number, to ARGB. */
    static int argb(int stored) {
        return Integer.rotateRight(Integer.reverseBytes(stored), Byte.SIZE);
    }

    boolean isIndexed() {
        return bytesPerPixel == 1;
    }

    boolean isGrey() {
        return bytesPerPixel == 2;
    }

    void setColour(long index, int argb) {
        if (index < palette.length) {
            palette[(int) index] = argb;
        }
    }

    /** A pixel as ARGB, in the palette of the current frame. On a background layer no index is transparent. */
    int colour(Image image, int x, int y, boolean isBackground) {
        long stored = image.pixels.at(x, y);
        if (stored == NO_PIXEL) {
            return 0;
        }
        return switch (bytesPerPixel) {
            case 1 -> stored == transparentIndex && !isBackground ? 0 : palette[(int) stored];
            case 2 -> (int) (stored >> 8 << 24 | (stored & 255) * 0x010101);
            default -> argb((int) stored);
        };
    }

    /** Reads a tileset chunk. A tileset whose tiles are in another file is skipped. */
    void addTileset(ByteBuffer in) throws IOException {
        int id = in.getInt();
        int flags = in.getInt();
        int count = in.getInt();
        int width = in.getChar();
        int height = in.getChar();
        AsepriteChunkReader.readString(AsepriteChunkReader.skip(in, 16));
        if ((flags & HAS_TILES) != 0) {
            AsepriteChunkReader.skip(in, ((flags & HAS_LINK) == 0 ? 0 : 8) + 4);
            tilesets.put(
                    id,
                    new Tileset(
                            count,
                            width,
                            height,
                            (flags & ZERO_IS_EMPTY) != 0,
                            unpack(in, width, height * Integer.toUnsignedLong(count), bytesPerPixel, true)));
        }
    }

    Image readImage(ByteBuffer in, boolean isCompressed) throws IOException {
        return unpack(in, in.getChar(), in.getChar(), bytesPerPixel, isCompressed);
    }

    /** Reads a tilemap cel. Empty if the file does not hold the tileset. */
    Optional<Image> readTilemap(ByteBuffer in, int tilesetId) throws IOException {
        int columns = in.getChar();
        int rows = in.getChar();
        int bits = in.getChar();
        long idMask = Integer.toUnsignedLong(in.getInt());
        int acrossMask = in.getInt();
        int downMask = in.getInt();
        int diagonalMask = in.getInt();
        if (bits != 8 && bits != 16 && bits != 32) {
            throw new IOException("a tilemap has " + bits + " bits to a tile, and must have 8, 16 or 32");
        }
        Image cells = unpack(AsepriteChunkReader.skip(in, 10), columns, rows, bits / Byte.SIZE, true);
        return Optional.ofNullable(tilesets.get(tilesetId))
                .map(set -> new Image((long) columns * set.width, (long) rows * set.height, (x, y) -> {
                    long cell = cells.pixels.at(x / set.width, y / set.height);
                    long id = (cell & idMask) >> Long.numberOfTrailingZeros(idMask);
                    int across = ((int) cell & acrossMask) == 0 ? x % set.width : set.width - 1 - x % set.width;
                    int down = ((int) cell & downMask) == 0 ? y % set.height : set.height - 1 - y % set.height;
                    boolean isSwapped = ((int) cell & diagonalMask) != 0;
                    int column = isSwapped ? down : across;
                    int row = isSwapped ? across : down;
                    return id >= set.count || id == 0 && set.isZeroEmpty || column >= set.width || row >= set.height
                            ? NO_PIXEL
                            : set.tiles.pixels.at(column, (int) id * set.height + row);
                }));
    }

    private Image unpack(ByteBuffer in, int width, long height, int bytesEach, boolean isCompressed)
            throws IOException {
        long length = Math.min(height, MAX_BYTES + 1) * width * bytesEach;
        unpacked += length;
        if (unpacked > MAX_BYTES) {
            throw new IOException("its cels take more than " + (MAX_BYTES >> 20) + " MB");
        }
        InputStream stored = new ByteArrayInputStream(in.array(), in.arrayOffset() + in.position(), in.remaining());
        try (InputStream stream = isCompressed ? new InflaterInputStream(stored) : stored) {
            ByteBuffer bytes = ByteBuffer.wrap(stream.readNBytes((int) length)).order(ByteOrder.LITTLE_ENDIAN);
            // Reading to the end of the stream makes the inflater verify the checksum.
            if (bytes.limit() < length || isCompressed && stream.read() >= 0) {
                throw new EOFException();
            }
            return new Image(width, height, (x, y) -> switch (bytesEach) {
                case 1 -> bytes.get(y * width + x) & 255;
                case 2 -> bytes.getChar(2 * (y * width + x));
                default -> Integer.toUnsignedLong(bytes.getInt(4 * (y * width + x)));
            });
        } catch (IOException e) {
            throw new IOException("a cel or a tileset is truncated or damaged", e);
        }
    }
}
