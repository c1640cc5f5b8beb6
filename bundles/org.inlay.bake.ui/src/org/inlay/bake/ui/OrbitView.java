package org.inlay.bake.ui;

import java.util.Optional;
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
import org.inlay.bake.render.Lighting;
import org.inlay.bake.rig.Pose;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/**
 * Shows the 3D model, which the mouse and the arrow keys rotate. A background job draws the latest request as fast as
 * it can.
 */
final class OrbitView extends Canvas {
    private static final double DEGREES_PER_PIXEL = 0.6;
    private static final int KEY_STEP = 25;
    private static final int LARGEST_SIDE = 640;

    private record Scene(Bake bake, Pose pose, Lighting light) {}

    private final ContinuousDrawJob drawJob = new ContinuousDrawJob(this, "Drawing the model");
    private final Display display = getDisplay();
    private Optional<Scene> scene = Optional.empty();
    private Optional<ImageData> drawn = Optional.empty();
    private double yaw = 30;
    private double tilt = 20;
    private Point dragPoint;

    OrbitView(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        setToolTipText("Drag, or press the arrow keys, to look from another side");
        setCursor(display.getSystemCursor(SWT.CURSOR_SIZEALL));
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> dragPoint = new Point(event.x, event.y));
        addListener(SWT.MouseMove, event -> {
            if (dragPoint != null && (event.stateMask & SWT.BUTTON1) != 0) {
                rotate(event.x - dragPoint.x, event.y - dragPoint.y);
                dragPoint = new Point(event.x, event.y);
            }
        });
        addListener(
                SWT.KeyDown,
                event -> rotate(
                        keyStep(event, SWT.ARROW_LEFT, SWT.ARROW_RIGHT), keyStep(event, SWT.ARROW_UP, SWT.ARROW_DOWN)));
        // A canvas with a key listener would otherwise keep the keys that move the focus.
        addTraverseListener(event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT
                || event.detail == SWT.TRAVERSE_TAB_PREVIOUS
                || event.detail == SWT.TRAVERSE_MNEMONIC);
        addListener(SWT.Resize, event -> rotate(0, 0));
    }

    void show(Bake bake, Pose pose, Lighting light) {
        scene = Optional.of(new Scene(bake, pose, light));
        draw(yaw, tilt);
    }

    void clear() {
        scene = Optional.empty();
        draw(yaw, tilt);
    }

    private static int keyStep(Event event, int less, int more) {
        return event.keyCode == less ? -KEY_STEP : event.keyCode == more ? KEY_STEP : 0;
    }

    private void rotate(int across, int down) {
        yaw += across * DEGREES_PER_PIXEL;
        tilt = Math.max(-90, Math.min(90, tilt + down * DEGREES_PER_PIXEL));
        draw(yaw, tilt);
    }

    private void draw(double across, double down) {
        Optional<Scene> wanted = scene;
        int side = Math.max(1, Math.min(LARGEST_SIDE, Math.min(getSize().x, getSize().y)));
        drawJob.submit(
                () -> wanted.map(shot -> shot.bake.drawOrbit(shot.pose, across, down, side, shot.light))
                        .map(PixelImages::toImageData),
                picture -> {
                    drawn = picture;
                    redraw();
                });
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        gc.setBackground(ThemePalette.of(this).backdrop());
        gc.fillRectangle(area);
        drawn.ifPresent(data -> {
            Image image = new Image(display, data);
            gc.drawImage(image, (area.width - data.width) / 2, (area.height - data.height) / 2);
            image.dispose();
        });
    }
}
