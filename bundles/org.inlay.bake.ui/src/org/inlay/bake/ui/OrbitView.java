package org.inlay.bake.ui;

import java.util.Optional;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.inlay.bake.Bake;
import org.inlay.bake.render.Rasteriser;
import org.inlay.bake.rig.Pose;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;
import org.inlay.ui.widgets.Palette;
import org.inlay.ui.widgets.Pictures;

/**
 * Shows the 3D model, which the mouse and the arrow keys rotate. A background job draws the latest request as fast as
 * it can.
 */
final class OrbitView extends Canvas {
    private static final double DEGREES_PER_PIXEL = 0.6;
    private static final int KEY_STEP = 25;
    private static final int LARGEST_SIDE = 640;
    private static final int SAMPLES = 2;

    private record Shot(Bake bake, Pose pose, double yaw, double tilt, int side) {
        Pixels draw() {
            return new Rasteriser(bake.model(), new Size(side, side), SAMPLES)
                    .draw(pose, bake.framing().orbit(yaw, tilt, side));
        }
    }

    private final Job painter = Job.createSystem("Drawing the model", (ICoreRunnable) monitor -> drawWanted());
    private final Display display = getDisplay();
    private volatile Optional<Shot> wanted = Optional.empty();
    private volatile Optional<ImageData> drawn = Optional.empty();
    private double yaw = 30;
    private double tilt = 20;
    private Point held;

    OrbitView(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        setToolTipText("Drag, or press the arrow keys, to look from another side");
        setCursor(display.getSystemCursor(SWT.CURSOR_SIZEALL));
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> held = new Point(event.x, event.y));
        addListener(SWT.MouseMove, event -> {
            if (held != null && (event.stateMask & SWT.BUTTON1) != 0) {
                turn(event.x - held.x, event.y - held.y);
                held = new Point(event.x, event.y);
            }
        });
        addListener(
                SWT.KeyDown,
                event -> turn(
                        along(event, SWT.ARROW_LEFT, SWT.ARROW_RIGHT), along(event, SWT.ARROW_UP, SWT.ARROW_DOWN)));
        addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
        addListener(SWT.Resize, event -> turn(0, 0));
    }

    void show(Bake bake, Pose pose) {
        Point room = getSize();
        wanted = Optional.of(new Shot(
                bake, pose, yaw, tilt, Math.max(1, Math.min(LARGEST_SIDE, Math.min(room.x, room.y)))));
        painter.schedule();
    }

    void clear() {
        wanted = Optional.empty();
        painter.schedule();
    }

    private static int along(Event event, int less, int more) {
        return event.keyCode == less ? -KEY_STEP : event.keyCode == more ? KEY_STEP : 0;
    }

    private void turn(int across, int down) {
        yaw += across * DEGREES_PER_PIXEL;
        tilt = Math.max(-90, Math.min(90, tilt + down * DEGREES_PER_PIXEL));
        wanted.ifPresent(shot -> show(shot.bake, shot.pose));
    }

    private void drawWanted() {
        drawn = wanted.map(Shot::draw).map(Pictures::data);
        if (!display.isDisposed()) {
            display.asyncExec(() -> {
                if (!isDisposed()) {
                    redraw();
                }
            });
        }
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        gc.setBackground(Palette.of(this).backdrop());
        gc.fillRectangle(area);
        drawn.ifPresent(data -> {
            Image image = new Image(display, data);
            gc.drawImage(image, (area.width - data.width) / 2, (area.height - data.height) / 2);
            image.dispose();
        });
    }
}
