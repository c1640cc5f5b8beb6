package org.inlay.versions;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.eclipse.jgit.diff.RawText;
import org.inlay.core.Snapshot;

/** Compares two versions of a file as git does after a checkout. */
public final class FileContents {
    private FileContents() {}

    /**
     * Whether two files are equal, differ only in the line ends of their text, or are a file and its Git LFS pointer.
     */
    public static boolean same(byte[] one, byte[] other) {
        return Arrays.equals(one, other)
                || LfsStore.pointsTo(one, other)
                || LfsStore.pointsTo(other, one)
                || !RawText.isBinary(one)
                        && !RawText.isBinary(other)
                        && textOf(one).equals(textOf(other));
    }

    /** Whether a file is the {@link #same(byte[], byte[]) same} in two versions of a project, or is in neither. */
    public static boolean same(Snapshot one, String path, Snapshot other, String otherPath) {
        if (path.equals(otherPath) && one.revision(path) == other.revision(path)) {
            return true;
        }
        Optional<byte[]> first = one.folder().read(path);
        Optional<byte[]> second = other.folder().read(otherPath);
        return first.isPresent() && second.isPresent()
                ? same(first.get(), second.get())
                : first.isEmpty() && second.isEmpty();
    }

    private static String textOf(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
    }
}
