package org.inlay.core.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;

/**
 * Reports changed files below a folder, on its own thread. A burst of events is reported once, after it ends, so that a
 * paint program's half-written image is seldom seen. Hidden folders are not watched.
 */
public final class FolderWatcher implements AutoCloseable {
    private static final long QUIET_MILLIS = 120;

    /**
     * What changed.
     *
     * @param complete false if a folder was added or removed or events were lost, so that any file may have changed
     */
    public record Changes(Set<String> paths, boolean complete) {}

    private final Folder folder;
    private final Predicate<String> ignored;
    private final WatchService service;
    private final Set<Path> watched = new HashSet<>();

    /** Starts watching. Paths that {@code ignored} accepts are never reported. */
    public FolderWatcher(Folder folder, Predicate<String> ignored, Consumer<Changes> listener) {
        this(folder, ignored, listener, false);
    }

    /**
     * Starts watching, but registers the subfolders in the background. When that is done, the listener is told that any
     * file may have changed.
     */
    public static FolderWatcher inBackground(Folder folder, Predicate<String> ignored, Consumer<Changes> listener) {
        return new FolderWatcher(folder, ignored, listener, true);
    }

    private FolderWatcher(Folder folder, Predicate<String> ignored, Consumer<Changes> listener, boolean walksLater) {
        this.folder = folder;
        this.ignored = ignored;
        try {
            service = folder.root().getFileSystem().newWatchService();
        } catch (IOException e) {
            throw Refusal.cannotRead(folder.root(), e);
        }
        if (!walksLater) {
            watch(folder.root());
        }
        Thread thread = new Thread(() -> run(listener, walksLater), "Inlay watching " + folder.root());
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        try {
            service.close();
        } catch (IOException e) {
            throw Refusal.cannotRead(folder.root(), e);
        }
    }

    private void run(Consumer<Changes> listener, boolean walksFirst) {
        try {
            if (walksFirst) {
                watch(folder.root());
                listener.accept(new Changes(Set.of(), false));
            }
            while (true) {
                Set<String> paths = new TreeSet<>();
                boolean complete = true;
                for (WatchKey key = service.take();
                        key != null;
                        key = service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
                    complete &= collect(key, paths);
                }
                if (!paths.isEmpty() || !complete) {
                    listener.accept(new Changes(paths, complete));
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean collect(WatchKey key, Set<String> paths) {
        boolean complete = true;
        for (WatchEvent<?> event : key.pollEvents()) {
            if (!(event.context() instanceof Path name)) {
                complete = false;
                continue;
            }
            Path file = ((Path) key.watchable()).resolve(name);
            if (Files.isDirectory(file)) {
                if (event.kind() == StandardWatchEventKinds.ENTRY_CREATE && !folder.isHidden(file)) {
                    watch(file);
                    complete &= ignored.test(folder.pathOf(file) + "/");
                }
            } else if (watched.remove(file)) {
                complete &= ignored.test(folder.pathOf(file) + "/");
            } else if (!ignored.test(folder.pathOf(file))) {
                paths.add(folder.pathOf(file));
            }
        }
        key.reset();
        return complete;
    }

    private void watch(Path directory) {
        try (Stream<Path> children = Files.list(directory)) {
            directory.register(
                    service,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_MODIFY,
                    StandardWatchEventKinds.ENTRY_DELETE);
            watched.add(directory);
            children.filter(child -> Files.isDirectory(child) && !isLinkToAncestor(child) && !folder.isHidden(child))
                    .forEach(this::watch);
        } catch (IOException | UncheckedIOException e) {
            // The folder was deleted or cannot be read. The next refresh reports an unreadable folder.
            watched.remove(directory);
        }
    }

    /** The listing follows links, so the watcher does too, except into a loop. */
    private static boolean isLinkToAncestor(Path directory) {
        try {
            Path target = directory.toRealPath();
            for (Path parent = directory.getParent();
                    Files.isSymbolicLink(directory) && parent != null;
                    parent = parent.getParent()) {
                if (parent.toRealPath().startsWith(target)) {
                    return true;
                }
            }
            return false;
        } catch (IOException gone) {
            return true;
        }
    }
}
