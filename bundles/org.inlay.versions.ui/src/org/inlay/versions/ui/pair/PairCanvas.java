package org.inlay.versions.ui.pair;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.inlay.graphics.Pixels;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.ThemePalette;

/** Two pictures with one zoom and one scroll position. {@link PicturePairPane} adds the buttons. */
public final class PairCanvas extends Canvas {
    private static final int CAPTION = 26;
    private static final int GRIP = 10;
    private static final int SCROLL_STEP = 32;

    private final PairViewport viewport = new PairViewport();
    private final List<Runnable> listeners = new ArrayList<>();
    private List<ComparedPicture> sides = List.of(ComparedPicture.absent("", ""), ComparedPicture.absent("", ""));
    private List<Optional<Pixels>> frames = List.of(Optional.empty(), Optional.empty());
    private List<List<Rectangle>> marks = List.of(List.of(), List.of());
    private Point artSize = new Point(1, 1);
    private CompareMode mode = CompareMode.SIDE_BY_SIDE;
    private double blend = 0.5;
    private boolean showsMarks = true;
    private boolean playing = true;
    /** What moving the mouse does while its button is down. */
    private Consumer<Event> drag;

    PairCanvas(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.Resize, event -> changed());
        addListener(SWT.MouseDown, this::startDrag);
        addListener(SWT.MouseMove, this::mouseMoved);
        addListener(SWT.MouseUp, event -> drag = null);
        addListener(SWT.MouseWheel, this::wheelTurned);
        addListener(SWT.KeyDown, this::keyPressed);
        addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
        Stream.of(getHorizontalBar(), getVerticalBar())
                .forEach(bar -> bar.addListener(SWT.Selection, event -> {
                    viewport.scrollTo(
                            getHorizontalBar().getSelection(), getVerticalBar().getSelection());
                    redraw();
                }));
        AnimationClock.subscribe(this, this::tick);
    }

    void show(ComparedPicture first, ComparedPicture second, List<Rectangle> firstMarks, List<Rectangle> secondMarks) {
        sides = List.of(first, second);
        marks = List.of(firstMarks, secondMarks);
        artSize = new Point(1, 1);
        takeFrames(framesAt(0));
    }

    /** Calls the listener when the mode, the blend, the zoom or the pictures change. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public CompareMode mode() {
        return mode;
    }

    void setMode(CompareMode value) {
        mode = value;
        changed();
    }

    /** From 0 to 1: the position of the swipe's divider, or the strength of the second picture in the onion skin. */
    public double blend() {
        return blend;
    }

    void setBlend(double value) {
        blend = Math.max(0, Math.min(1, value));
        changed();
    }

    boolean hasMarks() {
        return !marks.stream().allMatch(List::isEmpty);
    }

    boolean showsMarks() {
        return showsMarks;
    }

    void setShowsMarks(boolean value) {
        showsMarks = value;
        changed();
    }

    boolean isAnimated() {
        return sides.stream().anyMatch(ComparedPicture::isAnimated);
    }

    boolean isPlaying() {
        return playing;
    }

    void setPlaying(boolean value) {
        playing = value;
        changed();
    }

    void zoom(boolean in) {
        viewport.zoom(in, new Point(viewport.pane().x / 2, viewport.pane().y / 2));
        changed();
    }

    void fit() {
        viewport.fit();
        changed();
    }

    private List<Optional<Pixels>> framesAt(long micros) {
        return sides.stream().map(side -> side.frames().apply(micros)).toList();
    }

    /** The art's size only grows, so that the zoom does not jump between frames of different sizes. */
    private void takeFrames(List<Optional<Pixels>> next) {
        frames = next;
        next.stream()
                .flatMap(Optional::stream)
                .forEach(pixels ->
                        artSize = new Point(Math.max(artSize.x, pixels.width()), Math.max(artSize.y, pixels.height())));
        changed();
    }

    private boolean tick() {
        if (!playing || !isAnimated()) {
            return false;
        }
        List<Optional<Pixels>> due = framesAt(AnimationClock.micros());
        if (!due.equals(frames)) {
            takeFrames(due);
        }
        return true;
    }

    private void changed() {
        Rectangle pane = pane(0);
        viewport.resize(artSize, new Point(pane.width, pane.height));
        Point extent = viewport.extent();
        getHorizontalBar().setValues(viewport.scroll().x, 0, extent.x, pane.width, SCROLL_STEP, pane.width);
        getVerticalBar().setValues(viewport.scroll().y, 0, extent.y, pane.height, SCROLL_STEP, pane.height);
        redraw();
        listeners.forEach(Runnable::run);
    }

    /** The area of the first or the second picture. Unless they are side by side, both have the same. */
    private Rectangle pane(int side) {
        Rectangle area = getClientArea();
        boolean split = mode == CompareMode.SIDE_BY_SIDE;
        int width = Math.max(1, split ? area.width / 2 : area.width);
        return new Rectangle(split ? side * width : 0, CAPTION, width, Math.max(1, area.height - CAPTION));
    }

    private int divider() {
        return (int) (blend * getClientArea().width);
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        PairPainter painter = new PairPainter(gc, ThemePalette.of(this), viewport);
        gc.setBackground(painter.palette().backdrop());
        gc.fillRectangle(area);
        for (int side = 0; side < 2; side++) {
            paintSide(painter, side);
        }
        int half = area.width / 2;
        painter.caption(sides.get(0).caption(), new Rectangle(0, 0, half, CAPTION));
        painter.caption(sides.get(1).caption(), new Rectangle(half, 0, area.width - half, CAPTION));
        gc.setBackground(painter.palette().line());
        gc.fillRectangle(half, 0, 1, mode == CompareMode.SIDE_BY_SIDE ? area.height : CAPTION);
        if (mode == CompareMode.SWIPE) {
            painter.divider(divider(), pane(0));
        }
        if (playing && isAnimated()) {
            AnimationClock.wake();
        }
    }

    private void paintSide(PairPainter painter, int side) {
        Rectangle pane = pane(side);
        Rectangle clip = mode != CompareMode.SWIPE
                ? pane
                : new Rectangle(side * divider(), pane.y, side == 0 ? divider() : pane.width - divider(), pane.height);
        GC gc = painter.gc();
        gc.setClipping(clip);
        if (mode == CompareMode.ONION_SKIN && side == 1) {
            painter.fadeTo(frames.get(side), pane, (int) (blend * CanvasGraphics.OPAQUE));
        } else {
            frames.get(side).ifPresent(pixels -> painter.picture(pixels, pane));
        }
        if (frames.get(side).isEmpty() && (mode != CompareMode.ONION_SKIN || side == Math.round(blend))) {
            painter.message(sides.get(side).whyAbsent(), clip);
        } else if (showsMarks) {
            painter.marks(marks.get(side), pane);
        }
        gc.setClipping((Rectangle) null);
    }

    private boolean isOnDivider(Event event) {
        return mode == CompareMode.SWIPE && Math.abs(event.x - divider()) <= GRIP;
    }

    private void startDrag(Event down) {
        setFocus();
        Point start = viewport.scroll();
        Point from = new Point(down.x, down.y);
        drag = down.button > 2
                ? null
                : isOnDivider(down)
                        ? move -> setBlend(move.x / (double) getClientArea().width)
                        : move -> scrollTo(start.x + from.x - move.x, start.y + from.y - move.y);
    }

    private void mouseMoved(Event event) {
        if (drag != null) {
            drag.accept(event);
        } else {
            setCursor(isOnDivider(event) ? getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE) : null);
        }
    }

    private void wheelTurned(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0 && event.count != 0) {
            event.doit = false;
            viewport.zoom(event.count > 0, new Point(event.x % pane(0).width, event.y - CAPTION));
            changed();
        }
    }

    private void keyPressed(Event event) {
        int right = step(event, SWT.ARROW_LEFT, SWT.ARROW_RIGHT);
        int down = step(event, SWT.ARROW_UP, SWT.ARROW_DOWN);
        if (right != 0 || down != 0) {
            scrollTo(viewport.scroll().x + right, viewport.scroll().y + down);
            event.doit = false;
        }
    }

    private static int step(Event event, int back, int forward) {
        return event.keyCode == back ? -SCROLL_STEP : event.keyCode == forward ? SCROLL_STEP : 0;
    }

    private void scrollTo(int x, int y) {
        viewport.scrollTo(x, y);
        changed();
    }
}
