package org.inlay.ui.recovery;
import java.util.UUID;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;

/**
 * The copies of unsaved work in {@code .inlay/unsaved}, a file for each editor. A file's name starts with the process
 * that wrote it, so that a second Inlay on the same project leaves the copies of a running one alone. Each is replaced
 * by a rename, without the project's lock, for which a build could keep the UI waiting.
 */
final class UnsavedStore {
private static final int FORMAT = 1;
private static final String SUFFIX = ".edits";

private final Path folder;

UnsavedStore(Folder project) {
folder = project.root().resolve(Folder.STATE).resolve("unsaved");
}

/** A name for a new copy of this process. */
Path newCopy() {
return folder.resolve(nameOf(ProcessHandle.current()) + UUID.randomUUID() + SUFFIX);
}

/** The copies whose process has ended. */
List<Path> orphans() throws IOException {
if (!Files.isDirectory(folder)) {
return List.of();
}
try (Stream<Path> files = Files.list(folder)) {
return files.filter(file -> isOrphan(file.getFileName().toString())).sorted().toList();
}
}

void write(Path copy, Unsaved work) throws IOException {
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
Path temporary = Files.createDirectories(folder).resolve(copy.getFileName() + ".tmp");
Files.write(temporary, bytes.toByteArray(), StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
Files.move(temporary, copy, StandardCopyOption.ATOMIC_MOVE);
}

Unsaved read(Path copy) throws IOException {
DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(copy)));
if (in.readInt() != FORMAT) {
throw new IOException("it is not of this version of Inlay");
}
boolean asText = in.readBoolean();
List<FileChange> changes = new ArrayList<>();
for (int left = in.readInt(); left > 0; left--) {
changes.add(new FileChange(in.readUTF(), content(in), content(in)));
}
return new Unsaved(asText, changes);
}

private static Optional<byte[]> content(DataInputStream in) throws IOException {
int length = in.readInt();
if (length > in.available()) {
throw new EOFException("it is cut short");
}
return length < 0 ? Optional.empty() : Optional.of(in.readNBytes(length));
}

private static boolean isOrphan(String name) {
return name.matches("\\d{1,18}-.*") && name.endsWith(SUFFIX)
&& ProcessHandle.of(Long.parseLong(name.substring(0, name.indexOf('-')))).filter(process -> name.startsWith(nameOf(process))).isEmpty();
}

/** With its start, since the system gives a number out again. */
private static String nameOf(ProcessHandle process) {
return process.pid() + "-" + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L) + "-";
}
}
