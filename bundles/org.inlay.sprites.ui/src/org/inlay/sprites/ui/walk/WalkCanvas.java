package org.inlay.sprites.ui.walk;

import java.awt.geom.Path2D;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Ref;
import org.inlay.sprites.Playback;
import org.inlay.sprites.collision.TestWalk;
import org.inlay.sprites.collision.WalkPainter;
import org.inlay.sprites.collision.WalkPhases;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Shows a map that scrolls with a character, who is steered with the arrow keys. Unsaved edits are shown too. */
public final class WalkCanvas extends Canvas {
    private static final int CELL_ON_SCREEN = 64;
    /** The zoom is lowered until this many rows of cells fit. */
    private static final int MIN_ROWS = 6;

    private static final int SHAPE_ALPHA = 90;

    private final Set<Integer> heldKeys = new HashSet<>();
    private final WalkPhases phases = new WalkPhases();
    private final Runnable doorListener;
    private Optional<Ref> animation = Optional.empty();
    private Optional<TestWalk> walk = Optional.empty();
    private boolean showsCollision;
    private double speed;

    private long lastTickMicros;
    private long nextChange = Long.MAX_VALUE;

    /** @param doorListener called when a door has led to another map */
    WalkCanvas(Composite parent, Runnable doorListener) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.doorListener = doorListener;
        addListener(SWT.KeyDown, event -> {
            lastTickMicros = isWalking() ? lastTickMicros : AnimationClock.micros();
            if (heldKeys.add(event.keyCode) && event.keyCode == ' ') {
                character().ifPresent(found -> phases.startNext(found, AnimationClock.micros()));
            }
            keysChanged();
        });
        addListener(SWT.KeyUp, event -> {
            heldKeys.remove(event.keyCode);
            keysChanged();
        });
        addListener(SWT.FocusOut, event -> {
            heldKeys.clear();
            keysChanged();
        });
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.MouseDown, event -> setFocus());
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
        addPaintListener(event -> paint(event.gc));
        AnimationClock.subscribe(this, this::tick);
    }

    /** The walk that is shown. Empty while no project is open. */
    public Optional<TestWalk> walk() {
        return walk;
    }

    void setWalk(Optional<TestWalk> shown) {
        walk = shown;
        redraw();
    }

    void setCharacter(Optional<Ref> character) {
        animation = character;
        redraw();
    }

    void setShowsCollision(boolean shows) {
        showsCollision = shows;
        redraw();
    }

    /** Sets the walking speed in cells a second. */
    void setSpeed(double cells) {
        speed = cells;
    }

    private void keysChanged() {
        phases.setWalking(isWalking(), AnimationClock.micros());
        if (!isWalking()) {
            walk.ifPresent(shown -> shown.walk(0, 0, 0));
        }
        AnimationClock.wake();
        redraw();
    }

    private boolean tick() {
        long now = AnimationClock.micros();
        if (isWalking() && walk.isPresent()) {
            Optional<Ref> before = walk.get().place();
            walk.get()
                    .walk(
                            axis(SWT.ARROW_LEFT, SWT.ARROW_RIGHT),
                            axis(SWT.ARROW_UP, SWT.ARROW_DOWN),
                            speed * (now - lastTickMicros) / 1e6);
            if (!before.equals(walk.get().place())) {
                doorListener.run();
            }
        }
        lastTickMicros = now;
        if (isWalking() || now >= nextChange) {
            redraw();
        }
        return isWalking() || nextChange != Long.MAX_VALUE;
    }

    private boolean isWalking() {
        return axis(SWT.ARROW_LEFT, SWT.ARROW_RIGHT) != 0 || axis(SWT.ARROW_UP, SWT.ARROW_DOWN) != 0;
    }

    private int axis(int less, int more) {
        return (heldKeys.contains(more) ? 1 : 0) - (heldKeys.contains(less) ? 1 : 0);
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        Rectangle area = getClientArea();
        int line = gc.getFontMetrics().getHeight() + 8;
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        nextChange = Long.MAX_VALUE;
        String caption = walk.map(shown -> {
                    Optional<Animation> character = character();
                    paintWalk(gc, shown, character, new Size(area.width, Math.max(1, area.height - line)));
                    return character
                            .map(found -> describePhase(found, shown.facing()) + ", " + shown.facing()
                                    + (isFocusControl()
                                            ? ". Arrows walk; Space: next phase."
                                            : ". Click here, and walk with the arrow keys."))
                            .orElse("Choose an animation.");
                })
                .orElse("Open a project.");
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(0, area.height - line, area.width, line);
        gc.setForeground(palette.ink());
        gc.drawText(caption, 8, area.height - line + 4, SWT.DRAW_TRANSPARENT);
    }

    private void paintWalk(GC gc, TestWalk shown, Optional<Animation> character, Size room) {
        int zoom = Math.max(
                1,
                Math.min(CELL_ON_SCREEN, room.height() / MIN_ROWS)
                        / shown.map().cell().height());
        int width = room.width() / zoom + 1;
        int height = room.height() / zoom + 1;
        PixelArea view = new PixelArea(
                (int) Math.round(shown.foot().x()) - width / 2,
                (int) Math.round(shown.foot().y()) - height * 3 / 5,
                width,
                height);
        if (shown.map().layers().isEmpty()) {
            PixelArea ground = shown.map().bounds();
            PixelImages.drawChecker(
                    gc,
                    new Rectangle(
                            -view.x() * zoom,
                            -view.y() * zoom,
                            Math.min(ground.width(), view.right()) * zoom,
                            Math.min(ground.height(), view.bottom()) * zoom),
                    ThemePalette.of(this));
        }
        long now = AnimationClock.micros();
        WalkPainter painter = new WalkPainter(shown, now);
        Image image = new Image(getDisplay(), PixelImages.toImageData(painter.draw(view, character, phases)));
        try {
            gc.setInterpolation(SWT.NONE);
            gc.drawImage(image, 0, 0, width, height, 0, 0, width * zoom, height * zoom);
        } finally {
            image.dispose();
        }
        if (showsCollision) {
            shown.collision()
                    .shapesIn(view)
                    .forEach(shape ->
                            paintShape(gc, shape, view, zoom, getDisplay().getSystemColor(SWT.COLOR_RED)));
        }
        if (showsCollision || character.isEmpty()) {
            paintShape(
                    gc,
                    new Path2D.Double(shown.feet()),
                    view,
                    zoom,
                    ThemePalette.of(this).accent());
        }
        nextChange = painter.nextChange();
        if (nextChange != Long.MAX_VALUE) {
            AnimationClock.wake();
        }
    }

    private static void paintShape(GC gc, Path2D shape, PixelArea view, int zoom, Color colour) {
        gc.setBackground(colour);
        gc.setForeground(colour);
        for (List<Position> piece : ObjectOutlines.corners(shape)) {
            int[] points = piece.stream()
                    .flatMapToInt(at -> IntStream.of(
                            (int) Math.round((at.x() - view.x()) * zoom), (int) Math.round((at.y() - view.y()) * zoom)))
                    .toArray();
            gc.setAlpha(SHAPE_ALPHA);
            gc.fillPolygon(points);
            gc.setAlpha(CanvasGraphics.OPAQUE);
            gc.drawPolygon(points);
        }
    }

    private Optional<Animation> character() {
        return walk.flatMap(shown -> animation.flatMap(shown.map().art().project()::resolve))
                .map(Animation.class::cast);
    }

    /** Names the phase that was started, and the one that follows it. */
    private String describePhase(Animation character, Facing facing) {
        String name = phases.current(character, facing, AnimationClock.micros()).phase();
        return name
                + Playback.phase(character, name)
                        .flatMap(Playback::next)
                        .map(next -> " then " + next.getName())
                        .orElse("");
    }
}
