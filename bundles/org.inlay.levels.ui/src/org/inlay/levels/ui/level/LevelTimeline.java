package org.inlay.levels.ui.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.values.Decimal;
import org.inlay.levels.model.Event;
import org.inlay.levels.play.Schedule;
import org.inlay.ui.canvas.TickSpacing;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.ThemePalette;

/**
 * Shows a scale of seconds, a bar for each run of an event, and the playhead. A drag scrubs, and a click on a bar
 * selects its event.
 */
public final class LevelTimeline extends Canvas {
    private static final int HEIGHT = 84;
    private static final int MARGIN = 12;
    private static final int SCALE_HEIGHT = 22;
    private static final int LANE_HEIGHT = 20;
    private static final int MIN_BAR_WIDTH = 5;
    private static final int LABEL_WIDTH = 70;
    private static final long SECOND = 1_000_000;

    private record Bar(Event event, Rectangle area) {}

    private final LevelEditor editor;
    private long time;
    /** The clock time that corresponds to the level's start. Empty while paused. */
    private OptionalLong origin = OptionalLong.empty();

    LevelTimeline(Composite parent, LevelEditor editor) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.editor = editor;
        GridDataFactory.fillDefaults().grab(true, false).hint(1, HEIGHT).applyTo(this);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> {
            bars().stream()
                    .filter(bar -> bar.area.contains(event.x, event.y))
                    .findFirst()
                    .ifPresent(bar -> editor.select(bar.event, OptionalInt.empty()));
            scrub(event.x);
        });
        addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                scrub(event.x);
            }
        });
        addListener(SWT.KeyDown, event -> {
            switch (event.keyCode) {
                case SWT.ARROW_LEFT -> seek(time - SECOND / 10);
                case SWT.ARROW_RIGHT -> seek(time + SECOND / 10);
                case 'p', ' ' -> setPlaying(!isPlaying());
                default -> event.doit = true;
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
        time = Math.max(0, Math.min(length(), micros));
        origin = isPlaying() ? OptionalLong.of(AnimationClock.micros() - time) : origin;
        redraw();
        editor.stage().getControl().redraw();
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

    private void scrub(int x) {
        seek(Math.round((double) (x - MARGIN) / usableWidth() * length()));
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(getClientArea());
        gc.setForeground(palette.faintInk());
        long step = Math.max(1, (long) TickSpacing.step((double) length() * LABEL_WIDTH / usableWidth()));
        for (long mark = 0; mark < length(); mark += step) {
            gc.drawLine(xOf(mark), SCALE_HEIGHT / 2, xOf(mark), SCALE_HEIGHT - 3);
            gc.drawString(formatSeconds(mark), xOf(mark) + 4, 1, true);
        }
        for (Bar bar : bars()) {
            boolean isSelected = editor.selectedEvent().equals(Optional.of(bar.event));
            gc.setBackground(isSelected ? palette.accent() : palette.line());
            gc.fillRectangle(bar.area);
            if (bar.area.height >= gc.getFontMetrics().getHeight() - 2
                    && gc.stringExtent(bar.event.getName()).x + 4 < bar.area.width) {
                gc.setForeground(isSelected ? palette.backdrop() : palette.ink());
                gc.drawString(
                        bar.event.getName(),
                        bar.area.x + 4,
                        bar.area.y + (bar.area.height - gc.getFontMetrics().getHeight()) / 2,
                        true);
            }
        }
        gc.setBackground(palette.alert());
        gc.fillRectangle(xOf(Math.min(time, length())) - 1, 0, 2, HEIGHT);
        String reading = " " + formatSeconds(time)
                + (editor.isReady() && editor.analysis().schedule().isCut() ? ", loops on " : " ");
        gc.setBackground(palette.backdrop());
        gc.setForeground(palette.alert());
        gc.drawString(reading, getClientArea().width - gc.stringExtent(reading).x - 2, 1);
        if (isPlaying()) {
            AnimationClock.wake();
        }
    }

    /** Lays out the bars, each in the first free lane. The lanes get thinner if there are many. */
    private List<Bar> bars() {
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
            bars.add(new Bar(run.event(), new Rectangle(left, lane, width, 0)));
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

    private int usableWidth() {
        return Math.max(1, getClientArea().width - 2 * MARGIN);
    }

    private int xOf(long micros) {
        return MARGIN + (int) ((double) micros / length() * usableWidth());
    }
}
