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
 * What the file system says of a file without its being read. As in git, the time of the last write and the size are not
 * enough: a rename or a copy can keep both.
 *
 * @param changedNanos when the file's content or name last changed, which no program can set. Windows has no such time,
 *     and gives that of the file's creation.
 * @param identity differs between two files, where the system tells them apart
 */
public record Stamp(long modifiedNanos, long changedNanos, long identity, long size) {
    /** Longer than the coarsest clock of a common file system. */
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(2500);

    /** Longer than a tick of the clock of a file system that keeps fractions of a second. */
    private static final long FINE_SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    /** The stamp of a file or a folder, if there is one that can be looked at. */
    public static Optional<Stamp> of(Path path) {
        try {
            return Optional.of(of(path, Files.readAttributes(path, BasicFileAttributes.class)));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    static Stamp of(Path file, BasicFileAttributes attributes) throws IOException {
        FileTime changed = file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? (FileTime) Files.getAttribute(file, "unix:ctime")
                : attributes.creationTime();
        return new Stamp(
                attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS),
                changed.to(TimeUnit.NANOSECONDS),
                Objects.hashCode(attributes.fileKey()),
                attributes.size());
    }

    /** The stamp of content that is not on disk yet. */
    static Stamp unwritten(long size) {
        return new Stamp(-1, -1, 0, size);
    }

    /** Whether the file is old enough that another write would have to change its stamp. */
    public boolean isSettled() {
        long now = TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis());
        boolean hasFractions = changedNanos % TimeUnit.SECONDS.toNanos(1) != 0;
        return now - modifiedNanos > SETTLING_NANOS
                && now - changedNanos > (hasFractions ? FINE_SETTLING_NANOS : SETTLING_NANOS);
    }
}
