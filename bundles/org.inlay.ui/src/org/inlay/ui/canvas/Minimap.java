package org.inlay.ui.canvas;

import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.inlay.graphics.Pixels;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/**
 * Shows the {@link Overview} of a canvas with its visible area marked. A click or a drag scrolls the canvas. The
 * minimap goes in a grid layout, where it takes no room while the canvas has no overview.
 */
public final class Minimap extends Canvas {
    private static final int HEIGHT = 150;
    private static final int MARGIN = 4;
    private static final int DELAY_MILLIS = 300;
    private final PixelViewer viewer;
    private final GridData placement = new GridData(SWT.FILL, SWT.FILL, true, false);
    private final Runnable reload = this::reload;
    private Optional<Overview> overview = Optional.empty();
    private double overviewZoom;
    private boolean isStale;

    /** Creates a minimap that follows a viewer. */
    public Minimap(Composite parent, PixelViewer viewer) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        this.viewer = viewer;
        placement.widthHint = 1;
        placement.heightHint = HEIGHT;
        setLayoutData(placement);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> {
            if (event.button == 1) {
                scrollTo(event);
            }
        });
        addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                scrollTo(event);
            }
        });
        addDisposeListener(event -> getDisplay().timerExec(-1, reload));
        viewer.onScroll(this, this::redraw);
        viewer.onRefresh(this, () -> {
            isStale = true;
            getDisplay().timerExec(DELAY_MILLIS, reload);
            redraw();
        });
        reload();
    }
    /** The overview that is shown. It follows the canvas after a short delay. */
    public Optional<Overview> overview() {
        return overview;
    }

    private void reload() {
        isStale = false;
        getDisplay().timerExec(-1, reload);
        overview = viewer.getControl() == null
                ? Optional.empty()
                : viewer.overview().filter(found -> !found.area().isEmpty());
        overviewZoom = viewer.zoom();
        if (placement.exclude != overview.isEmpty()) {
            placement.exclude = overview.isEmpty();
            setVisible(overview.isPresent());
            requestLayout();
        }
        redraw();
    }

    private void scrollTo(Event event) {
        if (isStale) {
            reload();
        }
        overview.ifPresent(shown -> {
            Rectangle box = boundsOf(shown);
            viewer.centreOn(new Point(
                    shown.area().x + (int) ((event.x - box.x) * (double) shown.area().width / box.width),
                    shown.area().y + (int) ((event.y - box.y) * (double) shown.area().height / box.height)));
        });
    }
    /** Where the picture lies in this control: centred, as large as fits, and in the proportions of its area. */
    private Rectangle boundsOf(Overview shown) {
        Rectangle room = getClientArea();
        double scale = Math.min(
                (room.width - 2.0 * MARGIN) / shown.area().width, (room.height - 2.0 * MARGIN) / shown.area().height);
        int width = Math.max(1, (int) (shown.area().width * scale));
        int height = Math.max(1, (int) (shown.area().height * scale));
        return new Rectangle((room.width - width) / 2, (room.height - height) / 2, width, height);
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(getClientArea());
        overview.ifPresent(shown -> {
            Rectangle box = boundsOf(shown);
            Pixels picture =
                    PixelImages.reduced(shown.picture(), shown.picture().width() / box.width);
            PixelImages.drawChecker(gc, box, palette);
            gc.setInterpolation(box.width >= 2 * picture.width() ? SWT.NONE : SWT.HIGH);
            gc.drawImage(
                    PixelImages.image(picture),
                    0,
                    0,
                    picture.width(),
                    picture.height(),
                    box.x,
                    box.y,
                    box.width,
                    box.height);
            // After a zoom the overview's area is out of date until the reload, and the mark would be misplaced.
            if (viewer.getControl() != null && overviewZoom == viewer.zoom()) {
                paintVisibleArea(gc, shown, box, palette);
            }
        });
    }

    private void paintVisibleArea(GC gc, Overview shown, Rectangle box, ThemePalette palette) {
        var sight = viewer.visibleArea().intersect(shown.area()).translate(-shown.area().x, -shown.area().y);
        double scaleX = box.width / (double) shown.area().width;
        double scaleY = box.height / (double) shown.area().height;
        Rectangle mark = new Rectangle(
                box.x + (int) (sight.x * scaleX),
                box.y + (int) (sight.y * scaleY),
                Math.max(2, (int) (sight.width * scaleX)),
                Math.max(2, (int) (sight.height * scaleY)));
        for (int width : new int[] {4, 2}) {
            gc.setLineWidth(width);
            gc.setForeground(width == 2 ? palette.accent() : palette.backdrop());
            gc.drawRectangle(mark);
        }
    }
}
