package org.inlay.core.internal.files;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** A quick fingerprint that tells one version of a file from another: two different 32-bit checksums side by side. */
public final class Checksum64 {
    private Checksum64() {}

    public static long of(byte[] bytes) {
        return of(List.of(ByteBuffer.wrap(bytes)));
    }

    /** Returns the checksum of the buffers' remaining bytes, in order. The buffers' positions do not change. */
    public static long of(List<ByteBuffer> pieces) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        for (ByteBuffer piece : pieces) {
            high.update(piece.duplicate());
            low.update(piece.duplicate());
        }
        return high.getValue() << 32 | low.getValue();
    }
}
