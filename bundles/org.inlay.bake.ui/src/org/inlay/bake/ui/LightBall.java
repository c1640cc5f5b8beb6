package org.inlay.bake.ui;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.bake.render.Lighting;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Colour;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;
import org.joml.Vector3f;

/**
 * Shows a light on a ball, where it is dragged. On the ball, the light is in front of the model. In the ring round the
 * ball it is behind, and at the ring's outer edge straight behind.
 */
final class LightBall extends Canvas {
    /** The ring's outer radius, in radii of the ball. */
    private static final double RING = 1.4;

    private static final int HANDLE = 7;
    private static final int BALL_GREY = 220;

    private Lighting light = Lighting.DEFAULT;
    private Optional<Lighting> dragged = Optional.empty();

    /**
     * @param dragging receives the light during a drag, and an empty value after it
     * @param dropped receives the light at the end of a drag, unless Escape has cancelled that
     */
    LightBall(Composite parent, Consumer<Optional<Lighting>> dragging, Consumer<Lighting> dropped) {
        super(parent, SWT.DOUBLE_BUFFERED);
        setToolTipText("Drag the light. In the ring, it is behind the model.");
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        addPaintListener(event -> paint(event.gc));
        Consumer<Optional<Lighting>> drag = next -> {
            dragged = next;
            dragging.accept(next);
            redraw();
        };
        addListener(SWT.MouseDown, event -> {
            if (event.button == 1) {
                forceFocus();
                drag.accept(Optional.of(lightAt(event.x, event.y)));
            }
        });
        addListener(
                SWT.MouseMove, event -> dragged.ifPresent(last -> drag.accept(Optional.of(lightAt(event.x, event.y)))));
        addListener(
                SWT.MouseUp,
                event -> dragged.ifPresent(last -> {
                    dropped.accept(last);
                    drag.accept(Optional.empty());
                }));
        addTraverseListener(event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                drag.accept(Optional.empty());
            }
            event.doit = event.detail != SWT.TRAVERSE_ESCAPE;
        });
    }

    void show(Lighting shown) {
        light = shown;
        redraw();
    }

    private int radius() {
        return Math.max(1, (int) ((Math.min(getSize().x, getSize().y) / 2 - HANDLE - 2) / RING));
    }

    private Lighting lightAt(int x, int y) {
        double right = (x - getSize().x / 2) / (double) radius();
        double up = (getSize().y / 2 - y) / (double) radius();
        double reach = Math.hypot(right, up);
        double fold = reach <= 1 ? 1 : Math.max(0, RING - reach) / (RING - 1) / reach;
        double near = Math.sqrt(Math.max(0, 1 - reach * fold * reach * fold)) * (reach <= 1 ? 1 : -1);
        return new Lighting(
                (int) Math.round(Math.toDegrees(Math.atan2(right * fold, near))),
                (int) Math.round(Math.toDegrees(Math.asin(Math.max(-1, Math.min(1, up * fold))))),
                light.colour(),
                light.strength(),
                light.ambient(),
                light.bands());
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        Lighting shown = dragged.orElse(light);
        Vector3f towards = shown.direction();
        int radius = radius();
        int ring = (int) (radius * RING);
        int x = getSize().x / 2;
        int y = getSize().y / 2;
        gc.setAntialias(SWT.ON);
        gc.setBackground(palette.backdrop());
        gc.setForeground(palette.line());
        gc.fillOval(x - ring, y - ring, 2 * ring, 2 * ring);
        gc.drawOval(x - ring, y - ring, 2 * ring, 2 * ring);
        Image ball = new Image(getDisplay(), PixelImages.toImageData(drawBall(shown, radius)));
        gc.drawImage(ball, x - radius, y - radius);
        ball.dispose();
        gc.drawOval(x - radius, y - radius, 2 * radius, 2 * radius);
        double sine = Math.hypot(towards.x, towards.y);
        double reach = radius * (towards.z >= 0 ? sine : RING - sine * (RING - 1));
        double angle = Math.atan2(towards.y, towards.x);
        int left = x + (int) Math.round(reach * Math.cos(angle)) - HANDLE;
        int top = y - (int) Math.round(reach * Math.sin(angle)) - HANDLE;
        gc.setBackground(new Color(PickedColours.rgbOf(new Colour(shown.colour()))));
        gc.fillOval(left, top, 2 * HANDLE, 2 * HANDLE);
        gc.setForeground(palette.accent());
        gc.setLineWidth(3);
        gc.drawOval(left, top, 2 * HANDLE, 2 * HANDLE);
    }

    private static Pixels drawBall(Lighting light, int radius) {
        Vector3f towards = light.direction();
        return Pixels.of(2 * radius, 2 * radius, (x, y) -> {
            float right = (x + 0.5f) / radius - 1;
            float up = 1 - (y + 0.5f) / radius;
            float rest = 1 - right * right - up * up;
            if (rest < 0) {
                return 0;
            }
            float cosine = Math.max(0, towards.dot(right, up, (float) Math.sqrt(rest)));
            int steps = light.bands() - 1;
            double share = steps < 0 ? cosine : Math.min(steps, (int) (cosine * light.bands())) / (double) steps;
            int argb = 0xFF000000;
            for (int shift = 0; shift <= 16; shift += 8) {
                double lit =
                        (light.ambient() >> shift & 255) + (light.colour() >> shift & 255) * light.strength() * share;
                argb |= (int) Math.min(255, lit * BALL_GREY / 255) << shift;
            }
            return argb;
        });
    }
}
