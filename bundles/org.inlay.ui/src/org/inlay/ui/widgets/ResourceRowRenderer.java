package org.inlay.ui.widgets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.OwnerDrawLabelProvider;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.widgets.ResourceRows.HeadingRow;

/** Draws the rows of the Resources view, and animates the visible thumbnails. */
final class ResourceRowRenderer extends OwnerDrawLabelProvider {
    private static final int THUMBNAIL = 32;
    private static final int HEIGHT = THUMBNAIL + 4;
    private static final int GAP = 8;
    private static final int INDENT = 20;

    private record Shown(Pixels picture, Rectangle area) {}

    private final Table table;
    private final ThumbnailQueue queue;
    private final Supplier<Project> project;
    private final Function<Entry, Optional<ResourceRows.Folder>> folderAbove;
    /** The animated rows. An entry is removed when its repaint is requested, and added again only if it is painted. */
    private final Map<Entry, Shown> animatedRows = new HashMap<>();

    ResourceRowRenderer(
            Table table, Supplier<Project> project, Function<Entry, Optional<ResourceRows.Folder>> folderAbove) {
        this.folderAbove = folderAbove;
        this.table = table;
        this.queue = new ThumbnailQueue(table);
        this.project = project;
        AnimationClock.subscribe(table, this::tick);
    }

    /** The text is not drawn. It is there for screen readers and for typing ahead. */
    @Override
    public void update(ViewerCell cell) {
        cell.setText(
                cell.getElement() instanceof Entry entry
                        ? entry.preferredRef().name()
                        : cell.getElement() instanceof HeadingRow heading
                                ? heading.type().pluralLabel()
                                : cell.getElement() instanceof ResourceRows.FolderRow folder
                                        ? folder.folder().path() + "/"
                                        : cell.getElement() instanceof String remark ? remark : "More");
    }

    @Override
    protected void measure(Event event, Object row) {
        event.height = HEIGHT;
    }

    @Override
    protected void erase(Event event, Object row) {
        event.detail &= ~SWT.FOREGROUND;
    }

    @Override
    protected void paint(Event event, Object row) {
        if (row == null || OpenProjects.current().isEmpty()) {
            return;
        }
        Rectangle area = new Rectangle(0, event.y, width(), Math.max(HEIGHT, event.height));
        boolean selected = (event.detail & SWT.SELECTED) != 0;
        if (!selected) {
            // The colour that the table offers may still be the light theme's, for a while after the start.
            event.gc.setForeground(ThemePalette.of(table).ink());
        }
        if (row instanceof HeadingRow heading) {
            paintHeading(event.gc, area, heading, selected);
        } else if (row instanceof ResourceRows.FolderRow folder) {
            paintArrow(event.gc, area, INDENT - GAP / 2, folder.expanded());
            event.gc.drawImage(
                    PlatformUI.getWorkbench().getSharedImages().getImage(org.eclipse.ui.ISharedImages.IMG_OBJ_FOLDER),
                    INDENT + THUMBNAIL - 16,
                    area.y + area.height / 2 - 8);
            paintText(
                    event.gc,
                    area,
                    INDENT + THUMBNAIL + GAP,
                    Wording.escapeControls(folder.folder().path()),
                    Integer.toString(folder.count()),
                    selected);
        } else if (row instanceof ResourceRows.ShowMoreRow more) {
            paintText(
                    event.gc,
                    area,
                    more.folder().path().isEmpty() ? INDENT : 2 * INDENT,
                    "Show More…",
                    Integer.toString(more.count()),
                    selected);
        } else if (row instanceof String remark) {
            paintText(event.gc, area, INDENT, remark, "", selected);
        } else {
            paintEntry(event.gc, area, (Entry) row, selected);
        }
    }

    private void paintHeading(GC gc, Rectangle area, HeadingRow heading, boolean selected) {
        int middle = area.y + area.height / 2;
        paintArrow(gc, area, 0, heading.expanded());
        gc.drawImage(Icons.image(Icons.of(heading.type())), INDENT + 2, middle - 8);
        Font plain = gc.getFont();
        gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        paintText(
                gc, area, INDENT + 16 + GAP, heading.type().pluralLabel(), Integer.toString(heading.count()), selected);
        gc.setFont(plain);
    }

    private static void paintArrow(GC gc, Rectangle area, int left, boolean expanded) {
        int middle = area.y + area.height / 2;
        gc.setAntialias(SWT.ON);
        gc.setLineWidth(2);
        gc.drawPolyline(
                expanded
                        ? new int[] {left + 6, middle - 2, left + 10, middle + 2, left + 14, middle - 2}
                        : new int[] {left + 8, middle - 4, left + 12, middle, left + 8, middle + 4});
    }

    private void paintEntry(GC gc, Rectangle area, Entry entry, boolean selected) {
        Rectangle box = new Rectangle(
                folderAbove.apply(entry).isPresent() ? 2 * INDENT : INDENT,
                area.y + (area.height - THUMBNAIL) / 2,
                THUMBNAIL,
                THUMBNAIL);
        PixelImages.drawChecker(gc, box, ThemePalette.of(table));
        Optional<Pixels> picture = queue.isReady(project.get(), entry.ref()) ? picture(entry) : Optional.empty();
        picture.ifPresent(pixels -> PixelImages.drawFitted(gc, pixels, box));
        if (!project.get().index().readErrors(entry.ref()).isEmpty()) {
            gc.drawImage(Icons.image(Icons.of("warning")), box.x + GAP, box.y + GAP);
        } else if (picture.isPresent() && ResourceThumbnails.isAnimated(project.get(), entry.ref())) {
            animatedRows.put(entry, new Shown(picture.get(), box));
            AnimationClock.wake();
        }
        paintText(
                gc,
                area,
                box.x + THUMBNAIL + GAP,
                entry.preferredRef().name()
                        + entry.label()
                                .map(label -> "  " + Wording.escapeControls(label))
                                .orElse(""),
                entry.id().isPresent() ? "#" + entry.id().getAsInt() : "",
                selected);
    }

    private void paintText(GC gc, Rectangle area, int left, String text, String detail, boolean selected) {
        Point size = gc.stringExtent(detail);
        int top = area.y + (area.height - gc.getFontMetrics().getHeight()) / 2;
        int right = area.width - size.x - 2 * GAP;
        gc.drawString(PixelImages.shorten(part -> gc.stringExtent(part).x, text, right - left - GAP), left, top, true);
        Color ink = gc.getForeground();
        gc.setForeground(selected ? ink : ThemePalette.of(table).faintInk());
        gc.drawString(detail, right, top, true);
        gc.setForeground(ink);
    }

    /** Returns the width of the only column. Asking the table for its width would make GTK lay it out each time. */
    private int width() {
        return table.getColumn(0).getWidth();
    }

    private Optional<Pixels> picture(Entry entry) {
        return ResourceThumbnails.compact(project.get(), entry.ref(), AnimationClock.micros());
    }

    /** Redraws whole rows. Behind a dialog, GTK would otherwise draw their text over itself, which makes it bold. */
    private void redraw(Rectangle area) {
        table.redraw(0, area.y, width(), area.height, false);
    }

    private boolean tick() {
        List<Entry> due = animatedRows.keySet().stream()
                .filter(entry -> OpenProjects.current().isEmpty()
                        || !picture(entry)
                                .equals(Optional.of(animatedRows.get(entry).picture())))
                .toList();
        due.stream()
                .map(entry -> animatedRows.remove(entry).area())
                .reduce(Rectangle::union)
                .ifPresent(this::redraw);
        return !animatedRows.isEmpty();
    }
}
