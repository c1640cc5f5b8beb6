package org.inlay.ui.widgets;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Project;
import org.inlay.core.Ref;

/**
 * Keeps a control with many {@link ResourceThumbnails} quick to paint. Making a thumbnail for the first time loads
 * documents and decodes images, so it never happens during a paint. Requested thumbnails are made a few at a time, so
 * that typing and scrolling stay responsive.
 */
public final class ThumbnailQueue {

    private static final int PAUSE_MILLIS = 20;
    private static final long BUDGET_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** The resources of a project that any control has drawn, and that are quick to draw again. */
    private record Drawn(Set<Ref> refs) {

        static Set<Ref> in(Project project) {
            return project.service(Drawn.class, owner -> new Drawn(new HashSet<>()))
                    .refs();
        }
    }

    private final Control control;
    private final Map<Ref, Project> waiting = new LinkedHashMap<>();

    /** Creates a queue that repaints a control as its thumbnails become ready. */
    public ThumbnailQueue(Control control) {
        this.control = control;
    }

    /** Whether a paint may draw a thumbnail now. If not, the control is painted again in a moment. */
    public boolean isReady(Project project, Ref ref) {
        if (Drawn.in(project).contains(ref)) {
            return true;
        }
        if (waiting.isEmpty()) {
            AnimationClock.queueAfter(PAUSE_MILLIS, this::renderWaiting);
        }
        waiting.put(ref, project);
        return false;
    }

    /**
     * Makes thumbnails until the time budget is spent, and drops the rest. The next paint requests the visible ones
     * again.
     */
    private void renderWaiting() {
        Map<Ref, Project> asked = new LinkedHashMap<>(waiting);
        waiting.clear();
        if (control.isDisposed()) {
            return;
        }
        control.redraw();
        long start = System.nanoTime();
        for (Map.Entry<Ref, Project> next : asked.entrySet()) {
            Drawn.in(next.getValue()).add(next.getKey());
            ResourceThumbnails.compact(next.getValue(), next.getKey(), AnimationClock.micros());
            if (System.nanoTime() - start > BUDGET_NANOS) {
                return;
            }
        }
    }
}
