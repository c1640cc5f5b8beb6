package org.inlay.interop.aseprite;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.graphics.Gif;
import org.inlay.interop.files.Source;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** The chunks of an {@code .aseprite} file, by Aseprite's {@code ase-file-specs.md}. */
final class AseFile {
    private static final int HEADER = 128;
    private static final int FRAME_HEADER = 16;
    private static final int CHUNK_HEADER = 6;
    private static final int MAGIC = 0xA5E0;
    private static final int FRAME_MAGIC = 0xF1FA;

    private static final int OLD_PALETTE = 0x0004;
    private static final int SIX_BIT_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int SLICE = 0x2022;

    private final Source source;
    private final Canvas canvas;
    private final List<Drawing.Tag> tags = new ArrayList<>();
    private final List<Drawing.Slice> slices = new ArrayList<>();
    private boolean hasNewPalette;

    private AseFile(Source source, Canvas canvas) {
        this.source = source;
        this.canvas = canvas;
    }

    static Drawing read(Source source) {
        ByteBuffer in = ByteBuffer.wrap(source.bytes(source.main())).order(ByteOrder.LITTLE_ENDIAN);
        if (in.limit() < HEADER || in.getChar(4) != MAGIC) {
            throw source.wrong(
                    in.limit() > CHUNK_HEADER && in.getChar(4) == MAGIC ? "it is truncated" : "it is no Aseprite file");
        }
        int count = in.getChar(6);
        source.reserve(count, in.getChar(8), in.getChar(10));
        AseFile file = new AseFile(
                source,
                new Canvas(
                        source,
                        new Size(in.getChar(8), in.getChar(10)),
                        in.getChar(12),
                        in.getInt(14),
                        in.get(28) & 255));
        int usualMillis = Math.max(1, in.getChar(18));
        in.position(HEADER);
        try {
            return new Drawing(
                    IntStream.range(0, count)
                            .mapToObj(frame -> file.frame(block(in, FRAME_HEADER), usualMillis))
                            .toList(),
                    file.tags,
                    file.slices);
        } catch (BufferUnderflowException e) {
            throw source.wrong("it is truncated or damaged");
        }
    }

    private Gif.Shot frame(ByteBuffer in, int usualMillis) {
        if (in.getChar() != FRAME_MAGIC) {
            throw source.wrong("a frame is damaged");
        }
        int fewChunks = in.getChar();
        int millis = in.getChar();
        long chunks = Integer.toUnsignedLong(skip(in, 2).getInt());
        for (long left = chunks == 0 ? fewChunks : chunks; left > 0; left--) {
            ByteBuffer chunk = block(in, CHUNK_HEADER);
            int type = chunk.getChar();
            switch (type) {
                case OLD_PALETTE, SIX_BIT_PALETTE -> oldPalette(chunk, type == OLD_PALETTE ? 255 : 63);
                case PALETTE -> palette(chunk);
                case LAYER ->
                    canvas.addLayer(
                            chunk.getChar(),
                            chunk.getChar(),
                            chunk.getChar(),
                            skip(chunk, 4).getChar(),
                            chunk.get() & 255,
                            text(skip(chunk, 3)));
                case CEL ->
                    canvas.addCel(
                            chunk.getChar(),
                            new Pivot(chunk.getShort(), chunk.getShort()),
                            chunk.get() & 255,
                            chunk.getChar(),
                            chunk.getShort(),
                            skip(chunk, 5));
                case TAGS -> tags(chunk);
                case SLICE -> slice(chunk);
                default -> {
                    // Profiles, user data and the like change no pixel.
                }
            }
        }
        return new Gif.Shot(canvas.finishFrame(), 1000L * (millis == 0 ? usualMillis : millis));
    }

    private void oldPalette(ByteBuffer in, int most) {
        int index = 0;
        for (int packets = hasNewPalette ? 0 : in.getChar(); packets > 0; packets--) {
            index += in.get() & 255;
            for (int left = (in.get() - 1 & 255) + 1; left > 0; left--) {
                canvas.setColour(
                        index++,
                        IntStream.range(0, 3)
                                .reduce(255, (argb, channel) -> argb << 8 | (in.get() & most) * 255 / most));
            }
        }
    }

    private void palette(ByteBuffer in) {
        hasNewPalette = true;
        long first = Integer.toUnsignedLong(skip(in, 4).getInt());
        long last = Integer.toUnsignedLong(in.getInt());
        skip(in, 8);
        for (long index = first; index <= last; index++) {
            boolean isNamed = (in.getChar() & 1) != 0;
            canvas.setColour(index, Canvas.argb(in.getInt()));
            if (isNamed) {
                text(in);
            }
        }
    }

    private void tags(ByteBuffer in) {
        int count = in.getChar();
        skip(in, 8);
        for (int i = 0; i < count; i++) {
            int from = in.getChar();
            int to = in.getChar();
            int direction = in.get() & 255;
            tags.add(new Drawing.Tag(
                    text(skip(in, 12)),
                    from,
                    to,
                    Drawing.DIRECTIONS.get(direction < Drawing.DIRECTIONS.size() ? direction : 0)));
        }
    }

    private void slice(ByteBuffer in) {
        long count = Integer.toUnsignedLong(in.getInt());
        int flags = in.getInt();
        String name = text(skip(in, 4));
        List<Drawing.Key> keys = new ArrayList<>();
        while (keys.size() < count) {
            int frame = in.getInt();
            Pivot corner = point(in);
            Size size = new Size(in.getInt(), in.getInt());
            skip(in, (flags & 1) == 0 ? 0 : 16);
            keys.add(
                    new Drawing.Key(frame, corner, size, (flags & 2) == 0 ? Optional.empty() : Optional.of(point(in))));
        }
        slices.add(new Drawing.Slice(name, keys));
    }

    private Pivot point(ByteBuffer in) {
        Pivot point = new Pivot(in.getInt(), in.getInt());
        if (point.x() != (short) point.x() || point.y() != (short) point.y()) {
            throw source.wrong("a slice lies at " + point + ", so it is damaged");
        }
        return point;
    }

    /** What follows a length that counts itself. */
    private static ByteBuffer block(ByteBuffer in, int least) {
        int length = in.getInt();
        if (length < least) {
            throw new BufferUnderflowException();
        }
        int start = in.position();
        return skip(in, length - Integer.BYTES)
                .slice(start, length - Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[in.getChar()];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static ByteBuffer skip(ByteBuffer in, int bytes) {
        if (bytes > in.remaining()) {
            throw new BufferUnderflowException();
        }
        return in.position(in.position() + bytes);
    }
}
