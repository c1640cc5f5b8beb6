package org.inlay.ui.widgets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.widgets.ResourceRows.HeadingRow;

/** Draws the rows and the cells of a {@link ResourceList} on a control, and animates the visible thumbnails. */
final class ResourcePainter {
    /** The side of a thumbnail in a row. */
    static final int THUMBNAIL = 32;

    /** The side of a thumbnail in a cell of the grid. */
    static final int LARGE_THUMBNAIL = 64;

    static final int CELL_MARGIN = 4;
    private static final int GAP = 8;
    private static final int INDENT = 20;

    /**
     * @param area the whole row or cell. Behind a dialog, GTK would draw the text of a partly redrawn one over itself.
     */
    private record Shown(Pixels picture, Rectangle area) {}

    private final Control control;
    private final ResourceList list;
    private final ThumbnailQueue queue;

    /**
     * The animated thumbnails. An entry is removed when its repaint is requested, and added again only if it is
     * painted.
     */
    private final Map<Entry, Shown> animated = new HashMap<>();

    ResourcePainter(Control control, ResourceList list) {
        this.control = control;
        this.list = list;
        this.queue = new ThumbnailQueue(control);
        AnimationClock.subscribe(control, this::tick);
    }

    /** Returns the text of any row, for screen readers and for typing ahead. */
    static String textOf(Object row) {
        if (row instanceof Entry entry) {
            return entry.preferredRef().name();
        } else if (row instanceof HeadingRow heading) {
            return heading.type().pluralLabel();
        } else if (row instanceof ResourceRows.FolderRow folder) {
            return folder.folder().path() + "/";
        }
        return row instanceof String remark ? remark : "More";
    }

    /** Draws a resource as a large thumbnail above its name. */
    void paintCell(GC gc, Rectangle area, Entry entry) {
        int left = area.x + (area.width - LARGE_THUMBNAIL) / 2;
        paintThumbnail(gc, area, new Rectangle(left, area.y + CELL_MARGIN, LARGE_THUMBNAIL, LARGE_THUMBNAIL), entry);
        String name = PixelImages.shorten(part -> gc.stringExtent(part).x, textOf(entry), area.width - 2 * CELL_MARGIN);
        gc.drawString(
                name,
                area.x + (area.width - gc.stringExtent(name).x) / 2,
                area.y + LARGE_THUMBNAIL + CELL_MARGIN + 2,
                true);
    }

    /** Draws any row across an area that starts at the control's left edge. */
    void paintRow(GC gc, Rectangle area, Object row, boolean selected) {
        if (row instanceof HeadingRow heading) {
            paintHeading(gc, area, heading, selected);
        } else if (row instanceof ResourceRows.FolderRow folder) {
            paintArrow(gc, area, INDENT - GAP / 2, folder.expanded());
            gc.drawImage(
                    PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJ_FOLDER),
                    INDENT + THUMBNAIL - 16,
                    area.y + area.height / 2 - 8);
            paintText(
                    gc,
                    area,
                    INDENT + THUMBNAIL + GAP,
                    Wording.escapeControls(folder.folder().path()),
                    Integer.toString(folder.count()),
                    selected);
        } else if (row instanceof ResourceRows.ShowMoreRow more) {
            paintText(
                    gc,
                    area,
                    more.folder().path().isEmpty() ? INDENT : 2 * INDENT,
                    "Show More…",
                    Integer.toString(more.count()),
                    selected);
        } else if (row instanceof String remark) {
            paintText(gc, area, INDENT, remark, "", selected);
        } else {
            paintEntry(gc, area, (Entry) row, selected);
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
        boolean isUnderFolder = list.folderAbove(entry).isPresent();
        Rectangle box = new Rectangle(
                isUnderFolder ? 2 * INDENT : INDENT, area.y + (area.height - THUMBNAIL) / 2, THUMBNAIL, THUMBNAIL);
        paintThumbnail(gc, area, box, entry);
        int left = box.x + THUMBNAIL + GAP;
        String name = textOf(entry)
                + entry.label()
                        .map(label -> "  " + Wording.escapeControls(label))
                        .orElse("");
        String id = entry.id().isPresent() ? "#" + entry.id().getAsInt() : "";
        String folder = isUnderFolder ? "" : list.folderOf(entry).path();
        if (folder.isEmpty()) {
            paintText(gc, area, left, name, id, selected);
            return;
        }
        // The matches of a search have no rows for their folders, so each names its own on a second line.
        int half = area.height / 2;
        paintText(gc, new Rectangle(0, area.y + 1, area.width, half), left, name, id, selected);
        Color ink = gc.getForeground();
        gc.setForeground(selected ? ink : ThemePalette.of(control).faintInk());
        paintText(
                gc,
                new Rectangle(0, area.y + half - 1, area.width, half),
                left,
                Wording.escapeControls(folder) + "/",
                "",
                selected);
        gc.setForeground(ink);
    }

    private void paintThumbnail(GC gc, Rectangle area, Rectangle box, Entry entry) {
        Project project = list.project();
        boolean isReady = queue.isReady(project, entry.ref());
        Optional<Pixels> picture = isReady ? picture(entry) : Optional.empty();
        if (!isReady || picture.isPresent()) {
            PixelImages.drawChecker(gc, box, ThemePalette.of(control));
        }
        picture.ifPresent(pixels -> PixelImages.drawFitted(gc, pixels, box));
        if (!project.index().readErrors(entry.ref()).isEmpty()) {
            paintIcon(gc, box, Icons.of("warning"));
        } else if (isReady && picture.isEmpty()) {
            project.types().find(entry.ref().type()).ifPresent(type -> paintIcon(gc, box, Icons.of(type)));
        } else if (picture.isPresent() && ResourceThumbnails.isAnimated(project, entry.ref())) {
            animated.put(entry, new Shown(picture.get(), area));
            AnimationClock.wake();
        }
    }

    private static void paintIcon(GC gc, Rectangle box, ImageDescriptor icon) {
        gc.drawImage(Icons.image(icon), box.x + box.width / 2 - GAP, box.y + box.height / 2 - GAP);
    }

    private void paintText(GC gc, Rectangle area, int left, String text, String detail, boolean selected) {
        Point size = gc.stringExtent(detail);
        int top = area.y + (area.height - gc.getFontMetrics().getHeight()) / 2;
        int right = area.width - size.x - 2 * GAP;
        gc.drawString(PixelImages.shorten(part -> gc.stringExtent(part).x, text, right - left - GAP), left, top, true);
        Color ink = gc.getForeground();
        gc.setForeground(selected ? ink : ThemePalette.of(control).faintInk());
        gc.drawString(detail, right, top, true);
        gc.setForeground(ink);
    }

    private Optional<Pixels> picture(Entry entry) {
        return ResourceThumbnails.compact(list.project(), entry.ref(), AnimationClock.micros());
    }

    private boolean tick() {
        List<Entry> due = animated.keySet().stream()
                .filter(entry -> OpenProjects.current().isEmpty()
                        || !picture(entry)
                                .equals(Optional.of(animated.get(entry).picture())))
                .toList();
        due.stream()
                .map(entry -> animated.remove(entry).area())
                .reduce(Rectangle::union)
                .ifPresent(area -> control.redraw(area.x, area.y, area.width, area.height, false));
        return !animated.isEmpty();
    }
}
