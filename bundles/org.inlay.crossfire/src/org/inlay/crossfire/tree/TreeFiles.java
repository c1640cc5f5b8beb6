package org.inlay.crossfire.tree;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.inlay.core.Names;
import org.inlay.core.files.Folder;
import org.inlay.graphics.LfsPointer;

/** The files of a tree, which is a folder or a zip of one. Any thread may read them. */
final class TreeFiles implements Closeable {
    /** The limit on one file, far above the size of any real image or text of a tree. */
    private static final int MAX_BYTES = 16 << 20;

    private interface Content {
        InputStream open() throws IOException;
    }

    private final SortedMap<String, Content> contents = new TreeMap<>();
    private final Optional<ZipFile> zip;

    TreeFiles(Path source) throws IOException {
        if (Files.isDirectory(source)) {
            zip = Optional.empty();
            Folder folder = new Folder(source);
            folder.list()
                    .keySet()
                    .forEach(path -> contents.put(
                            path, () -> Files.newInputStream(folder.root().resolve(path))));
            return;
        }
        if (Files.exists(source) && !Names.extension(source.toString()).equals("zip")) {
            throw new IOException("a tree is a folder, or a zip of one");
        }
        zip = Optional.of(new ZipFile(source.toFile()));
        List<? extends ZipEntry> entries = zip.get().stream()
                .filter(entry -> !entry.isDirectory() && !entry.getName().startsWith("__MACOSX/"))
                .toList();
        List<String> tops = entries.stream()
                .map(entry -> entry.getName().substring(0, entry.getName().indexOf('/') + 1))
                .distinct()
                .toList();
        entries.forEach(entry -> contents.put(
                entry.getName().substring(tops.size() == 1 ? tops.get(0).length() : 0),
                () -> zip.get().getInputStream(entry)));
    }

    /** Returns the paths in sorted order. For a tree in a folder, hidden subfolders are not listed. */
    List<String> paths() {
        return List.copyOf(contents.keySet());
    }

    byte[] read(String path) throws IOException {
        try (InputStream in = contents.get(path).open()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IOException("it is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            return LfsPointer.requireNotPointer(bytes);
        }
    }

    @Override
    public void close() throws IOException {
        if (zip.isPresent()) {
            zip.get().close();
        }
    }
}
