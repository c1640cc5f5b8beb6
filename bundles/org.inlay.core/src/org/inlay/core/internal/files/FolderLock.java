package org.inlay.core.internal.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Lets one writer at a time into a folder. A file lock keeps other processes out, and the system lifts it when its
 * holder dies. It is held by the whole JVM, so a mutex keeps other threads out.
 */
final class FolderLock {
    private static final Map<Path, Object> MUTEXES = new ConcurrentHashMap<>();

    private FolderLock() {}

    /** Runs the work under the lock, waiting for it if necessary. The lock is re-entrant. */
    static void runLocked(Path stateFolder, FileOperation work) throws IOException {
        for (Path own : Stream.of("", "lock", ".gitignore", "journal")
                .map(stateFolder::resolve)
                .toList()) {
            if (Files.isSymbolicLink(own)) {
                throw new IOException(own + " is a link, through which Inlay does not write; delete it");
            }
        }
        Files.createDirectories(stateFolder);
        Object mutex = MUTEXES.computeIfAbsent(stateFolder.toRealPath(), folder -> new Object());
        if (Thread.holdsLock(mutex)) {
            work.run();
            return;
        }
        synchronized (mutex) {
            try (FileChannel channel = FileChannel.open(
                    stateFolder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock(); // released with the channel
                Path ignore = stateFolder.resolve(".gitignore");
                if (Files.notExists(ignore)) {
                    Files.writeString(ignore, "*\n");
                }
                work.run();
            }
        }
    }
}
