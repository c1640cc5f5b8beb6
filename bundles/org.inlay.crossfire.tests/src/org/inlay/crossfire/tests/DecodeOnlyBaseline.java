package org.inlay.crossfire.tests;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The benchmark's baseline: a program that decodes each PNG below a folder, and does nothing else. */
public final class DecodeOnlyBaseline {
    private DecodeOnlyBaseline() {}

    public static void main(String[] arguments) throws IOException {
        ImageIO.setUseCache(false);
        try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            for (Path file :
                    files.filter(found -> found.toString().endsWith(".png")).toList()) {
                ImageIO.read(new ByteArrayInputStream(Files.readAllBytes(file)));
            }
        }
    }
}
