package org.inlay.launcher;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Java's archive of the classes that a command loads, with which later runs start sooner. The start script names a
 * folder in the user's settings for each installation and Java, and passes the archive in it to Java if there is one.
 *
 * <p>The archive is written by a second process, which starts a project in a scratch folder. It gets its name only when
 * it is whole, so a run that starts meanwhile is safe. The file {@code state} records what the archive was made from,
 * and is locked while one is made. Java itself passes over an archive that is out of date.
 */
final class SharedClasses {
    private static final String PROPERTY = "inlay.classes";
    private static final String ARCHIVE = "classes.jsa";
    private static final String STATE = "state";
    private static final int PATIENCE_SECONDS = 60;

    private final Path folder;
    private final Installation installation;

    private SharedClasses(Path folder, Installation installation) {
        this.folder = folder;
        this.installation = installation;
    }

    /** Makes the archive, unless it is up to date, another process is making it, or the script has named no folder. */
    static void update(Installation installation) {
        String folder = System.getProperty(PROPERTY, "");
        try {
            if (!folder.isEmpty()) {
                new SharedClasses(Files.createDirectories(Path.of(folder).toAbsolutePath()), installation).update();
            }
        } catch (IOException | UncheckedIOException | InvalidPathException | InterruptedException e) {
            // Inlay works without the archive, and only starts more slowly.
        }
    }

    private void update() throws IOException, InterruptedException {
        ByteBuffer state = StandardCharsets.UTF_8.encode(state());
        try (FileChannel channel = FileChannel.open(
                folder.resolve(STATE), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                return;
            }
            ByteBuffer held = ByteBuffer.allocate(state.remaining() + 1);
            channel.read(held, 0);
            if (!held.flip().equals(state)) {
                record();
                // This is written also if Java could not make an archive, or else each run would try again.
                channel.truncate(0).write(state, 0);
                forgetRemovedInstallations();
            }
        }
    }

    /** The launcher's name changes with each build. Java also compares its time, which a copy may change. */
    private String state() {
        String launcher = System.getProperty("java.class.path");
        return String.join(
                "\n",
                installation.home().toString(),
                launcher,
                Long.toString(new File(launcher).lastModified()),
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"));
    }

    private void record() throws IOException, InterruptedException {
        for (Path old : Folders.list(folder)) {
            if (!old.endsWith(STATE)) {
                Folders.delete(old);
            }
        }
        Path scratch = Files.createTempDirectory(folder, "new");
        Path archive = scratch.resolve(ARCHIVE);
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:ArchiveClassesAtExit=" + archive,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-jar",
                        System.getProperty("java.class.path"),
                        "init",
                        scratch.resolve("project").toString())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        if (java.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && java.exitValue() == 0 && Files.exists(archive)) {
            try (FileChannel written = openForWriting(archive)) {
                written.force(true); // Java would crash on an archive that a power cut has left incomplete
            }
            Files.move(archive, folder.resolve(ARCHIVE), StandardCopyOption.ATOMIC_MOVE);
        }
        java.destroyForcibly().waitFor();
        Folders.delete(scratch);
    }

    /** Java makes its archive read-only, which on Windows would also keep it from being deleted. */
    private static FileChannel openForWriting(Path archive) throws IOException {
        archive.toFile().setWritable(true);
        return FileChannel.open(archive, StandardOpenOption.WRITE);
    }

    /** A state starts with the folder of its installation. */
    private void forgetRemovedInstallations() throws IOException {
        for (Path other : Folders.list(folder.getParent())) {
            if (!other.equals(folder) && Files.exists(other.resolve(STATE))) {
                Optional<String> home =
                        Files.readString(other.resolve(STATE)).lines().findFirst();
                if (home.isPresent() && !new File(home.get()).exists()) {
                    Folders.delete(other);
                }
            }
        }
    }
}
