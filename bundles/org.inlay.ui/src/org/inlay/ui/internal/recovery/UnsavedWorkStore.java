package org.inlay.ui.internal.recovery;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;

/**
 * Stores the backups of unsaved work in {@code .inlay/unsaved}, one file for each editor.
 *
 * <p>A backup's name starts with the name of a lock file, which the writing process holds until it ends or is killed. A
 * second Inlay on the same project therefore leaves the backups of a running one alone. A backup is replaced by a
 * rename, without taking the project's lock, since a build could hold that lock and block the UI.
 */
final class UnsavedWorkStore {
    private static final int FORMAT = 1;
    private static final String SUFFIX = ".edits";

    private final Path folder;
    private final String owner = UUID.randomUUID().toString();
    private FileChannel lock;
    private int backupCount;

    UnsavedWorkStore(Folder project) {
        folder = project.root().resolve(Folder.STATE).resolve("unsaved");
    }

    /** Returns the path for a new backup by this process. */
    Path newBackupPath() {
        return folder.resolve(owner + "." + ++backupCount + SUFFIX);
    }

    /** Returns the backups whose process has ended. */
    List<Path> orphans() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<Path> orphans = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(SUFFIX) && hasEnded(name.substring(0, name.indexOf('.')))) {
                    orphans.add(file);
                }
            }
        }
        return orphans;
    }

    /** Releases the lock file. Call only when this process has no backup left. */
    void close() throws IOException {
        if (lock != null) {
            lock.close();
            lock = null;
            Files.deleteIfExists(lockOf(owner));
        }
    }

    void write(Path copy, UnsavedWork work) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(FORMAT);
        out.writeBoolean(work.asText());
        out.writeInt(work.changes().size());
        for (FileChange change : work.changes()) {
            out.writeUTF(change.path());
            for (Optional<byte[]> content : List.of(change.before(), change.after())) {
                out.writeInt(content.map(found -> found.length).orElse(-1));
                out.write(content.orElse(new byte[0]));
            }
        }
        Path temporary = Files.createDirectories(folder).resolve(owner + ".tmp");
        if (lock == null) {
            lock = FileChannel.open(lockOf(owner), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
        Files.write(temporary, bytes.toByteArray());
        try (FileChannel written = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
            written.force(false);
        }
        Files.move(temporary, copy, StandardCopyOption.ATOMIC_MOVE);
    }

    UnsavedWork read(Path copy) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(copy)));
        if (in.readInt() != FORMAT) {
            throw new IOException("it is not of this version of Inlay");
        }
        boolean asText = in.readBoolean();
        List<FileChange> changes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            changes.add(new FileChange(in.readUTF(), content(in), content(in)));
        }
        if (changes.isEmpty()) {
            throw new EOFException("it names no file");
        }
        return new UnsavedWork(asText, changes);
    }

    private static Optional<byte[]> content(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length > in.available()) {
            throw new EOFException("it is cut short");
        }
        return length < 0 ? Optional.empty() : Optional.of(in.readNBytes(length));
    }

    private boolean hasEnded(String writer) throws IOException {
        if (writer.equals(owner)) {
            return false;
        }
        try (FileChannel channel =
                FileChannel.open(lockOf(writer), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                return false;
            }
        } catch (OverlappingFileLockException linkedTwice) {
            return false;
        }
        Files.deleteIfExists(lockOf(writer));
        return true;
    }

    private Path lockOf(String writer) {
        return folder.resolve(writer + ".lock");
    }
}
