package org.inlay.core.internal.files;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.core.Names;
import org.inlay.core.Workers;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;

/**
 * Changes several files all or nothing. Under the folder's lock it
 *
 * <ol>
 *   <li>checks that each file still holds what the change was computed from;
 *   <li>writes and flushes each old and new content into {@code .inlay/journal}, where a full disk does no harm;
 *   <li>renames the <em>plan</em>, which lists the files, into place;
 *   <li>renames each new content over its file, or deletes the file;
 *   <li>deletes the plan. This is the moment at which the change has happened.
 * </ol>
 *
 * A plan that is still there, after a failure or at the next run after a kill, means that step 4 was cut short, and
 * its renames are reversed, the last first. That needs no free space and can itself be repeated. A file that holds
 * neither the old nor the new content has been edited since, and is left alone. Up to step 3, a change can be
 * cancelled.
 *
 * <p>Where the file system ignores letter case, a rename of {@code boss} to {@code Boss} deletes and creates one and
 * the same file. So such deletions come first, and a new file is never renamed over one that is there.
 *
 * <p>A change that creates many files and deletes none, as an import does, leaves it to the system to flush the new
 * ones. They survive a kill. A power cut in the next seconds may leave some empty, but takes nothing that was there
 * before.
 */
public final class Journal {
    private static final String ABSENT = "-";
    private static final int MANY = 64;

    /** Called before each file operation, which lets a test make any one of them fail. */
    public interface Observer {
        void before(Path file) throws IOException;
    }

    private final Folder folder;
    private final Path directory;
    private final Path plan;
    private final Observer observer;

    public Journal(Path root) {
        this(root, file -> {});
    }

    public Journal(Path root, Observer observer) {
        this(root, root.resolve(Folder.STATE), observer);
    }

    private Journal(Path root, Path state, Observer observer) {
        this.folder = new Folder(root);
        this.directory = state.resolve("journal");
        this.plan = directory.resolve("plan");
        this.observer = observer;
    }

    public void apply(List<FileChange> unordered) {
        Set<FileChange> respelt = caseRenames(unordered);
        List<FileChange> changes = unordered.stream()
                .sorted(Comparator.comparing(change -> !respelt.contains(change)))
                .toList();
        try {
            FolderLock.runLocked(directory.getParent(), () -> {
                rollBack();
                for (FileChange change : Workers.over("Verifying files", changes)) {
                    verify(change);
                }
                try {
                    stage(changes);
                    commit(changes, respelt);
                } catch (IOException | Refusal | OperationCanceledException e) {
                    rollBack();
                    throw e;
                }
                clearQuietly();
            });
        } catch (IOException e) {
            throw Refusal.cannotWrite(folder.root(), e);
        }
    }

    /**
     * Applies changes to a folder that is not a project, with a temporary journal. After a kill each file there is
     * whole, but nothing rolls the change back.
     */
    public static void applyOutside(Path root, List<FileChange> changes) {
        Path state = root.resolve(Folder.STATE + "-" + UUID.randomUUID());
        try {
            try {
                new Journal(root, state, file -> {}).apply(changes);
            } finally {
                // A change that could not be rolled back has the only copies of the old files.
                if (Files.isDirectory(state) && Files.notExists(state.resolve("journal/plan"))) {
                    deleteFolder(state);
                }
            }
        } catch (IOException e) {
            throw Refusal.cannotWrite(root, e);
        }
    }

    /**
     * Runs work under the folder's lock, after undoing any interrupted change. If the folder cannot be locked, it
     * cannot be changed either, so the work runs without the lock.
     */
    public <T> T runLocked(Supplier<T> work) {
        List<T> result = new ArrayList<>();
        try {
            FolderLock.runLocked(directory.getParent(), () -> {
                recover();
                result.add(work.get());
            });
        } catch (IOException readOnly) {
            return result.isEmpty() ? work.get() : result.get(0);
        }
        return result.get(0);
    }

