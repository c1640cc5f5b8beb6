package org.inlay.levels.ui.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.values.Decimal;
import org.inlay.levels.model.Event;
import org.inlay.levels.play.Schedule;
import org.inlay.ui.canvas.TickSpacing;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.ThemePalette;

/**
 * Shows a scale of seconds, a bar for each run of an event, and the playhead. {@link TimelineMouse} handles the mouse.
 */
public final class LevelTimeline extends Canvas {
    private static final int HEIGHT = 84;
    private static final int MARGIN = 12;
    private static final int SCALE_HEIGHT = 22;
    private static final int LANE_HEIGHT = 20;
    private static final int MIN_BAR_WIDTH = 5;
    private static final int LABEL_WIDTH = 70;
    /** The scale has no marks this near its right end, where the playhead's time is written. */
    private static final int READING_WIDTH = 80;

    private static final long SECOND = 1_000_000;

    /** The scale is this much longer than the level, so that the last bar has room to grow. */
    private static final double HEADROOM = 1.125;

    record Bar(Schedule.Run run, Rectangle area) {}

    private final TimelineMouse mouse;
    /** The time at the right end of the scale. It does not change during a drag. */
    private long span = SECOND;

    private final LevelEditor editor;
    private long time;
    /** The clock time that corresponds to the level's start. Empty while paused. */
    private OptionalLong origin = OptionalLong.empty();

