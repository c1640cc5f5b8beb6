package org.inlay.launcher;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;

/**
 * Copies a jar without its signature. Java hashes a signed jar's classes at each start, although nothing asks who has
 * signed them, and it leaves them out of the {@link SharedClasses}.
 */
final class UnsignedJar {
    private UnsignedJar() {}

    /** Returns the copy in a folder that no other process uses, and makes it if it is missing. */
    static Path copyOf(Path jar, Path folder) throws IOException {
        Path copy = folder.resolve(jar.getFileName());
        if (!Files.exists(copy)) {
            Path unfinished = folder.resolve("unfinished.jar");
            write(jar, unfinished);
            Files.move(unfinished, copy);
        }
        return copy;
    }

    private static void write(Path jar, Path copy) throws IOException {
        try (JarFile in = new JarFile(jar.toFile(), false)) {
            Manifest withoutDigests = new Manifest();
            withoutDigests.getMainAttributes().putAll(in.getManifest().getMainAttributes());
            try (JarOutputStream out =
                    new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)), withoutDigests)) {
                out.setLevel(Deflater.NO_COMPRESSION);
                for (ZipEntry entry : Collections.list(in.entries())) {
                    if (!entry.getName().matches("META-INF/[^/]+\\.(MF|SF|RSA|DSA|EC)")) {
                        out.putNextEntry(new ZipEntry(entry.getName()));
                        in.getInputStream(entry).transferTo(out);
                    }
                }
            }
        }
    }
}
