package org.inlay.interop.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.exchange.Report;
import org.inlay.core.exchange.StrictTextDecoder;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageSequence;
import org.inlay.graphics.LfsPointer;
import org.inlay.graphics.Pixels;

/**
 * The file or folder that an import starts from, and the other files that it has read. Every failure is a
 * {@link Refusal} that names the file.
 */
public final class ImportSource {
    /** The most pixels of one image, and of all the pictures of one source together. */
    public static final long MAX_PIXELS = 1L << 25;

    public static final int MAX_SIDE = 1 << 15;

    private static final long MAX_BYTES = 64L << 20;
    private static final int MAX_FILES = 50_000;
    private static final int MAX_FOLDER_DEPTH = 32;
    private static final Pattern ABSOLUTE = Pattern.compile("(?s)(?:/|[A-Za-z][A-Za-z0-9+.-]*:).*");

    private interface Decoder {
        Pixels decode(byte[] file) throws IOException;
    }

    private final Path main;
    private final Report report;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Map<Path, Pixels> images = new HashMap<>();
    private final Map<Path, DataNode> data = new HashMap<>();
    private final Set<Path> skipped = new HashSet<>();
    private long decoded;
    private long reserved;

    public ImportSource(Path main, Report report) {
        this.main = main.toAbsolutePath().normalize();
        this.report = report;
    }

    public Path main() {
        return main;
    }

    /** Returns the default name for the resources made from a source. */
    public static String nameFor(Path source) {
        String title = titleOf(source);
        return Names.objection(title).isEmpty() ? title : Names.from(title).orElse("art");
    }

    /** The name of the folder, or of the file without its extension. */
    public String title() {
        return titleOf(main);
    }

    private static String titleOf(Path source) {
        String name = String.valueOf(source.getFileName());
        return Files.isDirectory(source) ? name : Names.stem(name);
    }

    /** Returns the files that were read and not skipped. */
    public List<Path> usedFiles() {
        return files().stream()
                .filter(file -> !skipped.contains(file) && Files.isRegularFile(file))
                .toList();
    }

    /** Returns all files that were read, the main one first. */
    public List<Path> files() {
        return Stream.concat(Stream.of(main), files.stream()).distinct().toList();
    }

    /** Returns a source for another file, which adds to the same report. */
    public ImportSource forFile(Path file) {
        return new ImportSource(file, report);
    }

