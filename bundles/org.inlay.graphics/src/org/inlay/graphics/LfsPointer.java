package org.inlay.graphics;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Detects Git LFS pointers: the few lines of text that a checkout has in place of a file that has not been fetched. */
public final class LfsPointer {
    private static final byte[] START = "version https://git-lfs.github.com/spec/".getBytes(StandardCharsets.US_ASCII);

    private LfsPointer() {}

    public static boolean isPointer(byte[] file) {
        return Arrays.mismatch(file, START) == START.length;
    }

    /**
     * @return the file
     * @throws IOException that says how to fetch the content, if the file is such a pointer
     */
    public static byte[] requireNotPointer(byte[] file) throws IOException {
        if (isPointer(file)) {
            throw new IOException(
                    "it is a Git LFS pointer, and its content has not been fetched; run \"git lfs pull\", or for an earlier version \"git lfs fetch --all\"");
        }
        return file;
    }
}
