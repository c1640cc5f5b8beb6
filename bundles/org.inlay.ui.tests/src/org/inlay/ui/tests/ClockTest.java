package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.swt.widgets.Shell;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.widgets.AnimationClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClockTest {
    private static final int ROUNDS = 30;

    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void anAnimationThatIsSlowToPaintLetsOtherTasksRun() {
        Shell shell = new Shell(ide.shell());
        AtomicInteger ticks = new AtomicInteger();
        AtomicInteger ticksBeforeTheTask = new AtomicInteger(-1);
        shell.addPaintListener(event -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(60)));
        AnimationClock.subscribe(shell, () -> {
            shell.redraw();
            if (ticks.incrementAndGet() == 3) {
                shell.getDisplay().asyncExec(() -> ticksBeforeTheTask.set(ticks.get()));
            }
            return ticks.get() < ROUNDS;
        });
        try {
            shell.setSize(100, 100);
            shell.open();
            AnimationClock.wake();
            ide.await("the task", () -> ticksBeforeTheTask.get() >= 0);
        } finally {
            shell.dispose();
        }

        assertThat(ticksBeforeTheTask).hasValue(3);
    }
}
