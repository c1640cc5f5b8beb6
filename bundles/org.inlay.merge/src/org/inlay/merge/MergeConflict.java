package org.inlay.merge;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.inlay.core.Ref;
import org.inlay.core.internal.files.Checksum64;
import org.inlay.merge.model.Conflict;

/**
 * One thing that both sides have changed, and for which the user must choose a side.
 *
 * @param key identifies the conflict within its merge, from run to run
 * @param path the file, within the project
 * @param document the resource that the file holds, or that names the file
 */
public record MergeConflict(String key, String path, Optional<Ref> document, Conflict detail) {
    /** A short form of the key, for the command line. */
    public String id() {
        return "%08x".formatted(Checksum64.of(key.getBytes(StandardCharsets.UTF_8)) >>> 32);
    }

    @Override
    public String toString() {
        return path + ": conflict " + id() + ": " + detail.description();
    }
}
