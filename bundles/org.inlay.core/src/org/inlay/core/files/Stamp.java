package org.inlay.core.files;

import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** What the file system says of a file without its being read. */
public record Stamp(long modifiedNanos, long size) {
    /** Longer than the coarsest clock of a common file system. */
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(2500);

    static Stamp of(BasicFileAttributes attributes) {
        return new Stamp(attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS), attributes.size());
    }

    /** Whether the file is old enough that another write would have to change its stamp. */
    public boolean isSettled() {
        return TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis()) - modifiedNanos > SETTLING_NANOS;
    }
}
