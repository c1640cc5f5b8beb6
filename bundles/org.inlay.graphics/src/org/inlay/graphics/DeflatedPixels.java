package org.inlay.graphics;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** An image that is compressed to save memory. */
public final class DeflatedPixels {
    private final int width;
    private final int height;
    private final byte[] bytes;

    public DeflatedPixels(Pixels pixels) {
        width = pixels.width();
        height = pixels.height();
        ByteBuffer raw = ByteBuffer.allocate(Integer.BYTES * pixels.area());
        raw.asIntBuffer().put(pixels.buffer());
        bytes = StreamingPngWriter.deflate(raw.array());
    }

    public int byteCount() {
        return bytes.length;
    }

    public Pixels inflate() {
        ByteBuffer raw = ByteBuffer.allocate(Integer.BYTES * width * height);
        Inflater inflater = new Inflater(true);
        try {
            inflater.setInput(bytes);
            inflater.inflate(raw);
        } catch (DataFormatException e) {
            throw new IllegalStateException("the bytes come from a deflater", e);
        } finally {
            inflater.end();
        }
        int[] argb = new int[width * height];
        raw.rewind().asIntBuffer().get(argb);
        return new Pixels(width, height, argb);
    }
}
