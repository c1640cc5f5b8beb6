package org.inlay.versions.ui;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Snapshot;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ResourceThumbnails;
import org.inlay.versions.Commit;

/** The thumbnails of a view's rows. Each is drawn in the background, once its row has been painted. */
final class VersionThumbnails {
    static final int SIDE = 48;

    /** @param isUnfetched whether it needs an image that Git LFS has not fetched */
    record Thumbnail(Optional<Pixels> pixels, boolean isUnfetched) {
        static final Thumbnail NONE = new Thumbnail(Optional.empty(), false);
    }

    private final Control control;
    private final LatestResultJob job;
    private final Map<VersionedRef, Thumbnail> drawn = new HashMap<>();
    private final Set<VersionedRef> upToDate = new HashSet<>();
    private final Set<VersionedRef> wanted = new LinkedHashSet<>();
    private Snapshot saved;

    VersionThumbnails(Control control) {
        this.control = control;
        this.job = new LatestResultJob(control, "Drawing versions");
    }

    /** Starts afresh for new rows. Their old thumbnails show until the new ones are ready, so that nothing flickers. */
    void reset(Snapshot snapshot, List<VersionRow> rows) {
        job.cancel();
        saved = snapshot;
        drawn.keySet()
                .retainAll(rows.stream()
                        .flatMap(row -> Stream.concat(Stream.of(row), row.children().stream()))
                        .map(VersionRow::pictured)
                        .collect(Collectors.toSet()));
        upToDate.clear();
        wanted.clear();
    }

    Thumbnail of(VersionedRef version) {
        if (!upToDate.contains(version) && wanted.add(version)) {
            control.getDisplay().asyncExec(this::drawWanted);
        }
        return drawn.getOrDefault(version, Thumbnail.NONE);
    }

    /** Draws the wanted thumbnails of one commit, so that only one old project is in memory at a time. */
    private void drawWanted() {
        if (control.isDisposed() || !control.isVisible()) {
            wanted.clear();
        } else if (!wanted.isEmpty() && !job.isResultPending()) {
            Optional<Commit> commit = wanted.iterator().next().commit();
            List<VersionedRef> batch = wanted.stream()
                    .filter(version -> version.commit().equals(commit))
                    .toList();
            Snapshot snapshot = saved;
            job.submit(() -> draw(snapshot, batch), thumbnails -> {
                drawn.putAll(thumbnails);
                upToDate.addAll(batch);
                batch.forEach(wanted::remove);
                control.redraw();
                drawWanted();
            });
        }
    }

    private static Map<VersionedRef, Thumbnail> draw(Snapshot snapshot, List<VersionedRef> versions) {
        try (VersionReader reader = new VersionReader(snapshot)) {
            return versions.stream().collect(Collectors.toMap(version -> version, version -> draw(reader, version)));
        } catch (Refusal unreadable) {
            return Map.of(); // opening the row tells the cause
        }
    }

    private static Thumbnail draw(VersionReader reader, VersionedRef version) {
        if (!reader.unfetchedFiles(version).isEmpty()) {
            return new Thumbnail(Optional.empty(), true);
        }
        Optional<Pixels> picture = version.isFile()
                ? reader.image(version)
                : ResourceThumbnails.compact(reader.project(version.commit()), version.ref(), 0);
        return new Thumbnail(picture.map(VersionThumbnails::shrunk), false);
    }

    private static Pixels shrunk(Pixels pixels) {
        Rectangle box = PixelImages.fit(pixels, new Rectangle(0, 0, SIDE, SIDE));
        return box.width < pixels.width() ? pixels.averaged(box.width, box.height) : pixels;
    }
}
