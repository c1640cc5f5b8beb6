package org.inlay.launcher;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An Equinox configuration area, which holds Equinox's caches, for the exclusive use of one process. The areas are
 * numbered folders under {@code runtime} in the user's settings. Each has a lock file, which records the state of the
 * installation that filled it. A process takes a free area with a matching state, and otherwise creates one or empties
 * the least recently used. So no cache is shared while it is written, and none is stale.
 *
 * @param lock empty for a temporary folder, which is used if the user's settings cannot be written
 */
record ConfigurationArea(Path folder, Optional<FileChannel> lock) implements AutoCloseable {
    private static final int KEPT = 8;
    private static final String LOCK = ".lock";

    static ConfigurationArea claim(String state) throws IOException {
        Path root = Optional.ofNullable(System.getenv("INLAY_HOME"))
                .filter(set -> !set.isBlank())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".inlay-ide"))
                .toAbsolutePath()
                .resolve("runtime");
        try {
            return claim(Files.createDirectories(root), state.getBytes(StandardCharsets.UTF_8));
        } catch (IOException readOnly) {
            return new ConfigurationArea(Files.createTempDirectory("inlay-runtime"), Optional.empty());
        }
    }

    @Override
    public void close() throws IOException {
        if (lock.isPresent()) {
            lock.get().close();
        } else {
            Folders.delete(folder);
        }
    }

    private static ConfigurationArea claim(Path root, byte[] state) throws IOException {
        List<Path> known;
        try (Stream<Path> files = Files.list(root)) {
            Map<Path, Long> used = files.filter(file -> file.toString().endsWith(LOCK))
                    .collect(
                            Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
            known = used.keySet().stream()
                    .sorted(Comparator.comparing(used::get))
                    .toList();
        }
        for (boolean mayEmpty : known.size() < KEPT ? List.of(false) : List.of(false, true)) {
            for (Path lock : known) {
                Optional<ConfigurationArea> taken = tryClaim(lock, state, mayEmpty);
                if (taken.isPresent()) {
                    return taken.get();
                }
            }
        }
        for (int number = known.size() + 1; ; number++) {
            Optional<ConfigurationArea> taken = tryClaim(root.resolve(number + LOCK), state, true);
            if (taken.isPresent()) {
                return taken.get();
            }
        }
    }

    private static Optional<ConfigurationArea> tryClaim(Path lock, byte[] state, boolean mayEmpty) throws IOException {
        Path folder = lock.resolveSibling(lock.getFileName().toString().replace(LOCK, ""));
        FileChannel channel =
                FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        if (channel.tryLock() != null) {
            ByteBuffer held = ByteBuffer.allocate(state.length + 1);
            channel.read(held, 0);
            boolean fits = held.flip().equals(ByteBuffer.wrap(state));
            if (!fits && mayEmpty) {
                channel.truncate(0);
                Folders.delete(folder);
            }
            if (fits || mayEmpty) {
                channel.write(ByteBuffer.wrap(state), 0); // also updates the lock file's time of last use
                return Optional.of(new ConfigurationArea(Files.createDirectories(folder), Optional.of(channel)));
            }
        }
        channel.close();
        return Optional.empty();
    }
}
