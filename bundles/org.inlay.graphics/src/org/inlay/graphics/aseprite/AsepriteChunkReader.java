package org.inlay.graphics.aseprite;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.LfsPointer;

/** Walks the frames and chunks of a file, by Aseprite's {@code ase-file-specs.md}. */
final class AsepriteChunkReader {
    private static final int HEADER = 128;
    private static final int FRAME_HEADER = 16;
    private static final int CHUNK_HEADER = 6;
    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int OLD_PALETTE = 0x0004;
    private static final int SIX_BIT_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int CEL_EXTRA = 0x2006;
    private static final int PROFILE = 0x2007;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int USER_DATA = 0x2020;
    private static final int SLICE = 0x2022;
    private static final int TILESET = 0x2023;
    private static final int ICC_PROFILE = 2;

    /** Each frame counts as at least this many pixels, since even the smallest costs that much memory. */
    private static final int MIN_FRAME_COST = 256;

    private final ByteBuffer file;
    private final CelImages images;
    private final LayerStack layers;
    private final List<AsepriteFile.Tag> tags = new ArrayList<>();
    private final List<AsepriteFile.Slice> slices = new ArrayList<>();
    private final Set<String> omissions = new LinkedHashSet<>();
    private final Map<Integer, List<String>> celTexts = new HashMap<>();
    private boolean hasNewPalette;

    /** The type of the chunk that the next user data describes. */
    private int describedType;

    /** The tag that the next user data describes, since a chunk of tags is followed by user data for each. */
    private int describedTag;

    AsepriteChunkReader(byte[] bytes) throws IOException {
        if (!AsepriteFile.hasSignature(LfsPointer.requireNotPointer(bytes)) || bytes.length < HEADER) {
            throw new IOException(AsepriteFile.hasSignature(bytes) ? "it is truncated" : "it is no Aseprite file");
        }
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        images = new CelImages(file.getChar(12), file.get(28) & 255);
        layers = new LayerStack(file.getChar(8), file.getChar(10), file.getInt(14), images, omissions);
    }

    AsepriteFile read(int mostFrames, long mostPixels) throws IOException {
        int count = Math.min(mostFrames, file.getChar(6));
        long area = (long) file.getChar(8) * file.getChar(10);
        if (count == 0 || area == 0) {
            throw new IOException("it has no frames, or they have no size");
        }
        if (count * Math.max(MIN_FRAME_COST, area) > mostPixels) {
            throw new IOException("its pictures have more than " + mostPixels + " pixels together; split it");
        }
        int across = file.get(34) & 255;
        int down = file.get(35) & 255;
        if (across != down && across > 0 && down > 0) {
            omissions.add("has a pixel ratio of " + across + ":" + down
                    + ", and its pixels are shown square; to keep its proportions, export it with Apply Pixel Ratio");
        }
        if (count < file.getChar(6)) {
            omissions.add("is animated, and only one picture of it is taken");
        }
        List<GifWriter.TimedFrame> frames = new ArrayList<>();
        file.position(HEADER);
        try {
            while (frames.size() < count) {
                frames.add(readFrame(readBlock(file, FRAME_HEADER), frames.size()));
            }
        } catch (BufferUnderflowException e) {
            throw new IOException("it is truncated or damaged", e);
        }
        return new AsepriteFile(frames, tags, slices, celTexts, List.copyOf(omissions));
    }

    private GifWriter.TimedFrame readFrame(ByteBuffer in, int frame) throws IOException {
        if (in.getChar() != FRAME_MAGIC) {
            throw new IOException("a frame is damaged");
        }
        int fewChunks = in.getChar();
        int millis = in.getChar();
        long chunks = Integer.toUnsignedLong(skip(in, 2).getInt());
        for (long left = chunks == 0 ? fewChunks : chunks; left > 0; left--) {
            ByteBuffer chunk = readBlock(in, CHUNK_HEADER);
            int type = chunk.getChar();
            switch (type) {
                case OLD_PALETTE, SIX_BIT_PALETTE -> readOldPalette(chunk, type == SIX_BIT_PALETTE);
                case PALETTE -> readPalette(chunk);
                case LAYER -> layers.addLayer(chunk);
                case CEL -> layers.addCel(chunk);
                case TILESET -> images.addTileset(chunk);
                case PROFILE -> readProfile(chunk);
                case TAGS -> tags(chunk);
                case SLICE -> readSlice(chunk);
                case USER_DATA -> readUserData(chunk, frame);
                default -> {
                    // Masks and the exact bounds of reference layers change no pixel.
                }
            }
            noteDescribed(type);
        }
        // Old files have one time for all frames.
        return new GifWriter.TimedFrame(
                layers.finishFrame(), 1000L * Math.max(1, millis == 0 ? file.getChar(18) : millis));
    }