    public byte[] readBytes(Path file) {
        try {
            if (Files.exists(file) && (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES)) {
                throw new IOException(
                        Files.isRegularFile(file) ? "it is larger than " + (MAX_BYTES >> 20) + " MB" : "it is no file");
            }
            files.add(file);
            return LfsPointer.requireNotPointer(Files.readAllBytes(file));
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }

    public DataNode readData(Path file) {
        return data.computeIfAbsent(file, first -> DataParser.parse(file, readBytes(file), false));
    }

    /** Reads JSON in whose lists a null counts as an item. */
    public DataNode readDataWithNulls(Path file) {
        return DataParser.parse(file, readBytes(file), true);
    }

    public String readText(Path file) {
        try {
            return StrictTextDecoder.utf8(readBytes(file));
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }

    /**
     * Reads an image as it is stored, ignoring any orientation tag, because the tool that refers to the file counts its
     * pixels that way.
     */
    public Pixels readImage(Path file) {
        return images.computeIfAbsent(file, first -> decode(file, ImageFiles::decode));
    }

    /** Reads an image that the user has named, oriented as a viewer shows it. */
    public Pixels readUprightImage(Path file) {
        return decode(file, ImageFiles::decodeUpright);
    }

    private Pixels decode(Path file, Decoder decoder) {
        try {
            byte[] bytes = readBytes(file);
            Pixels image = Names.extension(file.toString()).equals("tga")
                    ? ImageFiles.decode(file.toString(), bytes)
                    : decoder.decode(bytes);
            decoded += image.area();
            if (decoded > 2 * MAX_PIXELS) {
                throw new IOException("the images have more than " + 2 * MAX_PIXELS + " pixels together");
            }
            reportOmissions(file, ImageSequence.omissionsOfStill(bytes));
            return image;
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }

    /** Reports the display settings of a file that the import does not apply. */
    public void reportOmissions(Path file, List<String> omissions) {
        report.addOmissions(file.toString(), omissions);
    }

    /** Reports an unreadable file of a folder, which the import goes on without. */
    public void skip(Path file, Refusal cause) {
        skipped.add(file);
        report.skippedUnreadable(file.toString(), cause);
    }

    /**
     * Finds a file that another file names. The path may be stale or from another machine, so the file is also looked
     * for beside the naming file, and in any letter case.
     */
    public static Path findReferencedFile(Path from, String named) {
        String path = named.replace('\\', '/');
        String name = path.substring(path.lastIndexOf('/') + 1);
        try {
            Stream<String> ways = ABSOLUTE.matcher(path).matches()
                    ? Stream.of(name, path).filter(way -> !way.startsWith("//"))
                    : Stream.of(path, name);
            return ways.filter(way -> !way.isEmpty())
                    .map(way -> from.resolveSibling(way).normalize())
                    .filter(exact -> exact.getParent() != null)
                    .flatMap(exact -> Stream.concat(
                            Stream.of(exact),
                            Stream.ofNullable(exact.getParent().toFile().list())
                                    .flatMap(Stream::of)
                                    .filter(other -> Names.key(other).equals(Names.key(name)))
                                    .sorted()
                                    .map(exact::resolveSibling)))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElseThrow(() -> missingFileRefusal(from, named));
        } catch (InvalidPathException e) {
            throw missingFileRefusal(from, named);
        }
    }

    /**
     * Returns the relative paths of the files in and below a folder, except hidden ones. Gives up early on a huge
     * folder, such as a whole disk.
     */
    public static List<String> filesIn(Path folder) {
        try (Stream<Path> walk = Files.walk(folder, MAX_FOLDER_DEPTH)) {
            List<Path> all = walk.limit(MAX_FILES + 1).toList();
            if (all.size() > MAX_FILES) {
                throw new IOException("it holds more than " + MAX_FILES + " files; choose a folder within it");
            }
            return all.stream()
                    .filter(Files::isRegularFile)
                    .map(new Folder(folder)::pathOf)
                    .filter(path -> !("/" + path).contains("/."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Refusal.cannotRead(folder, e);
        } catch (UncheckedIOException e) {
            throw Refusal.cannotRead(folder, e.getCause());
        }
    }

    /**
     * Counts pictures against the pixel limit before they are allocated, so that no number in a file can exhaust the
     * memory.
     */
    public void reservePixels(long count, int width, int height) {
        if (width < 1 || height < 1 || Math.max(width, height) > MAX_SIDE) {
            throw refusal("a picture has from 1 to " + MAX_SIDE + " pixels a side, not " + width + "x" + height);
        }
        // Even a tiny picture costs about as much memory as 256 pixels.
        reserved += count * Math.max(256, (long) width * height);
        if (reserved > MAX_PIXELS) {
            throw refusal("its pictures have more than " + MAX_PIXELS + " pixels together; split it");
        }
    }

    public Refusal refusal(String cause) {
        return Refusal.badInput("cannot read " + main + ": " + cause);
    }

    /** Reports something that the import leaves out or changes. */
    public void warn(String message) {
        warn(Location.startOf(main.toString()), message);
    }

    public void warn(Location place, String message) {
        report.add(Problem.warning(place, "not-imported", message));
    }

    private static Refusal missingFileRefusal(Path from, String named) {
        return Refusal.badInput("cannot read " + from + ": it names " + Wording.quote(named)
                + ", which is neither there nor beside it");
    }
}
