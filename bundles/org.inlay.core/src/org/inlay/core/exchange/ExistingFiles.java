package org.inlay.core.exchange;

import java.util.Map;
import java.util.Optional;
import org.inlay.core.internal.files.Checksum64;

/** The files that an earlier export has left in the folder. An exporter need not make again those that it can keep. */
public interface ExistingFiles {
    /** Those of an empty folder. */
    ExistingFiles NONE = new ExistingFiles() {
        @Override
        public boolean keep(Map<String, String> checksums) {
            return false;
        }

        @Override
        public Optional<byte[]> read(String path) {
            return Optional.empty();
        }
    };

    /** Returns a file as it now is, for an exporter that carries over what it wrote of a document that has errors. */
    Optional<byte[]> read(String path);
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
