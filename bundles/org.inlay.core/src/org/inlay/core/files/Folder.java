package org.inlay.core.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.problems.Refusal;

/**
 * The files below a root, read by relative paths with forward slashes. A folder can also be a preview of the state
 * after a change set, which lets an operation be checked before anything is written.
 */
public final class Folder {
    /** Where caches, the last build and the journal live. */
    public static final String STATE = ".inlay";

    /** In an output folder, the list of the files that Inlay has written there. */
    public static final String MANIFEST = ".inlay-files";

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
     * Runs work under the project folder's lock, waiting for other Inlay threads and processes to release it. The work
     * therefore never reads a half-applied change, and what it read is still valid when it writes.
     */
    public <T> T inTurn(Supplier<T> work) {
        return new Journal(root).runLocked(work);
    }

    /** Whether this folder includes changes that are not on disk. */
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
        Optional<BasicFileAttributes> file = attributes(path);
        if (file.isEmpty()) {
            return Optional.empty();
        }
        try {
            if (file.get().size() > limit) {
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
     * Returns the file's text, decoded from UTF-8 or from UTF-16 with a byte order mark.
     *
     * @throws Refusal if the file is in neither encoding, or holds merge conflict markers
     */
    public Optional<String> readText(String path) {
        try {
            Optional<byte[]> bytes = read(path);
            return bytes.isPresent()
                    ? Optional.of(DecodedText.decode(bytes.get()).content())
                    : Optional.empty();
        } catch (MalformedTextException e) {
            throw Refusal.badInput("cannot read " + path + ", line "
                    + e.toProblem(path).location().line() + ": " + e.getMessage());
        }
    }

    public boolean exists(String path) {
        return pending.containsKey(path)
                ? pending.get(path).isPresent()
                : attributes(path).isPresent();
    }

    /** Whether a file exists with exactly this letter case, even on a case-insensitive file system. */
    public boolean hasExactly(String path) {
        return exists(path) && spelling(path).equals(path);
    }

    /**
     * Returns the path in the letter case that the file has on disk. The two differ only on a case-insensitive file
     * system.
     */
    public String spelling(String path) {
        String upper = path.toUpperCase(Locale.ROOT);
        try {
            // toRealPath is slow, and is not needed if the path does not exist in another letter case.
            if (pending.containsKey(path)
                    || !Files.exists(root.resolve(upper.equals(path) ? path.toLowerCase(Locale.ROOT) : upper))) {
                return path;
            }
            String[] steps = path.split("/");
            Path real = root.resolve(path).toRealPath();
            for (int i = steps.length - 1; i >= 0 && real.getFileName() != null; i--) {
                String stored = Normalizer.normalize(real.getFileName().toString(), Normalizer.Form.NFC);
                String given = Normalizer.normalize(steps[i], Normalizer.Form.NFC);
                if (!stored.equalsIgnoreCase(given)) {
                    break; // a symbolic link leads to a different name
                }
                steps[i] = stored.equals(given) ? steps[i] : stored;
                real = real.getParent();
            }
            return String.join("/", steps);
        } catch (IOException | InvalidPathException absent) {
            return path;
        }
    }

    /** The file's bytes, if the folder {@link #hasExactly has it under exactly this path}. */
    public Optional<byte[]> readExactly(String path, long limit) {
        return read(path, limit).filter(bytes -> spelling(path).equals(path));
    }

    /** The stamp of a file that the folder {@link #hasExactly has under exactly this path}. */
    public Optional<FileStamp> stamp(String path) {
        if (pending.containsKey(path)) {
            return pending.get(path).map(bytes -> FileStamp.unwritten(bytes.length));
        }
        return hasExactly(path) ? FileStamp.of(root.resolve(path)) : Optional.empty();
    }

    /** The sorted names of the files and folders on disk that lie directly in a folder; none if it cannot be listed. */
    public List<String> namesIn(String path) {
        try (Stream<Path> entries = Files.list(root.resolve(path))) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        } catch (IOException | UncheckedIOException | InvalidPathException absent) {
            return List.of();
        }
    }

    /** Every file outside hidden folders, by path. */
    public SortedMap<String, FileStamp> list() {
        SortedMap<String, FileStamp> found = new TreeMap<>();
        try {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            return isHidden(directory) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            try {
                                if (attributes.isRegularFile()) {
                                    found.put(pathOf(file), FileStamp.of(file, attributes));
                                }
                                return FileVisitResult.CONTINUE;
                            } catch (IOException e) {
                                return visitFileFailed(file, e);
                            }
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            // Skipping an unreadable folder would retire every id in it.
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
        return root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "/");
    }

    boolean isHidden(Path directory) {
        return !directory.equals(root) && directory.getFileName().toString().startsWith(".");
    }

    private Optional<BasicFileAttributes> attributes(String path) {
        try {
            Path file = root.resolve(path).normalize();
            return file.startsWith(root)
                    ? Optional.of(Files.readAttributes(file, BasicFileAttributes.class))
                            .filter(BasicFileAttributes::isRegularFile)
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }
}
