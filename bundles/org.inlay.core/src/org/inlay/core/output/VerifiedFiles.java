package org.inlay.core.output;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.files.FileStamp;

/**
 * Remembers the files of outputs that were read and found up to date, so that the next build need not read them. A file
 * counts only while its stamp is the same, and its exporter hands over the very same array.
 */
final class VerifiedFiles {
    private record Verified(WeakReference<byte[]> content, FileStamp stamp, OutputManifest.Entry entry) {}

    private final Map<Path, Verified> files = new HashMap<>();

    /** Returns the manifest's line for a file that is known to hold the content. */
    Optional<OutputManifest.Entry> find(Path file, FileStamp stamp, byte[] content) {
        return Optional.ofNullable(files.get(file))
                .filter(known -> known.content.refersTo(content) && known.stamp.equals(stamp))
                .map(Verified::entry);
    }

    /** @param stamp taken before the file was read, and settled by then */
    void add(Path file, FileStamp stamp, byte[] content, OutputManifest.Entry entry) {
        files.put(file, new Verified(new WeakReference<>(content), stamp, entry));
    }
}
