package org.inlay.interop;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFormat;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.aseprite.AsepriteReader;
import org.inlay.interop.files.ImportSource;
import org.inlay.interop.ldtk.LdtkReader;
import org.inlay.interop.sheets.AtlasReader;
import org.inlay.interop.sheets.CharacterReader;
import org.inlay.interop.sheets.ImagesReader;
import org.inlay.interop.tiled.TiledReader;

/** The formats that can be imported, and how a file of each is recognised. */
public enum ArtFormat {
    ASEPRITE("Aseprite", AsepriteReader::new, "ase", "aseprite"),
    TILED("Tiled tileset or map", TiledReader::new, "tsx", "tsj", "tmx", "tmj"),
    LDTK("LDtk project", LdtkReader::new, "ldtk"),
    TEXTUREPACKER("TexturePacker or libGDX atlas", AtlasReader::new, "atlas"),
    CHARACTER("Character sheet", CharacterReader::new),
    IMAGES("Still or animated images", ImagesReader::new);

    /** How many bytes of a JSON file are examined to detect its format. */
    private static final int SNIFFED_BYTES = 1 << 22;

    private final String label;
    private final Supplier<ArtReader> readers;
    private final List<String> extensions;

    ArtFormat(String label, Supplier<ArtReader> readers, String... extensions) {
        this.label = label;
        this.readers = readers;
        this.extensions = List.of(extensions);
    }

    /** Detects the format of a file or folder. Returns empty if it is ambiguous, as for a plain image. */
    public static Optional<ArtFormat> detect(Path file) {
        String name = String.valueOf(file.getFileName());
        String extension = Names.extension(name);
        if (Files.isDirectory(file)) {
            return Optional.of(IMAGES)
                    .filter(format -> Stream.ofNullable(file.toFile().list())
                            .flatMap(Stream::of)
                            .anyMatch(inner -> ImageFormat.named(inner).isPresent()
                                    && Names.stem(inner).matches("(?s).*\\d")));
        }
        return switch (extension) {
            case "json" ->
                detectJson(new String(readStart(file, SNIFFED_BYTES), StandardCharsets.ISO_8859_1)
                        .replace("\0", "")
                        .toLowerCase(Locale.ROOT));
            case "gif" ->
                Optional.of(IMAGES)
                        .filter(format ->
                                new String(readStart(file, 1024), StandardCharsets.ISO_8859_1).contains("NETSCAPE"));
            case "png", "apng" ->
                new String(readStart(file, 1024), StandardCharsets.ISO_8859_1).contains("acTL")
                        ? Optional.of(IMAGES)
                        : Optional.of(CHARACTER)
                                .filter(format -> CharacterReader.recognises(name, readStart(file, 24)));
            default ->
                Stream.of(values())
                        .filter(format -> format.extensions.contains(extension))
                        .findFirst();
        };
    }

    /** Returns the file extensions of all formats. */
    public static List<String> extensions() {
        return Stream.of(
                        Stream.of(values()).flatMap(format -> format.extensions.stream()),
                        Stream.of(ImageFormat.values()).map(ImageFormat::extension),
                        Stream.of("json"))
                .flatMap(some -> some)
                .toList();
    }

    /** Returns the format's name in {@code inlay import}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return label;
    }

    ArtReader reader() {
        return readers.get();
    }

    /**
     * Returns the sources that a path stands for. A folder of images is one source; for other formats, each file in a
     * folder is a source.
     */
    List<Path> sources(Path named) {
        if (this == IMAGES || !Files.isDirectory(named)) {
            return List.of(named);
        }
        Set<String> stems = new HashSet<>();
        // Take only the first of an Aseprite file and its export, or of an atlas in two forms.
        List<Path> found = ImportSource.filesIn(named).stream()
                .filter(path -> this == CHARACTER
                        ? ImageFormat.named(path).isPresent()
                        : detect(named.resolve(path)).equals(Optional.of(this)))
                .filter(path -> stems.add(path.replaceFirst(this == TILED ? "[xj]$" : "\\.[^./]*$", "")))
                .map(named::resolve)
                .toList();
        if (found.isEmpty()) {
            throw Refusal.badInput(named + " holds no file of the format " + id());
        }
        return found;
    }

    /** Detects a JSON format by its keys. They are ASCII in any JSON encoding once the zero bytes are removed. */
    private static Optional<ArtFormat> detectJson(String text) {
        if (text.contains("\"ldtk project json\"")) {
            return Optional.of(LDTK);
        }
        if (text.contains("\"tilewidth\"")) {
            return Optional.of(TILED);
        }
        return Optional.of(text.contains("\"duration\"") ? ASEPRITE : TEXTUREPACKER)
                .filter(format -> text.contains("\"frames\"") && text.contains("\"frame\""));
    }

    private static byte[] readStart(Path file, int length) {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return in.readNBytes(length);
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }
}
