package org.inlay.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The metadata by which a change to a file is detected without reading the file. As in git, the modification time and
 * the size are not enough, since a rename or a copy can keep both.
 *
 * @param changedNanos when the file's content or name last changed, which no program can set. Windows has no such time,
 *     so the creation time is used there.
 * @param identity a hash of the file key, such as the inode, where the system has one
 */
public record FileStamp(long modifiedNanos, long changedNanos, long identity, long size) {
    /** Longer than the coarsest timestamp resolution of a common file system. */
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(2500);

    /** Longer than the timestamp resolution of a file system that keeps fractions of a second. */
    private static final long FINE_SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    /** Returns the stamp of a file or a folder, or empty if its attributes cannot be read. */
    public static Optional<FileStamp> of(Path path) {
        try {
            return Optional.of(of(path, Files.readAttributes(path, BasicFileAttributes.class)));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    static FileStamp of(Path file, BasicFileAttributes attributes) throws IOException {
        FileTime changed = file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? (FileTime) Files.getAttribute(file, "unix:ctime")
                : attributes.creationTime();
        return new FileStamp(
                attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS),
                changed.to(TimeUnit.NANOSECONDS),
                Objects.hashCode(attributes.fileKey()),
                attributes.size());
    }

    /** The stamp of content that is not on disk yet. */
    static FileStamp unwritten(long size) {
        return new FileStamp(-1, -1, 0, size);
    }

    /** Whether the file is old enough that another write would have to change its stamp. */
    public boolean isSettled() {
        long now = TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis());
        boolean hasFractions = changedNanos % TimeUnit.SECONDS.toNanos(1) != 0;
        return now - modifiedNanos > SETTLING_NANOS
                && now - changedNanos > (hasFractions ? FINE_SETTLING_NANOS : SETTLING_NANOS);
    }
}
