package org.inlay.core.output;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.files.Folder;

/**
 * The hidden file in which an output folder lists what Inlay has written there. Each line has a hash, the output that
 * wrote the file, and the file's path, with tabs between them.
 *
 * <p>The manifest may be committed with the files. So a line that cannot be read, such as a conflict marker, is passed
 * over, and a path may have several lines.
 */
final class OutputManifest {
    /**
     * Used in place of an output's name for a file that already existed with exactly the bytes that Inlay would write.
     */
    static final String FOUND = "-";

    private static final String HEADER = "# The files that Inlay has written here. It replaces or deletes no others.\n";

    /** One line. */
    record Entry(String hash, String output, String path) {
        Entry(byte[] content, String output, String path) {
            this(hashOf(content), output, path);
        }
    }

    private final Map<String, List<Entry>> byPath;

    OutputManifest(Folder folder) {
        byPath = folder.read(Folder.MANIFEST).stream()
                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                .map(line -> line.split("\t"))
                .filter(fields -> fields.length == 3)
                .map(fields -> new Entry(fields[0], fields[1], fields[2]))
                .collect(Collectors.groupingBy(Entry::path));
    }

    static byte[] write(Collection<Entry> entries) {
        return entries.stream()
                .sorted(Comparator.comparing(Entry::path))
                .map(entry -> entry.hash + "\t" + entry.output + "\t" + entry.path + "\n")
                .collect(Collectors.joining("", HEADER, ""))
                .getBytes(StandardCharsets.UTF_8);
    }

    Stream<Entry> entries() {
        return byPath.values().stream().flatMap(List::stream);
    }

    boolean lists(String path) {
        return byPath.containsKey(path);
    }

    /** The line for a file, unless the file has changed since that line was written. */
    Optional<Entry> find(String path, byte[] content) {
        return Optional.ofNullable(byPath.get(path)).flatMap(entries -> {
            String hash = hashOf(content);
            return entries.stream().filter(entry -> entry.hash.equals(hash)).findFirst();
        });
    }

    /**
     * Ignores the line endings of a text file, since git may change them. As in git, a text file is one without a zero
     * byte.
     */
    private static String hashOf(byte[] content) {
        String bytes = new String(content, StandardCharsets.ISO_8859_1);
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256")
                                    .digest(
                                            bytes.indexOf(0) < 0
                                                    ? bytes.replace("\r\n", "\n")
                                                            .getBytes(StandardCharsets.ISO_8859_1)
                                                    : content),
                            0,
                            16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    List<Entry> entriesOf(String path) {
        return byPath.getOrDefault(path, List.of());
    }
}
