package org.inlay.sprites;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Size;

/**
 * Caches the images of a project's sheets, and reads each again when its file changes. An image's size or failure is
 * always kept, and its pixels while there is room. Checking a project needs no pixels.
 */
public final class SheetImages {
    /** The most pixels that are cached: 192 MB. */
    private static final long MAX_PIXELS = 48L << 20;

    private static final int MAX_SHOWN = 4;

    /** Either the size or the failure is present. */
    private record ImageInfo(long revision, Optional<Size> size, Optional<String> failure) {}

    private record ShownImage(Pixels image, SpriteEngine engine, Pixels result) {}

    private interface Decoder {
        Size decode(byte[] file) throws IOException;
    }

    private final Project project;
    private final Deque<ShownImage> shown = new ArrayDeque<>();
    private final Map<String, ImageInfo> imageInfo = new HashMap<>();
    private final Map<String, ForkJoinTask<ImageInfo>> pendingReads = new HashMap<>();
    private final Map<String, Pixels> pixels = new LinkedHashMap<>(16, 0.75f, true);

    private boolean hasOverflowed;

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

    /** Finds the sheet whose image is at a path within the project. */
    public static Optional<Sheet> sheetAt(Project project, String image) {
        return project.index().usersOfFile(image).stream()
                .flatMap(user -> project.resolve(user.ref()).stream())
                .filter(Sheet.class::isInstance)
                .map(Sheet.class::cast)
                .filter(sheet -> path(sheet).equals(Optional.of(image)))
                .findFirst();
    }

    /** Returns the bytes of a sheet's image file, if that exists. */
    public static Optional<byte[]> file(Project project, Sheet sheet) {
        return path(sheet).flatMap(project.folder()::read);
    }

    public Optional<Pixels> image(Sheet sheet) {
        return path(sheet).map(path -> {
            if (!isUpToDate(path) || imageInfo.get(path).size().isPresent() && !pixels.containsKey(path)) {
                pixels.remove(path);
                imageInfo.put(
                        path,
                        read(
                                path,
                                project.snapshot().revision(path),
                                file -> cachePixels(path, ImageFiles.decode(file))));
            }
            return pixels.get(path);
        });
    }

    /** Whether an image has ever been evicted to make room for another. */
    boolean hasOverflowed() {
        return hasOverflowed;
    }

    /** Frees the pixels of an image that will not be needed soon. */
    void evict(String path) {
        pixels.remove(path);
    }

    /** Returns the image as the project's engine shows it. The last few are kept, since editors ask at each repaint. */
    Optional<Pixels> shownImage(Sheet sheet) {
        SpriteEngine engine = SpriteEngine.of(project);
        return image(sheet)
                .map(image -> shown.stream()
                        .filter(kept -> kept.image() == image && kept.engine() == engine)
                        .findFirst()
                        .orElseGet(() -> {
                            if (shown.size() == MAX_SHOWN) {
                                shown.removeFirst();
                            }
                            shown.addLast(new ShownImage(image, engine, engine.asShown(image)));
                            return shown.getLast();
                        })
                        .result());
    }

    public Optional<Size> size(Sheet sheet) {
        return path(sheet).flatMap(path -> imageInfo(path).size());
    }

    /** Why the sheet has no image, if it has none. */
    public Optional<String> failure(Sheet sheet) {
        return path(sheet).map(path -> imageInfo(path).failure()).orElse(Optional.of("the sheet names no image"));
    }

    public Optional<Grid> grid(Sheet sheet) {
        return size(sheet).map(size -> Grid.of(size, Sheets.cellSize(sheet)));
    }

    /**
     * Starts verifying the sheets' images one by one on another thread, since their sizes or failures will soon be
     * needed.
     */
    public void prefetchSizes(List<Sheet> sheets) {
        List<ForkJoinTask<ImageInfo>> tasks = sheets.stream()
                .flatMap(sheet -> path(sheet).stream())
                .filter(path -> !isUpToDate(path))
                .map(path -> pendingReads.computeIfAbsent(path, this::verifyTask))
                .toList();
        ForkJoinPool.commonPool().execute(() -> tasks.forEach(ForkJoinTask::quietlyInvoke));
    }

    private boolean isUpToDate(String path) {
        return imageInfo.containsKey(path)
                && imageInfo.get(path).revision() == project.snapshot().revision(path);
    }

    private ImageInfo imageInfo(String path) {
        // A prefetched result may describe a file that has changed since.
        while (!isUpToDate(path)) {
            pixels.remove(path);
            imageInfo.put(
                    path,
                    Objects.requireNonNullElseGet(pendingReads.remove(path), () -> verifyTask(path))
                            .invoke());
        }
        return imageInfo.get(path);
    }

    /** Returns a task that verifies an image. The task has no side effects, so either thread may run it, or both. */
    private ForkJoinTask<ImageInfo> verifyTask(String path) {
        long revision = project.snapshot().revision(path);
        return ForkJoinTask.adapt(() -> read(path, revision, file -> {
            ImageFiles.Extent extent = ImageFiles.verify(file);
            return new Size(extent.width(), extent.height());
        }));
    }

    private ImageInfo read(String path, long revision, Decoder decoder) {
        Size size = null;
        String failure = null;
        try {
            size = decoder.decode(project.folder()
                    .read(path)
                    .orElseThrow(() -> Refusal.badInput("the image " + path + " is missing")));
        } catch (IOException e) {
            failure = "the image " + path + " cannot be decoded: " + e.getMessage();
        } catch (Refusal e) {
            failure = e.getMessage();
        }
        return new ImageInfo(revision, Optional.ofNullable(size), Optional.ofNullable(failure));
    }

    /** Caches an image's pixels, and evicts the least recently used images to make room. */
    private Size cachePixels(String path, Pixels image) {
        long total =
                image.area() + pixels.values().stream().mapToLong(Pixels::area).sum();
        for (Iterator<Pixels> oldest = pixels.values().iterator();
                total > MAX_PIXELS && oldest.hasNext();
                oldest.remove()) {
            total -= oldest.next().area();
            hasOverflowed = true;
        }
        pixels.put(path, image);
        return new Size(image.width(), image.height());
    }
}