    LevelTimeline(Composite parent, LevelEditor editor) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.editor = editor;
        GridDataFactory.fillDefaults().grab(true, false).hint(1, HEIGHT).applyTo(this);
        addPaintListener(event -> paint(event.gc));
        mouse = new TimelineMouse(this, editor);
        Keys.activate("org.inlay.levels.ui.timeline", this);
        addListener(SWT.KeyDown, event -> {
            switch (event.keyCode) {
                case SWT.ARROW_LEFT -> seek(time - SECOND / 10);
                case SWT.ARROW_RIGHT -> seek(time + SECOND / 10);

                default -> editor.stage().getKeyHandler().keyPressed(new KeyEvent(event));
            }
        });
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        AnimationClock.subscribe(this, this::tick);
    }

    static String formatSeconds(long micros) {
        return Decimal.rounded((double) micros / SECOND, 2) + " s";
    }

    /** Returns the playhead's time, in microseconds from the start of the level. */
    public long time() {
        return time;
    }

    public void seek(long micros) {
        long before = time;
        time = Math.max(0, Math.min(length(), micros));
        origin = isPlaying() ? OptionalLong.of(AnimationClock.micros() - time) : origin;
        redraw();
        editor.playheadMoved(before);
    }

    /** Returns where a time lies on the scale, in pixels from the left of the control. */
    public int xOf(long micros) {
        return MARGIN + (int) Math.round(micros / microsPerPixel());
    }

    /** Returns the area of an event's first bar. */
    public Optional<Rectangle> barOf(String event) {
        return bars().stream()
                .filter(bar -> bar.run.event().getName().equals(event))
                .map(Bar::area)
                .findFirst();
    }

    double microsPerPixel() {
        span = mouse.drag().isPresent() ? span : (long) (length() * HEADROOM);
        return (double) span / Math.max(1, getClientArea().width - 2 * MARGIN);
    }

    boolean isPlaying() {
        return origin.isPresent();
    }

    /** Plays or pauses. Playing from the end restarts the level. */
    void setPlaying(boolean plays) {
        origin = plays ? OptionalLong.of(0) : OptionalLong.empty();
        seek(plays && time >= length() ? 0 : time);
        editor.refreshActions();
        AnimationClock.wake();
    }

    boolean isRunning(Event event) {
        return runs().stream().anyMatch(run -> run.event() == event && run.start() <= time && time < run.end());
    }

    private boolean tick() {
        if (isPlaying()) {
            seek(AnimationClock.micros() - origin.getAsLong());
            if (time >= length()) {
                setPlaying(false);
            }
        }
        return isPlaying();
    }

    void scrub(int x) {
        seek(Math.round((x - MARGIN) * microsPerPixel()));
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(getClientArea());
        gc.setForeground(palette.faintInk());
        long step = Math.max(1, (long) TickSpacing.step(LABEL_WIDTH * microsPerPixel()));
        for (long mark = 0; xOf(mark) < getClientArea().width - READING_WIDTH; mark += step) {
            gc.drawLine(xOf(mark), SCALE_HEIGHT / 2, xOf(mark), SCALE_HEIGHT - 3);
            gc.drawString(formatSeconds(mark), xOf(mark) + 4, 1, true);
        }
        List<Bar> bars = bars();
        bars.forEach(bar -> paintBar(gc, palette, bar, bars));
        gc.setBackground(palette.alert());
        gc.fillRectangle(xOf(Math.min(time, length())) - 1, 0, 2, HEIGHT);
        String reading = " " + formatSeconds(time)
                + (editor.isReady() && editor.analysis().schedule().isCut() ? ", loops on " : " ");
        gc.setBackground(palette.backdrop());
        gc.setForeground(palette.alert());
        gc.drawString(reading, getClientArea().width - gc.stringExtent(reading).x - 2, 1);
        mouse.drag().ifPresent(drag -> paintDrag(gc, palette, drag));
        if (isPlaying()) {
            AnimationClock.wake();
        }
    }

    /** Writes the event's name in its bar. If the bar is too short, the name goes after it, where there is room. */
    private void paintBar(GC gc, ThemePalette palette, Bar bar, List<Bar> all) {
        boolean isSelected = editor.selectedEvent().equals(Optional.of(bar.run.event()));
        gc.setBackground(isSelected ? palette.accent() : palette.line());
        gc.fillRectangle(bar.area);
        int textHeight = gc.getFontMetrics().getHeight();
        if (bar.area.height < textHeight - 2) {
            return;
        }
        String name = bar.run.event().getName();
        Rectangle after =
                new Rectangle(bar.area.x + bar.area.width, bar.area.y, gc.stringExtent(name).x + 4, bar.area.height);
        boolean fits = after.width < bar.area.width;
        if (fits || all.stream().noneMatch(other -> other.area.intersects(after))) {
            gc.setForeground(fits && isSelected ? palette.backdrop() : palette.ink());
            gc.drawString(
                    name, (fits ? bar.area.x : after.x) + 4, bar.area.y + (bar.area.height - textHeight) / 2, true);
        }
    }

    private void paintDrag(GC gc, ThemePalette palette, BarDrag drag) {
        String reading = " " + drag.reading() + " ";
        int x = xOf(drag.time());
        gc.setBackground(palette.accent());
        gc.fillRectangle(x, 0, 1, HEIGHT);
        gc.setForeground(palette.backdrop());
        gc.drawString(reading, Math.min(x, getClientArea().width - gc.stringExtent(reading).x), 1);
    }

    /** Lays out the bars, each in the first free lane. The lanes get thinner if there are many. */
    List<Bar> bars() {
        List<Integer> ends = new ArrayList<>();
        List<Bar> bars = new ArrayList<>();
        for (Schedule.Run run : runs()) {
            int left = xOf(run.start());
            int width = Math.max(MIN_BAR_WIDTH, xOf(run.end()) - left - 1);
            int lane = IntStream.range(0, ends.size())
                    .filter(number -> ends.get(number) <= left)
                    .findFirst()
                    .orElse(ends.size());
            if (lane == ends.size()) {
                ends.add(0);
            }
            ends.set(lane, left + width);
            bars.add(new Bar(run, new Rectangle(left, lane, width, 0)));
        }
        double pitch = Math.min(LANE_HEIGHT, (double) (HEIGHT - SCALE_HEIGHT) / Math.max(1, ends.size()));
        bars.forEach(bar -> {
            bar.area.y = SCALE_HEIGHT + (int) (bar.area.y * pitch);
            bar.area.height = Math.max(1, (int) pitch - 2);
        });
        return bars;
    }

    private List<Schedule.Run> runs() {
        return editor.isReady() ? editor.analysis().schedule().runs() : List.of();
    }

    private long length() {
        return Math.max(SECOND, editor.isReady() ? editor.analysis().schedule().length() : 0);
    }
}
