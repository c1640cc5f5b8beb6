package org.inlay.ui.widgets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/**
 * The one clock behind all animation, so that everything on screen is in step, as it is in the game. It ticks only
 * while something animated is visible; code that paints an animation must call {@link #wake()}.
 */
public final class AnimationClock {
    private static final int TICK_MILLIS = 20;
    private static final long START = System.nanoTime();
    private static final Map<Control, BooleanSupplier> SUBSCRIBERS = new LinkedHashMap<>();
    private static boolean running;

    private AnimationClock() {}

    /** The time in microseconds, from which a painter works out the frame to show. */
    public static long micros() {
        return TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - START);
    }

    /**
     * Animates a control until it is disposed.
     *
     * @param tick called while the control is visible; repaints what is due, and returns whether anything still moves
     */
    public static void subscribe(Control control, BooleanSupplier tick) {
        SUBSCRIBERS.put(control, tick);
        control.addDisposeListener(event -> SUBSCRIBERS.remove(control));
    }

    /** Starts the clock if it has stopped. */
    public static void wake() {
        if (!running) {
            running = true;
            queueAfter(TICK_MILLIS, AnimationClock::tick);
        }
    }

    /** Whether the clock ticks, which it does only while something moves. */
    public static boolean isRunning() {
        return running;
    }

    /**
     * Queues a task after a delay. SWT runs queued tasks only while no event waits, so a timer that bypassed the queue
     * would starve them whenever painting takes longer than the delay.
     */
    static void queueAfter(int millis, Runnable task) {
        Display display = Display.getCurrent();
        display.timerExec(millis, () -> display.asyncExec(task));
    }

    private static void tick() {
        running = false;
        for (Map.Entry<Control, BooleanSupplier> subscriber : List.copyOf(SUBSCRIBERS.entrySet())) {
            Control control = subscriber.getKey();
            if (!control.isDisposed()
                    && control.isVisible()
                    && !control.getShell().getMinimized()
                    && subscriber.getValue().getAsBoolean()) {
                wake();
            }
        }
    }
}
