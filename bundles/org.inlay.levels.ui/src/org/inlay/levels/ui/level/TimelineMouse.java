package org.inlay.levels.ui.level;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.events.MouseListener;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.model.Ending;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Schedule;
import org.inlay.ui.RefusalDialogs;

/**
 * What the mouse does on the timeline. A drag retimes on a bar and scrubs elsewhere, and a click on a bar selects its
 * event.
 */
final class TimelineMouse {
    /** How far the pointer must move before a press on a bar is a drag. */
    private static final int THRESHOLD = 3;
    /** How near the pointer must be to the end of a bar to grab that. */
    private static final int GRIP = 5;

    /** A bar under the pointer, which is at {@code x}. */
    private record Hit(Schedule.Run run, boolean isEnd, int x) {}

    private final LevelTimeline timeline;
    private final LevelEditor editor;
    private Optional<Hit> pressed = Optional.empty();
    private Optional<BarDrag> drag = Optional.empty();
    private boolean isScrubbing;

    TimelineMouse(LevelTimeline timeline, LevelEditor editor) {
        this.timeline = timeline;
        this.editor = editor;
        timeline.addMouseListener(MouseListener.mouseDownAdapter(this::press));
        timeline.addMouseListener(MouseListener.mouseUpAdapter(this::release));
        timeline.addMouseMoveListener(this::move);
        timeline.addListener(SWT.FocusOut, event -> end(false));
        timeline.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                end(false);
            }
        });
    }

    Optional<BarDrag> drag() {
        return drag;
    }

    private void press(MouseEvent mouse) {
        end(false);
        if (mouse.button == 1) {
            Optional<Hit> hit = hitAt(mouse);
            hit.ifPresentOrElse(
                    found -> editor.select(found.run.event(), OptionalInt.empty()), () -> timeline.scrub(mouse.x));
            timeline.setFocus();
            pressed = hit;
            isScrubbing = hit.isEmpty();
        }
    }

    private void move(MouseEvent mouse) {
        if (isScrubbing) {
            timeline.scrub(mouse.x);
        } else if (pressed.isPresent()) {
            int pixels = mouse.x - pressed.get().x;
            if (drag.isEmpty() && Math.abs(pixels) >= THRESHOLD) {
                begin(pressed.get());
            }
            drag.ifPresent(running -> running.moveBy(pixels, (mouse.stateMask & SWT.SHIFT) == 0));
            timeline.redraw();
        } else if ((mouse.stateMask & SWT.BUTTON1) == 0) {
            Optional<Hit> hit = hitAt(mouse);
            timeline.setCursor(hit.filter(Hit::isEnd)
                    .map(end -> timeline.getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE))
                    .orElse(null));
            timeline.setToolTipText(hit.map(found -> describe(found.run)).orElse(null));
        }
    }

    private void begin(Hit hit) {
        try {
            drag = Optional.of(new BarDrag(editor, hit.run, hit.isEnd, timeline.microsPerPixel()));
            timeline.setToolTipText(null);
        } catch (Refusal refusal) {
            pressed = Optional.empty();
            editor.viewer().explain(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    private void release(MouseEvent mouse) {
        move(mouse);
        if (pressed.isPresent() && drag.isEmpty()) {
            timeline.scrub(mouse.x);
        }
        end(true);
    }

    private void end(boolean completed) {
        Optional<BarDrag> ended = drag;
        pressed = Optional.empty();
        drag = Optional.empty();
        isScrubbing = false;
        ended.ifPresent(running -> running.end(completed));
    }

    /**
     * Where two bars meet, the pointer is on the one that it is inside. The end of a narrow bar is grabbed just beyond
     * it.
     */
    private Optional<Hit> hitAt(MouseEvent mouse) {
        return timeline.bars().stream()
                .filter(bar -> bar.area().y <= mouse.y && mouse.y < bar.area().y + bar.area().height)
                .filter(bar -> bar.area().x <= mouse.x && mouse.x < bar.area().x + bar.area().width + GRIP)
                .max(Comparator.comparingInt(bar -> bar.area().x))
                .map(bar ->
                        new Hit(bar.run(), mouse.x >= bar.area().x + Math.max(GRIP, bar.area().width - GRIP), mouse.x));
    }

    private static String describe(Schedule.Run run) {
        boolean mayEndSooner = run.event().getContent() instanceof Wave wave && wave.getUntil() == Ending.CLEARED;
        return LegacyActionTools.escapeMnemonics(run.event().getName()) + ": "
                + LevelTimeline.formatSeconds(run.start()) + " to " + LevelTimeline.formatSeconds(run.end())
                + (mayEndSooner ? ", or until it is cleared" : "");
    }
}
