package org.inlay.sprites.ui.animation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/**
 * Shows one frame large, and lets its boxes and points be drawn, moved and resized. The model changes when the button
 * is released.
 */
public final class FrameCanvas extends Canvas {
    /** In screen pixels: how near the pointer must be to a side or a point. */
    private static final int REACH = 5;
    /** The room around the sprite is this part of its size, since a box may reach beyond it. */
    private static final int MARGIN_PARTS = 8;

    private static final int FAINT_ALPHA = 70;
    private static final int FILL_ALPHA = 40;

    private final MarkerPanel panel;
    private Optional<Frame> pressedOn = Optional.empty();
    private Optional<Position> pressedAt = Optional.empty();
    private Optional<MarkerDrag> drag = Optional.empty();
    /** The marker as it would be if the button were released now. */
    private Optional<FrameMarker> pending = Optional.empty();

    FrameCanvas(Composite parent, MarkerPanel panel) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.panel = panel;
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, this::press);
        addListener(SWT.MouseMove, this::move);
        addListener(SWT.MouseUp, this::release);
        addListener(SWT.KeyDown, this::key);
        Keys.activate(AnimationEditor.KEYS, this);
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    }

    /** Returns where an area of the shown sprite lies in this control. */
    public Rectangle boundsOf(PixelArea area) {
        Pixels art = panel.shown().orElseThrow().art();
        double zoom = zoom();
        Point size = getSize();
        return new Rectangle(
                (int) Math.floor((size.x - art.width() * zoom) / 2 + area.x() * zoom),
                (int) Math.floor((size.y - art.height() * zoom) / 2 + area.y() * zoom),
                (int) Math.ceil(area.width() * zoom),
                (int) Math.ceil(area.height() * zoom));
    }

    private double zoom() {
        Pixels art = panel.shown().orElseThrow().art();
        double fitting = Math.min(Math.max(1.0, getSize().x) / art.width(), Math.max(1.0, getSize().y) / art.height())
                * MARGIN_PARTS
                / (MARGIN_PARTS + 2);
        return fitting < 1 ? fitting : Math.floor(fitting);
    }

    private Position positionOf(Event event) {
        Rectangle origin = boundsOf(new PixelArea(0, 0, 0, 0));
        return new Position((event.x - origin.x) / zoom(), (event.y - origin.y) / zoom());
    }

    /** Returns the drag of the marker under the pointer: a point, else the chosen box, else the smallest. */
    private Optional<MarkerDrag> dragAt(Position at) {
        return panel.shown().orElseThrow().markers().stream()
                .sorted(Comparator.<FrameMarker, Boolean>comparing(marker -> marker.kind() != FrameMarker.Kind.POINT)
                        .thenComparing(marker -> !panel.isChosen(marker))
                        .thenComparingLong(marker ->
                                (long) marker.area().width() * marker.area().height()))
                .flatMap(marker -> MarkerDrag.on(marker, at, REACH / zoom()).stream())
                .findFirst();
    }

    /** While the frame lacks the chosen box or point, a drag draws it, even over other markers. */
    private Optional<MarkerDrag> grabAt(Position at) {
        return dragAt(at).filter(found -> panel.chosen().isPresent() || panel.kind() == FrameMarker.Kind.EVENT);
    }

    private void press(Event event) {
        setFocus();
        if (event.button == 1 && panel.shown().isPresent()) {
            Position at = positionOf(event);
            pressedAt = Optional.of(at);
            pressedOn = panel.shown().map(DrawnFrame::frame);
            drag = grabAt(at);
            drag.map(MarkerDrag::marker).ifPresent(panel::choose);
            pending = drag.isEmpty() && panel.kind() == FrameMarker.Kind.POINT ? drawnTo(at) : Optional.empty();
            redraw();
        }
    }

    private void move(Event event) {
        if (panel.shown().isEmpty()) {
            return;
        }
        Position at = positionOf(event);
        if (pressedAt.isEmpty()) {
            setCursor(getDisplay()
                    .getSystemCursor(grabAt(at).map(FrameCanvas::cursorOf).orElse(SWT.CURSOR_CROSS)));
        } else if (drag.isPresent()) {
            pending = Optional.of(drag.get().to(at));
            redraw();
        } else if (pending.isPresent()
                || Math.hypot(
                                        at.x() - pressedAt.get().x(),
                                        at.y() - pressedAt.get().y())
                                * zoom()
                        > REACH) {
            pending = drawnTo(at);
            redraw();
        }
    }

    private void release(Event event) {
        // A key may have stepped to another frame since the press.
        if (event.button == 1
                && pressedAt.isPresent()
                && panel.shown().map(DrawnFrame::frame).equals(pressedOn)) {
            move(event);
            if (pending.isPresent()) {
                panel.put(pending.get());
            } else {
                dragAt(pressedAt.get()).map(MarkerDrag::marker).ifPresent(panel::choose);
            }
        }
        endGesture();
    }

    private void endGesture() {
        pressedAt = Optional.empty();
        drag = Optional.empty();
        pending = Optional.empty();
        redraw();
    }

    /** Returns the new box that covers the pixels from the press to a place, or the new point at that place. */
    private Optional<FrameMarker> drawnTo(Position at) {
        if (panel.kind() == FrameMarker.Kind.POINT) {
            return panel.newMarker(new PixelArea((int) Math.round(at.x()), (int) Math.round(at.y()), 0, 0));
        }
        Position from = pressedAt.orElseThrow();
        int left = (int) Math.floor(Math.min(from.x(), at.x()));
        int top = (int) Math.floor(Math.min(from.y(), at.y()));
        return panel.newMarker(new PixelArea(
                        left,
                        top,
                        (int) Math.floor(Math.max(from.x(), at.x())) + 1 - left,
                        (int) Math.floor(Math.max(from.y(), at.y())) + 1 - top))
                .filter(marker -> marker.kind() != FrameMarker.Kind.EVENT);
    }

    private void key(Event event) {
        int east = direction(event, SWT.ARROW_LEFT, SWT.ARROW_RIGHT);
        int south = direction(event, SWT.ARROW_UP, SWT.ARROW_DOWN);
        if (event.keyCode == SWT.ESC) {
            endGesture();
        } else if (east != 0 || south != 0) {
            boolean resizes = (event.stateMask & SWT.SHIFT) != 0;
            panel.chosen()
                    .map(marker -> resizes
                            ? marker.at(new PixelArea(
                                    marker.area().x(),
                                    marker.area().y(),
                                    Math.max(1, marker.area().width() + east),
                                    Math.max(1, marker.area().height() + south)))
                            : marker.moved(east, south))
                    .ifPresent(panel::put);
        }
    }

    private static int direction(Event event, int less, int more) {
        return event.keyCode == more ? 1 : event.keyCode == less ? -1 : 0;
    }

    private static int cursorOf(MarkerDrag found) {
        if (found.isMove()) {
            return SWT.CURSOR_SIZEALL;
        }
        if (found.across() == 0 || found.down() == 0) {
            return found.down() == 0 ? SWT.CURSOR_SIZEWE : SWT.CURSOR_SIZENS;
        }
        return found.across() == found.down() ? SWT.CURSOR_SIZENWSE : SWT.CURSOR_SIZENESW;
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(getClientArea());
        panel.shown().ifPresent(shown -> {
            Pixels art = shown.art();
            PixelImages.drawChecker(gc, boundsOf(new PixelArea(0, 0, art.width(), art.height())), palette);
            gc.setInterpolation(zoom() < 1 ? SWT.HIGH : SWT.NONE);
            List<DrawnFrame> ghosts = new ArrayList<>();
            if (panel.showsOnionSkin()) {
                gc.setAlpha(FAINT_ALPHA);
                for (int offset : new int[] {-1, 1}) {
                    shown.neighbour(offset).ifPresent(ghost -> {
                        ghosts.add(ghost);
                        paintArt(
                                gc,
                                ghost.art().tinted(offset < 0 ? LaneEditPart.EARLIER_TINT : LaneEditPart.LATER_TINT),
                                art);
                    });
                }
            }
            gc.setAlpha(CanvasGraphics.OPAQUE);
            paintArt(gc, art, art);
            gc.setAlpha(2 * FAINT_ALPHA);
            gc.setLineStyle(SWT.LINE_DASH);
            for (DrawnFrame ghost : ghosts) {
                Pixels other = ghost.art();
                for (FrameMarker marker : ghost.markers()) {
                    if (marker.kind() != FrameMarker.Kind.EVENT) {
                        gc.setForeground(MarkerColours.of(marker.name()));
                        Rectangle box =
                                boundsOf(marker.moved((art.width() - other.width()) / 2, art.height() - other.height())
                                        .area());
                        if (box.isEmpty()) {
                            gc.drawOval(box.x - REACH, box.y - REACH, 2 * REACH, 2 * REACH);
                        } else {
                            gc.drawRectangle(box);
                        }
                    }
                }
            }
            gc.setLineStyle(SWT.LINE_SOLID);
            Stream.concat(
                            shown.markers().stream().filter(marker -> pending.isEmpty() || !panel.isChosen(marker)),
                            pending.stream())
                    .filter(marker -> marker.kind() != FrameMarker.Kind.EVENT)
                    .forEach(marker -> paintMarker(gc, marker, palette));
        });
    }

    /** Frames of different sizes share the middle of their bottom edge, as in the lanes. */
    private void paintArt(GC gc, Pixels art, Pixels main) {
        Rectangle to = boundsOf(new PixelArea(
                (main.width() - art.width()) / 2, main.height() - art.height(), art.width(), art.height()));
        gc.drawImage(PixelImages.image(art), 0, 0, art.width(), art.height(), to.x, to.y, to.width, to.height);
    }

    private void paintMarker(GC gc, FrameMarker marker, ThemePalette palette) {
        Color colour = MarkerColours.of(marker.name());
        Rectangle box = boundsOf(marker.area());
        boolean isChosen = panel.isChosen(marker);
        gc.setBackground(colour);
        gc.setForeground(colour);
        gc.setAlpha(FILL_ALPHA);
        gc.fillRectangle(box);
        gc.setAlpha(CanvasGraphics.OPAQUE);
        gc.setLineWidth(isChosen ? 2 : 1);
        int top = box.y - REACH;
        if (marker.kind() == FrameMarker.Kind.POINT) {
            int x = box.x;
            int y = box.y;
            gc.drawOval(x - REACH, y - REACH, 2 * REACH, 2 * REACH);
            gc.drawLine(x - 2 * REACH, y, x + 2 * REACH, y);
            gc.drawLine(x, y - 2 * REACH, x, y + 2 * REACH);
            top = y - 2 * REACH;
        } else {
            gc.drawRectangle(box);
            for (int corner = 0; isChosen && corner < 4; corner++) {
                gc.fillRectangle(box.x + corner % 2 * box.width - 3, box.y + corner / 2 * box.height - 3, 7, 7);
            }
        }
        gc.setBackground(palette.backdrop());
        gc.drawString(
                marker.name(),
                Math.max(0, Math.min(box.x, getSize().x - gc.stringExtent(marker.name()).x)),
                Math.max(0, top - gc.getFontMetrics().getHeight()));
    }
}
