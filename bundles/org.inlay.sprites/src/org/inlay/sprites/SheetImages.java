package org.inlay.sprites;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Sheet;

/** A project's decoded images. Each is read again when its file changes, and the least recently used make room. */
public final class SheetImages {
    /** 192 MB. */
    private static final long MAX_PIXELS = 48L << 20;

    private record Decoded(long revision, Optional<Pixels> pixels, Optional<String> failure) {
        long size() {
            return pixels.map(image -> (long) image.width() * image.height()).orElse(0L);
        }
    }

    private final Project project;
    private final Map<String, Decoded> cache = new LinkedHashMap<>(16, 0.75f, true);

    private SheetImages(Project project) {
        this.project = project;
    }

    public static SheetImages of(Project project) {
        return project.service(SheetImages.class, SheetImages::new);
    }

    /** The path of the sheet's image within the project. */
    public static Optional<String> path(Sheet sheet) {
        return Optional.ofNullable(sheet.getFilename())
                .filter(name -> !name.isEmpty())
                .map(name -> ((Document) sheet.eResource()).sibling(name));
    }

    public Optional<Pixels> image(Sheet sheet) {
        return path(sheet).flatMap(path -> decoded(path).pixels());
    }

    /** Why the sheet has no image, if it has none. */
    public Optional<String> failure(Sheet sheet) {
        return path(sheet).map(path -> decoded(path).failure()).orElse(Optional.of("the sheet names no image"));
    }

    public Optional<Grid> grid(Sheet sheet) {
        return image(sheet).map(image -> Grid.of(image, Sheets.cellSize(sheet)));
    }

    private Decoded decoded(String path) {
        Decoded known = cache.get(path);
        if (known != null && known.revision() == project.revision(path)) {
            return known;
        }
        Decoded fresh = decode(path);
        cache.remove(path);
        long total =
                fresh.size() + cache.values().stream().mapToLong(Decoded::size).sum();
        for (Iterator<Decoded> oldest = cache.values().iterator();
                total > MAX_PIXELS && oldest.hasNext();
                oldest.remove()) {
            total -= oldest.next().size();
        }
        cache.put(path, fresh);
        return fresh;
    }

    private Decoded decode(String path) {
        String failure;
        try {
            Optional<byte[]> file = project.folder().read(path);
            if (file.isPresent()) {
                return new Decoded(
                        project.revision(path), Optional.of(ImageFiles.decode(file.get())), Optional.empty());
            }
            failure = "the image " + path + " is missing";
        } catch (IOException e) {
            failure = "the image " + path + " cannot be decoded: " + e.getMessage();
        } catch (Refusal e) {
            failure = e.getMessage();
        }
        return new Decoded(project.revision(path), Optional.empty(), Optional.of(failure));
    }
}