    private void readOldPalette(ByteBuffer in, boolean hasSixBits) {
        int index = 0;
        for (int packets = hasNewPalette ? 0 : in.getChar(); packets > 0; packets--) {
            index += in.get() & 255;
            for (int left = (in.get() - 1 & 255) + 1; left > 0; left--) {
                int argb = 255;
                for (int channel = 0; channel < 3; channel++) {
                    int value = in.get() & (hasSixBits ? 63 : 255);
                    argb = argb << 8 | (hasSixBits ? value << 2 | value >> 4 : value);
                }
                images.setColour(index++, argb);
            }
        }
    }

    private void readPalette(ByteBuffer in) throws IOException {
        hasNewPalette = true;
        long first = Integer.toUnsignedLong(skip(in, 4).getInt());
        long last = Integer.toUnsignedLong(in.getInt());
        skip(in, 8);
        for (long index = first; index <= last; index++) {
            boolean isNamed = (in.getChar() & 1) != 0;
            images.setColour(index, CelImages.argb(in.getInt()));
            if (isNamed) {
                readString(in);
            }
        }
    }

    /** Reports an ICC profile other than sRGB. A profile's name may be in ASCII or in UTF-16. */
    private void readProfile(ByteBuffer in) {
        if (in.getChar() == ICC_PROFILE
                && !StandardCharsets.ISO_8859_1
                        .decode(in)
                        .toString()
                        .replace("\0", "")
                        .contains("sRGB")) {
            omissions.add("has a colour profile other than sRGB, and its colours are taken as they are stored");
        }
    }

    private void tags(ByteBuffer in) throws IOException {
        int count = in.getChar();
        skip(in, 8);
        describedTag = tags.size();
        AsepriteFile.Direction[] directions = AsepriteFile.Direction.values();
        for (int i = 0; i < count; i++) {
            int from = in.getChar();
            int to = in.getChar();
            int direction = in.get() & 255;
            int repeat = in.getChar();
            tags.add(new AsepriteFile.Tag(
                    readString(skip(in, 10)),
                    from,
                    to,
                    directions[direction < directions.length ? direction : 0],
                    repeat,
                    ""));
        }
    }

    private void noteDescribed(int type) {
        if (type != USER_DATA && type != CEL_EXTRA) {
            describedType = type;
        }
    }

    private void readUserData(ByteBuffer in, int frame) throws IOException {
        if (describedType != CEL && describedType != TAGS) {
            return;
        }
        String text = (in.getInt() & 1) == 0 ? "" : readString(in);
        if (describedType == CEL) {
            celTexts.computeIfAbsent(frame, first -> new ArrayList<>()).add(text);
        } else if (describedTag < tags.size()) {
            tags.set(describedTag, tags.get(describedTag).withText(text));
            describedTag++;
        }
    }

    private void readSlice(ByteBuffer in) throws IOException {
        long count = Integer.toUnsignedLong(in.getInt());
        int flags = in.getInt();
        String name = readString(skip(in, 4));
        List<AsepriteFile.SliceKey> keys = new ArrayList<>();
        while (keys.size() < count) {
            int frame = in.getInt();
            AsepriteFile.Point corner = readPoint(in);
            int width = in.getInt();
            int height = in.getInt();
            skip(in, (flags & 1) == 0 ? 0 : 16);
            keys.add(new AsepriteFile.SliceKey(
                    frame, corner, width, height, (flags & 2) == 0 ? Optional.empty() : Optional.of(readPoint(in))));
        }
        slices.add(new AsepriteFile.Slice(name, keys));
    }

    private static AsepriteFile.Point readPoint(ByteBuffer in) throws IOException {
        int x = in.getInt();
        int y = in.getInt();
        if (x != (short) x || y != (short) y) {
            throw new IOException("a slice lies at " + x + "," + y + ", so it is damaged");
        }
        return new AsepriteFile.Point(x, y);
    }

    /** Reads a block that starts with its length, which counts its own four bytes. Returns the rest of the block. */
    private static ByteBuffer readBlock(ByteBuffer in, int least) {
        int length = in.getInt();
        if (length < least) {
            throw new BufferUnderflowException();
        }
        int start = in.position();
        return skip(in, length - Integer.BYTES)
                .slice(start, length - Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    static String readString(ByteBuffer in) throws IOException {
        byte[] bytes = new byte[in.getChar()];
        in.get(bytes);
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new IOException("a name in it is not UTF-8, so it is damaged", e);
        }
    }

    static ByteBuffer skip(ByteBuffer in, int bytes) {
        if (bytes > in.remaining()) {
            throw new BufferUnderflowException();
        }
        return in.position(in.position() + bytes);
    }
}
