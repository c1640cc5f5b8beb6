package org.inlay.graphics;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The formats of image files that can be read. */
public enum ImageFormat {
    PNG("\u0089PNG", "png", "apng"),
    BMP("BM", "bmp"),
    JPEG("\u00FF\u00D8", "jpg", "jpeg"),
    GIF("GIF8", "gif"),
    /** TGA has no signature, so it must be tried last. */
    TGA("", "tga");

    private final byte[] signature;
    private final List<String> extensions;

    ImageFormat(String signature, String... extensions) {
        this.signature = signature.getBytes(StandardCharsets.ISO_8859_1);
        this.extensions = List.of(extensions);
    }

    /** The format that a file's extension stands for, in any letter case. */
    public static Optional<ImageFormat> named(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> format.extensions.stream().anyMatch(extension -> name.endsWith("." + extension)))
                .findFirst();
    }

    /** Detects a file's format from its first bytes. */
    public static Optional<ImageFormat> of(byte[] file) {
        return Stream.of(values())
                .filter(format -> format == TGA
                        ? TgaReader.isPlausible(file)
                        : Arrays.mismatch(file, format.signature) == format.signature.length)
                .findFirst();
    }

    /** Returns the format's usual extension, without the dot. */
    public String extension() {
        return extensions.get(0);
    }
}
