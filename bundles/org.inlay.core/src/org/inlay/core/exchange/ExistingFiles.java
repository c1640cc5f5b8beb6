package org.inlay.core.exchange;

import java.util.Map;
import org.inlay.core.internal.files.Checksum64;

/** The files that an earlier export has left in the folder. An exporter need not make again those that it can keep. */
public interface ExistingFiles {
    /**
     * Makes some files part of this export as they are, if the folder holds every one of them with the given content.
     *
     * @param checksums the {@link #checksum} of each file, by relative path
     * @return false if the exporter must make the files
     */
    boolean keep(Map<String, String> checksums);

    static String checksum(byte[] content) {
        return Long.toHexString(Checksum64.of(content));
    }
}
