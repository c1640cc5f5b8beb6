package org.inlay.core.internal.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** An action on files that may throw an {@link IOException}. */
interface FileOperation {
    /** The pauses between the attempts double from 10 ms, and add up to 1.3 seconds. */
    int ATTEMPTS = 8;

    void run() throws IOException;

    /**
     * Runs a rename or a deletion, and tries again for a moment if the file is held by another program. On Windows a
     * virus scanner or the search index opens each new file, and nobody can move it meanwhile.
     */
    static void retrying(FileOperation operation) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                operation.run();
                return;
            } catch (FileSystemException e) {
                // Java has no class of its own for a sharing violation.
                boolean mayBeHeld = e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
                if (!mayBeHeld || attempt == ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5L << attempt));
            }
        }
    }
}
