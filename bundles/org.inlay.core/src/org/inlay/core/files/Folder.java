package org.inlay.core.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.yaml.MalformedText;
import org.inlay.core.internal.yaml.Text;
import org.inlay.core.problems.Refusal;

/**
 * The files below a root, read by relative paths with forward slashes. A folder can show itself as it would be after
 * a change set, which lets an operation be checked before anything is written.
 */
public final class Folder {
    /** Where caches, the last build and the journal live. */
    public static final String STATE = ".inlay";

    /** The size of the largest file that is read. */
    public static final long MAX_BYTES = 512L << 20;

    private final Path root;
    private final Map<String, Optional<byte[]>> pending;

    public Folder(Path root) {
        this(root.toAbsolutePath().normalize(), Map.of());
    }

    private Folder(Path root, Map<String, Optional<byte[]>> pending) {
        this.root = root;
        this.pending = pending;
    }

    public Path root() {
        return root;
    }

    /** This folder as it would be after the changes. */
    public Folder after(ChangeSet changes) {
        Map<String, Optional<byte[]>> all = new HashMap<>(pending);
        changes.changes().forEach(change -> all.put(change.path(), change.after()));
        return new Folder(root, all);
    }

    /**
     * Does work while no other thread or process changes a project's folder through Inlay, and waits until that is so.
     * What the work reads is then never half of a change, and still holds when it writes.
     */
    public <T> T inTurn(Supplier<T> work) {
        return new Journal(root).inTurn(work);
    }

    /** Whether this shows changes that are not on disk. */
    public boolean isPreview() {
        return !pending.isEmpty();
    }

    /** The file's bytes, or nothing if there is no such file within the folder. */
    public Optional<byte[]> read(String path) {
        return read(path, MAX_BYTES);
    }

    /** @throws Refusal if the file has more bytes than the limit */
    public Optional<byte[]> read(String path, long limit) {
        if (pending.containsKey(path)) {
            return pending.get(path);
        }
        Optional<Stamp> stamp = stamp(path);
        if (stamp.isEmpty()) {
            return Optional.empty();
        }
        try {
            if (stamp.get().size() > limit) {
                throw new IOException("it is larger than " + (limit >> 20) + " MB");
            }
            return Optional.of(Files.readAllBytes(root.resolve(path)));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw Refusal.cannotRead(path, e);
        }
    }

    /**
     * The file's characters, from UTF-8 or from UTF-16 with a byte order mark.
     *
     * @throws Refusal if it is no such text, or a merge has left its markers in it
     */
    public Optional<String> readText(String path) {
        try {
            Optional<byte[]> bytes = read(path);
            return bytes.isPresent() ? Optional.of(Text.decode(bytes.get()).content()) : Optional.empty();
        } catch (MalformedText e) {
            throw Refusal.badInput(
                    "cannot read " + path + ", line " + e.in(path).location().line() + ": " + e.getMessage());
        }
    }

    public boolean exists(String path) {
        return stamp(path).isPresent();
    }

    public Optional<Stamp> stamp(String path) {
        if (pending.containsKey(path)) {
            return pending.get(path).map(bytes -> new Stamp(-1, bytes.length));
        }
        try {
            Path file = root.resolve(path).normalize();
            if (!file.startsWith(root)) {
                return Optional.empty();
            }
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.isRegularFile() ? Optional.of(Stamp.of(attributes)) : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Every file outside hidden folders, by path. */
    public SortedMap<String, Stamp> list() {
        SortedMap<String, Stamp> found = new TreeMap<>();
        try {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            return isHidden(directory) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (attributes.isRegularFile()) {
                                found.put(pathOf(file), Stamp.of(attributes));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            // To pass over an unreadable folder would retire every id in it.
                            if (failure instanceof NoSuchFileException
                                    || failure instanceof FileSystemLoopException
                                    || isHidden(file)) {
                                return FileVisitResult.CONTINUE;
                            }
                            throw Refusal.cannotRead(file, failure);
                        }
                    });
        } catch (IOException e) {
            throw Refusal.cannotRead(root, e);
        }
        pending.keySet().stream()
                .filter(path -> !path.startsWith(STATE + "/"))
                .forEach(path -> found.compute(path, (key, old) -> stamp(key).orElse(null)));
        return found;
    }

    /** The relative path of a file below the root. */
    public String pathOf(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    boolean isHidden(Path directory) {
        return !directory.equals(root) && directory.getFileName().toString().startsWith(".");
    }
}