    /**
     * Replaces a cache file in the state folder. The file is dispensable, so it is not flushed and errors are ignored.
     */
    public void writeCacheFile(String name, List<ByteBuffer> content) {
        try {
            FolderLock.runLocked(directory.getParent(), () -> {
                Path next = directory.resolveSibling(name + ".new");
                Files.deleteIfExists(next);
                try (FileChannel out =
                        FileChannel.open(next, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                    for (ByteBuffer piece : content) {
                        while (piece.hasRemaining()) {
                            out.write(piece);
                        }
                    }
                }
                move(next, directory.resolveSibling(name));
            });
        } catch (IOException readOnly) {
            return;
        }
    }

    /** Undoes a change that a kill cut short, if there is one; waits for one that is still going on. */
    public void recover() {
        if (Files.exists(plan)) {
            try {
                FolderLock.runLocked(directory.getParent(), this::rollBack);
            } catch (IOException e) {
                throw Refusal.cannotWrite(directory, e);
            }
        }
    }

    /** Returns the deletions of files that another change creates again in a different letter case. */
    private static Set<FileChange> caseRenames(List<FileChange> changes) {
        Set<String> created = changes.stream()
                .filter(change -> change.before().isEmpty())
                .map(change -> Names.key(change.path()))
                .collect(Collectors.toSet());
        return changes.stream()
                .filter(change -> change.after().isEmpty() && created.contains(Names.key(change.path())))
                .collect(Collectors.toSet());
    }

    private void verify(FileChange change) throws IOException {
        Path file = target(change.path());
        if (!change.appliesTo(folder)) {
            throw Refusal.of(change.path() + " has changed since it was read; nothing was written");
        }
        if (change.before().isPresent() && isReadOnly(file)) {
            throw Refusal.of(change.path() + " is read-only; nothing was written");
        }
    }

    /** The read-only flag counts even for the superuser, since version control sets it on files that others lock. */
    private static boolean isReadOnly(Path file) throws IOException {
        return !Files.isWritable(file)
                || hasPermissions(file)
                        && Files.getPosixFilePermissions(file).stream()
                                .noneMatch(permission -> permission.name().endsWith("WRITE"));
    }

    private static boolean hasPermissions(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Resolves a path, and refuses it if a link or {@code ..} leads out of the folder. */
    private Path target(String path) throws IOException {
        Path file = folder.root().resolve(path).normalize();
        Path existing = file.getParent();
        while (!Files.exists(existing)) {
            existing = existing.getParent();
        }
        if (!existing.toRealPath().startsWith(folder.root().toRealPath())) {
            throw Refusal.of(path + " lies outside " + folder.root() + "; nothing was written");
        }
        return file;
    }

    private void stage(List<FileChange> changes) throws IOException {
        createFolder(directory);
        boolean isBulk = changes.stream().noneMatch(change -> change.after().isEmpty())
                && changes.stream().filter(change -> change.before().isEmpty()).count() > MANY;
        StringBuilder lines = new StringBuilder();
        for (int i : Workers.over(
                "Writing files", IntStream.range(0, changes.size()).boxed().toList())) {
            FileChange change = changes.get(i);
            stage(change.before(), directory.resolve(i + ".old"), change.path(), true);
            stage(
                    change.after(),
                    directory.resolve(i + ".new"),
                    change.path(),
                    !isBulk || change.before().isPresent());
            lines.append(change.before().isPresent())
                    .append(' ')
                    .append(digest(change.after()))
                    .append(' ')
                    .append(URLEncoder.encode(change.path(), StandardCharsets.UTF_8))
                    .append('\n');
        }
        Path draft = directory.resolve("plan.new");
        write(draft, lines.toString().getBytes(StandardCharsets.UTF_8), true);
        move(draft, plan);
    }

    private void stage(Optional<byte[]> content, Path copy, String path, boolean flushes) throws IOException {
        if (content.isPresent()) {
            try {
                write(copy, content.get(), flushes);
            } catch (IOException e) {
                throw Refusal.cannotWrite(path, e);
            }
            Path original = folder.root().resolve(path);
            if (Files.exists(original) && hasPermissions(original)) {
                observer.before(copy);
                Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(original));
            }
        }
    }

    private void commit(List<FileChange> changes, Set<FileChange> respelt) throws IOException {
        for (int i = 0; i < changes.size(); i++) {
            FileChange change = changes.get(i);
            Path file = folder.root().resolve(change.path());
            try {
                if (change.before().isEmpty() && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                    throw new IOException(folder.spelling(change.path()) + " is in its place");
                }
                if (change.after().isPresent()) {
                    createFolder(file.getParent());
                    move(directory.resolve(i + ".new"), file);
                } else {
                    delete(file);
                }
                if (respelt.contains(change)) {
                    deleteEmptyFolders(file.getParent());
                }
            } catch (IOException e) {
                throw Refusal.cannotWrite(change.path(), e);
            }
        }
        delete(plan);
    }

    private void rollBack() throws IOException {
        if (Files.exists(plan)) {
            List<String> lines = Files.readAllLines(plan);
            for (int i = lines.size() - 1; i >= 0; i--) {
                String[] fields = lines.get(i).split(" ");
                if (fields.length == 3) {
                    restore(
                            URLDecoder.decode(fields[2], StandardCharsets.UTF_8),
                            Boolean.parseBoolean(fields[0]),
                            fields[1],
                            i);
                }
            }
            delete(plan);
        }
        clear();
    }

    private void restore(String path, boolean existed, String newDigest, int number) throws IOException {
        Path staged = directory.resolve(number + ".new");
        Path old = directory.resolve(number + ".old");
        if (Files.exists(staged) || !digest(folder.read(path)).equals(newDigest)) {
            return;
        }
        Path file = target(path);
        if (!existed) {
            move(file, staged);
        } else if (Files.exists(old)) {
            deleteEmptyFolders(file.getParent());
            createFolder(file.getParent());
            move(old, file);
        }
    }

    /** Lets a folder that has lost all its files be created again in another letter case. */
    private void deleteEmptyFolders(Path innermost) throws IOException {
        for (Path path = innermost; isEmptySubfolder(path); path = path.getParent()) {
            delete(path);
        }
    }

    private boolean isEmptySubfolder(Path path) {
        return !path.equals(folder.root())
                && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                && folder.namesIn(folder.pathOf(path)).isEmpty();
    }

    /** Clears the journal after a commit. A failure is ignored, since the next change clears what is left. */
    private void clearQuietly() {
        try {
            clear();
        } catch (IOException e) {
            return;
        }
    }

    private void createFolder(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            observer.before(path);
            Files.createDirectories(path);
        }
    }

    private void clear() throws IOException {
        if (Files.isDirectory(directory, LinkOption.NOFOLLOW_LINKS)) {
            observer.before(directory);
            deleteFolder(directory);
        }
    }

    private static void deleteFolder(Path tree) throws IOException {
        try (Stream<Path> files = Files.walk(tree)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                FileOperation.retrying(() -> Files.delete(file));
            }
        }
    }

    private void write(Path file, byte[] content, boolean flushes) throws IOException {
        observer.before(file);
        Files.write(file, content, StandardOpenOption.CREATE_NEW);
        if (flushes) {
            // With DSYNC, Files.write would wait for the disk after every 8 KB.
            try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
                written.force(false);
            }
        }
    }

    private void move(Path from, Path to) throws IOException {
        retrying(to, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING));
    }

    private void delete(Path file) throws IOException {
        retrying(file, () -> Files.deleteIfExists(file));
    }

    private void retrying(Path file, FileOperation operation) throws IOException {
        FileOperation.retrying(() -> {
            observer.before(file);
            operation.run();
        });
    }

    private static String digest(Optional<byte[]> content) {
        return content.map(bytes -> Long.toHexString(Checksum64.of(bytes))).orElse(ABSENT);
    }
}
